"""The line with the fewest mistakes, exactly, in two dimensions.

Any line can be slid, changing no point's side, until it touches one point. So turn a line about each point in turn:
its mistakes change only as it passes another point. Sorting those passes takes O(n² log n) in all.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .. import progress
from ..arrays import Bools, Floats, labelled_points
from ..exact import whole_rows
from ..mistakes import count_mistakes
from ..svm.margin import max_margin

PAIRS_AT_ONCE = 50_000


@dataclass(frozen=True, eq=False)
class BestLine:
    w: Floats
    b: float
    mistakes: int

    @property
    def line(self) -> Floats:
        return np.append(self.w, self.b)


def fewest_mistakes(X: ArrayLike, y: ArrayLike) -> BestLine:
    """A line that no other beats. It runs midway between the points that it gets right."""
    X, y = labelled_points(X, y)
    if X.shape[1] != 2:
        raise ValueError("X must have 2 features")
    P = whole_rows(X)[0][:, :2]  # Between whole numbers, equal slopes are equal floats.
    blocks = np.array_split(P, min(len(P), 1 + len(P) ** 2 // PAIRS_AT_ONCE))
    _, pivot, slope, red_above = min(
        (_sweep(P, y, pivots) for pivots in progress.reporting(blocks)), key=lambda found: found[0]
    )

    right, slopes, here = _slopes_from(P, pivot[None])
    correct = np.where(
        here[0], y == (1 if y[here[0]].sum() >= 0 else -1), ((slopes[0] > slope) == right[0]) == ((y > 0) == red_above)
    )
    if np.ptp(y[correct]) == 0:
        # Nothing beats calling every point one class: a line that has them all on one side.
        side = y[correct][0]
        w, b = np.array([side, 0.0]), side * (1 + np.abs(X[:, 0]).max()) * 2
    else:
        widest = max_margin(X[correct], y[correct])
        w, b = widest.w, widest.b
    return BestLine(w, float(b), int(count_mistakes(np.append(w, b)[None], X, y)[0]))


def _slopes_from(P: Floats, pivots: Floats) -> tuple[Bools, Floats, Bools]:
    """From each pivot to each point: whether it is to the right (or straight up), the slope, and whether it is here."""
    dx, dy = (P[:, axis] - pivots[:, axis, None] for axis in (0, 1))
    slopes = np.divide(dy, dx, out=np.full(dx.shape, np.inf), where=dx != 0)
    return (dx > 0) | ((dx == 0) & (dy > 0)), slopes, (dx == 0) & (dy == 0)


def _sweep(P: Floats, y: Floats, pivots: Floats) -> tuple[int, Floats, float, bool]:
    """The best line through one of these pivots: its mistakes, pivot, the slope just passed, and which side is red."""
    right, slopes, here = _slopes_from(P, pivots)
    # Start pointing straight down with red "above", on the right. Each point that the line passes changes sides.
    change = np.where(here, 0, np.where(right == (y > 0), 1, -1))
    order = slopes.argsort(axis=1)
    slopes = np.take_along_axis(slopes, order, axis=1)
    wrong = (change < 0).sum(axis=1, keepdims=True) + np.take_along_axis(change, order, axis=1).cumsum(axis=1)
    others = (~here).sum(axis=1, keepdims=True)
    # A nudge puts the pivot on either side, so only its own minority is wrong.
    counts = np.minimum(wrong, others - wrong) + ((len(P) - others) - np.abs(here @ y)[:, None].astype(int)) // 2
    counts[:, :-1][slopes[:, :-1] == slopes[:, 1:]] = len(P)  # The line cannot stop between points of one slope.
    row, place = np.unravel_index(counts.argmin(), counts.shape)
    return (
        int(counts[row, place]),
        pivots[row],
        float(slopes[row, place]),
        bool(2 * wrong[row, place] <= others[row, 0]),
    )


def best_hyperplane(X: Floats, y: Floats) -> Floats:
    """(*w, b) with the fewest mistakes: for one or two features, or for more if a hyperplane separates the points."""
    if X.shape[1] > 2:
        widest = max_margin(X, y)
        if widest.witness is not None:
            raise ValueError("X must have at most 2 features, or be separable")
        return np.array(widest.lines[-1])
    best = fewest_mistakes(np.pad(X, ((0, 0), (0, 2 - X.shape[1]))), y)
    return np.append(best.w[: X.shape[1]], best.b)
