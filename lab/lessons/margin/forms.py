"""The cards that lead from the functional margin to min ½‖w‖², and to the support vectors."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any, Self

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.lessons.drawing import (
    classifier,
    moving_points,
    slideshow,
    with_points,
)
from lab.lessons.margin.example import BEST, POINTS, WIDEST
from lab.locale import N_, _
from lab.messages.gestures import Gesture
from lab.numerals import number
from lab.questions import RIGHT, WRONG, Goal, Numbers, Pick
from lab.state.box import Box
from lab.state.edits import COORDINATES
from lab.state.parameters import ListOf
from lab.state.points import Points
from lab.views import marks, plane, shapes, vectors, weights
from lab.views.readouts import measure
from lab.views.show import Focus, Layer, Moving, Show, Trace, say
from lab.views.style import fill, stroke
from simulator import Ending, max_margin
from simulator.arrays import Floats
from simulator.mistakes import line_scores
from simulator.vectors import clip_polygon

WHOLE, LARGER = 10 * BEST, 10  # the widest street's line in whole numbers, and a factor to stretch it by
UNIT = WHOLE / np.linalg.norm(WHOLE[:2])
IS_SUPPORT = np.isin(np.arange(len(POINTS.y)), WIDEST.support)
NUDGES = 0.6 * np.array([[0, 0], [1, 0], [0, 1], [-1, 0], [0, -1], [0, 0]])


def scale_show(lines: Sequence[Floats], _state: Activity, _focus: Focus) -> Show:
    """One line, written with other numbers at each step."""
    margins, norms = POINTS.y * line_scores(np.array(lines), POINTS.X), np.linalg.norm(np.array(lines)[:, :2], axis=1)
    texts = Moving([[f"<b>{number(margin, 3)}</b>" for margin in row] for row in margins])
    tags = Layer("tags", _("functional margins"), [plane.tags(POINTS, texts, "violet", 18)], "bar violet")
    sides, *others = classifier(POINTS, BEST)
    least = margins.min(axis=1)
    return slideshow(
        [with_points(POINTS, [sides, plane.street(BEST[None], POINTS.view), *others], [tags])],
        len(lines) - 1,
        readouts=[
            measure(_("Least functional margin"), least),
            measure("‖w‖", norms),
            measure(_("Geometric margin"), least / norms),
        ],
        story=[
            say(
                "w = {w}\u2003\u2003b = {b}",
                "sum late",
                w=Moving(np.array(lines)[:, :2]),
                b=Moving(np.array(lines)[:, 2]),
            )
        ],
    )


def nudge_show(_state: Activity, _focus: Focus) -> Show:
    """The points that are not support vectors move, and the widest street is found again each time."""
    places = POINTS.X + NUDGES[:, None] * ~IS_SUPPORT[:, None]
    lines = np.array([max_margin(X, POINTS.y).lines[-1] for X in places])
    sides, line, *_others = classifier(POINTS, lines)
    numbers = Layer("numbers", "", [plane.tags(POINTS, [str(row + 1) for row in range(len(POINTS.y))])])
    layers = [sides, plane.street(lines, POINTS.view), line, *moving_points(POINTS, places), numbers]
    return slideshow([plane.plane(POINTS, layers)], len(NUDGES) - 1)


@dataclass(frozen=True)
class MovablePoints(Activity):
    places: Annotated[tuple[float, ...], ListOf(COORDINATES, POINTS.X.size)] = tuple(POINTS.X.ravel().tolist())

    def respond(self, gesture: Gesture) -> Self:
        X = np.reshape(self.places, (-1, 2))
        X[gesture.index(len(X))] = gesture.spot
        return self.with_settings(places=X.ravel().tolist())


def support_show(state: MovablePoints, _focus: Focus) -> Show:
    points = replace(POINTS, X=np.reshape(state.places, (-1, 2)))
    run, handles = (
        max_margin(points.X, points.y),
        Layer("grips", "", [], handles={str(row): x for row, x in enumerate(points.X)}),
    )
    if run.ending is not Ending.CONVERGED:
        return Show(
            [with_points(points, [], [handles])], notice=_("No line separates these points now. Drag the point back.")
        )
    sides, line, *_others = classifier(points, run.lines[-1])
    squares = marks.support(np.isin(np.arange(len(points.y)), run.support)[None]).layer(plane.places(points.X))
    return Show([with_points(points, [sides, plane.street(run.lines[-1:], points.view), line, squares], [handles])])


REDS = np.array([[3.0, -1], [-1, 2], [2, 3]])
MIRRORED = Points(np.vstack([REDS, -REDS]), np.repeat([1.0, -1], len(REDS)), locked=True)
SHORTEST, W_VIEW = max_margin(MIRRORED.X, MIRRORED.y).w.round(12), Box(-0.5, 2.5, -0.5, 2.5)


@dataclass(frozen=True)
class FeasibleWeights(Activity):
    w: Annotated[tuple[float, ...], ListOf(COORDINATES, 2)] = (1.6, 1.8)

    def respond(self, gesture: Gesture) -> Self:
        return self.with_settings(w=((gesture.spot * 20).round() / 20).tolist())

    @property
    def least_margin(self) -> float:
        return float((REDS @ self.w).min().round(9))


def weight_space_show(state: FeasibleWeights, _focus: Focus) -> Show:
    w, region = np.array(state.w), [(-9.0, -9.0), (9.0, -9.0), (9.0, 9.0), (-9.0, 9.0)]
    for z in REDS:
        region = clip_polygon(region, np.append(z, -1))
    length, line = float(np.linalg.norm(w)), np.append(w, 0)
    allowed = Trace(plane.places(np.array(region)) | fill("glow"))
    circle = Trace(plane.places(shapes.circles(np.array([length]))[0]) | stroke("violet", 2))
    layers = [
        Layer("region", _("every y(w·x) ≥ 1"), [allowed], "area amber"),
        Layer("circle", _("the same length as w"), [circle], "ring violet"),
        vectors.grips({"w": w}),
        weights.dot(w[None]),
    ]
    sides, boundary, *_others = classifier(MIRRORED, line)
    points = with_points(MIRRORED, [sides, plane.street(line[None], MIRRORED.view), boundary], title=_("The points"))
    story = say(
        _("‖w‖ = {length}. The least functional margin is {least}."), length=round(length, 2), least=state.least_margin
    )
    return Show([points, weights.weight_plane(W_VIEW, layers)], story=[story])


def grade_weights(state: FeasibleWeights) -> str:
    if state.least_margin < 1:
        return "outside"
    return RIGHT if np.linalg.norm(state.w) <= 1.12 * np.linalg.norm(SHORTEST) else WRONG


def facts() -> Facts:
    least, norm = (POINTS.y * line_scores(WHOLE, POINTS.X)).min(), np.linalg.norm(WHOLE[:2])
    whole = {"w": WHOLE[:2], "b": WHOLE[2], "least": least, "norm": norm, "factor": LARGER, "larger": LARGER * least}
    best = {
        "bestW": BEST[:2],
        "bestB": BEST[2],
        "bestNorm": 1 / WIDEST.margin,
        "margin": WIDEST.margin,
        "width": 2 * WIDEST.margin,
    }
    return whole | best | {"free": ", ".join(map(str, np.flatnonzero(~IS_SUPPORT) + 1)), "shortest": SHORTEST}


def _scale_view(*lines: Floats) -> Callable[[Activity, Focus], Show]:
    return partial(scale_show, lines)


LEAST = (POINTS.y * line_scores(WHOLE, POINTS.X)).min()
TAGGED, BOTH = "sides line tags story", "sides street line region grips w story"
CARDS: list[Card[Any]] = [
    Card("functional", _scale_view(WHOLE), shows=TAGGED),
    Card(
        "cheat",
        _scale_view(WHOLE, LARGER * WHOLE),
        shows=TAGGED,
        question=Numbers([N_("functional margin")], LARGER * LEAST, {"same": LEAST}),
    ),
    Card("geometric", _scale_view(WHOLE, LARGER * WHOLE), shows=f"{TAGGED} readouts"),
    Card("form-1", _scale_view(WHOLE, UNIT), shows=f"{TAGGED} readouts"),
    Card("form-2", _scale_view(UNIT, WHOLE), shows=f"{TAGGED} readouts"),
    Card(
        "choose-scale",
        _scale_view(WHOLE, BEST),
        shows=f"{TAGGED} readouts",
        question=Numbers(["w₁", "w₂", "b"], BEST, {"unit": UNIT, "no-bias": [*BEST[:2], WHOLE[2]]}, close="no-bias"),
    ),
    Card("form-3", _scale_view(BEST), shows=f"{TAGGED} street readouts"),
    Card(
        "street",
        _scale_view(BEST),
        shows=f"{TAGGED} street",
        question=Numbers([N_("width")], 2 * WIDEST.margin, {"half": WIDEST.margin, "times": 2 / WIDEST.margin}),
    ),
    Card("predict", nudge_show, question=Pick(POINTS, ~IS_SUPPORT, prediction=True)),
    Card("support", support_show, MovablePoints()),
    Card("region", weight_space_show, FeasibleWeights(), BOTH),
    Card(
        "shortest",
        weight_space_show,
        FeasibleWeights(),
        f"{BOTH} circle",
        question=Goal(grade_weights, {"w": SHORTEST.tolist()}, {WRONG: {}, "outside": {"w": [0.3, 0.4]}}),
    ),
]
