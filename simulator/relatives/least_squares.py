"""Least squares as a classifier: fit the labels ±1 by w·x + b, and take the sign."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from .. import progress
from ..arrays import Floats, labelled_points
from ..equations import COLLINEAR, is_well_conditioned
from ..features import Scaler
from ..mistakes import MANY_NUMBERS, is_mistake, line_scores, signed_points
from ..run import Ending, LinearRun
from ..sparse import for_products
from ..svm.polishing import NEGLIGIBLE, without_negligible

WORK_AT_ONCE = 10**8  # multiplications


def least_squares(X: ArrayLike, y: ArrayLike, bias: bool = True) -> LinearRun:
    """One step from zero, which always reaches the optimum. `losses` is the mean squared error.

    Where features are collinear, many lines fit as well. It takes the one whose w is shortest in standard units.
    """
    X, y = labelled_points(X, y)
    X = np.asfortranarray(X)  # Most of what follows goes feature by feature.
    line = _by_normal_equations(X, y, bias) if X.size > MANY_NUMBERS else None
    line = without_negligible(_by_qr(X, y, bias) if line is None else line, X)
    scores = np.vstack([np.zeros(len(y)), line_scores(line, X)])
    errors = np.where(np.abs(scores - y) > NEGLIGIBLE, scores - y, 0)  # An exact fit leaves only rounding.
    mistakes, losses = is_mistake(scores, y).sum(axis=1), (errors**2).mean(axis=1)
    return LinearRun(Ending.CONVERGED, mistakes, losses, np.vstack([np.zeros_like(line), line]))


def _by_normal_equations(X: Floats, y: Floats, bias: bool) -> Floats | None:
    """Solve XᵀX·w = Xᵀy. That is quick, but squares the condition number, so it gives None if that is large."""
    Z = signed_points(X, y, bias)  # Since y² = 1, ZᵀZ is XᵀX, and Z's rows add up to Xᵀy.
    rows = for_products(Z, Z.shape[1])
    products = np.concatenate([some @ rows for some in _in_parts(Z.T, Z.size * Z.shape[1] // WORK_AT_ONCE)])
    lengths = np.sqrt(products.diagonal())
    if not (lengths.all() and is_well_conditioned(scaled := products / lengths / lengths[:, None])):
        return None
    w = np.linalg.solve(scaled, Z.sum(axis=0) / lengths) / lengths
    return np.append(w, [] if bias else 0)[None]


def _by_qr(X: Floats, y: Floats, bias: bool) -> Floats:
    """The triangle R of (X, y) = QR has the same solution as all the rows, and is built from a few at a time."""
    # On centred features the best b is the mean label, whatever w is.
    scaler, b = Scaler.fitted(X), y.mean() if bias else 0.0
    if not bias:  # Centring would move the origin.
        scaler = Scaler(0 * scaler.mean, np.hypot(scaler.spread, scaler.mean))
    rows = np.column_stack([scaler.standard(X), y - b])
    R = rows[:0]
    for some in _in_parts(rows, X.size * min(X.shape) // WORK_AT_ONCE):
        R = np.asarray(np.linalg.qr(np.vstack([R, some]), mode="r"))
    w = np.linalg.lstsq(R[:, :-1], R[:, -1], COLLINEAR)[0]
    return scaler.original_lines(np.append(w, b)[None])


def _in_parts(rows: Floats, cuts: int) -> Iterator[Floats]:
    """With a report before each part, so that a long solution can be cancelled."""
    return progress.reporting(np.array_split(rows, min(len(rows), 1 + cuts)))
