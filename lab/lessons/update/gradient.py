"""The update as a step of gradient descent, in the plane of w."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.menus import rate_control
from lab.activities.on_points import opens_on
from lab.activities.words import Facts
from lab.learners import weight_space
from lab.learners.perceptron import PLA, update_counter
from lab.learners.shows import run_show
from lab.learners.updates import narration, picked_rows
from lab.lessons.drawing import signed_number, slideshow
from lab.lessons.states import WithBudget, illustration
from lab.locale import N_, _
from lab.questions import Choice, Numbers
from lab.state.box import Box
from lab.state.parameters import Rate, Switch
from lab.state.points import Points
from lab.views import vectors, weights
from lab.views.readouts import measure
from lab.views.show import Focus, Layer, Moving, Show, cases, say
from simulator import datasets, pla
from simulator.analysis.weights import negative_gradient, signed_rows
from simulator.arrays import Bools, Floats

MOST_SHARES = 30


@dataclass(frozen=True)
class Gradient(WithBudget):
    points: Points = opens_on(datasets.triangles)
    rate: Rate = 0.4
    through_origin: Switch = True


def gradient(state: Gradient, focus: Focus) -> Show:
    trained = PLA.train(state.scene(rate=state.rate, through_origin=state.through_origin))
    data, run = trained.data, trained.run
    show = run_show(trained, replace(focus, extra_bytes=100 * MOST_SHARES))
    steps, earlier = show.window, np.maximum(show.window - 1, 0)
    Z, old, wrong = signed_rows(data.X, data.y), run.weights[earlier], run.wrong(earlier) & (steps > 0)[:, None]
    tips = old + state.rate * (wrong @ Z)
    view = weights.around_origin(
        np.vstack([run.weights, tips, *(old + state.rate * z for z in (Z.min(0), Z.max(0)))]), 1.15
    )
    is_exact = not weight_space.why_not_drawn(data)
    layers = [
        *([weights.loss_shading(Z, view), weights.wedge(Z, view)] if is_exact else []),
        *_gradient_arrows(old, state.rate * Z, wrong, view),
        weights.walk(run.weights, steps, view)[-1],
        weights.dot(run.weights[steps]),
    ]
    values = {
        "count": Moving(run.mistakes[earlier]),
        "sum": Moving(wrong @ Z),
        "point": Moving(picked_rows(data, run, steps) + 1),
    }
    story = [
        cases(
            (steps == 0, _("The start: w = 0. Press Step.")),
            (True, _("Before this update, the sum over the mistakes ({count} in all) is Σ y·x = {sum}.")),
            **values,
        ),
        cases((steps > 0, _("PLA uses point {point} alone:")), style="late", **values),
        narration(data, run, steps).arithmetic,
        say("" if state.through_origin else _("The loss depends on b too, so this plane is not shaded."), "note"),
    ]
    return replace(
        weight_space.both_spaces(show, data, weights.weight_plane(view, layers)),
        readouts=[
            update_counter(run, steps),
            measure(_("Mistakes before it"), run.mistakes[earlier]),
            measure(_("Loss before it"), run.losses[earlier]),
        ],
        story=story,
        curves=(),
        controls=[rate_control(state.rate), weight_space.origin_control(state.through_origin)],
    )


def _gradient_arrows(W: Floats, Z: Floats, wrong: Bools, view: Box) -> list[Layer]:
    """At each step, the z of each mistake and their sum, as arrows from w."""
    first = np.argsort(~wrong, axis=1, kind="stable")[:, :MOST_SHARES]
    shares = np.where(np.take_along_axis(wrong, first, axis=1)[..., None], Z[first], np.nan)
    each, total = (
        vectors.arrows(W[:, None], W[:, None] + shares, view, "violet", 2.5),
        vectors.arrows(W, W + wrong @ Z, view, "amber"),
    )
    return [
        Layer("shares", _("each mistake's y·x"), [replace(each, timing="lead")], "arrow violet"),
        Layer("sum", _("their sum"), [replace(total, timing="lead")], "arrow amber"),
    ]


VIEW, HALF = Box(-7, 7, -7, 7), 0.5
POINTS = illustration(datasets.wedge)
Z = signed_rows(POINTS.X, POINTS.y)
ONE_WRONG, TWO_WRONG = np.array([4.0, 2]), np.array([3.0, -2])
(LONE,), (FIRST, SECOND) = (np.flatnonzero(Z @ w <= 0) for w in (ONE_WRONG, TWO_WRONG))


def _slopes(w: Floats) -> Layer:
    """A move of one unit along each axis, with what it does to the loss."""
    changes = [f"<b>{signed_number(-slope)}</b>" for slope in negative_gradient(Z, w)]
    moves = vectors.arrows(w[None, None], (w + np.eye(2))[None], VIEW, "violet", 3)
    return Layer("moves", "", [moves, vectors.words((w + 1.6 * np.eye(2))[None], changes, "violet")], "arrow violet")


def slope_show(w: Floats, _state: Activity, _focus: Focus) -> Show:
    wrong = Z @ w <= 0
    step = Layer(
        "step", _("PLA's update"), [vectors.arrows(w[None], w + Z[wrong][:1], VIEW, "accent", 5)], "arrow accent"
    )
    layers = [
        weights.loss_shading(Z, VIEW),
        weights.wedge(Z, VIEW),
        *_gradient_arrows(w[None], Z, wrong[None], VIEW),
        step,
        _slopes(w),
        weights.dot(w[None]),
    ]
    return Show([replace(weights.weight_plane(VIEW, layers), title="")])


def two_rates(_state: Activity, _focus: Focus) -> Show:
    full, half = (pla(POINTS.X, POINTS.y, rate=rate, bias=False).weights for rate in (1, HALF))
    steps, view = np.arange(len(half)), Box(-1, 7, -1, 7)
    taken = np.minimum(steps[:, None], steps[1:])  # At each step, the later arrows repeat the last one taken.
    layers = [
        weights.wedge(Z, view),
        Layer("full", "η = 1", [vectors.arrows(full[None, :-1], full[None, 1:], view, "soft", 2)], "arrow soft"),
        Layer(
            "halved",
            f"η = {HALF}",
            [vectors.arrows(half[np.maximum(taken - 1, 0)], half[taken], view, "accent")],
            "arrow accent",
        ),
        weights.dot(half),
    ]
    return slideshow([replace(weights.weight_plane(view, layers), title="")], len(half) - 1)


def facts() -> Facts:
    one = {"w": ONE_WRONG, "lone": LONE + 1, "x": POINTS.X[LONE], "z": Z[LONE], "gradient": -Z[LONE]}
    slopes = {"up": -Z[LONE, 0], "down": Z[LONE, 1]}
    two = {"v": TWO_WRONG, "red": POINTS.X[FIRST], "green": POINTS.X[SECOND], "sum": negative_gradient(Z, TWO_WRONG)}
    return one | slopes | two | {"half": HALF, "updates": pla(POINTS.X, POINTS.y, bias=False).updates}


def your_step(step: Floats) -> list[Layer]:
    arrow = vectors.arrows(TWO_WRONG[None], (TWO_WRONG + step)[None], VIEW, "ink", 2, "dot")
    return [Layer("guess", _("your answer"), [arrow], "dashes ink")]


SUM_SLIPS = {"uphill": -negative_gradient(Z, TWO_WRONG), "no-labels": POINTS.X[FIRST] + POINTS.X[SECOND]}
CARDS: list[Card[Any]] = [
    Card("slopes", partial(slope_show, ONE_WRONG), shows="slope wedge w moves"),
    Card("gradient", partial(slope_show, ONE_WRONG), shows="slope wedge w shares"),
    Card(
        "sum",
        partial(slope_show, TWO_WRONG),
        shows="slope wedge w",
        reveals="shares sum",
        question=Numbers([N_("across"), N_("up")], negative_gradient(Z, TWO_WRONG), SUM_SLIPS, drawn=your_step),
    ),
    Card("stochastic", partial(slope_show, TWO_WRONG), shows="slope wedge w sum step"),
    Card("rate", two_rates, question=Choice("more same fewer", "same", prediction=True)),
]
