"""The lines that PLA tries on its way, and the one at which it stops."""

import numpy as np

from lab.lessons.covers import FRAME, POINT, either_side, sides, strokes
from lab.views.thumbnails import Thumbnail
from simulator import pla


def cover() -> Thumbnail:
    data = either_side(np.array([1.0, 0.8, 0]), margin=1.2, room=2.6, seed=4)
    X, lines = data.X, pla(data.X, data.y, start=[-12, 30, 0]).lines
    tried = strokes(lines[:-1], "halo", 2)
    return FRAME.thumbnail(*sides(lines[-1]), tried, strokes(lines[-1]), *FRAME.points(X, data.y, 1.3 * POINT))
