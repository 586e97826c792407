"""A classifier that is not a line: its two regions and its level curves, traced from its scores on a grid."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from contourpy import contour_generator
from numpy.typing import NDArray

from lab.locale import _
from lab.state.box import Box
from lab.state.points import Points
from lab.views import marks, plane
from lab.views.show import Layer, Panel, Trace
from lab.views.style import fill, stroke
from simulator import progress
from simulator.arrays import Floats

FINENESS = 45  # cells across the grid
STEP_BYTES = 9000  # about what one step's outlines then take
BELOW_ZERO = -float(np.finfo(np.float64).tiny)  # A score of 0 is on neither side.
# For one step: two continuous scores, the first positive just where it says red, the second negative where green.
Edges = Callable[[int, Floats], tuple[Floats, Floats]]


class Field:
    """`scores` gives one row of scores at the given spots for each step.

    Where scores jump, a grid would draw stairs. `edges` then stand in for them beside the boundary.
    """

    def __init__(
        self, view: Box, scores: Callable[[Floats], Floats], fineness: int = FINENESS, edges: Edges | None = None
    ) -> None:
        # The grid grows coarse beyond the box, and ends out of sight of even a wide picture.
        even = np.linspace(-1, 1, fineness + 8)
        across, up = view.centre[:, None] + view.half[:, None] * (1.4 * even + even**7 + 4 * even**41)
        spots = np.stack(np.meshgrid(across, up), axis=-1).reshape(-1, 2)
        grids = scores(spots).reshape(-1, len(up), len(across))

        def tracers(grids: Floats) -> list[Any]:
            return [contour_generator(across, up, grid, fill_type="ChunkCombinedOffset") for grid in grids]

        if edges:
            self.tracers, self.green_tracers = map(tracers, _with_edges(grids, spots, edges))
        else:
            self.tracers = self.green_tracers = tracers(grids)
        self.view = view
        self.precision = np.float32 if (np.abs(view.centre) < 100 * view.half).all() else np.float64

    def regions(self, label: str = "", name: str = "line", colour: str = "ink", width: float = 4) -> list[Layer]:
        """The tint of the two sides, and the boundary."""
        sides = (self._red, "red"), (self._outlines(-np.inf, BELOW_ZERO), "green")
        tints = [Trace(outline | fill(f"{side}-tint")) for outline, side in sides]
        return [
            Layer("sides", _("sides"), tints, "sides ink"),
            self.boundary(label or _("boundary"), name, colour, width),
        ]

    def boundary(self, label: str, name: str = "line", colour: str = "ink", width: float = 4) -> Layer:
        return Layer(name, label, [Trace(self._red | stroke(colour, width))], f"line {colour}")

    @cached_property
    def _red(self) -> dict[str, object]:
        return self._outlines(0, np.inf)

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
        for tracer in self.green_tracers if high < 0 else self.tracers:
            (points,), (offsets,) = tracer.filled(low, high)
            empty = points is None
            strokes.append(np.empty((0, 2)) if empty else np.insert(points, offsets[1:].astype(int), np.nan, axis=0))
        padded = np.full((len(strokes), max(1, *map(len, strokes)), 2), np.nan, self.precision)
        for row, loops in zip(padded, strokes, strict=True):
            row[: len(loops)] = loops
        return padded


def _with_edges(grids: Floats, spots: Floats, edges: Edges) -> tuple[Floats, Floats]:
    """Each grid twice, for red and for green, with new values wherever a neighbour has another sign."""
    signs, near = np.sign(grids), np.zeros(grids.shape, bool)
    for axis in (1, 2):
        changes = np.diff(signs, axis=axis, append=signs.take([-1], axis)) != 0
        near |= changes | np.roll(changes, 1, axis)
    red, green = grids.copy(), grids.copy()
    for row in progress.reporting(np.flatnonzero(near.any(axis=(1, 2)))):
        red[row][near[row]], green[row][near[row]] = edges(int(row), spots[near[row].ravel()])
    return red, green


def field_panel(points: Points, field: Field, rings: list[marks.Mark], more: list[Layer], title: str = "") -> Panel:
    """The plane with a field's regions, a lesson's own layers, and the points with their rings."""
    layers = [
        *field.regions(),
        *more,
        *(ring.layer(plane.places(points.X)) for ring in rings),
        *plane.point_layers(points),
    ]
    return plane.plane(points, layers, title)
