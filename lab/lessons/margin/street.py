"""The widest street, hard and then soft."""

from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np

from lab.activities.on_points import OnPoints, opens_on
from lab.learners import margin, soft
from lab.limits import Refusal
from lab.locale import _
from lab.numerals import number
from lab.state.parameters import OneOf, Price
from lab.state.points import Points
from lab.state.scene import Scene, TrainingData
from lab.views import vectors
from lab.views.controls import Control
from lab.views.readouts import fact
from lab.views.show import Focus, Grid, Layer, Panel, Show, Trace, say
from lab.views.spaces import main_panel, with_layers
from lab.views.style import axis, stroke
from simulator import Ending, MarginRun, datasets
from simulator.soft import four_losses
from simulator.vectors import ScoredLine

LISTED = 50


def widest_street(points: Points) -> MarginRun:
    run = margin.hard_margin(TrainingData(Scene(points)))
    if run.ending is not Ending.CONVERGED:
        raise Refusal(_("No line separates these points. Move or erase some, or go on to the soft margin."))
    return run


@dataclass(frozen=True)
class Street(OnPoints):
    form: Annotated[int, OneOf([1, 2, 3])] = 1


def three_forms(state: Street, _focus: Focus) -> Show:
    points, form = state.plane_points(), state.form
    run, data = widest_street(points), TrainingData(Scene(points))
    scored = ScoredLine(run.lines[-1] * [run.margin, 5, 1][form - 1], points.X, points.y)
    functional, geometric = points.y * scored.scores, scored.distances
    order = np.argsort(geometric.round(9), kind="stable")[:LISTED]
    drops = vectors.perpendiculars(scored.line, points.X[order], "drops", _("distances"), "violet", 1.5)
    panel = main_panel(data, replace(margin.picture(data, run, np.array([run.updates])), behind=[drops]))
    steps = [
        _("Hold ‖w‖ = 1. The two margins are then equal, and we maximise the least one, γ."),
        _("Any other scale is the same line. So maximise the least functional margin over ‖w‖."),
        _("Choose the scale at which that least is 1. Then γ = 1/‖w‖, so minimise ½‖w‖²."),
    ]
    return Show(
        [with_layers(panel, [], [], without=("spotlight", "mistakes"))],
        readouts=[
            fact(_("Least functional margin"), functional.min()),
            fact("‖w‖", scored.norm),
            fact(_("Least geometric margin γ"), run.margin),
        ],
        grid=Grid(
            _("Geometric margin"),
            [_("Point"), _("Functional margin"), _("Geometric margin"), ""],
            [
                [
                    str(row + 1),
                    number(functional[row]),
                    number(geometric[row]),
                    _("support vector") if row in run.support else "",
                ]
                for row in order
            ],
        ),
        story=[say(steps[form - 1]), say("w = {w}\u2003\u2003b = {b}", "sum", w=scored.line[:2], b=scored.line[2])],
        controls=[
            Control("form", "", form, "choice", [1, 2, 3], ["① ‖w‖ = 1", _("② any scale"), _("③ least margin = 1")])
        ],
        hint=_("Drag a point that has no square. When does the line start to move?"),
        still=True,
    )


@dataclass(frozen=True)
class Soft(OnPoints):
    points: Points = opens_on(datasets.mingled)
    C: Price = 1.0


def softened(state: Soft, focus: Focus) -> Show:
    trained = margin.train(state.scene(C=state.C))
    run, points = trained.run, trained.data.points
    show = soft.show(trained, focus)
    return replace(
        show,
        curves=[_losses(points.y * run.scores(points.X)), *show.curves],
        verdict=None if run.ending is Ending.CONVERGED and run.w.any() else show.verdict,
        controls=[soft.price_control(state.C)],
        hint=_("Lower C, and watch the street widen."),
    )


def _losses(margins: np.ndarray) -> Panel:
    """The four losses, with the final line's points on the hinge."""
    x = np.r_[np.linspace(-2, 0, 21), 1e-9, np.linspace(0.1, 3, 30)]
    looks = {
        "zero_one": ("0/1", "ink"),
        "perceptron": (_("perceptron"), "accent"),
        "hinge": (_("hinge"), "amber"),
        "logistic": (_("logistic"), "violet"),
    }
    layers = [
        Layer(name, looks[name][0], [Trace({"x": x, "y": y, **stroke(looks[name][1], 3)})], f"line {looks[name][1]}")
        for name, y in four_losses(x).items()
    ]
    dots = {"x": margins, "y": four_losses(margins)["hinge"], "mode": "markers", "marker": {"size": 7, "color": "@ink"}}
    layout = {"xaxis": axis("y(w·x + b)", range=[-2, 3]), "yaxis": axis("", range=[-0.15, 3], dtick=1)}
    return Panel(_("Four losses"), layout, [*layers, Layer("on the hinge", "", [Trace(dots)])], "figure")
