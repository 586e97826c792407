"""Logistic regression, where far from the line means confident."""

from dataclasses import dataclass
from typing import Annotated, Self

import numpy as np

from lab.activities.on_points import OnPoints
from lab.learners.readouts import line_columns
from lab.locale import _
from lab.messages.gestures import Gesture
from lab.state.box import NEAR, Box
from lab.state.edits import COORDINATES
from lab.state.parameters import ListOf
from lab.state.scene import Scene, TrainingData
from lab.views import marks, plane, vectors
from lab.views.controls import Control
from lab.views.curves import curve, curves
from lab.views.geometry import Lines
from lab.views.readouts import counter, measure
from lab.views.show import Focus, Layer, Moving, Show, Trace, Verdict, say
from lab.views.spaces import Picture, main_panel, with_layers
from lab.views.style import CLASSES, fill
from simulator import Ending, logistic
from simulator.arrays import Floats
from simulator.mistakes import line_scores
from simulator.regression import sigmoid
from simulator.vectors import ScoredLine

NEWTON_STEPS = 15


@dataclass(frozen=True)
class Confidence(OnPoints):
    # where the probability is read; empty until it is moved
    spot: Annotated[tuple[float, ...], ListOf(COORDINATES)] = ()

    def respond(self, gesture: Gesture) -> Self:
        return self.with_settings(spot=gesture.spot.tolist())


def shading(lines: Floats, view: Box) -> Layer:
    """The tint deepens past each of three probabilities."""
    shades = [
        Trace(
            plane.corners(Lines(lines - [0, 0, label * np.log(odds)], view).side(label)) | fill(f"{colour}-tint"),
            glides=True,
        )
        for odds in (3, 9, 99)
        for label, colour, _symbol in CLASSES
    ]
    return Layer("shading", _("sure to 75%, 90%, 99%"), shades, "area red")


def probabilities(state: Confidence, _focus: Focus) -> Show:
    points, spot = state.plane_points(), np.array(state.spot)
    view, run = points.view, logistic(points.X, points.y, NEWTON_STEPS)
    if len(spot) != 2 or not view.contains(spot, NEAR):
        spot = view.centre + view.half * [0.1, 0.2]
    steps, data = np.arange(run.updates + 1), TrainingData(Scene(points))
    wrong = np.array([ScoredLine(line, points.X, points.y).wrong for line in run.lines])
    panel = main_panel(data, Picture(run.lines, run.lines, [marks.mistakes(wrong, _("mistakes"))]))
    scores, norms = line_scores(run.lines, spot[None])[:, 0], np.linalg.norm(run.weights, axis=1)
    values = {
        "x": spot.round(2),
        "score": Moving(scores),
        "minus": Moving(-scores),
        "chance": Moving(sigmoid(scores).round(4)),
    }
    if run.ending is Ending.CONVERGED:
        verdict = Verdict(_("The loss is at its least. No finite step can lower it."), good=True)
    elif run.ending is Ending.OUT_OF_BUDGET:
        verdict = Verdict(_("A line separates these points, so ‖w‖ grows without end. We stopped it."), good=False)
    else:
        verdict = Verdict(_("The classes only touch, so ‖w‖ is still growing. We stopped it."), good=False)
    return Show(
        [with_layers(panel, [shading(run.lines, view)], [vectors.grips({"spot": spot})])],
        steps=run.updates,
        window=steps,
        counting="Newton's steps",
        ending=run.ending,
        readouts=[
            counter(_("Iteration"), steps, run.updates),
            measure("‖w‖", norms),
            measure(_("P(red) at the probe"), sigmoid(scores).round(4)),
        ],
        curves=[
            curves("‖w‖", _("iterations"), [curve(norms, steps)]),
            curves(_("Mean loss"), _("iterations"), [curve(run.losses, steps)]),
        ],
        story=[
            say(_("The probe at {x} scores w·x + b = {score}."), "late", **values),
            say("P(+1) = 1 / (1 + exp({minus})) ≈ {chance}", "sum late", **values),
        ],
        verdict=verdict,
        table=lambda at: [
            measure(_("Iteration"), at),
            *line_columns(data, run, at),
            measure(_("Mean loss"), run.losses[at]),
        ],
        controls=[Control("spot", "", spot.round(2).tolist(), "numbers", names=[_("Probe x⁽¹⁾"), "x⁽²⁾"])],
    )
