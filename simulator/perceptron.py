"""The perceptron learning algorithm (PLA) and the pocket algorithm, as the books give them."""

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from .arrays import Bools, Floats, Ints

Pick = Callable[[Bools], int | Ints]
ZERO = np.zeros(())  # NumPy compares with this twice as fast as with a Python 0.


class OnLine(StrEnum):
    """What a point with w·x + b = 0 counts as."""

    MISTAKE = "mistake"  # Li Hang: y(w·x + b) ≤ 0
    NEGATIVE = "negative"  # Lin: sign(0) = −1
    POSITIVE = "positive"  # sign(0) = +1

    def is_wrong(self, margins: Floats, y: Floats) -> Bools:
        """Which points are mistakes, given each one's functional margin y(w·x + b)."""
        if self is OnLine.MISTAKE:
            return margins <= ZERO
        return np.where(margins == 0, y > 0 if self is OnLine.NEGATIVE else y < 0, margins < 0)


class Step(NamedTuple):
    w: Floats
    picked: int | Ints | None  # what the update that led here corrected
    margins: Floats
    mistakes: int


def perceptron_steps(X: Floats, y: Floats, w: Floats, rate: float, pick: Pick, rule: OnLine) -> Iterator[Step]:
    """Correct one mistake after another. X ends in a constant column, so w ends in b."""
    Z = y[:, None] * X  # Each row is y·x,
    moves, i = rate * Z, None  # and a correction adds η times that to w.
    while True:
        margins = Z @ w
        wrong = rule.is_wrong(margins, y)  # by default, margins <= 0
        mistakes = int(np.count_nonzero(wrong))
        yield Step(w, i, margins, mistakes)
        if mistakes == 0:
            return
        i = pick(wrong)  # one mistake or, for batch descent, all of them
        w = w + (moves[i] if isinstance(i, int) else moves[i].sum(axis=0))


def pocket_steps(steps: Iterable[Step]) -> Iterator[tuple[Step, int]]:
    """Follow PLA, and say at each step which step's line is in the pocket. PLA never looks at the pocket."""
    kept, fewest = 0, np.inf
    for t, step in enumerate(steps):
        if step.mistakes < fewest:
            kept, fewest = t, step.mistakes
        yield step, kept
