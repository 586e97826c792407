"""Two moons, and the boundary that a kernel bends between them."""

import numpy as np

from lab.lessons.covers import FRAME, POINT, VIEW, apart
from lab.views.fields import Field
from lab.views.thumbnails import Thumbnail
from simulator import datasets, soft_margin


def cover() -> Thumbnail:
    data = datasets.moons(120, noise=0.15, seed=1)
    moons = [apart(data.X[data.y == label] * [2.2, 1.55], 1.2) for label in (1, -1)]
    X, y = np.vstack(moons), np.repeat([1.0, -1], [*map(len, moons)])
    run = soft_margin(X, y, 10, "rbf", 0.04)
    field = Field(VIEW, lambda spots: run.scores_at(np.array([run.updates]), spots), 61)
    (red,), (green,) = field.loops(0, np.inf), field.loops(-np.inf, 0)
    regions = FRAME.path(green, fill="green-tint"), FRAME.path(red, "ink", "red-tint", 2)
    return FRAME.thumbnail(*regions, *FRAME.points(X, y, POINT))
