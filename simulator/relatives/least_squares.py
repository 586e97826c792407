"""Least squares as a classifier: fit the labels ±1 by w·x + b, and take the sign."""

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import labelled_points
from ..features import Scaler
from ..mistakes import count_mistakes, line_scores
from ..regression import COLLINEAR
from ..run import Ending, LinearRun
from ..svm.polishing import without_negligible


def least_squares(X: ArrayLike, y: ArrayLike, bias: bool = True) -> LinearRun:
    """One step from zero, which always reaches the optimum. `losses` is the mean squared error.

    Where features are collinear, many lines fit as well. It takes the one whose w is shortest in standard units.
    """
    X, y = labelled_points(X, y)
    # On centred features the best b is the mean label, whatever w is.
    scaler, b = Scaler.fitted(X), y.mean() if bias else 0.0
    if not bias:  # Centring would move the origin.
        scaler = Scaler(0 * scaler.mean, np.hypot(scaler.spread, scaler.mean))
    w = np.linalg.lstsq(scaler.standard(X), y - b, rcond=COLLINEAR)[0]
    lines = without_negligible(scaler.original_lines(np.array([np.zeros(len(w) + 1), [*w, b]])), X)
    losses = ((line_scores(lines, X) - y) ** 2).mean(axis=1)
    return LinearRun(Ending.CONVERGED, count_mistakes(lines, X, y), losses, lines)
