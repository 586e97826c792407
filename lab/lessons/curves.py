"""What if the boundary is not straight? Lift the points, or let a kernel do it."""

from dataclasses import replace

import numpy as np

from lab.learners.measures import fact, out_of
from lab.learners.soft import price_control
from lab.learners.training import TrainingData
from lab.lessons.stage import check_gram, reader_points
from lab.locale import _
from lab.state.scene import Points, Scene
from lab.state.settings import Settings
from lab.views import marks
from lab.views.fields import Field, curved
from lab.views.geometry import mesh
from lab.views.show import (
    Control,
    Focus,
    Layer,
    Show,
    Trace,
    say,
)
from lab.views.spaces import Picture, panels
from lab.views.style import stroke
from pages.frame.session import Visit
from simulator import Ending, soft_margin
from simulator.features import badly_scaled
from simulator.lifting import lift

HEIGHT_NAMES = {"product": "u·v", "radius": "u² + v²", "cube": "u³"}


def lifted(visit: Visit, _focus: Focus) -> Show:
    points, height = reader_points(visit), visit.scene.settings.height
    found = lift(points.X, points.y, height if height in HEIGHT_NAMES else None)
    wrong = points.y * found.scores(points.X) <= 1e-9
    rings = [marks.mistakes(wrong[None], _("mistakes"))]
    raised = Points(found.lifted(points.X), points.y, features=("u", "v", HEIGHT_NAMES[found.height]))
    space = panels(TrainingData(Scene(raised)), Picture(found.plane[None], found.plane[None], rings))[0]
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
        [flat, replace(space, title=_("A plane in space (drag to turn)"))],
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
        hint=_("Try XOR and the moons, under Data."),
        still=True,
    )


def kernels(visit: Visit, _focus: Focus) -> Show:
    points, settings = reader_points(visit), visit.scene.settings
    check_gram(points)
    data, C = TrainingData(Scene(points, Settings(standardize=badly_scaled(points.X)))), settings.kernel_C
    poly = settings.kernel == "poly"
    run = soft_margin(data.X, data.y, C, "poly" if poly else "rbf", settings.gamma, settings.degree)
    last = np.array([run.updates])
    field = Field(points.view, lambda spots: run.scores_at(last, data.as_trained(spots)), 71)
    rings = [
        marks.mistakes(points.y * run.scores_at(last, data.X) <= 1e-9, _("mistakes")),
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
            out_of(_("Support vectors"), len(run.support), len(points.y)),
        ],
        story=[
            say(formula, "sum", gamma=settings.gamma, degree=settings.degree),
            say(_("The score is Σ α·y·K(x, support vector) + b, with b = {b}."), b=run.biases[-1]),
            say(" ".join(notes), "note"),
        ],
        controls=[
            Control(
                "kernel", _("Kernel"), "poly" if poly else "rbf", "choice", ["rbf", "poly"], [_("RBF"), _("polynomial")]
            ),
            Control("gamma", _("gamma"), settings.gamma, "slider", [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30]),
            price_control(C, hard=False, setting="kernel_C"),
            *([Control("degree", _("Degree"), settings.degree, "slider", range(1, 6))] if poly else []),
        ],
        hint=_("Raise gamma, and watch the boundary tighten."),
        still=True,
    )
