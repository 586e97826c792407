"""The widest street, in the three forms of its problem."""

from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np

from lab.activities.on_points import OnPoints
from lab.learners import margin
from lab.limits import Refusal
from lab.locale import _
from lab.numerals import number
from lab.state.parameters import OneOf
from lab.state.points import Points
from lab.state.scene import Scene, TrainingData
from lab.views import vectors
from lab.views.controls import Control, note
from lab.views.readouts import fact
from lab.views.show import Focus, Grid, Show, say
from lab.views.spaces import main_panel, with_layers
from simulator import Ending, MarginRun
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
    panel = main_panel(data, replace(margin.MAX_MARGIN.picture(data, run, np.array([run.updates])), behind=[drops]))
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
        story=[say("w = {w}\u2003\u2003b = {b}", "sum", w=scored.line[:2], b=scored.line[2])],
        controls=[
            Control(
                "form", "", form, "choice", [1, 2, 3], ["① ‖w‖ = 1", _("② any scale"), _("③ functional margin = 1")]
            ),
            note(steps[form - 1]),
        ],
        still=True,
    )
