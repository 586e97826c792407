"""Logistic regression: P(y = +1 | x) = σ(w·x + b), fitted by Newton's method."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from . import progress
from .arrays import Floats, two_class_points, whole_number
from .features import Scaler
from .mistakes import ROUNDING, count_mistakes, signed_points
from .run import Ending, LinearRun
from .svm.hulls import separable
from .svm.polishing import without_negligible

COLLINEAR = 1e-10  # A feature that is this close to a mix of the others adds nothing but rounding.
FLAT = 1e-12  # the smallest ratio of the Hessian's eigenvalues that rounding does not hide


def sigmoid(scores: Floats) -> Floats:
    return np.exp(-np.logaddexp(0, -scores))


def curvature(Z: Floats, margins: Floats) -> Floats:
    """The Hessian of the summed loss."""
    return np.asarray((Z.T * (sigmoid(margins) * sigmoid(-margins))) @ Z)


def newton_steps(Z: Floats) -> Iterator[Floats]:
    """Yield w until it stops moving. Each row of Z is y·(x, 1), and the loss is the mean of log(1 + exp(−z·w))."""
    w = np.zeros(Z.shape[1])
    while True:
        yield w
        margins = Z @ w
        doubt = sigmoid(-margins)  # the probability given to the wrong class
        step = np.linalg.lstsq(curvature(Z, margins), Z.T @ doubt)[0]
        if np.abs(Z @ step).max() < 1e-8:
            return
        while _loss(Z @ (w + step)) > _loss(margins) * (1 + 1e-12):
            step /= 2
        w = w + step


def logistic(X: ArrayLike, y: ArrayLike, budget: int = 50) -> LinearRun:
    """`losses` is the mean loss. Separable points have no optimum: ‖w‖ grows until the budget ends the run."""
    X, y = two_class_points(X, y)
    scaler = Scaler.fitted(X)  # Newton's method is affine invariant, and standardising improves the conditioning.
    # Whitening improves it further where features are nearly collinear.
    Z, sizes, directions = np.linalg.svd(signed_points(scaler.standard(X), y), full_matrices=False)
    real = sizes > COLLINEAR * sizes[0]
    Z, to_standard = Z[:, real], directions[real] / sizes[real, None]
    path = np.array(list(islice(progress.reporting(newton_steps(Z)), whole_number(budget, "budget", 500) + 2)))
    stopped, path = len(path) <= budget + 1, path[: budget + 1]
    margins, lines = path @ Z.T, without_negligible(scaler.original_lines(path @ to_standard), X)
    # Steps also stop under quasi-complete separation, where the loss goes flat. A true minimum has a regular Hessian.
    flat = FLAT + 10 * ROUNDING * sizes[0] / sizes[real][-1]
    converged = stopped and np.linalg.cond(curvature(Z, margins[-1]), -2) > flat
    exists = False if converged else True if (margins[-1] > 1).all() else separable(X, y)
    return LinearRun(
        ending=Ending.CONVERGED if converged else Ending.unfinished(exists),
        mistakes=count_mistakes(lines, X, y),
        losses=np.array([_loss(row) for row in margins]),
        lines=lines,
    )


def _loss(margins: Floats) -> float:
    return float(np.logaddexp(0, -margins).mean())
