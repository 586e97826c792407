"""The points of this lesson's cards. Their widest street has round numbers: w = (0.3, 0.4) and b = −0.5."""

from lab.lessons.drawing import points_from_rows
from simulator import max_margin

POINTS = points_from_rows([(1, 3, 1), (4, 2, 1), (3, 4, 1), (-3, 1, -1), (1, -2, -1), (-2, -2, -1), (0, -4, -1)])
WIDEST = max_margin(POINTS.X, POINTS.y)
BEST = WIDEST.lines[-1].round(12)
