"""Free play with a kernel."""

from dataclasses import dataclass
from typing import Annotated, Literal

import numpy as np

from lab.activities.on_points import OnPoints, opens_on
from lab.learners.soft import price_control
from lab.lessons.states import check_gram
from lab.locale import N_, _
from lab.resources import jobs
from lab.state.parameters import OneOf, Price, Range
from lab.state.points import Points
from lab.state.scene import Scene, TrainingData
from lab.views import marks
from lab.views.controls import Control
from lab.views.fields import Field, field_panel
from lab.views.readouts import fact, out_of
from lab.views.show import Focus, Show, say
from simulator import Ending, datasets, soft_margin
from simulator.features import is_badly_scaled
from simulator.mistakes import is_mistake


@dataclass(frozen=True)
class Kernels(OnPoints):
    points: Points = opens_on(datasets.moons)
    kernel: Annotated[Literal["rbf", "poly"], OneOf(["rbf", "poly"])] = "rbf"
    gamma: Annotated[float, Range("gamma", float, 1e-3, 100)] = 0.3
    degree: Annotated[int, Range(N_("Degree"), int, 1, 5)] = 3
    C: Price = 10.0


def kernel_show(state: Kernels, _focus: Focus) -> Show:
    points = state.plane_points()
    check_gram(points)
    jobs.defer_if_heavy(3 * len(points.y) ** 3)
    data = TrainingData(Scene(points, standardize=is_badly_scaled(points.X)))
    poly = state.kernel == "poly"
    run = soft_margin(data.X, data.y, state.C, state.kernel, state.gamma, state.degree)
    last = np.array([run.updates])
    field = Field(points.view, lambda spots: run.scores_at(last, data.to_training_units(spots)), 71)
    rings = [
        marks.mistakes(is_mistake(run.scores_at(last, data.X), points.y), _("mistakes")),
        marks.support((run.alpha > 0)[None]),
    ]
    formula = "K(x, z) = ({gamma}·x·z + 1)^{degree}" if poly else "K(x, z) = exp(−{gamma}·‖x − z‖²)"
    notes = [_("These features were standardised first.")] if data.scaler else []
    if run.ending is not Ending.CONVERGED:
        notes.append(_("Rounding stopped the search short of the optimum. Lower C or gamma."))
    return Show(
        [field_panel(points, field, rings, [field.margins()])],
        ending=run.ending,
        readouts=[
            fact(_("Mistakes"), int(rings[0].where.sum())),
            out_of(_("Number of support vectors"), len(run.support), len(points.y)),
        ],
        story=[
            say(formula, "sum", gamma=state.gamma, degree=state.degree),
            say(_("The score is Σ α·y·K(x, support vector) + b, with b = {b}."), b=run.biases[-1]),
            say(" ".join(notes), "note"),
        ],
        controls=[
            Control("kernel", _("Kernel"), state.kernel, "choice", ["rbf", "poly"], [_("RBF"), _("polynomial")]),
            Control("gamma", _("gamma"), state.gamma, "slider", [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30]),
            price_control(state.C),
            *([Control("degree", _("Degree"), state.degree, "slider", range(1, 6))] if poly else []),
        ],
        still=True,
    )
