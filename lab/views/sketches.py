"""Diagrams of circles and arrows, on a square of side 10 with no axes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from lab.state.box import Box
from lab.views import plane, shapes, vectors
from lab.views.show import Layer, Panel, Trace
from lab.views.style import stroke

SQUARE = Box(0, 10, 0, 10)
RADIUS = 0.72


def sketch(layers: Sequence[Layer], stretches: bool = False) -> Panel:
    """One with no circles may stretch to the picture's shape."""
    axes = {axis: {"range": [-0.2, 10.3], "visible": False} for axis in ("xaxis", "yaxis")}
    return Panel("", axes | {"meta": "stretches" if stretches else ""}, layers, "sketch")


def label(place: ArrayLike, text: Any, colour: str = "ink", size: float = 19) -> Trace:
    """Our own words, or a `Moving` list of one text for each step."""
    return vectors.words(np.array([[place]], float), [text] if isinstance(text, str) else text, colour, size)


def node(place: ArrayLike, text: Any, colour: str = "ink", fill: str = "well") -> list[Trace]:
    outline = plane.places(np.asarray(place) + shapes.circles(np.array([RADIUS]))[0]) | stroke(colour, 2.5)
    return [Trace(outline | {"fill": "toself", "fillcolor": f"@{fill}"}), label(place, text)]


def edge(start: ArrayLike, end: ArrayLike, colour: str = "ink", width: float = 2.5) -> Trace:
    """An arrow from one circle's rim to another's."""
    tail, tip = np.array([[start], [end]], float)
    gap = 1.08 * RADIUS * (tip - tail) / np.linalg.norm(tip - tail)
    return vectors.arrows(tail + gap, tip - gap, SQUARE, colour, width)


def boxes(centres: ArrayLike, size: tuple[float, float], colour: str, fill: str, width: float = 1.5) -> Trace:
    """Rectangles at the same places (boxes, 2) at every step, or at other ones (steps, boxes, 2). NaN draws none."""
    corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1], [np.nan, np.nan]]) * size / 2
    outlines = np.array(centres, float, ndmin=3)[:, :, None] + corners
    style = stroke(colour, width) | ({"fill": "toself", "fillcolor": f"@{fill}"} if fill else {})
    return Trace(plane.corners(outlines.reshape(len(outlines), -1, 2)) | style)


def labels(places: ArrayLike, texts: Any, colour: str = "ink", size: float = 19) -> Trace:
    return vectors.words(np.array(places, float, ndmin=3), texts, colour, size)
