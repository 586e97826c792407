"""The cards of Novikoff's proof, drawn in weight space for a line through the origin."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.learners.perceptron import PLA
from lab.lessons.drawing import (
    bold_label,
    classifier,
    mistake_curve_show,
    slideshow,
    with_points,
)
from lab.lessons.states import illustration
from lab.locale import _
from lab.questions import HALF, Choice, Numbers, Pick
from lab.state.box import Box
from lab.state.scene import Scene
from lab.views import plane, shapes, vectors, weights
from lab.views.geometry import Lines
from lab.views.readouts import measure
from lab.views.show import Focus, Layer, Show, Trace
from lab.views.style import fill, stroke
from simulator import Order, datasets, pla
from simulator.analysis.convergence import novikoff
from simulator.analysis.weights import directions, signed_rows
from simulator.arrays import Bools, Floats, Ints
from simulator.vectors import feet

POINTS = replace(illustration(datasets.wedge), view=Box(-6, 6, -6, 6))
Z, RUN, BOUND = (
    signed_rows(POINTS.X, POINTS.y),
    pla(POINTS.X, POINTS.y, bias=False),
    novikoff(POINTS.X, POINTS.y, bias=False),
)
BEST = np.append(BOUND.best, 0)  # as a line
NEAR, MIDDLE, WIDE = Box(-1.5, 7.5, -1.5, 7.5), Box(-5.5, 11, -5.5, 11), Box(-6, 21, -6, 21)
DOUBTED = Scene(illustration(datasets.ten_points), order=Order.RANDOM, through_origin=True)
TOO_MANY = int(BOUND.updates) + 1
NEAREST = np.isclose(Z @ BOUND.best, BOUND.gamma)


def mistakes_show(_state: Activity, focus: Focus) -> Show:
    return mistake_curve_show(DOUBTED, focus)


def points_show(_state: Activity, _focus: Focus) -> Show:
    view, lines = POINTS.view, Lines(BEST[None], POINTS.view)
    nearest, furthest = POINTS.X[NEAREST], POINTS.X[[np.linalg.norm(POINTS.X, axis=1).argmax()]]
    gaps = vectors.perpendiculars(BEST, nearest, "gamma", "", "amber", 5)
    names = [
        bold_label((x + foot) / 2 + [-0.5, 0.3], "γ", "amber-text")
        for x, foot in zip(nearest, feet(BEST, nearest), strict=True)
    ]
    circle = Trace(plane.places(shapes.circles(np.array([BOUND.radius]))[0]) | stroke("violet", 2.5))
    radius = vectors.named_arrow("radius", "R", "violet", 0 * furthest, furthest, np.ones(2), view)
    layers = [
        plane.sides(lines),
        plane.line(lines, _("the line of w*")),
        Layer(
            "best",
            "",
            [
                vectors.arrows(np.zeros((1, 2)), BOUND.best[None], view, "ink", 3),
                bold_label(1.5 * BOUND.best, "w*", "ink"),
            ],
            "arrow ink",
        ),
        replace(gaps, traces=[*gaps.traces, *names]),
        replace(radius, label="", traces=[circle, *radius.traces]),
    ]
    return Show([with_points(POINTS, layers)])


def weight_space_show(view: Box, last: int, quantities: Sequence[str], _state: Activity, focus: Focus) -> Show:
    """The wall and the circle go on until step `last`. Once PLA has stopped, they do so without w."""
    t = focus.all_of(last)
    steps, W = np.minimum(t, RUN.updates), RUN.weights[np.minimum(t, RUN.updates)]
    (along, squared, cosine), (least, most, floor) = BOUND.measure(W), BOUND.guarantees(t)
    ray = Trace(plane.places(np.outer([0, 2 * view.right], BOUND.best)) | stroke("ink", 1.5, "dot"))
    name = bold_label(0.95 * view.top * BOUND.best / BOUND.best[1] + [0.06 * view.right, 0], "w*", "ink")
    shadows = np.outer(along, BOUND.best)
    shadow = [
        Trace(plane.corners(np.stack([0 * W, shadows], axis=1)) | stroke("green-text", 7), glides=True),
        Trace(plane.corners(np.stack([shadows, W], axis=1)) | stroke("green-text", 1.5, "dash"), glides=True),
    ]
    wall = Lines(np.column_stack([np.tile(BOUND.best, (len(t), 1)), -least]), view)
    circle = Trace(plane.corners(shapes.circles(np.sqrt(most))) | stroke("violet", 3), glides=True)
    layers = [
        weights.wedge(Z, view),
        _feasible_region(least, np.sqrt(most)),
        Layer("best", "", [ray, name], "dashes ink"),
        Layer("shadow", _("progress w·w*"), shadow, "line green-text"),
        plane.line(wall, _("wall, γ further at each update"), "wall", "amber"),
        Layer("circle", _("circle, of radius √t·R"), [circle], "ring violet"),
        Layer("angle", _("angle θ"), [vectors.arc(W, BOUND.best[None], view, "violet", 0.5)], "line violet"),
        *_w_and_its_walk(steps, t == steps, view),
    ]
    numbers = {
        "t": t,
        "w·w*": along,
        "tγ": least,
        "‖w‖": np.sqrt(squared),
        "√t·R": np.sqrt(most),
        "cos θ": cosine,
        "√t·γ/R": floor,
    }
    readouts = [
        measure(name, numbers[name].round(3 if name in ("cos θ", "√t·γ/R") else 1)) for name in ("t", *quantities)
    ]
    return slideshow([replace(weights.weight_plane(view, layers), title="")], len(t) - 1, readouts=readouts)


def _w_and_its_walk(steps: Ints, is_running: Bools, view: Box) -> list[Layer]:
    """The words speak of w as an arrow, so it has one from the origin, and no step shares its colour."""
    W, earlier = RUN.weights[steps], weights.walk(RUN.weights, steps, view)[0]
    step = vectors.arrows(RUN.weights[np.maximum(steps - 1, 0)], W, view, "ink", 3)
    tip = weights.dot(np.where(is_running[:, None], W, np.nan))
    return [
        replace(earlier, quiet=True),
        Layer("step", _("this update"), [replace(step, timing="lead")], "arrow ink"),
        replace(tip, traces=[vectors.arrows(0 * W, W * is_running[:, None], view, "accent", 4), *tip.traces]),
    ]


def _feasible_region(walls: Floats, radii: Floats) -> Layer:
    """At each step, what is both beyond the wall and inside the circle."""
    cosines = np.divide(walls, radii, out=np.ones_like(walls), where=radii > 0)
    angles = np.arctan2(*BOUND.best[::-1]) + np.outer(np.arccos(np.minimum(cosines, 1)), np.linspace(-1, 1, 30))
    outline = plane.corners(radii[:, None, None] * directions(angles))
    return Layer(
        "room",
        _("where w can be"),
        [Trace(outline | fill("violet-tint"), glides=True)],
        "area violet",
    )


def length_show(_state: Activity, _focus: Focus) -> Show:
    """One update as a triangle, and the line beyond which a step would lead on outwards."""
    (old, new), view = RUN.weights[1:3, None], Box(-1.5, 5, -1.5, 5)
    middle, sideways = (old[0] + new[0]) / 3, np.append(old, -(old @ old.T))
    layers = [
        plane.many_lines(sideways[None], view, "sideways", _("perpendicular to w"), "faint", 2, "dash"),
        vectors.named_arrow("old", "w", "ink", 0 * old, old, middle, view),
        vectors.named_arrow("step", "y·x", "violet", old, new, 2 * old[0], view),
        vectors.named_arrow("new", "w + y·x", "accent", 0 * new, new, middle, view),
    ]
    return Show([replace(weights.weight_plane(view, layers), title="")])


def bias_show(_state: Activity, _focus: Focus) -> Show:
    points = illustration(datasets.example_2_1)
    return Show([with_points(points, classifier(points, novikoff(points.X, points.y).best))])


@cache
def facts() -> Facts:
    book = datasets.example_2_1()
    bound, (least, most, _floor) = novikoff(book.X, book.y), BOUND.guarantees(np.array(TOO_MANY))
    symbols = {
        "best": BOUND.best,
        "gamma": BOUND.gamma,
        "R": BOUND.radius,
        "bound": BOUND.updates,
        "most": TOO_MANY - 1,
    }
    race = {
        "late": TOO_MANY,
        "wall": least,
        "circle": np.sqrt(most),
        "updates": RUN.updates,
        "four": RUN.updates * BOUND.gamma,
    }
    with_bias = {"bookGamma": bound.gamma, "bookR": bound.radius, "bookBound": bound.updates}
    nearest = dict(zip(("one", "other"), np.flatnonzero(NEAREST) + 1, strict=True))
    counts = PLA.train(DOUBTED).run.mistakes
    rise = int(np.argmax(np.diff(counts))) + 1
    return (
        symbols
        | {"rise": rise, "fewer": counts[rise - 1], "more": counts[rise]}
        | race
        | with_bias
        | nearest
        | {"bookUpdates": pla(book.X, book.y).updates, "reached": RUN.w @ BOUND.best}
    )


def _walk(*readouts: str, view: Box = NEAR, last: int = RUN.updates) -> Callable[[Activity, Focus], Show]:
    return partial(weight_space_show, view, last, readouts)


WALK, RATIO = "best walk step w readouts", BOUND.radius / BOUND.gamma
CARDS: list[Card[Any]] = [
    Card("doubt", mistakes_show, shows="sides line mistakes spotlight curves"),
    Card("best", points_show, shows="sides line best"),
    Card(
        "gamma",
        points_show,
        shows="sides line best numbers",
        reveals="gamma",
        question=Pick(POINTS, NEAREST, {HALF: NEAREST & (np.arange(len(Z)) < 2)}),
    ),
    Card("radius", points_show, shows="sides line best gamma radius"),
    Card("progress", _walk("w·w*"), shows=f"{WALK} wedge shadow"),
    Card("gain", _walk("w·w*"), shows=f"{WALK} shadow", steps=(1, 2)),
    Card(
        "wall",
        _walk("w·w*", "tγ"),
        shows=f"{WALK} shadow wall",
        question=Numbers(["w·w* ≥"], RUN.updates * BOUND.gamma, {"once": BOUND.gamma}),
    ),
    Card("length", length_show, shows="old step new"),
    Card("middle", length_show, question=Choice("mistake label unit", "mistake")),
    Card("circle", _walk("‖w‖", "√t·R", view=MIDDLE), shows=f"{WALK} circle", steps=(1, RUN.updates)),
    Card(
        "race",
        _walk("tγ", "√t·R", view=WIDE, last=TOO_MANY),
        shows="best w readouts wall circle room",
        question=Choice("circle wall", "wall", prediction=True),
        steps=(1, TOO_MANY),
    ),
    Card(
        "bound",
        _walk("tγ", "√t·R", view=WIDE, last=TOO_MANY),
        shows="best wall circle room",
        reveals="readouts",
        question=Numbers(
            ["t ≤"], TOO_MANY - 1, {"root": RATIO, "fraction": RATIO**2, "rounded-up": TOO_MANY}, close="fraction"
        ),
        steps=(TOO_MANY - 1, TOO_MANY - 1),
    ),
    Card("angle", _walk("cos θ", "√t·γ/R"), shows="best w readouts angle", steps=(1, RUN.updates)),
    Card("bias", bias_show, shows="sides line numbers"),
]
