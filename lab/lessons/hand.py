"""The line that the reader holds in their hand."""

from dataclasses import dataclass, replace

import numpy as np

from lab.lessons.stage import pick_probe, reader_points
from lab.locale import _
from lab.state.box import Box
from lab.views import plane, shapes, vectors
from lab.views.geometry import Lines
from lab.views.show import Control, Gesture, Layer, Show
from pages.frame.session import Visit
from simulator.arrays import Floats


@dataclass(frozen=True, eq=False)
class Hand:
    """A line that the reader moves and turns by two grips, or types."""

    line: Floats
    pivot: Floats
    view: Box

    @classmethod
    def of(cls, visit: Visit) -> "Hand":
        settings, view = visit.scene.settings, visit.scene.points.view
        pivot = np.array(settings.pivot) if len(settings.pivot) == 2 else view.centre - view.half * [0.12, 0]
        if not view.holds(pivot):
            pivot = view.centre
        start = shapes.through(view.centre + view.half * [0, 0.1], np.array([1, 5]) * view.half.min() / view.half)
        return cls(np.array(settings.line) if len(settings.line) == 3 else start, pivot, view)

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

    def layers(self) -> tuple[list[Layer], list[Layer]]:
        """What goes behind the points, and what in front."""
        lines = Lines(self.line[None], self.view)
        if not self.exists:
            return [plane.sides(lines)], []
        foot, tip = (spot[None] for spot in self.handles.values())
        shaft = vectors.named("normal", "w", "accent", foot, foot + 0.86 * (tip - foot), self.view.centre, self.view)
        return [plane.sides(lines), plane.line(lines, _("line")), shaft], [vectors.grips(self.handles)]

    def controls(self) -> list[Control]:
        numbers = Control("line", "", self.line.tolist(), "numbers", names=["w₁", "w₂", "b"])
        seen = self.exists and Lines(self.line[None], self.view).in_view[0]
        return [numbers] if seen else [numbers, Control("fetch", _("Bring the line into view"), kind="button")]

    def on(self, show: Show) -> Show:
        return replace(show, handles=self.handles, controls=[*self.controls(), *show.controls], still=True)


def move_line(visit: Visit, gesture: Gesture) -> None:
    hand = Hand.of(visit)
    if gesture.name == "fetch":
        visit.set(line=(), pivot=())
    elif gesture.name == "move" and hand.exists:
        visit.set(line=shapes.through(gesture.spot, hand.line[:2]).tolist(), pivot=gesture.spot.tolist())
    elif gesture.name == "turn" and hand.exists:
        visit.set(line=shapes.turned(hand.line, hand.handles["move"], gesture.spot, hand.view).tolist())
    elif gesture.name == "pick":
        pick_probe(visit, reader_points(visit), gesture)
