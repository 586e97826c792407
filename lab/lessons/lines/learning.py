"""What is learned: the unknown target f, the set of all lines H, and the learned line g."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.on_points import opens_on
from lab.activities.words import Facts
from lab.learners.perceptron import PLA, update_counter
from lab.lessons.bean_shapes import as_beans
from lab.lessons.drawing import slideshow, with_points
from lab.lessons.lines.beans import BEANS, plain_story
from lab.lessons.lines.hand import candidates
from lab.lessons.states import WithBudget
from lab.locale import _
from lab.questions import Choice
from lab.state.box import Box
from lab.state.points import Points
from lab.views import marks, plane
from lab.views.geometry import Lines
from lab.views.readouts import measure
from lab.views.show import Focus, Layer, Moving, Readout, Show, Trace, say
from lab.views.sketches import boxes
from lab.views.spaces import with_layers
from lab.views.style import fill
from simulator import datasets, pla
from simulator.analysis.experiments import disagreement, true_error
from simulator.arrays import Floats, random_stream
from simulator.mistakes import line_scores


@dataclass(frozen=True)
class Learning(WithBudget):
    points: Points = opens_on(datasets.target_line)


def target_show(state: Learning, focus: Focus) -> Show:
    trained = PLA.train(state.scene())
    points, show = state.points, PLA.show(trained, replace(focus, extra_bytes=250))
    if not points.target:
        return replace(show, hint=_("These points have no known target. The data set “Random target line” has one."))
    run, steps = trained.run, show.window
    apart, errors = _disagreement(points, run.lines[steps], points.view)
    return replace(
        show,
        panels=[with_layers(show.main_panel, [apart, _target(points)], [], without=("target", "ghost", "normal"))],
        readouts=[update_counter(run, steps), measure(_("Mistakes now"), run.mistakes[steps]), errors],
        curves=(),
        story=plain_story(run, steps),
    )


def _target(points: Points) -> Layer:
    return replace(plane.target(points)[0], label=_("target f"), shown=True)


def _disagreement(points: Points, lines: Floats, view: Box) -> tuple[Layer, Readout]:
    """At each step, the part of the view that the line gets wrong, and its share. The picture may show more."""
    target, *unit_lines = (
        [*(line[:2] * view.half), line[:2] @ view.centre + line[2]] for line in np.vstack([points.target, lines])
    )
    shapes = np.full((len(lines), 2, 8, 2), np.nan)
    for shape, line in zip(shapes, unit_lines, strict=True):
        for room, polygon in zip(shape, disagreement(np.array(line), np.array(target)), strict=True):
            room[: len(polygon)] = view.centre + view.half * np.reshape(polygon, (-1, 2))
    trace = Trace(plane.corners(shapes.reshape(len(lines), -1, 2)) | fill("glow"))
    shares = np.array([100 * true_error(np.array(line), np.array(target)) for line in unit_lines]).round(1)
    readout = Readout(_("Area where g is wrong"), say("{share}%", "late", share=Moving(shares)))
    frame = boxes([view.centre], tuple(2 * view.half), "faint", "")
    return Layer("apart", _("where g and f disagree"), [trace, frame], "area amber"), readout


NEW_BEANS = {"A": (7, 3), "B": (8.2, 9.2), "C": (1, 8)}
SIZES = np.array([10, 40, 200])
POSSIBLE = Box(0, 10, 0, 10)  # every length and mass that a bean can have


@cache
def _more_beans() -> tuple[Points, Floats]:
    """The ten beans and many more, and the line that PLA learns from each of the `SIZES`."""
    X = np.vstack([BEANS.X, random_stream(0).uniform(0.3, 9.7, (SIZES[-1] - len(BEANS.y), 2)).round(1) + 0.01])
    y = np.sign(line_scores(np.array(BEANS.target), X))
    return replace(BEANS, X=X, y=y), np.array([pla(X[:size], y[:size], budget=5000).lines[-1] for size in SIZES])


def hypotheses_show(_state: Activity, _focus: Focus) -> Show:
    learned = _more_beans()[1][:1]
    new = marks.new_points(plane.places(np.array([*NEW_BEANS.values()])), [f"<b>{name}</b>" for name in NEW_BEANS])
    layers = [
        replace(plane.sides(Lines(np.array([BEANS.target]), BEANS.view)), name="truth"),
        replace(candidates(BEANS.view), label=_("some lines of H")),
        _disagreement(BEANS, learned, POSSIBLE)[0],
        _target(BEANS),
        plane.line(Lines(learned, BEANS.view), _("learned line g")),
    ]
    return as_beans(Show([with_points(BEANS, layers, [new])]))


def sample_size_show(_state: Activity, _focus: Focus) -> Show:
    points, lines = _more_beans()
    apart, errors = _disagreement(points, lines, POSSIBLE)
    known = np.arange(len(points.y)) < SIZES[:, None]
    beans = [
        replace(mark, where=mark.where & known).layer(plane.places(points.X))
        for mark in marks.classes(points, points.y)
    ]
    layers = [apart, _target(points), plane.line(Lines(lines, points.view), _("learned line g")), *beans]
    readouts = [measure(_("Beans"), SIZES), errors]
    return as_beans(slideshow([plane.plane(points, layers)], len(SIZES) - 1, readouts=readouts))


def facts() -> Facts:
    errors = _disagreement(BEANS, _more_beans()[1], POSSIBLE)[1].text
    return {"few": SIZES[0], "many": SIZES[-1], "first": errors.at(0), "last": errors.at(-1)}


CARDS: list[Card[Any]] = [
    Card("target", hypotheses_show, shows="truth target"),
    Card("hypotheses", hypotheses_show, shows="candidates"),
    Card("learned", hypotheses_show, shows="line target"),
    Card("differ", hypotheses_show, shows="line target new", reveals="apart", question=Choice("A B C", "B")),
    Card("more", sample_size_show, question=Choice("grows stays shrinks", "shrinks", prediction=True)),
]
