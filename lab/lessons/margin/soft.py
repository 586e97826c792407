"""The soft margin: slack, its price C, and the hinge loss."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.on_points import OnPoints, opens_on
from lab.activities.words import Facts
from lab.learners import margin, soft
from lab.lessons.drawing import classifier, function, graph, halo, slideshow, with_points
from lab.lessons.margin.example import BEST, POINTS, WIDEST
from lab.locale import _
from lab.questions import Choice, Numbers
from lab.state.parameters import Price
from lab.state.points import Points
from lab.views import plane, shapes
from lab.views.readouts import measure
from lab.views.show import Focus, Layer, Moving, Panel, Show, Trace
from lab.views.spaces import with_layers
from lab.views.style import stroke
from simulator import Ending, datasets, max_margin, soft_margin
from simulator.analysis.losses import four_losses
from simulator.arrays import Floats
from simulator.mistakes import line_scores
from simulator.svm.soft import ON_BOUNDARY

MOST_SLACKS = 200


@dataclass(frozen=True)
class Soft(OnPoints):
    points: Points = opens_on(datasets.mingled)
    C: Price = 1.0


def soft_margin_show(state: Soft, focus: Focus) -> Show:
    trained = margin.train(state.scene(C=state.C))
    run, points = trained.run, trained.data.points
    show = soft.SOFT_MARGIN.show(trained, replace(focus, extra_bytes=16 * len(points.y) + 48 * MOST_SLACKS))
    lines = run.lines[show.window]
    panel = show.main_panel
    if len(points.y) <= MOST_SLACKS:
        panel = with_layers(panel, [slacks(points, lines)], [], without=("slack",))
    # With the slacks and the rings, these would crowd the picture.
    layers = [replace(layer, shown=layer.name not in ("numbers", "support", "normal")) for layer in panel.layers]
    return replace(
        show,
        panels=[replace(panel, layers=layers)],
        curves=[losses_of(points.y * line_scores(lines, points.X)), *show.curves],
        verdict=None if run.ending is Ending.CONVERGED and run.w.any() else show.verdict,
        controls=[soft.price_control(state.C)],
    )


def slacks(points: Points, lines: Floats) -> Layer:
    """At each step, from each point that is past its margin boundary back to that boundary."""
    strokes = np.full((len(lines), len(points.y), 3, 2), np.nan)
    for stroke_of, line in zip(strokes, lines, strict=True):
        past = (points.y * line_scores(line, points.X) < 1 - ON_BOUNDARY) & line[:2].any()
        stroke_of[past] = shapes.slack_ends(line, points.X[past], points.y[past]) if past.any() else np.nan
    trace = Trace(plane.corners(strokes.reshape(len(lines), -1, 2)) | stroke("amber", 4))
    return Layer("slack", _("slack"), [trace], "line amber")


def losses_of(margins: Floats) -> Panel:
    """The four losses, with every point on the hinge. `margins` has a row for each step."""
    left, right = min(-2, 1.05 * margins.min()), max(3, 1.05 * margins.max())
    x = np.unique(np.r_[np.linspace(left, right, 60), np.linspace(-2, 3, 51), 1e-9])
    looks = {
        "zero_one": (_("0-1 loss"), "ink"),
        "perceptron": (_("perceptron"), "accent"),
        "hinge": (_("hinge"), "amber"),
        "logistic": (_("logistic"), "violet"),
    }
    layers = [function(x, y, name, *looks[name]) for name, y in four_losses(x).items()]
    dots = {
        "x": Moving(margins),
        "y": Moving(four_losses(margins)["hinge"]),
        "mode": "markers",
        "marker": {"size": 9, "color": "@ink"},
    }
    on_the_hinge = Layer("dots", "", [Trace(dots, glides=True)], "dot ink")
    return replace(
        graph(("y(w·x + b)", left, right), (_("loss"), -0.15, 1.1 - left), [*layers, on_the_hinge]),
        title=_("Four losses"),
    )


WITH_OUTLIER = replace(POINTS, X=np.vstack([POINTS.X, [1.0, 1.75]]), y=np.append(POINTS.y, -1))
OUTLIER_MARGIN = -float(line_scores(BEST, WITH_OUTLIER.X)[-1])
PRICES = np.array([10, 1, 0.1, 0.03])


def _streets(lines: Floats) -> list[Layer]:
    sides, line, _arrow, rings = classifier(WITH_OUTLIER, lines)
    return [sides, plane.street(lines, WITH_OUTLIER.view), line, slacks(WITH_OUTLIER, lines), rings]


def outlier_show(_state: Activity, _focus: Focus) -> Show:
    lines = np.array([BEST, max_margin(WITH_OUTLIER.X, WITH_OUTLIER.y).lines[-1]])
    margins = measure(_("Geometric margin"), (1 / np.linalg.norm(lines[:, :2], axis=1)).round(2))
    return slideshow(
        [with_points(WITH_OUTLIER, [*_streets(lines), halo(WITH_OUTLIER, len(POINTS.y))])], 1, readouts=[margins]
    )


def slack_show(_state: Activity, _focus: Focus) -> Show:
    return Show([with_points(WITH_OUTLIER, [*_streets(BEST[None]), halo(WITH_OUTLIER, len(POINTS.y))])])


@cache
def _soft_lines() -> Floats:
    return np.array([soft_margin(WITH_OUTLIER.X, WITH_OUTLIER.y, C).lines[-1] for C in PRICES])


def price_show(_state: Activity, _focus: Focus) -> Show:
    lines = _soft_lines()
    slack = four_losses(WITH_OUTLIER.y * line_scores(lines, WITH_OUTLIER.X))["hinge"].sum(axis=1)
    widths = 2 / np.linalg.norm(lines[:, :2], axis=1)
    readouts = [
        measure("C", PRICES),
        measure(_("Width of the street"), widths.round(2)),
        measure(_("Total slack"), slack.round(2)),
    ]
    return slideshow([with_points(WITH_OUTLIER, _streets(lines))], len(PRICES) - 1, readouts=readouts)


def losses_show(_state: Activity, _focus: Focus) -> Show:
    return Show([replace(losses_of((WITH_OUTLIER.y * line_scores(BEST, WITH_OUTLIER.X))[None]), title="")])


@cache
def facts() -> Facts:
    margins = {"before": WIDEST.margin, "after": round(max_margin(WITH_OUTLIER.X, WITH_OUTLIER.y).margin, 2)}
    return margins | {"stray": OUTLIER_MARGIN, "slack": 1 - OUTLIER_MARGIN, "dear": PRICES[0], "cheap": PRICES[-1]}


CARDS: list[Card[Any]] = [
    Card(
        "stray",
        outlier_show,
        shows="sides street line spotlight readouts",
        question=Choice("ignores shrinks", "shrinks", prediction=True),
    ),
    Card(
        "slack",
        slack_show,
        shows="sides street line spotlight",
        reveals="slack",
        question=Numbers(["ξ"], 1 - OUTLIER_MARGIN, {"to-line": -OUTLIER_MARGIN}),
    ),
    Card("price", slack_show, shows="sides street line slack"),
    Card(
        "cheap",
        price_show,
        shows="sides street line slack readouts",
        question=Choice("narrower wider", "wider", prediction=True),
    ),
    Card("hinge", losses_show, shows="hinge dots"),
    Card(
        "losses",
        losses_show,
        shows="zero_one perceptron hinge logistic",
        question=Choice("count perceptron hinge", "hinge"),
    ),
]
