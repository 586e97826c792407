"""Around training: standardise the features, hold points out, and measure lines on points they have not seen."""

from dataclasses import dataclass

import numpy as np

from .arrays import Bools, Floats, Ints, random_stream
from .perceptron import OnLine

SCORES_AT_ONCE = 1_000_000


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
        return (X - self.mean) / self.spread

    def original(self, Z: Floats) -> Floats:
        return Z * self.spread + self.mean

    def original_lines(self, lines: Floats) -> Floats:
        """Rows (*w, b) that give x the scores that these give z."""
        w = lines[:, :-1] / self.spread
        return np.column_stack([w, lines[:, -1] - w @ self.mean])


def badly_scaled(X: Floats) -> bool:
    """Whether PLA is likely to crawl: features of unlike spread, or far from the size of the constant 1 beside them."""
    spread = X.std(axis=0)[np.ptp(X, axis=0) > 0]
    return bool(len(spread)) and bool(spread.max() > 20 * spread.min() or not 0.05 <= np.abs(X).max() <= 30)


def bin_edges(values: Floats, bins: int) -> Floats:
    """The inner edges of equal bins over the values' range. A value on an edge is in the bin above it."""
    return np.linspace(values.min(), values.max(), bins + 1)[1:-1]


def held_out(count: int, share: float, seed: int) -> Bools:
    """A seeded share of the rows. Each row draws its own lot, so adding a point moves at most one other."""
    held = np.zeros(count, bool)
    if share:
        held[random_stream(seed).random_sample(count).argsort()[: round(share * count)]] = True
    return held


def count_mistakes(lines: Floats, X: Floats, y: Floats, rule: OnLine = OnLine.MISTAKE) -> Ints:
    """How many of these points each line (*w, b) gets wrong. A score within rounding of 0 is on the line."""
    size, counts = np.append(np.abs(X).max(axis=0), 1), []
    for some in _blocks(lines, X):
        scores = some[:, :-1] @ X.T + some[:, -1:]
        scores[np.abs(scores) <= 1e-15 * (np.abs(some) @ size)[:, None]] = 0
        counts.append(rule.is_wrong(y * scores, y).sum(axis=1))
    return np.concatenate(counts)


def signed_distances(lines: Floats, X: Floats) -> Floats:
    """(k, n): each point's distance to each hyperplane, positive on the side of +1. NaN where w = 0."""
    norms = np.linalg.norm(lines[:, :-1], axis=1, keepdims=True)
    return np.asarray((lines[:, :-1] @ X.T + lines[:, -1:]) / np.where(norms > 0, norms, np.nan))


def least_margins(lines: Floats, X: Floats, y: Floats) -> Floats:
    """Each line's geometric margin on these points: negative while it makes a mistake, and NaN where w = 0."""
    return np.concatenate([(y * signed_distances(some, X)).min(axis=1) for some in _blocks(lines, X)])


def _blocks(lines: Floats, X: Floats) -> list[Floats]:
    """Every line's score for every point at once could fill the memory."""
    return np.array_split(lines, min(len(lines), 1 + len(lines) * len(X) // SCORES_AT_ONCE))
