"""How well a run does on points that it has not seen: its mistakes, their kinds, and k-fold validation."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from . import progress
from .arrays import Floats, Ints
from .mistakes import OnLine
from .run import Run

SCORES_AT_ONCE = 1_000_000


def confusion(truth: ArrayLike, predicted: ArrayLike, classes: ArrayLike) -> Ints:
    """Counts, with a row for each true class and a column for each predicted one. Rows of predictions give one each."""
    is_truly, is_called = (np.asarray(labels)[..., None] == classes for labels in (truth, predicted))
    return np.stack([is_called[..., rows, :].sum(axis=-2) for rows in is_truly.T], axis=-2)


def confusions(run: Run, steps: Ints, X: Floats, y: Floats, rule: OnLine = OnLine.MISTAKE) -> Ints:
    """(steps, 2, 3) for the answer at each step. The rows are +1 and −1. So are the columns, and then neither."""
    distinct, place = np.unique(run.answers(steps), return_inverse=True)  # A pocket holds one line for many steps.
    counts = np.zeros((len(distinct), 2, 3), np.intp)
    # The blocks are of points, since a vote's scores are built up over all the steps before it.
    for rows in progress.reporting(folds(len(y), min(len(y), 1 + len(y) * len(distinct) // SCORES_AT_ONCE))):
        scores = run.scores_at(distinct, X[rows])
        for row, label in enumerate((1, -1)):
            own = scores[:, y[rows] == label]
            counts[:, row] += np.column_stack([(own > 0).sum(axis=1), (own < 0).sum(axis=1), (own == 0).sum(axis=1)])
    if rule is not OnLine.MISTAKE:
        counts[..., 0 if rule is OnLine.POSITIVE else 1] += counts[..., 2]
        counts[..., 2] = 0
    return counts[place]


def mistakes_at(run: Run, steps: Ints, X: Floats, y: Floats, rule: OnLine = OnLine.MISTAKE) -> Ints:
    """How many of these points the answer would get wrong, had the run been stopped at each of these steps."""
    return np.asarray(len(y) - confusions(run, steps, X, y, rule).trace(axis1=1, axis2=2))


def spaced_steps(last: int, most: int) -> Ints:
    """Every step up to the last, or else about `most` at equal intervals."""
    return np.append(np.arange(0, last, max(1, -(-last // most))), last)


def folds(count: int, k: int) -> list[Ints]:
    """k runs of rows, in their order. The first ones are longer by a row if they cannot all be equal."""
    return np.array_split(np.arange(count), k)


def splits(count: int, k: int) -> Iterator[tuple[Ints, Ints]]:
    """For each fold, the rows to train on, and its own to test on."""
    return ((np.delete(np.arange(count), fold), fold) for fold in folds(count, k))
