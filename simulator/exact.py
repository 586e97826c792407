"""Exact PLA on short decimals.

Ties decide a trace, and in floats 0.1 + 0.2 − 0.3 is not 0. But floats do hold every whole number below 2⁵³.
So PLA runs on rows and weights that are scaled to whole numbers, and its results are scaled back.
Long decimals, such as thirds, stay as they are. There a score within rounding of 0 is a tie.

`FloatProblem` does none of this. It is for repeating the run of a program that lets rounding decide a tie.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from operator import matmul

import numpy as np

from .arrays import Floats
from .mistakes import ROUNDING, OnLine, without_noise
from .perceptron import Dot
from .sparse import for_products

EXACT_BELOW = 2.0**53
MOST_DECIMALS = 6
MOST_DIGITS = 13  # A start with more was rounded, as a least-squares line is.
DRIFT = 256  # Rounding error accumulates in w. This many times one update's error is allowed for.


@dataclass(frozen=True, eq=False)
class ScaledProblem:
    """The same problem in units that make its numbers whole, where there are such units."""

    rows: Floats  # (x, x₀) times `scale`
    scale: int
    start: Floats  # (w, w₀) in `unit`s
    rate: float
    unit: Fraction
    x0: Fraction = Fraction(1)  # the constant feature, so that b = x₀·w₀

    @cached_property
    def drift(self) -> Floats:
        """For each entry of (w, b), the scale of its accumulated rounding error; 0 where its arithmetic is exact."""
        long = (self.rows != np.rint(self.rows)).any(axis=0) | (self.start % 1 != 0) | (self.rate % 1 != 0)
        return np.asarray(DRIFT * long * (np.abs(self.start) + self.rate * np.abs(self.rows).max(axis=0)))

    @cached_property
    def noise(self) -> Floats:
        """How far from 0 rounding can put each row's score."""
        return ROUNDING * (np.abs(self.rows) @ self.drift) if self.drift.any() else np.zeros(len(self.rows))

    @cached_property
    def quick_rows(self) -> Floats:
        """For `dot`. Whole numbers have the same sum in any order."""
        return self.rows if self.drift.any() else for_products(self.rows)

    @property
    def dot(self) -> Dot:
        """How the rows' scores are added up."""
        return matmul

    def dot_each(self, X: Floats, lines: Floats) -> Floats:
        """`dot` for each line, to the last bit. One product of two matrices would add in another order."""
        return np.asarray(np.matmul(X, lines[:, :, None])[:, :, 0])

    def ties(self, y: Floats, rule: OnLine) -> Floats | None:
        """Each point's threshold for a mistake, or None if y(w·x + b) ≤ 0 can be used as it is."""
        return None if rule is OnLine.MISTAKE and not self.drift.any() else rule.ties(y, self.noise)

    def weights(self, scaled: Floats) -> Floats:
        """(w, b) from (w, w₀)."""
        clean = without_noise(scaled, self.drift) if self.drift.any() else scaled
        return np.concatenate(
            [_times(clean[..., :-1], self.unit), _times(clean[..., -1:], self.unit * self.x0)], axis=-1
        )

    def in_units(self, lines: Floats) -> Floats:
        """(w, w₀) from (w, b)."""
        return np.asarray(lines / float(self.unit) / np.append(np.ones(len(self.start) - 1), float(self.x0)))

    def scores(self, scaled: Floats) -> Floats:
        return _times(scaled, self.unit / self.scale)


class FloatProblem(ScaledProblem):
    """The problem in plain floats, where only a score of exactly 0 is a tie."""

    @cached_property
    def drift(self) -> Floats:
        return np.zeros(len(self.start))

    @property
    def dot(self) -> Dot:
        return dot_in_order

    def dot_each(self, X: Floats, lines: Floats) -> Floats:
        return np.array([dot_in_order(X, w) for w in lines])


def dot_in_order(X: Floats, w: Floats) -> Floats:
    """X @ w with each row's terms added from left to right, as a loop adds them. Another order rounds differently."""
    terms = np.multiply(X, w, order="F")
    # `sum` keeps that order except along the axis that is contiguous in memory, which a single row is.
    return np.asarray(terms.sum(axis=-1) if terms.size > len(w) else terms.cumsum(axis=-1)[..., -1])


def denoised_scores(line: Floats, X: Floats) -> Floats:
    """w·x + b for a line that was reached in plain floats, with 0 wherever exact arithmetic would have it."""
    rows = with_constant(X, 1)
    return without_noise(rows @ line, DRIFT * np.abs(rows) @ np.abs(line))


def with_constant(X: Floats, x0: float) -> Floats:
    rows = np.full((len(X), X.shape[1] + 1), float(x0), order="F")  # by column, `rows @ w` is faster for few features
    rows[:, :-1] = X
    return rows


def in_plain_floats(X: Floats, start: Floats, rate: float, x0: float) -> ScaledProblem:
    return FloatProblem(
        with_constant(X, x0), 1, np.append(start[:-1], start[-1] / x0), rate, Fraction(1), Fraction(repr(x0))
    )


def whole_rows(X: Floats, x0: float = 1) -> tuple[Floats, int]:
    """The rows (x, x₀) times a power of ten that makes them whole, and that power."""
    rows = with_constant(X, x0)
    scale = _decimal_scale(rows)
    return np.rint(rows * scale) if scale > 1 else rows, scale


def to_whole_numbers(X: Floats, start: Floats, rate: float, x0: float = 1.0) -> ScaledProblem:
    (rows, scale), constant = whole_rows(X, x0), Fraction(repr(x0))
    stride = Fraction(repr(rate)) / scale
    # From a zero start the rate only sets the unit, so it cannot change a pick.
    if not start.any():
        return ScaledProblem(rows, scale, start, 1.0, stride, constant)
    values = [stride, *(Fraction(repr(value)) for value in start.tolist())]
    values[-1] /= constant
    unit = Fraction(1, math.lcm(*(value.denominator for value in values)))
    is_long = any(float(f"{value:.{MOST_DIGITS}g}") != value for value in start.tolist())
    if is_long or max(map(abs, values)) / unit >= EXACT_BELOW:
        unit = Fraction(1)
    whole = np.array([float(value / unit) for value in values])
    return ScaledProblem(rows, scale, whole[1:], float(whole[0]), unit, constant)


def _decimal_scale(X: Floats) -> int:
    """The least power of ten that makes X whole, or 1 if its decimals are too long to stay exact."""

    def is_whole_at(scale: int) -> bool:
        return bool((np.rint(X * scale) / scale == X).all())

    scales: list[int] = [10**decimals for decimals in range(MOST_DECIMALS + 1)]
    scale = next(filter(is_whole_at, scales)) if is_whole_at(scales[-1]) else 1
    return scale if (np.abs(X).max() * scale) ** 2 < EXACT_BELOW else 1


def _times(values: Floats, factor: Fraction) -> Floats:
    """Multiply, then divide: 3 × 1 / 10 is the float 0.3, and 3 × 0.1 is not. Adding 0 turns −0 into 0."""
    return values * float(factor.numerator) / float(factor.denominator) + 0.0
