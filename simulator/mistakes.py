"""The one rule for what is a mistake. Counts, rings, tables and words all come from here.

A point is a mistake if y(w·x + b) ≤ 0. In floats a score that should be 0 comes out as ±1e-16 or so, and its sign is
chance. So a sum counts as 0 when it is within rounding of the terms that it was added up from.
"""

from collections.abc import Iterator
from enum import StrEnum

import numpy as np

from . import progress
from .arrays import Bools, Floats, Ints

ROUNDING = 16 * float(np.finfo(np.float64).eps)
SCORES_AT_ONCE = 250_000


class OnLine(StrEnum):
    """What a point with w·x + b = 0 counts as."""

    MISTAKE = "mistake"  # Li Hang: y(w·x + b) ≤ 0
    NEGATIVE = "negative"  # Lin: sign(0) = −1
    POSITIVE = "positive"  # sign(0) = +1

    def ties(self, y: Floats, noise: Floats | float = 0.0) -> Floats:
        """For each point, the largest y(w·x + b) that is a mistake. Scores within `noise` of 0 are on the line."""
        excused = y == {OnLine.MISTAKE: 0, OnLine.NEGATIVE: -1, OnLine.POSITIVE: 1}[self]
        return np.where(excused, -noise - np.finfo(np.float64).tiny, noise)

    def is_wrong(self, scores: Floats, y: Floats) -> Bools:
        """Which points are mistakes, given scores that hold no rounding noise."""
        return y * scores <= self.ties(y)


def without_noise(values: Floats, terms: Floats | float) -> Floats:
    """Set to 0 each value that is within rounding error of 0, given the size of the terms that were summed."""
    return np.where(np.abs(values) <= ROUNDING * terms, 0.0, values)


def line_scores(lines: Floats, X: Floats) -> Floats:
    """w·x + b for one line (*w, b), or a row of them for each of several."""
    w, b = lines[..., :-1], lines[..., -1:]
    return without_noise(w @ X.T + b, np.abs(w) @ np.abs(X).T + np.abs(b))


def signed_points(X: Floats, y: Floats, bias: bool = True) -> Floats:
    """The rows z = y·(x, 1), or y·x with no bias. A line gets a point right if its dot product with z is positive."""
    return y[:, None] * (np.column_stack([X, np.ones(len(X))]) if bias else X)


def is_mistake(scores: Floats, y: Floats) -> Bools:
    """The book's test, on scores that hold no rounding noise."""
    return y * scores <= 0


def count_mistakes(lines: Floats, X: Floats, y: Floats, rule: OnLine = OnLine.MISTAKE) -> Ints:
    """How many of these points each line gets wrong."""
    return np.concatenate([rule.is_wrong(line_scores(some, X), y).sum(axis=1) for some in in_blocks(lines, X)])


def mistakes_and_losses(scores: Floats, y: Floats, rule: OnLine = OnLine.MISTAKE) -> tuple[Ints, Floats]:
    """For each row of scores, how many points are wrong, and the perceptron's loss: −Σ y·score over those."""
    return rule.is_wrong(scores, y).sum(axis=-1), np.maximum(-y * scores, 0).sum(axis=-1)


def in_blocks(lines: Floats, X: Floats) -> Iterator[Floats]:
    """The lines in blocks, since every line's score for every point at once could fill the memory."""
    return progress.reporting(
        np.array_split(lines, min(len(lines), 1 + len(lines) * len(X) // max(SCORES_AT_ONCE, X.size)))
    )
