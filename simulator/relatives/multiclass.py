"""The perceptron for more than two classes. Each class has a w, and the largest score wins."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import progress
from ..arrays import Floats, Ints, points, whole_number
from ..exact import whole_rows, with_constant
from ..mistakes import without_noise
from ..orders import Order, one_at_a_time
from ..perceptron import NO_ROW, Pick, Step
from ..run import Ending
from ..training import update_budget, why_unfinished

MOST_CHECKED = 10**6  # numbers in the two-class problem that says whether the classes can be separated


def multiclass_steps(X: Floats, y: Ints, classes: int, pick: Pick) -> Iterator[Step]:
    """X ends in a constant column, and y numbers the classes from 0. W has a row for each class."""
    W, i, each = np.zeros((classes, X.shape[1])), NO_ROW, np.arange(len(y))
    while True:
        scores = X @ W.T
        predicted = scores.argmax(axis=1)  # A tie goes to the first class.
        wrong = predicted != y
        yield Step(W, i, scores[each, y] - scores[each, predicted], int(np.count_nonzero(wrong)))
        if not wrong.any():
            return
        i, W = pick(wrong), W.copy()
        W[y[i]] += X[i]
        W[predicted[i]] -= X[i]


@dataclass(frozen=True, eq=False)
class MulticlassRun:
    """A path of T steps. A point's loss is how far its own class's score is below the largest."""

    ending: Ending
    mistakes: Ints  # (T + 1,)
    losses: Floats  # (T + 1,)
    lines: Floats  # (T + 1, k, d + 1): each class's w and then b
    picked: Ints  # (T,)
    classes: NDArray[Any]  # (k,) the labels, in sorted order

    @property
    def updates(self) -> int:
        return len(self.picked)

    def scores(self, X: ArrayLike) -> Floats:
        """(n, k): each point's score for each class."""
        return np.asarray(with_constant(points(X, self.lines.shape[2] - 1), 1) @ self.lines[-1].T)

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """Scores that are within rounding of each other tie, as exact arithmetic would have them."""
        scores, sizes = self.scores(X), np.abs(with_constant(points(X), 1)) @ np.abs(self.lines[-1]).max(axis=0)
        behind = without_noise(scores - scores.max(axis=1, keepdims=True), sizes[:, None])
        return np.asarray(self.classes[behind.argmax(axis=1)])


def multiclass(
    X: ArrayLike,
    y: ArrayLike,
    order: str = "cyclic",
    budget: int | None = None,
    seed: int = 0,
    passes: int | None = None,
) -> MulticlassRun:
    """The labels may be numbers or texts. Like `pla`, it is exact on short decimals."""
    X = points(X)
    if np.shape(y) != (len(X),):
        raise ValueError(f"y must hold one label for each of {len(X)} points, but its shape is {np.shape(y)}")
    classes, labels = np.unique(np.asarray(y), return_inverse=True)
    (rows, scale), pick = whole_rows(X), one_at_a_time(order, len(X), seed)
    budget = update_budget(Order(order), budget, passes, len(X))
    steps = multiclass_steps(rows, labels, len(classes), pick)
    if passes is not None:
        steps = pick.within_passes(steps, whole_number(passes, "passes"))
    record = [
        (step.w, step.picked, step.mistakes, abs(step.margins.sum()))
        for step in progress.reporting(islice(steps, budget + 1))
    ]
    lines, picked, mistakes, losses = map(np.array, zip(*record, strict=True))
    ending = _why_unfinished(X, labels, len(classes)) if mistakes[-1] else Ending.CONVERGED
    return MulticlassRun(ending, mistakes, losses / scale**2, lines / scale, picked[1:], classes)


def _why_unfinished(X: Floats, y: Ints, classes: int) -> Ending:
    """Kesler's construction: all the weights, end to end, must score above 0 on a row for each point and rival."""
    if len(y) * (X.shape[1] + 1) * classes**2 > MOST_CHECKED:
        return Ending.UNDECIDED
    unit, (row, other) = np.eye(classes), np.nonzero(y[:, None] != np.arange(classes))
    joined = (unit[y[row]] - unit[other])[:, :, None] * with_constant(X, 1)[row, None]
    return why_unfinished(joined.reshape(len(row), -1), np.ones(len(row)), bias=False)
