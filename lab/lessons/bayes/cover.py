"""Points counted into bins. Each bin takes the colour of the class that has more in it."""

import numpy as np

from lab.lessons.covers import FRAME, POINT
from lab.views.thumbnails import Thumbnail
from simulator import datasets

EDGES = np.linspace(-10, 10, 9)


def cover() -> Thumbnail:
    data = datasets.overlapping_clouds(48, noise=0.3, seed=3)
    red, green = (np.histogram(2.4 * (data.X[data.y == label, 0] - 0.4), EDGES)[0] for label in (1, -1))
    bins, piles = [], []
    for left, right, reds, greens in zip(EDGES[:-1], EDGES[1:], red, green, strict=True):
        corners = [(left, -6), (left, 6), (right, 6), (right, -6)]
        bins.append(FRAME.path(corners, "paper", "red-tint" if reds > greens else "green-tint"))
        for label, count in ((1, reds), (-1, greens)):
            piles += [((left + right) / 2 + 0.52 * label, 1.02 * place - 3.4, label) for place in range(count)]
    rows = np.array(piles)
    return FRAME.thumbnail(*bins, *FRAME.points(rows[:, :2], rows[:, 2], 1.2 * POINT))
