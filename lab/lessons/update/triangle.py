"""The update as a triangle of vectors."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any, Self

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.on_points import opens_on
from lab.activities.words import Facts
from lab.learners.perceptron import PLA, update_counter
from lab.learners.updates import narration, picked_rows
from lab.lessons.drawing import classifier, points_from_rows, slideshow, with_points
from lab.lessons.states import WithBudget, illustration
from lab.locale import _
from lab.messages.gestures import Gesture
from lab.numerals import number
from lab.questions import Arrow, Choice
from lab.state.box import Box
from lab.state.edits import COORDINATES
from lab.state.parameters import ListOf, Switch
from lab.state.points import Points
from lab.state.scene import Scene
from lab.views import motion, plane, shapes, vectors
from lab.views.controls import Control
from lab.views.geometry import Lines
from lab.views.readouts import fact, measure
from lab.views.show import Focus, Layer, Moving, Readout, Show, Verdict, cases
from lab.views.spaces import with_layers
from simulator import Ending, datasets, pla
from simulator.arrays import Floats
from simulator.vectors import degrees_between


@dataclass(frozen=True)
class Triangle(WithBudget):
    points: Points = opens_on(datasets.triangles)
    with_bias: Switch = False


def triangle(state: Triangle, focus: Focus) -> Show:
    points, with_bias = state.points, state.with_bias
    trained = PLA.train(state.scene(budget=min(state.budget, 1000), through_origin=not with_bias))
    data, run, show = trained.data, trained.run, PLA.show(trained, replace(focus, extra_bytes=400))
    steps, view = show.window, points.view
    picked = picked_rows(data, run, steps)
    old, new, x = run.weights[np.maximum(steps - 1, 0)], run.weights[steps], points.X[picked]
    origin, middle, red = np.zeros_like(new), (old + new) / 3, points.y[picked] > 0
    x[steps == 0] = np.nan
    step = vectors.named_arrow("step", "y·x", "violet", old, new, shapes.label_places(origin, new, middle, view), view)
    triangle = [
        Layer("x", "x", [vectors.arrows(origin, x, view, "ink", 1.5, "dot")], "dashes ink"),
        Layer(
            "angles",
            _("angles to x"),
            [vectors.arc(x, old, view, "faint", 0.12), vectors.arc(x, new, view, "accent", 0.18)],
            "line accent",
        ),
        vectors.named_arrow("old", _("old w"), "faint", origin, old, middle, view),
        motion.sliding(step, x, new, view),
        motion.turning(vectors.named_arrow("new", _("new w"), "accent", origin, new, middle, view), new, view),
    ]
    angles = {"before": Moving(degrees_between(old, x).round(1)), "after": Moving(degrees_between(new, x).round(1))}
    values = angles | {"old": Moving(old), "new": Moving(new), "x": Moving(x), "point": Moving(picked + 1)}
    started, flat = steps > 0, ~old.any(axis=1) | ~new.any(axis=1) | ~x.any(axis=1)
    outside = ~(view.contains(new) & view.contains(origin))
    story = [
        cases(
            (~started, _("The start: w = 0. Press Step.")),
            (red, _("Point {point} is a red mistake.")),
            (True, _("Point {point} is a green mistake.")),
            **values,
        ),
        cases(
            (started & red, _("Adding x turns w towards it.")),
            (started, _("Adding −x turns w away from it.")),
            style="late",
        ),
        cases((started & red, "{old} + {x} = {new}"), (started, "{old} − {x} = {new}"), style="sum late", **values),
        cases(
            (started & flat, _("A zero vector has no direction, so there is no angle to compare.")),
            (started, _("The angle between w and x went from {before}° to {after}°.")),
            style="late",
            **values,
        ),
        cases(
            (started & outside, _("Part of the triangle is outside the view.")),
            (started & with_bias, _("Now b moves too, to {b}, so the angle alone no longer says which side x is on.")),
            (started, _("With b = 0, a point is called red just when this angle is under 90°.")),
            style="note late",
            b=Moving(run.biases[steps]),
        ),
    ]
    verdict = show.verdict
    if run.ending is not Ending.CONVERGED and not with_bias:
        verdict = Verdict(
            _("PLA found no line through the origin for these points."), False, _("Bring in b"), {"with_bias": True}
        )
    return replace(
        show,
        panels=[with_layers(show.main_panel, [], triangle, without=("normal", "ghost", "pull"))],
        readouts=[
            update_counter(run, steps),
            *(
                Readout(
                    label,
                    cases((~np.isnan(angles[name].rows), "{angle}°"), (True, "—"), style="late", angle=angles[name]),
                )
                for label, name in ((_("Angle before"), "before"), (_("Angle after"), "after"))
            ),
        ],
        story=story,
        curves=(),
        verdict=verdict,
        controls=[Control("with_bias", _("Bring in b"), with_bias)],
    )


VIEW = Box(-3.5, 6.5, -4, 6)
W = np.array([4.0, 1])
RED, GREEN, NEAR = (
    points_from_rows([(-2, 3, 1)], VIEW),
    points_from_rows([(1, 3, -1)], VIEW),
    points_from_rows([(-1, 1, 1)], VIEW),
)


def _through_origin(W: Floats) -> Floats:
    return np.column_stack([W, np.zeros(len(W))])


def _arrow_to(x: Floats, away_from: Floats) -> Layer:
    layer = vectors.named_arrow("x", "x", "ink", 0 * x[None], x[None], away_from, VIEW)
    return replace(layer, traces=[vectors.arrows(0 * x[None], x[None], VIEW, "ink", 2), *layer.traces[1:]])


@dataclass(frozen=True)
class Angle(Activity):
    x: Annotated[tuple[float, ...], ListOf(COORDINATES, 2)] = (1.0, 4.0)

    def respond(self, gesture: Gesture) -> Self:
        return self.with_settings(x=gesture.spot.round(1).tolist())


def angle_show(state: Angle, _focus: Focus) -> Show:
    x, lines = np.array(state.x), Lines(_through_origin(W[None]), VIEW)
    layers = [
        plane.sides(lines),
        plane.line(lines, _("line")),
        Layer("angle", "", [vectors.arc(x[None], W[None], VIEW, "violet", 0.2)], "line violet"),
        vectors.named_arrow("old", "w", "accent", 0 * W[None], W[None], x, VIEW),
        _arrow_to(x, W),
        vectors.grips({"x": x}),
    ]
    angle = f"{number(float(degrees_between(W, x)), 3)}°"
    return Show([plane.plane(Points(view=VIEW), layers)], readouts=[fact(_("Angle"), angle), fact("w·x", W @ x)])


def _path(points: Points) -> Floats:
    """PLA's updates on one point, from W."""
    return pla(points.X, points.y, start=[*W, 0], bias=False).weights


def correction_show(points: Points, _state: Activity, focus: Focus) -> Show:
    whole, x = _path(points), points.X[0]
    steps, middle = focus.all_of(len(whole) - 1), (W + whole[1]) / 3
    path, before = whole[steps], whole[np.maximum(steps - 1, 0)]
    moved = np.where(steps[:, None] > 0, path, np.nan)
    earlier = np.where(steps[:, None] > 1, before, np.nan)
    beyond = moved + np.array([0, 0.55]) * np.sign(moved)  # Beside the arrow, so long a name would cross it.
    name = vectors.words(beyond[:, None], [f"<b>{_('new w')}</b>"], "accent")
    step = vectors.named_arrow("step", "x" if points.y[0] > 0 else "−x", "violet", before, moved, middle, VIEW)
    new = Layer("new", "", [vectors.arrows(0 * path, path, VIEW, "accent"), name], "arrow accent")
    layers = [
        *classifier(points, _through_origin(path)),
        _arrow_to(x, middle),
        vectors.named_arrow("old", "w", "soft", 0 * W[None], W[None], middle, VIEW),
        motion.sliding(step, x, path, VIEW),
        Layer("step", "", [vectors.arrows(W + 0 * earlier, earlier, VIEW, "violet")]),
        motion.turning(new, path, VIEW),
    ]
    quiet = [replace(layer, quiet=layer.name not in ("line", "mistakes")) for layer in layers]
    return slideshow([with_points(points, quiet)], len(path) - 1, readouts=[measure("w·x", path @ x)])


def bias_show(_state: Activity, focus: Focus) -> Show:
    trained = PLA.train(Scene(illustration(datasets.ten_points)))
    show = PLA.show(trained, focus)
    return replace(show, story=narration(trained.data, trained.run, show.window))


def facts() -> Facts:
    values: dict[str, object] = {"w": W}
    for name, points in (("red", RED), ("green", GREEN), ("near", NEAR)):
        x, path = points.X[0], _path(points)
        values |= {
            name: x,
            f"{name}Before": W @ x,
            f"{name}After": path[1] @ x,
            f"{name}W": path[1],
            f"{name}Gain": x @ x,
        }
    return values


def _new_w(points: Points) -> Arrow:
    step = points.y[0] * points.X[0]
    return Arrow(["w₁", "w₂"], W + step, {"opposite": W - step, "alone": step}, start=W, view=VIEW)


PICTURE = "sides line mistakes x old"
CARDS: list[Card[Any]] = [
    Card("angle", angle_show, Angle()),
    Card("red", partial(correction_show, RED), shows=PICTURE, reveals="step new", question=_new_w(RED)),
    Card("green", partial(correction_show, GREEN), shows=PICTURE, reveals="step new", question=_new_w(GREEN)),
    Card("rule", partial(correction_show, GREEN), shows=f"{PICTURE} step new", steps=(1, 1)),
    Card("gain", partial(correction_show, RED), shows=f"{PICTURE} step new", steps=(1, 1)),
    Card(
        "enough",
        partial(correction_show, NEAR),
        shows=f"{PICTURE} step new readouts",
        question=Choice("yes no", "no", prediction=True),
    ),
    Card("bias", bias_show, shows="sides line normal pull mistakes spotlight numbers story", steps=(0, 3)),
]
