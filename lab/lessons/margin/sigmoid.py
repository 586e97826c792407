"""The cards that turn a score into a probability."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any, Self

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.lessons.drawing import (
    classifier,
    function,
    graph,
    marked_value,
    slideshow,
    with_points,
)
from lab.lessons.margin.confidence import Confidence, probabilities, shading
from lab.lessons.margin.example import BEST, POINTS
from lab.locale import N_, _
from lab.messages.gestures import Gesture
from lab.questions import Choice, Numbers
from lab.state import presets
from lab.state.edits import COORDINATES
from lab.state.parameters import ListOf, Range
from lab.views import marks, plane, vectors
from lab.views.controls import Control
from lab.views.readouts import fact, measure
from lab.views.show import Focus, Show
from simulator import datasets
from simulator.mistakes import line_scores
from simulator.regression import sigmoid

LINE = 2 * BEST  # Its w has length 1, so that scores are distances.
NEW = {"A": (-1.0, 2.5), "B": (3.5, 3.0)}
EXAMPLE_SCORE, STRETCH = 2.0, 4.0  # a score, and a factor for w and b
PROBE = np.array([1.0, 1.75])


def two_new_points(_state: Activity, _focus: Focus) -> Show:
    new = marks.new_points(plane.places(np.array([*NEW.values()])), [f"<b>{name}</b>" for name in NEW])
    return Show([with_points(POINTS, classifier(POINTS, LINE), [new])])


@dataclass(frozen=True)
class Score(Activity):
    score: Annotated[float, Range(N_("score"), float, -6, 6)] = EXAMPLE_SCORE


def sigmoid_show(state: Score, _focus: Focus) -> Show:
    scores, chance = np.linspace(-6, 6, 121), float(sigmoid(np.array(state.score)))
    layers = [function(scores, sigmoid(scores), "sigmoid"), marked_value(state.score, chance, -6, 0)]
    return Show(
        [graph((_("score"), -6, 6), (_("probability of red"), -0.02, 1.02), layers)],
        readouts=[fact(_("probability of red"), round(chance, 3))],
        controls=[Control("score", _("score"), state.score, "slider", [half / 2 for half in range(-12, 13)])],
    )


@dataclass(frozen=True)
class Probe(Activity):
    spot: Annotated[tuple[float, ...], ListOf(COORDINATES, 2)] = tuple(PROBE.tolist())

    def respond(self, gesture: Gesture) -> Self:
        return self.with_settings(spot=gesture.spot.tolist())


def shading_show(factors: Sequence[float], state: Probe, _focus: Focus) -> Show:
    lines, spot = np.outer(factors, LINE), np.array(state.spot)
    scores = line_scores(lines, spot[None])[:, 0]
    sides, *others = classifier(POINTS, lines)
    front = [vectors.grips({"spot": spot}), marks.new_points(plane.places(spot[None]), [""])]
    readouts = [measure(_("score"), scores.round(2)), measure(_("probability of red"), sigmoid(scores).round(3))]
    panel = with_points(POINTS, [sides, shading(lines, POINTS.view), *others], front)
    return slideshow([panel], len(factors) - 1, readouts=readouts)


def learning_show(state: Confidence, focus: Focus) -> Show:
    """Logistic regression, with the curve of its loss alone."""
    show = probabilities(state, focus)
    return replace(show, curves=show.curves[-1:])


def facts() -> Facts:
    red = round(float(sigmoid(np.array(EXAMPLE_SCORE))), 2)
    before, after = sigmoid(np.array([1, STRETCH]) * line_scores(LINE, PROBE[None])).round(2)
    return {"score": EXAMPLE_SCORE, "red": red, "green": 1 - red, "factor": STRETCH, "before": before, "after": after}


RED = round(float(sigmoid(np.array(EXAMPLE_SCORE))), 2)
CARDS: list[Card[Any]] = [
    Card("sure", two_new_points, shows="sides line new", question=Choice("A B same", "B")),
    Card("sigmoid", sigmoid_show, Score()),
    Card(
        "green",
        sigmoid_show,
        Score(),
        "sigmoid reading",
        question=Numbers([N_("probability")], 1 - RED, {"red": RED, "minus": -RED}),
    ),
    Card("shading", partial(shading_show, [1]), Probe(), "sides shading line grips readouts"),
    Card("logistic", learning_show, Confidence(presets.example(datasets.mingled)), "sides shading line curves"),
    Card(
        "stretch",
        partial(shading_show, [1, STRETCH]),
        Probe(),
        "sides shading line new readouts",
        question=Choice("falls stays rises", "rises", prediction=True),
    ),
]
