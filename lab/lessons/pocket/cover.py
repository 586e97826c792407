"""The lines that PLA tries on noisy points, and the one that the pocket keeps."""

import numpy as np

from lab.lessons.covers import FRAME, POINT, either_side, rings, sides, strokes
from lab.views.thumbnails import Thumbnail
from simulator import datasets, pocket
from simulator.arrays import random_stream


def cover() -> Thumbnail:
    data = either_side(np.array([1.0, 1.2, 0]), margin=0.9, room=1.7, seed=2)
    X, y = data.X, datasets.flip_labels(data.y, 0.12, random_stream(0))
    run = pocket(X, y, budget=100)
    kept, wrong = run.lines[run.answer], run.wrong(np.array([run.answer]))[0]
    lines = strokes(run.lines[-9:], "axis", 0.6), strokes(kept, "amber", 4)
    return FRAME.thumbnail(*sides(kept), *lines, rings(X[wrong], "ink"), *FRAME.points(X, y, POINT))
