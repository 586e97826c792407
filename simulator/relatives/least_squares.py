"""Least squares as a classifier: fit the labels ±1 by w·x + b, and take the sign."""

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import labelled_points
from ..features import Scaler
from ..mistakes import is_mistake, line_scores
from ..regression import whitened
from ..run import Ending, LinearRun
from ..svm.polishing import NEGLIGIBLE, without_negligible


def least_squares(X: ArrayLike, y: ArrayLike, bias: bool = True) -> LinearRun:
    """One step from zero, which always reaches the optimum. `losses` is the mean squared error.

    Where features are collinear, many lines fit as well. It takes the one whose w is shortest in standard units.
    """
    X, y = labelled_points(X, y)
    X = np.asfortranarray(X)  # Most of what follows goes feature by feature.
    # On centred features the best b is the mean label, whatever w is.
    scaler, b = Scaler.fitted(X), y.mean() if bias else 0.0
    if not bias:  # Centring would move the origin.
        scaler = Scaler(0 * scaler.mean, np.hypot(scaler.spread, scaler.mean))
    columns, _sizes, to_standard = whitened(scaler.standard(X))
    w = (y - b) @ columns @ to_standard  # y's projection on the features, as weights
    line = without_negligible(scaler.original_lines(np.append(w, b)[None]), X)
    scores = np.vstack([np.zeros(len(y)), line_scores(line, X)])
    errors = np.where(np.abs(scores - y) > NEGLIGIBLE, scores - y, 0)  # An exact fit leaves only rounding.
    mistakes, losses = is_mistake(scores, y).sum(axis=1), (errors**2).mean(axis=1)
    return LinearRun(Ending.CONVERGED, mistakes, losses, np.vstack([np.zeros_like(line), line]))
