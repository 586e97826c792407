"""The perceptron learning algorithm (PLA) and the pocket algorithm, as the books give them."""

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from .arrays import Bools, Floats

Pick = Callable[[Bools], int]  # from which points are mistakes, to the one to correct
NO_ROW = -1


class OnLine(StrEnum):
    """What a point with w·x + b = 0 counts as."""

    MISTAKE = "mistake"  # Li Hang: y(w·x + b) ≤ 0
    NEGATIVE = "negative"  # Lin: sign(0) = −1
    POSITIVE = "positive"  # sign(0) = +1

    def is_wrong(self, margins: Floats, y: Floats) -> Bools:
        """Which points are mistakes, given each one's functional margin y(w·x + b)."""
        return margins <= 0 if self is OnLine.MISTAKE else (margins <= 0) & ~self.excuses(margins, y)

    def excuses(self, margins: Floats, y: Floats) -> Bools:
        """Which points lie on the line, and are of the class that sign(0) stands for."""
        return np.asarray((margins == 0) & (y == SIGN_OF_ZERO[self]))


SIGN_OF_ZERO = {OnLine.MISTAKE: 0, OnLine.NEGATIVE: -1, OnLine.POSITIVE: 1}


class Step(NamedTuple):
    w: Floats
    picked: int  # the row that the update corrected; `NO_ROW` at the start and for a batch
    margins: Floats  # each point's y(w·x + b)
    mistakes: int


def perceptron_steps(X: Floats, y: Floats, w: Floats, rate: float, pick: Pick, rule: OnLine) -> Iterator[Step]:
    """Correct one mistake after another. X ends in a constant column, so w ends in b."""
    i, has_sign_of_zero = NO_ROW, rule is not OnLine.MISTAKE
    while True:
        margins = y * (X @ w)
        wrong = margins <= 0  # the test: y(w·x + b) ≤ 0
        if has_sign_of_zero:
            wrong &= ~rule.excuses(margins, y)
        mistakes = int(np.count_nonzero(wrong))
        yield Step(w, i, margins, mistakes)
        if mistakes == 0:
            return
        i = pick(wrong)
        w = w + rate * y[i] * X[i]  # the update: w ← w + η·y·x


def batch_steps(X: Floats, y: Floats, w: Floats, rate: float, rule: OnLine) -> Iterator[Step]:
    """Batch gradient descent: each update corrects all the mistakes at once."""
    while True:
        margins = y * (X @ w)
        wrong = rule.is_wrong(margins, y)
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
