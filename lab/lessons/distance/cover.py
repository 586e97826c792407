"""Each point's shortest way to the line."""

import numpy as np

from lab.lessons.covers import FRAME, POINT, arrow, pieces, sides, strokes
from lab.views.thumbnails import Thumbnail
from simulator.mistakes import line_scores
from simulator.vectors import feet

LINE = np.array([-1.0, 4, 0])
X = np.array([(-8, 1.5), (-5.2, -3.4), (-3.8, 3), (-1.6, -2.6), (2.8, -3.2), (3.4, 3.2), (6.6, -1.4), (8.4, 0.4)])


def cover() -> Thumbnail:
    drops = pieces(np.stack([X, feet(LINE, X)], axis=1), "violet", 1.8)
    points = FRAME.points(X, np.sign(line_scores(LINE, X)), 1.2 * POINT)
    return FRAME.thumbnail(*sides(LINE), drops, strokes(LINE), arrow((0, 0), 0.75 * LINE[:2], "accent"), *points)
