"""A line that the reader places, by dragging or by typing w and b."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

import numpy as np

from lab import limits
from lab.activities.on_points import OnPoints
from lab.locale import _
from lab.messages.gestures import Gesture
from lab.state.box import NEAR, Box
from lab.state.parameters import ListOf, Range
from lab.views import plane, shapes, vectors
from lab.views.controls import Control, button
from lab.views.geometry import Lines
from lab.views.show import Layer, Show
from lab.views.spaces import equation
from simulator.arrays import Floats


@dataclass(frozen=True, eq=False)
class OwnLine:
    """A line that the reader slides, turns by a grip, or types."""

    line: Floats
    pivot: Floats
    view: Box

    @property
    def exists(self) -> bool:
        return bool(np.abs(self.line[:2]).max() > 1e-50)

    @property
    def handles(self) -> dict[str, Floats]:
        return (
            dict(zip(("move", "turn"), shapes.grips(self.line, self.pivot, self.view), strict=True))
            if self.exists
            else {}
        )

    def layers(self, arrow_name: str = "w") -> tuple[list[Layer], list[Layer]]:
        """What goes behind the points, and what in front."""
        lines = Lines(self.line[None], self.view)
        if not self.exists:
            return [plane.sides(lines)], []
        foot, tip = (spot[None] for spot in self.handles.values())
        shaft = vectors.named_arrow(
            "normal", arrow_name, "accent", foot, foot + 0.86 * (tip - foot), self.view.centre, self.view
        )
        handles = self.handles | {"slide": shapes.spots_along(self.line, self.view)}
        return [plane.sides(lines), plane.line(lines, _("line")), shaft], [vectors.grips(handles)]

    def controls(self) -> list[Control]:
        numbers = Control("line", "", self.line.tolist(), "numbers", names=["w₁", "w₂", "b"])
        seen = self.exists and Lines(self.line[None], self.view).in_view[0]
        return [numbers] if seen else [numbers, button("line", _("Bring the line into view"), "set", [])]

    def add_to(self, show: Show) -> Show:
        notice = "" if self.exists else _("With w = 0 there is no line. Type another weight.")
        panels = [replace(show.main_panel, equation=equation(self.line[:2], self.line[2])), *show.panels[1:]]
        return replace(show, panels=panels, controls=[*self.controls(), *show.controls], notice=notice, still=True)


@dataclass(frozen=True)
class WithOwnLine(OnPoints):
    # (w₁, w₂, b), and the spot where it is held; empty until the line is moved
    line: Annotated[tuple[float, ...], ListOf(Range("w, b", float, -limits.COORDINATE, limits.COORDINATE))] = ()
    pivot: Annotated[tuple[float, ...], ListOf(Range("x", float, -4 * limits.COORDINATE, 4 * limits.COORDINATE))] = ()

    @property
    def own_line(self) -> OwnLine:
        view = self.points.view
        pivot = np.array(self.pivot) if len(self.pivot) == 2 else view.centre - view.half * [0.12, 0]
        start = shapes.rounded_line(view.centre + view.half * [0, 0.1], np.array([1, 5]) * view.half.min() / view.half)
        line = np.array(self.line) if len(self.line) == 3 else start
        return OwnLine(line, pivot if view.contains(pivot, NEAR) else view.centre, view)

    def respond(self, gesture: Gesture) -> Self:
        own = self.own_line
        if gesture.name in ("move", "slide") and own.exists:
            return self.with_settings(
                line=shapes.rounded_line(gesture.spot, own.line[:2]).tolist(), pivot=gesture.spot.tolist()
            )
        if gesture.name == "turn" and own.exists:
            foot = own.handles["move"]
            return self.with_settings(
                line=shapes.rotate_line(own.line, foot, gesture.spot, own.view).tolist(), pivot=foot.tolist()
            )
        return super().respond(gesture)
