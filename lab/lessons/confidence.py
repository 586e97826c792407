"""Which of the many right lines is best? Logistic regression, where far from the line means confident."""

import numpy as np

from lab.learners.measures import counter, line_columns, measure
from lab.learners.training import TrainingData
from lab.lessons.stage import reader_points, with_layers
from lab.locale import _
from lab.state.scene import Scene
from lab.views import marks, plane, vectors
from lab.views.curves import curve, curves
from lab.views.geometry import Lines
from lab.views.show import Control, Focus, Gesture, Layer, Moving, Show, Trace, Verdict, say
from lab.views.spaces import Picture, panels
from lab.views.style import CLASSES
from pages.frame.session import Visit
from simulator import Ending, logistic
from simulator.regression import sigmoid
from simulator.vectors import ScoredLine

NEWTON_STEPS = 15


def confidence(visit: Visit, _focus: Focus) -> Show:
    points, spot = reader_points(visit), np.array(visit.scene.settings.spot)
    view, run = points.view, logistic(points.X, points.y, NEWTON_STEPS)
    if len(spot) != 2 or not view.holds(spot):
        spot = view.centre + view.half * [0.1, 0.2]
    steps, data = np.arange(run.updates + 1), TrainingData(Scene(points))
    wrong = np.array([ScoredLine(line, points.X, points.y).wrong for line in run.lines])
    panel = panels(data, Picture(run.lines, run.lines, [marks.mistakes(wrong, _("mistakes"))]))[0]
    # One more coat of tint past each of these probabilities.
    coats = [
        Trace(
            plane.corners(Lines(run.lines - [0, 0, label * np.log(odds)], view).side(label))
            | {"mode": "none", "fill": "toself", "fillcolor": f"@{colour}-tint"},
            glides=True,
        )
        for odds in (3, 9, 99)
        for label, colour, _symbol in CLASSES
    ]
    scores, norms = run.weights @ spot + run.biases, np.linalg.norm(run.weights, axis=1)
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
        [with_layers(panel, [Layer("shading", "75%, 90%, 99%", coats, "sides red")], [vectors.grips({"spot": spot})])],
        steps=run.updates,
        window=steps,
        counting="Newton's steps",
        opens_at=4,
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
        handles={"spot": spot},
        hint=_("Drag the diamond away from the line, and back."),
    )


def move_probe(visit: Visit, gesture: Gesture) -> None:
    visit.set(spot=gesture.spot.tolist())
