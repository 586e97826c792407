"""Free play with a third feature: the points are lifted by it, and a plane is fitted."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from lab.activities.menus import data_gallery
from lab.activities.on_points import OnPoints, opens_on
from lab.locale import _
from lab.state.parameters import OneOf
from lab.state.points import Points
from lab.state.scene import Scene, TrainingData
from lab.views import marks
from lab.views.controls import among
from lab.views.fields import Field, field_panel
from lab.views.geometry import mesh
from lab.views.readouts import fact
from lab.views.show import Focus, Layer, Show, Trace, say
from lab.views.spaces import Picture, main_panel
from lab.views.style import stroke
from simulator import datasets
from simulator.mistakes import is_mistake
from simulator.svm.lifting import lift

HEIGHT_NAMES = {"product": "u·v", "radius": "u² + v²", "cube": "u³"}
DATA = ("Rings", "XOR", "Moons")  # Each needs another height.


@dataclass(frozen=True)
class Height(OnPoints):
    points: Points = opens_on(datasets.rings)
    height: Annotated[str, OneOf(["", *HEIGHT_NAMES])] = ""  # By default, the one that does best.

    def with_points(self, points: Points) -> Self:
        """Finding the height for other points is the reader's task, so it is no longer chosen for them."""
        return replace(super().with_points(points), height=self.height or "radius")


def lift_show(state: Height, _focus: Focus) -> Show:
    points, height = state.plane_points(), state.height
    model = lift(points.X, points.y, height or None)
    wrong = is_mistake(model.scores(points.X), points.y)
    rings = [marks.mistakes(wrong[None], _("mistakes"))]
    raised = Points(model.transform(points.X), points.y, features=("u", "v", HEIGHT_NAMES[model.height]))
    space = main_panel(TrainingData(Scene(raised)), Picture(model.plane[None], model.plane[None], rings))
    field = Field(points.view, lambda spots: model.scores(spots)[None], 81)
    flat = field_panel(points, field, rings, [], _("A curve in the plane"))
    surface = {
        "surface": (_("lifted surface"), "axis", 2, mesh(points.view)),
        "line": (_("boundary"), "ink", 9, field.curve()),
    }
    for name, (label, colour, width, spots) in surface.items():
        x, y, z = model.transform(spots).T
        trace = Trace({"type": "scatter3d", "x": x, "y": y, "z": z, **stroke(colour, width)})
        space = replace(space, layers=[*space.layers, Layer(name, label, [trace], f"line {colour}")])
    space = replace(space, layers=[layer for layer in space.layers if layer.name != "normal"])
    weights = dict(zip("ABCD", model.plane.round(2), strict=True))
    return Show(
        [flat, replace(space, title=_("A plane in space"))],
        readouts=[fact(_("Mistakes"), int(wrong.sum()))],
        story=[
            say(_("Both pictures show where this is 0:")),
            say(
                "{A}u + {B:factor}v + {C:factor}({height}) + {D:factor}",
                "sum",
                **weights,
                height=HEIGHT_NAMES[model.height],
            ),
            say(
                _("With this height, a plane separates the points.")
                if model.separates
                else _("With this height no plane separates them. Try another, or a kernel.")
            ),
        ],
        controls=[
            data_gallery(points, DATA),
            among("height", _("Height"), model.height, "choice", HEIGHT_NAMES),
        ],
        still=True,
    )
