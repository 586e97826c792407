"""Around training: make and standardise features, hold points out, and measure lines on points they have not seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Bools, Floats, Ints, points, random_stream
from .exact import whole_rows
from .mistakes import ROUNDING, in_blocks, line_scores, without_noise


@dataclass(frozen=True, eq=False)
class Scaler:
    """z = (x − mean) / spread, feature by feature."""

    mean: Floats
    spread: Floats

    @classmethod
    def fitted(cls, X: Floats) -> "Scaler":
        """The spread is the standard deviation over n, or 1 for a constant feature."""
        constant = np.ptp(X, axis=0) == 0
        spread = X.std(axis=0)
        return cls(np.where(constant, X[0], X.mean(axis=0)), np.where(constant | (spread == 0), 1.0, spread))

    def standard(self, X: Floats) -> Floats:
        return without_noise(X - self.mean, np.abs(self.mean)) / self.spread

    def original(self, Z: Floats) -> Floats:
        return without_noise(Z * self.spread + self.mean, np.abs(self.mean))

    def original_lines(self, lines: Floats) -> Floats:
        """Rows (*w, b) that give x the scores that these give z."""
        w = lines[:, :-1] / self.spread
        return np.column_stack([w, line_scores(np.column_stack([w, lines[:, -1]]), -self.mean[None])])


def monomials(features: int, degree: int) -> list[tuple[int, ...]]:
    """The factors of each product of 1 to `degree` features, in scikit-learn's order."""
    return [each for size in range(1, degree + 1) for each in combinations_with_replacement(range(features), size)]


def count_monomials(features: int, degree: int) -> int:
    return comb(features + degree, degree) - 1


def polynomial(X: ArrayLike, degree: int, exact: bool = True) -> Floats:
    """A column for each of the `monomials`. In floats 0.1 × 0.1 is not 0.01, so decimals multiply as whole numbers."""
    X = points(X)
    rows, scale = whole_rows(X) if exact else (X, 1)
    products: dict[tuple[int, ...], Floats] = {}
    for factors in monomials(X.shape[1], degree):
        products[factors] = rows[:, factors[0]] * products.get(factors[1:], 1.0)
    return np.column_stack([column / float(scale ** len(factors)) for factors, column in products.items()]) + 0.0


def one_hot(values: Sequence[str | None], categories: Sequence[str]) -> Floats:
    """A column for each category, with 1 in the rows that have it. Any other value is a row of zeros."""
    places = {category: place for place, category in enumerate(categories)}
    found = np.array([places.get(value or "", -1) for value in values])
    return np.asarray(found[:, None] == np.arange(len(categories)), float)


def is_badly_scaled(X: Floats) -> bool:
    """Whether PLA is likely to be slow: features of very different scales, or much larger or smaller than x₀ = 1."""
    spread = X.std(axis=0)[np.ptp(X, axis=0) > 0]
    return bool(len(spread)) and bool(spread.max() > 20 * spread.min() or not 0.05 <= np.abs(X).max() <= 30)


def bin_edges(values: Floats, bins: int) -> Floats:
    """The inner edges of equal bins over the values' range."""
    return without_noise(np.linspace(values.min(), values.max(), bins + 1)[1:-1], np.abs(values).max())


def bin_of(values: Floats, edges: Floats) -> Ints:
    """Each value's bin, from 0. A value on an edge is in the bin above it, whichever way the edge was rounded."""
    return np.digitize(values, edges - ROUNDING * np.abs(edges).max())


def holdout_mask(count: int, share: float, seed: int) -> Bools:
    """A seeded share of the rows. Each row has its own random key, so adding a point moves at most one other."""
    mask = np.zeros(count, bool)
    if share:
        mask[random_stream(seed).random_sample(count).argsort()[: round(share * count)]] = True
    return mask


def signed_distances(lines: Floats, X: Floats) -> Floats:
    """(k, n): each point's distance to each hyperplane, positive on the side of +1. NaN where w = 0."""
    norms = np.linalg.norm(lines[:, :-1], axis=1, keepdims=True)
    return np.asarray(line_scores(lines, X) / np.where(norms > 0, norms, np.nan))


def least_margins(lines: Floats, X: Floats, y: Floats) -> Floats:
    """Each line's geometric margin on these points: negative while it makes a mistake, and NaN where w = 0."""
    return np.concatenate([(y * signed_distances(some, X)).min(axis=1) for some in in_blocks(lines, X)])
