"""One update: the old w, the point that is added to it, and the new w."""

import numpy as np

from lab.lessons.covers import FRAME, POINT, arrow, rings, sides, strokes
from lab.views.thumbnails import Thumbnail
from simulator import pla

X, W = np.array([(-4.5, 4.0)]), np.array([7.5, 1.2])
ORIGIN = np.array([-1.0, -1.8])  # on the cover


def cover() -> Thumbnail:
    weights = pla(X, [1], start=[*W, 0], bias=False).weights
    (old, new), lines = ORIGIN + weights, np.column_stack([weights, -weights @ ORIGIN])
    return FRAME.thumbnail(
        *sides(lines[1]),
        strokes(lines[0], "axis", 1.2),
        strokes(lines[1]),
        FRAME.path([ORIGIN, old, new], fill="violet-tint"),
        FRAME.path([ORIGIN, ORIGIN + X[0]], "violet", width=1),
        arrow(ORIGIN, old, "faint"),
        arrow(old, new, "violet"),
        arrow(ORIGIN, new, "accent", 3),
        rings(ORIGIN + X, "ink"),
        FRAME.dots(ORIGIN + X, "red", 1.2 * POINT),
    )
