"""What the lessons share: the reader's points, checked, and the line that they hold in their hand."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np

from pages.ui import presets
from pages.ui.board.show import Control, Gesture, Layer, Panel, Show
from pages.ui.layers import plane, vectors
from pages.ui.limits import Refusal
from pages.ui.locale import _
from pages.ui.scene import Points, Scene
from pages.ui.session import Visit
from pages.ui.settings import Settings
from pages.ui.shows.playground import missing_class
from pages.ui.training import Course
from simulator import Order, PerceptronRun
from simulator import vectors as geometry
from simulator.arrays import Floats
from simulator.geometry import Box, Lines

ETAS = [0.05, 0.1, 0.2, 0.25, 0.5, 0.75, 1, 1.5, 2]


def reader_points(visit: Visit) -> Points:
    points = visit.scene.points
    if not points.editable:
        raise Refusal(_("This lesson needs two features and at most 5,000 points. Press “Lesson's points” above."))
    if not points.both_classes:
        raise Refusal(missing_class(points))
    return points


def lesson_scene(visit: Visit, points: Points | None = None, **changes: Any) -> Scene:
    """The reader's points, order, seed and budget. All else is as the textbook has it."""
    settings = visit.scene.settings
    order = Order.CYCLIC if settings.order is Order.BATCH else settings.order
    kept = Settings(order=order, seed=settings.seed, budget=settings.budget)
    if points and not points.both_classes:
        raise Refusal(missing_class(points))
    return Scene(points or reader_points(visit), replace(kept, **changes))


def perceptron(visit: Visit, scene: Scene) -> tuple[Course, PerceptronRun]:
    trained = visit.trained(scene)
    assert isinstance(trained.run, PerceptronRun)
    return trained.course, trained.run


@cache
def illustration(maker: presets.Maker) -> Points:
    return replace(presets.generated(maker), locked=True)


def with_layers(panel: Panel, behind: list[Layer], in_front: list[Layer], without: tuple[str, ...] = ()) -> Panel:
    """A learner's picture with a lesson's own layers: just over the tint, and over everything."""
    first, *others = (layer for layer in panel.layers if layer.name not in without)
    return replace(panel, layers=[first, *behind, *others, *in_front])


def probed(visit: Visit, points: Points) -> int:
    """The row of the point that is looked at."""
    return min(visit.scene.settings.probe, len(points.y)) - 1


def probe_control(visit: Visit, points: Points) -> Control:
    """The keyboard's way to pick a point."""
    return Control("probe", _("Point"), probed(visit, points) + 1, "slider", range(1, len(points.y) + 1))


def pick_probe(visit: Visit, points: Points, gesture: Gesture) -> None:
    if (row := geometry.nearest(points.X, gesture.spot, points.view)) is not None:
        visit.set(probe=row + 1)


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
        if view.holding(pivot[None]) != view:
            pivot = view.centre
        start = geometry.through(view.centre + view.half * [0, 0.1], np.array([1, 5]) * view.half.min() / view.half)
        return cls(np.array(settings.line) if len(settings.line) == 3 else start, pivot, view)

    @property
    def exists(self) -> bool:
        return bool(np.abs(self.line[:2]).max() > 1e-50)

    @property
    def handles(self) -> dict[str, Floats]:
        return (
            dict(zip(("move", "turn"), geometry.grips(self.line, self.pivot, self.view), strict=True))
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
        visit.set(line=geometry.through(gesture.spot, hand.line[:2]).tolist(), pivot=gesture.spot.tolist())
    elif gesture.name == "turn" and hand.exists:
        visit.set(line=geometry.turned(hand.line, hand.handles["move"], gesture.spot, hand.view).tolist())
    elif gesture.name == "pick":
        pick_probe(visit, reader_points(visit), gesture)
