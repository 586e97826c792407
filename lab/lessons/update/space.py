"""Weight space, where a line is a point."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any, Self

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.on_points import opens_on
from lab.activities.words import Facts
from lab.learners import weight_space
from lab.learners.perceptron import PLA
from lab.learners.shows import run_show
from lab.learners.updates import narration
from lab.lessons.drawing import classifier, halo, slideshow, with_points
from lab.lessons.states import WithBudget, illustration
from lab.locale import N_, _
from lab.messages.gestures import Gesture
from lab.questions import RIGHT, WRONG, Choice, Goal, Numbers
from lab.state.box import Box
from lab.state.parameters import ListOf, OneOf
from lab.state.points import Points
from lab.state.scene import WEIGHTS, Scene
from lab.views import marks, plane, shapes, vectors, weights
from lab.views.geometry import Lines
from lab.views.show import Focus, Layer, Moving, Show, Trace, say
from lab.views.style import stroke
from simulator import datasets, pla
from simulator.analysis.weights import losses, mistakes, negative_gradient, signed_rows
from simulator.mistakes import is_mistake


@dataclass(frozen=True)
class Walk(WithBudget):
    points: Points = opens_on(datasets.wedge)
    start: Annotated[tuple[float, ...], ListOf(WEIGHTS)] = ()  # the two numbers of weight space; empty for zero
    shading: Annotated[str, OneOf(weight_space.SHADINGS)] = "mistakes"

    def respond(self, gesture: Gesture) -> Self:
        return self.with_settings(start=gesture.spot.tolist())


def walk(state: Walk, focus: Focus) -> Show:
    flat = state.points.dimension != 1  # With one feature, the second axis is b.
    start: tuple[float, ...] = state.start if len(state.start) == 2 else ()
    if start and flat:
        start = (*start, 0.0)
    trained = PLA.train(state.scene(points=None if flat else state.points, start=start, through_origin=flat))
    show = run_show(trained, replace(focus, extra_bytes=weight_space.STEP_BYTES))
    return weight_space.with_weight_space(replace(show, curves=()), trained, state.shading)


VIEW = Box(-7, 7, -7, 7)
POINTS = replace(illustration(datasets.wedge), view=VIEW)
Z, CHOSEN = signed_rows(POINTS.X, POINTS.y), 2  # and the row of the point whose half-plane comes first


@dataclass(frozen=True)
class Weights(Activity):
    w: Annotated[tuple[float, ...], ListOf(WEIGHTS, 2)] = (-4.0, 2.0)

    def respond(self, gesture: Gesture) -> Self:
        spot = gesture.spot
        if gesture.name == "line" and spot.any():  # The line turns until it passes through the spot.
            normal = spot[::-1] * [1, -1] / np.linalg.norm(spot)
            spot = normal * np.copysign(np.linalg.norm(self.w), normal @ self.w)
        return self.with_settings(w=(spot.round(1) + 0.0).tolist())


def weights_show(state: Weights, _focus: Focus) -> Show:
    w = np.array(state.w)
    line = np.append(w, 0)
    arrow = vectors.named_arrow("arrow", "w", "accent", 0 * w[None], w[None], np.ones(2), VIEW)
    handles = {"tip": w} | ({"line": shapes.spots_along(line, VIEW)} if w.any() else {})
    behind = [*classifier(POINTS, line), halo(POINTS, CHOSEN), replace(arrow, quiet=True)]
    points = replace(with_points(POINTS, behind, [vectors.grips(handles)], _("The points")), pointable=POINTS.X)
    lower = negative_gradient(Z, w) / (np.linalg.norm(negative_gradient(Z, w)) or 1)
    layers = [
        weights.mistake_shading(Z, VIEW),
        weights.loss_shading(Z, VIEW),
        weights.wedge(Z, VIEW),
        weights.half_plane(Z[[CHOSEN]], VIEW, _("right for point {point}").format(point=CHOSEN + 1)),
        weights.edges(Z, VIEW),
        weights.hover_half_plane(Z, VIEW),
        Layer(
            "downhill", _("downhill"), [vectors.arrows(w[None], (w + 2 * lower)[None], VIEW, "violet")], "arrow violet"
        ),
        weights.dot(w[None]),
        vectors.grips({"w": w}),
    ]
    story = say(
        _("w = {w}. Mistakes: {count}. Loss: {loss}."), w=w, count=int(mistakes(Z, w)), loss=float(losses(Z, w))
    )
    return Show([points, weights.weight_plane(VIEW, layers)], story=[story])


def walk_show(points: Points, _state: Activity, focus: Focus) -> Show:
    trained = PLA.train(Scene(points, through_origin=points.dimension == 2))
    data, run, show = trained.data, trained.run, PLA.show(trained, focus)
    sentences = narration(data, run, show.window)
    both = weight_space.both_spaces(show, data, weight_space.walk_panel(data, run, show.window, "mistakes", VIEW))
    return replace(both, story=[sentences.mistake, sentences.arithmetic])


ON_A_LINE = Points(np.array([[-4.0], [-1], [3]]), np.array([-1.0, 1, 1]), locked=True)
LINE_RUN = pla(ON_A_LINE.X, ON_A_LINE.y)
STEP = -np.append(ON_A_LINE.X[0], 1)  # the update for the green point


def constant_feature_show(_state: Activity, focus: Focus) -> Show:
    """Step 0 has the points on their number line, and step 1 at a height of 1."""
    steps, (w, b) = focus.all_of(1), LINE_RUN.lines[-1]
    x, y = ON_A_LINE.X[:, 0], ON_A_LINE.y
    places = {"x": Moving(x[None]), "y": Moving(np.outer(steps, np.ones(len(x))))}
    features = ("x", _("extra feature")) if steps[-1] else ("x",)
    flat = Points(np.empty((0, len(features))), view=Box(-5, 5, -4, 6), features=features)
    through_origin = Lines(np.array([[w, b, 0]]), flat.view)
    at_zero = Lines(np.array([[w, 0, 0]]), flat.view)
    shelf = Trace({"x": [-20, 20], "y": Moving(np.outer(steps, [1.0, 1])), **stroke("violet", 3)}, glides=True)
    threshold = {"x": [-b / w], "y": [1], "mode": "markers", "marker": {"size": 13, "color": "@amber"}}
    layers = [
        replace(plane.sides(at_zero), name="zero-sides"),
        plane.line(at_zero, _("threshold"), "zero"),
        plane.sides(through_origin),
        Layer("shelf", "", [shelf], "line violet"),
        plane.line(through_origin, _("line")),
        vectors.named_arrow(
            "hat", "(w, b)", "accent", np.zeros((1, 2)), np.array([[w, b]]), np.array([-5, 5]), flat.view
        ),
        vectors.named_arrow("point", "(x, 1)", "soft", np.zeros((1, 2)), -STEP[None], np.ones(2), flat.view),
        vectors.named_arrow("step", "y·(x, 1)", "accent", np.zeros((1, 2)), STEP[None], 3 * np.ones(2), flat.view),
        Layer("threshold", _("threshold"), [Trace(threshold)], "dot amber"),
        marks.mistakes(is_mistake(w * x, y)[None], _("mistakes")).layer(places),
        *(mark.layer(places) for mark in marks.classes(flat, y)),
    ]
    return slideshow([plane.plane(flat, layers)], len(steps) - 1)


def facts() -> Facts:
    (w, b), green = LINE_RUN.lines[-1], ON_A_LINE.X[0, 0]
    return {
        "point": CHOSEN + 1,
        "x": POINTS.X[CHOSEN],
        "w": w,
        "b": b,
        "threshold": -b / w,
        "green": green,
        "far": -green,
    }


def _goal(rows: list[int]) -> Goal:
    return Goal(lambda state: WRONG if mistakes(Z[rows], np.array(state.w)) else RIGHT, {"w": [3, 4]}, {WRONG: {}})


BOTH = "sides line arrow grips w numbers"
CARDS: list[Card[Any]] = [
    Card("space", weights_show, Weights(), BOTH),
    Card("half", weights_show, Weights(), f"{BOTH} spotlight half", question=_goal([CHOSEN])),
    Card(
        "wedge",
        weights_show,
        Weights(),
        f"{BOTH} mistakes edges pointed",
        reveals="wedge",
        question=_goal([0, 1, 2, 3]),
    ),
    Card("terraces", weights_show, Weights((5.0, -3.0)), f"{BOTH} mistakes terraces wedge pointed story"),
    Card("slope", weights_show, Weights((5.0, -3.0)), f"{BOTH} mistakes slope wedge downhill story"),
    Card(
        "why",
        weights_show,
        Weights((5.0, -3.0)),
        f"{BOTH} mistakes slope wedge story",
        question=Choice("smaller slopes exact", "slopes"),
    ),
    Card(
        "walk",
        partial(walk_show, POINTS),
        shows="sides line mistakes spotlight numbers wedge edge walk step w pointed story",
    ),
    Card("one-feature", constant_feature_show, shows="zero-sides zero mistakes", steps=(0, 0)),
    Card("lift", constant_feature_show, shows="shelf"),
    Card("hat", constant_feature_show, shows="shelf sides line hat threshold", steps=(1, 1)),
    Card(
        "hat-update",
        constant_feature_show,
        shows="shelf point",
        reveals="step",
        question=Numbers(
            [N_("change in w"), N_("change in b")], STEP, {"no-label": -STEP, "bias-sign": STEP * [1, -1]}
        ),
        steps=(1, 1),
    ),
    Card(
        "hat-walk",
        partial(walk_show, ON_A_LINE),
        shows="sides line mistakes spotlight wedge edge walk step w pointed story",
    ),
]
