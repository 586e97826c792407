"""The widest street, and the support vectors that hold it."""

import numpy as np

from lab.lessons.covers import FRAME, POINT, VIEW, either_side, rings, sides, strokes
from lab.views.geometry import Lines
from lab.views.thumbnails import Thumbnail
from simulator import max_margin


def cover() -> Thumbnail:
    data = either_side(np.array([-1.0, 1.1, 0]), margin=1.9, room=1.5)
    X, run = data.X, max_margin(data.X, data.y)
    line = run.lines[-1]
    kerbs = line + np.array([(0, 0, 1), (0, 0, -1)])
    one, other = Lines(kerbs, VIEW).line()
    return FRAME.thumbnail(
        *sides(line),
        FRAME.path([*one, *other[::-1]], fill="paper"),
        FRAME.path([*one, *other[::-1]], "accent", "halo", 1),
        strokes(line),
        rings(X[run.support], "accent"),
        *FRAME.points(X, data.y, POINT),
    )
