"""The proof's race: walls that advance evenly, circles that slow down, and the walk of w between them."""

import numpy as np

from lab.lessons.covers import FRAME, VIEW, arrow, pieces, strokes
from lab.views import shapes
from lab.views.geometry import Lines
from lab.views.thumbnails import Thumbnail
from simulator import datasets, pla
from simulator.analysis.convergence import novikoff
from simulator.analysis.weights import directions

ORIGIN, SCALE = np.array([-5.0, -0.3]), 1.25  # on the cover


def cover() -> Thumbnail:
    data = datasets.wedge()
    bound = novikoff(data.X, data.y, bias=False)
    turned = SCALE * np.array([bound.best, bound.best[::-1] * [-1, 1]])  # so that w* points to the right
    walk = ORIGIN + pla(data.X, data.y, bias=False).weights @ turned.T
    walls, squares, _cosines = bound.guarantees(np.arange(1, len(walk)))
    walls, radii = SCALE * walls, SCALE * np.sqrt(squares)
    room = radii[-1] * directions(np.arccos(walls[-1] / radii[-1]) * np.linspace(-1, 1, 30))
    lines = np.array([(1, 0, -ORIGIN[0] - wall) for wall in walls])
    return FRAME.thumbnail(
        FRAME.path(Lines(lines[-1:], VIEW).side(-1), fill="amber-tint"),
        FRAME.path(Lines(lines[-1:], VIEW).side(1), fill="well"),
        FRAME.path(ORIGIN + room, fill="violet-tint"),
        pieces(ORIGIN + shapes.circles(radii[:-1]), "violet-tint", 1.5),
        strokes(lines[:-1], "glow", 1.5),
        pieces(ORIGIN + shapes.circles(radii[-1:]), "violet", 2.5),
        strokes(lines[-1], "amber", 3),
        arrow(walk[:-1], walk[1:], "accent", 2),
        FRAME.dots(walk[0], "ink", 2.5),
    )
