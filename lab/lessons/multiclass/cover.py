"""Five classes, each in its region."""

import numpy as np

from lab.activities.on_classes import class_outlines
from lab.lessons.covers import FRAME, POINT, SAFE, VIEW, apart
from lab.lessons.multiclass.regions import largest_score
from lab.state.classes import colour_of
from lab.views.thumbnails import Thumbnail
from simulator.arrays import random_stream
from simulator.relatives.multiclass import clearances, winners

CENTRES = np.array([[-6.5, 0.5], [-2, 2.5], [-1, -2.5], [3.5, 1.5], [7, -1.5]])


def cover() -> Thumbnail:
    lines = np.column_stack([CENTRES, -(CENTRES**2).sum(axis=1) / 2])[None]  # The nearest centre wins.
    X = random_stream(0).uniform(-SAFE, SAFE, (90, 2))
    X = apart(X[clearances(lines, X, winners(lines[0], X))[0] > 0.7], 1.5)
    regions = [
        FRAME.path(outline, "ink", f"{colour_of(place)}-tint")
        for place, outline in enumerate(largest_score(lines, VIEW)[0])
    ]
    return FRAME.thumbnail(*regions, *class_outlines(FRAME, X, winners(lines[0], X), POINT))
