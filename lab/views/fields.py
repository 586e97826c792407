"""A classifier that is not a line: its two regions and its level curves, traced from its scores on a grid."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from contourpy import contour_generator
from numpy.typing import NDArray

from lab.locale import _
from lab.state.box import Box
from lab.state.points import Points
from lab.views import marks, plane
from lab.views.show import Layer, Panel, Trace
from lab.views.style import fill, stroke
from simulator.arrays import Floats

STEP_BYTES = 9000  # about what one step's outlines take


class Field:
    """`scores` gives one row of scores at the given spots for each step."""

    def __init__(self, view: Box, scores: Callable[[Floats], Floats], fineness: int = 45) -> None:
        # The grid grows coarse beyond the box, and ends out of sight of even a wide picture.
        even = np.linspace(-1, 1, fineness + 8)
        across, up = view.centre[:, None] + view.half[:, None] * (1.4 * even + even**7 + 4 * even**41)
        spots = np.stack(np.meshgrid(across, up), axis=-1).reshape(-1, 2)
        self.tracers = [
            contour_generator(across, up, row.reshape(len(up), -1), fill_type="ChunkCombinedOffset")
            for row in scores(spots)
        ]
        self.view = view
        self.precision = np.float32 if (np.abs(view.centre) < 100 * view.half).all() else np.float64

    def regions(self) -> list[Layer]:
        red, green = self._outlines(0, np.inf), self._outlines(-np.inf, 0)
        tints = [Trace(outline | fill(f"{colour}-tint")) for outline, colour in ((red, "red"), (green, "green"))]
        return [
            Layer("sides", _("sides"), tints, "sides ink"),
            Layer("line", _("boundary"), [Trace(red | stroke("ink", 4))], "line ink"),
        ]

    def margins(self) -> Layer:
        return Layer(
            "street", _("margin boundaries"), [Trace(self._outlines(-1, 1) | stroke("ink", 1.5, "dash"))], "dashes ink"
        )

    def curve(self) -> Floats:
        """The last step's boundary, with gaps where it leaves the view."""
        spots = self.loops(0, np.inf)[-1].astype(float)
        return np.where(self.view.contains(spots)[:, None], spots, np.nan)

    def _outlines(self, low: float, high: float) -> dict[str, object]:
        return dict(plane.corners(self.loops(low, high)))

    def loops(self, low: float, high: float) -> NDArray[Any]:
        """Where the score is between two levels: closed loops with gaps between them, padded to one length."""
        strokes = []
        for tracer in self.tracers:
            (points,), (offsets,) = cast(Any, tracer.filled(low, high))
            empty = points is None
            strokes.append(np.empty((0, 2)) if empty else np.insert(points, offsets[1:].astype(int), np.nan, axis=0))
        padded = np.full((len(strokes), max(1, *map(len, strokes)), 2), np.nan, self.precision)
        for row, loops in zip(padded, strokes, strict=True):
            row[: len(loops)] = loops
        return padded


def field_panel(points: Points, field: Field, rings: list[marks.Mark], more: list[Layer], title: str = "") -> Panel:
    """The plane with a field's regions, a lesson's own layers, and the points with their rings."""
    layers = [
        *field.regions(),
        *more,
        *(ring.layer(plane.places(points.X)) for ring in rings),
        *plane.point_layers(points),
    ]
    return plane.plane(points, layers, title)
