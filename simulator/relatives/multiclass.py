"""More than two classes. Each class has a w, and the largest score wins."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import progress
from ..arrays import Floats, Ints, points, whole_number
from ..exact import whole_rows, with_constant
from ..mistakes import line_scores, without_noise
from ..orders import Order, one_at_a_time
from ..perceptron import NO_ROW, Pick
from ..run import Ending
from ..training import PerceptronRun, pla, update_budget, why_unfinished

MOST_CHECKED = 10**6  # numbers in the two-class problem that says whether the classes can be separated
PAIRS_CHECKED = 2


class ClassStep(NamedTuple):
    W: Floats
    picked: int  # the row that the update corrected
    rival: int  # the class that it had been taken for
    mistakes: int


def multiclass_steps(X: Floats, y: Ints, classes: int, pick: Pick) -> Iterator[ClassStep]:
    """X ends in a constant column, and y numbers the classes from 0. W has a row for each class."""
    W, scores = np.zeros((classes, X.shape[1])), np.zeros((len(y), classes))
    i = rival = NO_ROW
    while True:
        predicted = scores.argmax(axis=1)  # The largest score wins, and a tie goes to the first class.
        wrong = predicted != y
        mistakes = int(np.count_nonzero(wrong))
        yield ClassStep(W, i, rival, mistakes)
        if mistakes == 0:
            return
        i, W = pick(wrong), W.copy()
        own, rival = y[i], predicted[i]
        W[own] += X[i]  # the update: one w rises,
        W[rival] -= X[i]  # and another falls
        change = X @ X[i]  # Only those two classes' scores change, and by the same amount.
        scores[:, own] += change
        scores[:, rival] -= change


def winners(lines: Floats, X: Floats) -> Ints:
    """(..., n) from lines (..., k, d + 1): the class with the largest score. Those within rounding of it tie."""
    rows = with_constant(X, 1).T
    scores, sizes = lines @ rows, np.abs(lines).max(axis=-2, keepdims=True) @ np.abs(rows)
    return np.asarray(without_noise(scores - scores.max(axis=-2, keepdims=True), sizes).argmax(axis=-2))


def sole_claims(lines: Floats, X: Floats) -> Ints:
    """Likewise, the one class whose score is above 0. It is −1 where there is none, or several."""
    claims = line_scores(lines, X) > 0
    return np.where(claims.sum(axis=-2) == 1, claims.argmax(axis=-2), -1)


def clearances(lines: Floats, X: Floats, y: Ints) -> Floats:
    """(steps, n): each point's distance to the nearest hyperplane on which its class ties with another.

    It is negative beyond such a hyperplane. Two classes with one w have none, and the distance is then 0 or infinite.
    """
    distances = np.empty((len(lines), len(y)))
    for own in progress.reporting(np.unique(y)):
        ahead = lines[:, [own]] - np.delete(lines, own, axis=1)
        leads, norms = ahead @ with_constant(X[y == own], 1).T, np.linalg.norm(ahead[..., :-1], axis=-1, keepdims=True)
        with np.errstate(divide="ignore", invalid="ignore"):
            distances[:, y == own] = np.where(leads == 0, 0, leads / norms).min(axis=1)
    return distances


@dataclass(frozen=True, eq=False)
class ClassRun:
    """A path of T steps, with a line (*w, b) for each class at each."""

    classes: NDArray[Any]  # (k,) the labels, in sorted order

    @property
    def updates(self) -> int:
        raise NotImplementedError

    def lines_at(self, steps: Ints) -> Floats:
        raise NotImplementedError

    @property
    def lines(self) -> Floats:
        """(T + 1, k, d + 1)"""
        return self.lines_at(np.arange(self.updates + 1))

    @property
    def last_lines(self) -> Floats:
        return np.asarray(self.lines_at(np.array([self.updates]))[0])

    def scores(self, X: ArrayLike) -> Floats:
        """(n, k): each point's score for each class."""
        lines = self.last_lines
        return with_constant(points(X, lines.shape[1] - 1), 1) @ lines.T

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        lines = self.last_lines
        return np.asarray(self.classes[winners(lines, points(X, lines.shape[1] - 1))])


@dataclass(frozen=True, eq=False)
class MulticlassRun(ClassRun):
    """It keeps only what each update did. Every w at every step could fill the memory."""

    ending: Ending
    mistakes: Ints  # (T + 1,)
    picked: Ints  # (T,) the row that each update corrected
    raised: Ints  # (T,) the place in `classes` of the one whose w it was added to
    lowered: Ints  # (T,) and of the one whose w it was taken from
    _rows: Floats  # (x, 1), times the scale
    _scale: int

    @property
    def updates(self) -> int:
        return len(self.picked)

    def lines_at(self, steps: Ints) -> Floats:
        return self._path(steps) / self._scale + 0.0

    def _path(self, steps: Ints) -> Floats:
        first, last, unit = steps.min(), steps.max(), np.eye(len(self.classes))
        signs, rows = unit[self.raised[:last]] - unit[self.lowered[:last]], self._rows[self.picked[:last]]
        start, moves = signs[:first].T @ rows[:first], signs[first:, :, None] * rows[first:, None]
        return np.asarray(np.concatenate([start[None], moves]).cumsum(axis=0)[steps - first])

    def predictions(self, X: Floats, first: int = 0) -> Iterator[Ints]:
        """The place in `classes` of each point's prediction, at each step from `first` on."""
        rows = whole_rows(X)[0]
        scores = rows @ self._path(np.array([first]))[0].T
        yield scores.argmax(axis=1)
        for t in progress.reporting(range(first, self.updates)):
            change = rows @ self._rows[self.picked[t]]
            scores[:, self.raised[t]] += change
            scores[:, self.lowered[t]] -= change
            yield scores.argmax(axis=1)

    def mistakes_on(self, X: Floats, y: NDArray[Any]) -> Ints:
        """(T + 1,) how many of these other points are wrong at each step."""
        return np.array([np.count_nonzero(self.classes[places] != y) for places in self.predictions(X)])


@dataclass(frozen=True, eq=False)
class RestRun(ClassRun):
    """At step t each class's PLA has made t updates, or has stopped."""

    runs: tuple[PerceptronRun, ...]

    @property
    def updates(self) -> int:
        return max(run.updates for run in self.runs)

    def lines_at(self, steps: Ints) -> Floats:
        return np.stack([run.lines[np.minimum(steps, run.updates)] for run in self.runs], axis=1)


def multiclass(
    X: ArrayLike,
    y: ArrayLike,
    order: str = "cyclic",
    budget: int | None = None,
    seed: int = 0,
    passes: int | None = None,
) -> MulticlassRun:
    """The labels may be numbers or texts. Like `pla`, it is exact on short decimals."""
    X, classes, labels = _classified(X, y)
    (rows, scale), pick = whole_rows(X), one_at_a_time(order, len(X), seed)
    budget = update_budget(Order(order), budget, passes, len(X))
    steps = multiclass_steps(rows, labels, len(classes), pick)
    if passes is not None:
        steps = pick.within_passes(steps, whole_number(passes, "passes"))
    groups = progress.in_groups(step[1:] for step in islice(steps, budget + 1))
    picked, rivals, mistakes = np.array([*chain.from_iterable(groups)]).T
    raised, lowered = labels[picked[1:]], rivals[1:]
    ending = _why_unfinished(X, labels, len(classes), raised, lowered) if mistakes[-1] else Ending.CONVERGED
    return MulticlassRun(classes, ending, mistakes, picked[1:], raised, lowered, rows, scale)


def one_against_rest(
    X: ArrayLike,
    y: ArrayLike,
    order: str = "cyclic",
    budget: int | None = None,
    seed: int = 0,
    passes: int | None = None,
) -> RestRun:
    """Run PLA once for each class, with that class as +1 and all the others as −1."""
    X, classes, labels = _classified(X, y)
    signs = [np.where(labels == own, 1, -1) for own in range(len(classes))]
    return RestRun(classes, tuple(pla(X, each, order, budget=budget, seed=seed, passes=passes) for each in signs))


def _classified(X: ArrayLike, y: ArrayLike) -> tuple[Floats, NDArray[Any], Ints]:
    X = points(X)
    if np.shape(y) != (len(X),):
        raise ValueError(f"y must hold one label for each of {len(X)} points, but its shape is {np.shape(y)}")
    classes, labels = np.unique(np.asarray(y), return_inverse=True)
    return X, classes, labels


def _why_unfinished(X: Floats, y: Ints, classes: int, raised: Ints, lowered: Ints) -> Ending:
    if len(y) * (X.shape[1] + 1) * classes**2 > MOST_CHECKED:
        return Ending.UNDECIDED
    # Two classes that no line separates settle it quickly. The likeliest are those that were confused most often.
    confused = Counter(zip(np.minimum(raised, lowered).tolist(), np.maximum(raised, lowered).tolist(), strict=True))
    for (one, another), _count in confused.most_common(PAIRS_CHECKED):
        pair = (y == one) | (y == another)
        if why_unfinished(X[pair], np.where(y[pair] == one, 1.0, -1.0), bias=True) is Ending.INSEPARABLE:
            return Ending.INSEPARABLE
    # Kesler's construction: all the weights, end to end, must score above 0 on a row for each point and rival.
    # Only differences matter, so the first class's may be 0. Such weights exist if a line parts the rows from 0.
    unit, (row, other) = np.eye(classes)[:, 1:], np.nonzero(y[:, None] != np.arange(classes))
    joined = (unit[y[row]] - unit[other])[:, :, None] * with_constant(X, 1)[row, None]
    rows = np.pad(joined.reshape(len(row), -1), ((0, 1), (0, 0)))
    return why_unfinished(rows, np.append(np.ones(len(row)), -1), bias=True)
