"""The perceptron learning algorithm (PLA) and the pocket algorithm, as the books give them.

`ties` stands in for the test's 0 under another rule for a point on the line, and where the numbers are too long to be
exact. It comes from `OnLine.ties`. `dot` gives each row's score, X @ w.
"""

from collections.abc import Callable, Iterable, Iterator
from operator import matmul
from typing import NamedTuple

import numpy as np

from .arrays import Bools, Floats

Pick = Callable[[Bools], int]  # from which points are mistakes, to the one to correct
Dot = Callable[[Floats, Floats], Floats]
NO_ROW = -1


class Step(NamedTuple):
    w: Floats
    picked: int  # the row that the update corrected; `NO_ROW` at the start and for a batch
    margins: Floats  # each point's y(w·x + b)
    mistakes: int


def perceptron_steps(
    X: Floats, y: Floats, w: Floats, rate: float, pick: Pick, ties: Floats | None = None, dot: Dot = matmul
) -> Iterator[Step]:
    """Correct one mistake after another. X ends in a constant column, so w ends in b."""
    zero = np.zeros(len(y)) if ties is None else ties
    i = NO_ROW
    while True:
        margins = y * dot(X, w)
        wrong = margins <= zero  # the test: y(w·x + b) ≤ 0
        mistakes = int(np.count_nonzero(wrong))
        yield Step(w, i, margins, mistakes)
        if mistakes == 0:
            return
        i = pick(wrong)
        w = w + rate * y[i] * X[i]  # the update: w ← w + η·y·x


def batch_steps(
    X: Floats, y: Floats, w: Floats, rate: float, ties: Floats | None = None, dot: Dot = matmul
) -> Iterator[Step]:
    """Batch gradient descent: each update corrects all the mistakes at once."""
    while True:
        margins = y * dot(X, w)
        wrong = margins <= (0 if ties is None else ties)
        yield Step(w, NO_ROW, margins, int(np.count_nonzero(wrong)))
        if not wrong.any():
            return
        w = w + (rate * y[wrong, None] * X[wrong]).sum(axis=0)


def pocket_steps(steps: Iterable[Step]) -> Iterator[tuple[Step, int]]:
    """Follow PLA, and say at each step which step's line is in the pocket. PLA never looks at the pocket."""
    kept, fewest = 0, np.inf
    for t, step in enumerate(steps):
        if step.mistakes < fewest:
            kept, fewest = t, step.mistakes
        yield step, kept
