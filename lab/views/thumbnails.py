"""Small still pictures, which the browser draws as SVG with no need of Plotly."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from lab.state.box import Box
from simulator.arrays import Floats

HEIGHT = 100


@dataclass(frozen=True)
class Outline:
    """An SVG path. Its colours are the theme's, by name."""

    path: str
    stroke: str = ""
    fill: str = ""
    width: float = 1.5


@dataclass(frozen=True)
class Thumbnail:
    outlines: Sequence[Outline]
    width: float = HEIGHT  # Its height is 100.


@dataclass(frozen=True)
class Frame:
    """Where the plane lies on a thumbnail: the box fits whole, in the middle, with 1:1 axes."""

    box: Box
    width: float = HEIGHT

    def thumbnail(self, *outlines: Outline) -> Thumbnail:
        return Thumbnail(outlines, self.width)

    def points(self, X: Floats, y: Floats, radius: float = 5) -> list[Outline]:
        """Red circles and green triangles."""
        side = round(2.3 * radius, 1)
        triangle = f"m0 {-0.55 * side:.1f}l{side / 2:g} {0.9 * side:.1f}h-{side:g}z"
        return [
            Outline("".join(f"M{place}{triangle}" for place in self._places(X[y < 0])), "green-edge", "green", 0.6),
            self.dots(X[y > 0], "red", radius),
        ]

    def dots(self, X: ArrayLike, colour: str, radius: float) -> Outline:
        """A stroke of no length with round ends is a dot."""
        return Outline("".join(f"M{place}h0" for place in self._places(X)), colour, width=2 * radius)

    def path(self, corners: ArrayLike, stroke: str = "", fill: str = "", width: float = 1.5) -> Outline:
        """A polyline, or with a fill a polygon. A row of NaN lifts the pen."""
        rows = np.asarray(corners, float).reshape(-1, 2)
        pieces = (piece[~np.isnan(piece[:, 0])] for piece in np.split(rows, np.flatnonzero(np.isnan(rows[:, 0]))))
        path = "".join("M" + "L".join(self._places(piece)) for piece in pieces if len(piece))
        return Outline(path, stroke, fill, width)

    def _places(self, X: ArrayLike) -> list[str]:
        low, high = np.reshape(self.box, (2, 2)).T
        size = np.array([self.width, HEIGHT])
        places = size / 2 + (np.reshape(X, (-1, 2)) - (low + high) / 2) * [1, -1] * min(size / (high - low))
        return [f"{across:g} {down:g}" for across, down in places.round(1)]
