"""A boundary that is not straight: lift the points, or let a kernel do it."""

from dataclasses import dataclass, replace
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
from lab.views.fields import Field, curved
from lab.views.geometry import mesh
from lab.views.readouts import fact, out_of
from lab.views.show import Focus, Layer, Show, Trace, say
from lab.views.spaces import Picture, main_panel
from lab.views.style import stroke
from simulator import Ending, datasets, soft_margin
from simulator.features import badly_scaled
from simulator.lifting import lift
from simulator.mistakes import is_mistake

HEIGHT_NAMES = {"product": "u·v", "radius": "u² + v²", "cube": "u³"}


@dataclass(frozen=True)
class Lifted(OnPoints):
    points: Points = opens_on(datasets.rings)
    height: Annotated[str, OneOf(["", *HEIGHT_NAMES])] = ""  # By default, the one that does best.


def lifted(state: Lifted, _focus: Focus) -> Show:
    points, height = state.plane_points(), state.height
    found = lift(points.X, points.y, height or None)
    wrong = is_mistake(found.scores(points.X), points.y)
    rings = [marks.mistakes(wrong[None], _("mistakes"))]
    raised = Points(found.lifted(points.X), points.y, features=("u", "v", HEIGHT_NAMES[found.height]))
    space = main_panel(TrainingData(Scene(raised)), Picture(found.plane[None], found.plane[None], rings))
    field = Field(points.view, lambda spots: found.scores(spots)[None], 81)
    flat = curved(points, field, rings, [], _("A curve in the plane"))
    surface = {
        "surface": (_("lifted surface"), "axis", 2, mesh(points.view)),
        "line": (_("boundary"), "ink", 9, field.curve()),
    }
    for name, (label, colour, width, spots) in surface.items():
        x, y, z = found.lifted(spots).T
        trace = Trace({"type": "scatter3d", "x": x, "y": y, "z": z, **stroke(colour, width)})
        space = replace(space, layers=[*space.layers, Layer(name, label, [trace], f"line {colour}")])
    space = replace(space, layers=[layer for layer in space.layers if layer.name != "normal"])
    weights = dict(zip("ABCD", found.plane.round(2), strict=True))
    return Show(
        [flat, replace(space, title=_("A plane in space"))],
        readouts=[fact(_("Mistakes"), int(wrong.sum()))],
        story=[
            say(_("u and v are the two features, standardised. Both pictures show where this is 0:")),
            say(
                "{A}u + {B:factor}v + {C:factor}({height}) + {D:factor}",
                "sum",
                **weights,
                height=HEIGHT_NAMES[found.height],
            ),
            say(
                _("With this height, a plane separates the points.")
                if found.separates
                else _("With this height no plane separates them. Try another, or a kernel.")
            ),
        ],
        controls=[
            Control("height", _("Height"), found.height, "choice", list(HEIGHT_NAMES), list(HEIGHT_NAMES.values()))
        ],
        still=True,
    )


@dataclass(frozen=True)
class Kernels(OnPoints):
    points: Points = opens_on(datasets.moons)
    kernel: Annotated[Literal["rbf", "poly"], OneOf(["rbf", "poly"])] = "rbf"
    gamma: Annotated[float, Range("gamma", float, 1e-3, 100)] = 0.3
    degree: Annotated[int, Range(N_("Degree"), int, 1, 5)] = 3
    C: Price = 10.0


def with_kernel(state: Kernels, _focus: Focus) -> Show:
    points = state.plane_points()
    check_gram(points)
    jobs.announce(3 * len(points.y) ** 3)
    data = TrainingData(Scene(points, standardize=badly_scaled(points.X)))
    poly = state.kernel == "poly"
    run = soft_margin(data.X, data.y, state.C, state.kernel, state.gamma, state.degree)
    last = np.array([run.updates])
    field = Field(points.view, lambda spots: run.scores_at(last, data.as_trained(spots)), 71)
    rings = [
        marks.mistakes(is_mistake(run.scores_at(last, data.X), points.y), _("mistakes")),
        marks.support((run.alpha > 0)[None]),
    ]
    formula = "K(x, z) = ({gamma}·x·z + 1)^{degree}" if poly else "K(x, z) = exp(−{gamma}·‖x − z‖²)"
    notes = [_("These features were standardised first.")] * bool(data.scaler)
    notes += [_("Rounding stopped the search short of the optimum. Standardise, or lower C.")] * (
        run.ending is not Ending.CONVERGED
    )
    return Show(
        [curved(points, field, rings, [field.margins()])],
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
