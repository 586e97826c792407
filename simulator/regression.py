"""Logistic regression: P(y = +1 | x) = σ(w·x + b), fitted by Newton's method."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Floats, both_classes, whole
from .features import Scaler
from .hulls import separable
from .mistakes import count_mistakes, signed_points
from .polishing import without_negligible
from .run import Ending, LinearRun


def sigmoid(scores: Floats) -> Floats:
    return np.exp(-np.logaddexp(0, -scores))


def newton_steps(Z: Floats) -> Iterator[Floats]:
    """Yield w until it stops moving. Each row of Z is y·(x, 1), and the loss is the mean of log(1 + exp(−z·w))."""
    w = np.zeros(Z.shape[1])
    while True:
        yield w
        margins = Z @ w
        doubt = sigmoid(-margins)  # the probability given to the wrong class
        curvature = (Z.T * (doubt * sigmoid(margins))) @ Z
        step = np.linalg.lstsq(curvature, Z.T @ doubt)[0]
        if np.abs(Z @ step).max() < 1e-8:
            return
        while _loss(Z @ (w + step)) > _loss(margins) * (1 + 1e-12):
            step /= 2
        w = w + step


def logistic(X: ArrayLike, y: ArrayLike, budget: int = 50) -> LinearRun:
    """`losses` is the mean loss. Separable points have no optimum: ‖w‖ grows until the budget ends the run."""
    X, y = both_classes(X, y)
    scaler = Scaler.fitted(X)  # Newton's steps are the same in any units, and round best in these.
    Z = signed_points(scaler.standard(X), y)
    path = np.array(list(islice(newton_steps(Z), whole(budget, "budget", 500) + 2)))
    settled, path = len(path) <= budget + 1, path[: budget + 1]
    margins, lines = path @ Z.T, without_negligible(scaler.original_lines(path), X)
    exists = True if (margins[-1] > 0).all() else False if settled else separable(X, y)
    return LinearRun(
        ending=Ending.CONVERGED if settled and not exists else Ending.unfinished(exists),
        mistakes=count_mistakes(lines, X, y),
        losses=np.array([_loss(row) for row in margins]),
        lines=lines,
    )


def _loss(margins: Floats) -> float:
    return float(np.logaddexp(0, -margins).mean())
