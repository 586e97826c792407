"""The cards that derive the distance from a point to a line."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any, Self

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.lessons.drawing import bold_label, classifier, points_from_rows, slideshow, with_points
from lab.locale import N_, _
from lab.messages.gestures import Gesture
from lab.numerals import number
from lab.questions import RIGHT, WRONG, Choice, Goal, Numbers
from lab.state.box import Box
from lab.state.parameters import Range
from lab.state.points import Points
from lab.views import plane, vectors
from lab.views.readouts import fact, measure
from lab.views.show import Focus, Layer, Show, Trace
from lab.views.style import stroke
from simulator.arrays import Floats
from simulator.mistakes import line_scores
from simulator.vectors import ScoredLine, feet

VIEW = Box(-4, 7, -4, 7)
LINE, HALF = np.array([3.0, 4, -5]), 0.5
ONE, BOTH = points_from_rows([(4, 2, 1)], VIEW), points_from_rows([(4, 2, 1), (-3, 1, -1)], VIEW)
SCORED = ScoredLine(LINE, BOTH.X, BOTH.y)
W, FEET = LINE[:2], feet(LINE, BOTH.X)
UNIT, ALONG = W / SCORED.norm, W[::-1] * [1, -1] / SCORED.norm
BASE = np.array([-1.0, 2])  # the spot on the line from which w is drawn


@dataclass(frozen=True)
class Route(Activity):
    offset: Annotated[float, Range("x", float, -7, 5)] = -4.5  # along the line, from the foot of the perpendicular

    def respond(self, gesture: Gesture) -> Self:
        return self.with_settings(offset=float(np.clip((gesture.spot - FEET[0]) @ ALONG, -7, 4.5).round(1)))


def route_show(state: Route, _focus: Focus) -> Show:
    end = FEET[0] + state.offset * ALONG
    route = Layer("route", "", [Trace(plane.places(np.array([ONE.X[0], end])) | stroke("violet", 4))], "line violet")
    corner = Trace(plane.places(FEET[0] + 0.55 * np.array([UNIT, UNIT + ALONG, ALONG])) | stroke("violet", 2))
    behind = [*classifier(ONE, LINE), route, Layer("square", "", [corner], "line violet")]
    panel = with_points(ONE, behind, [vectors.grips({"end": end})])
    return Show([panel], readouts=[fact(_("Length of the route"), number(float(np.linalg.norm(ONE.X[0] - end)), 3))])


def _true_w(lines: Floats) -> Layer:
    return vectors.named_arrow("w", "w", "accent", BASE[None], BASE + lines[:, :2], VIEW.centre, VIEW)


def _right_triangle() -> Layer:
    corner = BASE + W * [1, 0]
    legs = Trace(plane.places(np.array([BASE, corner, BASE + W])) | stroke("amber", 3, "dot"))
    sides = zip([(BASE + corner) / 2 - [0, 0.4], corner + W * [0, 0.5] + [0.4, 0]], W, strict=True)
    return Layer(
        "legs", "", [legs, *(bold_label(place, number(leg), "amber-text") for place, leg in sides)], "line amber"
    )


def _levels(steps: range, name: str) -> Layer:
    """Steps of length 1 from the foot, and the lines on which the score is as it is after each."""
    tips = FEET[0] + np.outer(steps, UNIT)
    levels = plane.many_lines(LINE - np.outer(steps, [0, 0, SCORED.norm]), VIEW, name, "", "faint", 1.5, "dash")
    scores = [
        bold_label(
            tip + 1.9 * ALONG + 0.28 * UNIT, _("score {score}").format(score=number(step * SCORED.norm)), "soft", 16
        )
        for step, tip in zip(steps, tips, strict=True)
    ]
    arrows = vectors.arrows((tips - UNIT)[None], tips[None], VIEW, "violet")
    return Layer(name, "", [*levels.traces, *scores, arrows], "arrow violet")


def unit_steps_show(points: Points, _state: Activity, _focus: Focus) -> Show:
    dot = Trace(plane.places(FEET[:1]) | {"mode": "markers", "marker": {"size": 11, "color": "@amber"}})
    drop = vectors.perpendiculars(LINE, points.X[-1:], "drops", "", "violet", 4)
    middle = (points.X[-1] + feet(LINE, points.X[-1])) / 2
    layers = [
        *classifier(points, LINE),
        _right_triangle(),
        _true_w(LINE[None]),
        _levels(range(1, 2), "unit"),
        _levels(range(2, round(SCORED.distances[0]) + 1), "steps"),
        replace(drop, traces=[*drop.traces, bold_label(middle + 0.45 * ALONG, "d", "violet")]),
        Layer("foot", "", [dot, bold_label(FEET[0] - 0.5 * UNIT, "p", "amber-text")], "dot amber"),
        Layer("x", "", [bold_label(points.X[-1] + [0, 0.6], "x", "ink")], "dot ink"),
    ]
    return Show([with_points(points, layers)])


def your_distance(row: int, distance: Floats) -> list[Layer]:
    """The reader's answer, as a segment of that length from the point towards the line."""
    ends = BOTH.X[row] - np.outer([0, distance[0]], BOTH.y[row] * UNIT)
    return [
        Layer(
            "guess", _("your answer"), [Trace(plane.places(ends) | stroke("amber", 7) | {"opacity": 0.6})], "line amber"
        )
    ]


def half_scale_show(_state: Activity, _focus: Focus) -> Show:
    lines = np.outer([1, HALF], LINE)
    scores, norms = line_scores(lines, ONE.X)[:, 0], np.linalg.norm(lines[:, :2], axis=1)
    layers = [*classifier(ONE, lines), _true_w(lines), vectors.perpendiculars(LINE, ONE.X, "drops", "", "violet", 4)]
    readouts = [measure("w·x + b", scores), measure("‖w‖", norms), measure(_("Distance"), scores / norms)]
    return slideshow([with_points(ONE, layers)], 1, readouts=readouts)


def facts() -> Facts:
    line = {"w": W, "w1": W[0], "w2": W[1], "b": LINE[2], "norm": SCORED.norm, "squared": W @ W}
    red = {"x": BOTH.X[0], "score": SCORED.scores[0], "distance": SCORED.distances[0]}
    green = {"z": BOTH.X[1], "otherScore": SCORED.scores[1], "otherDistance": SCORED.distances[1]}
    return line | red | green | {"unit": UNIT, "u1": UNIT[0], "u2": UNIT[1]}


def _how_far(row: int, slips: dict[str, float]) -> Numbers:
    slips = {"undivided": abs(SCORED.scores[row]), **slips}
    return Numbers([N_("distance")], SCORED.distances[row], slips, close="sign", drawn=partial(your_distance, row))


one_point, both_points = partial(unit_steps_show, ONE), partial(unit_steps_show, BOTH)
CARDS: list[Card[Any]] = [
    Card(
        "route",
        route_show,
        Route(),
        "sides line route grips readouts",
        reveals="square",
        question=Goal(lambda state: RIGHT if abs(state.offset) < 0.35 else WRONG, {"offset": 0}, {WRONG: {}}),
    ),
    Card(
        "norm",
        one_point,
        shows="sides line w legs",
        question=Numbers(["‖w‖"], SCORED.norm, {"added": W.sum(), "squared": W @ W}),
    ),
    Card("unit", one_point, shows="sides line w unit"),
    Card(
        "steps",
        one_point,
        shows="sides line unit",
        reveals="steps",
        question=_how_far(0, {"squared": SCORED.scores[0] / (W @ W)}),
    ),
    Card("symbols", one_point, shows="sides line drops foot x"),
    Card("divide", one_point, shows="sides line drops foot x"),
    Card(
        "other-side",
        both_points,
        shows="sides line x",
        reveals="drops",
        question=_how_far(1, {"sign": -SCORED.distances[1]}),
    ),
    Card(
        "scale",
        half_scale_show,
        shows="sides line w drops readouts",
        question=Choice("moves turns stays", "stays", prediction=True),
    ),
]
