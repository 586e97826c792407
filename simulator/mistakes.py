"""The one rule for what is a mistake. Counts, rings, tables and words all come from here.

A point is a mistake if y(w·x + b) ≤ 0. In floats a score that should be 0 comes out as ±1e-16 or so, and its sign is
chance. So a sum counts as 0 when it is within rounding of the terms that it was added up from.
"""

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from types import EllipsisType

import numpy as np

from . import progress
from .arrays import Bools, Floats, Ints
from .sparse import for_products

ROUNDING = 16 * float(np.finfo(np.float64).eps)
SCORES_AT_ONCE = 120_000  # Larger blocks outgrow the processor's cache.
MANY_NUMBERS = 5000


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
    scores = np.asarray(w @ for_products(X.T, b.size), float)
    scores += b
    doubtful: Bools | EllipsisType = ...
    if X.size > MANY_NUMBERS:  # The terms cost as much again, and one bound on them all settles most lines.
        largest = np.abs(w).sum(axis=-1) * max(X.max(), -X.min()) + np.abs(b[..., 0])
        if not np.any(doubtful := np.abs(scores).min(axis=-1) <= ROUNDING * largest):
            return scores
    terms = np.abs(w[doubtful]) @ for_products(np.abs(X).T, b[doubtful].size) + np.abs(b[doubtful])
    scores[doubtful] = without_noise(scores[doubtful], terms)
    return scores


def scorer(X: Floats) -> Callable[[Floats], Floats]:
    """`line_scores` for a loop that tries one w after another. X ends in a constant column, and w in b."""
    noise = ROUNDING * np.abs(X).max(axis=0)
    rows, sizes = for_products(X), for_products(np.abs(X))

    def scores_of(w: Floats) -> Floats:
        distances = np.abs(scores := rows @ w)
        is_clear = distances[distances.argmin()] > noise.dot(np.abs(w))
        return np.asarray(scores) if is_clear else without_noise(scores, sizes @ np.abs(w))

    return scores_of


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
    margins = y * scores
    mistakes = (margins <= rule.ties(y)).sum(axis=-1, dtype=np.int32).astype(np.intp)  # twice as quick in 32 bits
    return mistakes, 0 - np.minimum(margins, 0, out=margins).sum(axis=-1)


def measured(blocks: Iterable[Floats], y: Floats, rule: OnLine = OnLine.MISTAKE) -> tuple[Ints, Floats]:
    """The same for a whole run, whose rows of scores come in blocks."""
    mistakes, losses = zip(*(mistakes_and_losses(scores, y, rule) for scores in blocks), strict=True)
    return np.concatenate(mistakes), np.concatenate(losses)


def in_blocks(lines: Floats, X: Floats) -> Iterator[Floats]:
    """The lines in blocks, since every line's score for every point at once could fill the memory."""
    return progress.reporting(
        np.array_split(lines, min(len(lines), 1 + len(lines) * len(X) // max(SCORES_AT_ONCE, X.size)))
    )
