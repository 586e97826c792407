"""Naive Bayes: classify by counting. P(class | x) is the prior times one factor for each feature, taken in logs.

Labels may be anything. With no smoothing a factor can be 0, whose log is −∞; nothing here is ever NaN.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import progress
from .arrays import Floats, Ints, numbers, points

TIE = 1e-13  # Equal products, such as 1 × 9 and 9 × 1, have sums of logs that differ by less than this share.


class Counts(NamedTuple):
    """A table of counts that holds only its entries above 0, since a message uses few of a vocabulary's words."""

    rows: Ints
    columns: Ints
    values: Floats
    shape: tuple[int, int]


@dataclass(frozen=True, eq=False)
class Model(ABC):
    classes: NDArray[Any]
    sizes: Ints  # how many examples each class had
    smoothing: float
    smooth_prior: bool

    @property
    def prior(self) -> list[Fraction]:
        extra = Fraction(repr(self.smoothing)) if self.smooth_prior else 0
        return [Fraction(int(size) + extra) / (int(self.sizes.sum()) + extra * len(self.sizes)) for size in self.sizes]

    @property
    def log_prior(self) -> Floats:
        return np.log([float(share) for share in self.prior])

    @abstractmethod
    def log_joint(self, X: Any) -> Floats:
        """(n, classes): log P(class)·P(x | class)."""

    def predict(self, X: Any) -> NDArray[Any]:
        """The likeliest class. On a tie it is the first in sorted order.

        Where every class has probability 0 the evidence says nothing, and the prior decides.
        """
        joint = self.log_joint(X)
        joint[np.isneginf(joint).all(axis=1)] = self.log_prior
        best = joint.max(axis=1, keepdims=True)
        return np.asarray(self.classes[(joint >= best - TIE * (1 + np.abs(best))).argmax(axis=1)])


@dataclass(frozen=True, eq=False)
class WordModel(Model):
    """P(word | class) = numerators / denominators. A Bernoulli model also counts the words that a message lacks."""

    numerators: Floats  # (classes, words)
    denominators: Floats  # (classes, 1)
    counts_absence: bool

    @cached_property
    def log_present(self) -> Floats:
        return _log_ratio(self.numerators, self.denominators)

    @cached_property
    def log_absent(self) -> Floats:
        return (
            _log_ratio(self.denominators - self.numerators, self.denominators)
            if self.counts_absence
            else np.zeros_like(self.numerators)
        )

    def log_joint(self, X: ArrayLike | Counts) -> Floats:
        counts = _counts(X, self.numerators.shape[1])
        times = np.ones_like(counts.values) if self.counts_absence else counts.values

        def total(per_word: Floats, weights: Floats | float) -> Floats:
            return np.bincount(counts.rows, weights * per_word[counts.columns], counts.shape[0]).astype(float)

        columns = []
        for prior, present, absent in zip(self.log_prior, self.log_present, self.log_absent, strict=True):
            # All the absent words are all the words less those present. Zeros are counted, as ∞ − ∞ has no value.
            never = np.isneginf(absent)
            finite = np.where(never, 0, absent)
            lacking = np.where(never.sum() > total(never * 1.0, 1), -np.inf, finite.sum() - total(finite, 1))
            columns.append(prior + total(present, times) + lacking)
        return np.column_stack(columns)


@dataclass(frozen=True, eq=False)
class TableModel(Model):
    tallies: list[Counter[tuple[int, Hashable]]]  # for each feature, how often each class had each value
    levels: list[list[Hashable]]  # each feature's values

    def factor(self, feature: int, value: Hashable, place: int) -> tuple[Fraction, Fraction]:
        """P(value | the class at this place), as its numerator and denominator."""
        extra = Fraction(repr(self.smoothing))
        return self.tallies[feature][place, value] + extra, int(self.sizes[place]) + extra * len(self.levels[feature])

    def log_factors(self, feature: int, values: Sequence[Hashable]) -> Floats:
        """(values, classes): the logs of `factor`."""
        counts = np.array(
            [[self.tallies[feature][place, value] for place in range(len(self.sizes))] for value in values]
        )
        return _log_ratio(counts + self.smoothing, self.sizes + self.smoothing * len(self.levels[feature]))

    def joint(self, x: Sequence[Hashable]) -> list[Fraction]:
        """P(class)·P(x | class) for each class, exactly."""
        products = self.prior
        for feature, value in enumerate(x):
            products = [
                product * Fraction(*self.factor(feature, value, place)) for place, product in enumerate(products)
            ]
        return products

    def log_joint(self, X: ArrayLike) -> Floats:
        table = _table(X, len(self.levels))
        joint = np.tile(self.log_prior, (len(table), 1))
        for feature, column in progress.reporting(enumerate(table.T.tolist())):
            places = {value: index for index, value in enumerate(dict.fromkeys(column))}
            joint += self.log_factors(feature, list(places))[[places[value] for value in column]]
        return joint


def multinomial(X: ArrayLike | Counts, y: ArrayLike, smoothing: float = 1, smooth_prior: bool = False) -> WordModel:
    """Each use of a word is a draw from the class's own bag of words. X holds counts."""
    counts = _counts(X)
    places, base = _classes(y, counts.shape[0], smoothing, smooth_prior)
    numerator = _by_class(counts, counts.values, places) + smoothing
    return WordModel(*base, numerator, numerator.sum(axis=1, keepdims=True), counts_absence=False)


def bernoulli(X: ArrayLike | Counts, y: ArrayLike, smoothing: float = 1, smooth_prior: bool = False) -> WordModel:
    """Each word of the vocabulary is a coin: in the message or not. Any count above 0 means that it is in."""
    counts = _counts(X)
    places, base = _classes(y, counts.shape[0], smoothing, smooth_prior)
    numerator = _by_class(counts, np.ones_like(counts.values), places) + smoothing
    return WordModel(*base, numerator, np.bincount(places)[:, None].astype(float) + 2 * smoothing, counts_absence=True)


def categorical(
    X: ArrayLike,
    y: ArrayLike,
    smoothing: float = 1,
    smooth_prior: bool = False,
    levels: Sequence[Iterable[Hashable]] = (),
) -> TableModel:
    """Each feature takes one of several values, which may be words or numbers.

    Smoothing counts every value that a feature can take. `levels` lists them, where X may lack some, as with bins.
    """
    table = _table(X)
    places, base = _classes(y, len(table), smoothing, smooth_prior)
    columns = table.T.tolist()
    tallies = [Counter(zip(places.tolist(), column, strict=True)) for column in columns]
    possible = zip(levels or [()] * len(columns), columns, strict=True)
    return TableModel(*base, tallies, [list(dict.fromkeys([*given, *column])) for given, column in possible])


def _classes(
    y: ArrayLike, rows: int, smoothing: float, smooth_prior: bool
) -> tuple[Ints, tuple[NDArray[Any], Ints, float, bool]]:
    if np.shape(y) != (rows,):
        raise ValueError(f"y must hold one label for each of {rows} rows")
    if numbers(smoothing, "smoothing") < 0:
        raise ValueError("smoothing must be at least 0")
    classes, places, sizes = np.unique(np.asarray(y), return_inverse=True, return_counts=True)
    return places, (classes, sizes, float(smoothing), smooth_prior)


def _by_class(counts: Counts, values: Floats, places: Ints) -> Floats:
    shape = (places.max() + 1, counts.shape[1])
    return (
        np.bincount(places[counts.rows] * shape[1] + counts.columns, values, shape[0] * shape[1]).reshape(shape) * 1.0
    )


def _counts(X: ArrayLike | Counts, words: int | None = None) -> Counts:
    if isinstance(X, Counts):
        return X
    table = points(X, words)
    if (table < 0).any():
        raise ValueError("X must hold counts, which are at least 0")
    rows, columns = table.nonzero()
    return Counts(rows, columns, table[rows, columns], (len(table), table.shape[1]))


def _table(X: ArrayLike, features: int | None = None) -> NDArray[Any]:
    table = np.array(X, dtype=object)
    if table.ndim != 2 or not table.size or features not in (None, table.shape[1]):
        raise ValueError("X must be a table with one row for each example, and as many features as in training")
    return table


def _log_ratio(numerator: Floats, denominator: NDArray[Any]) -> Floats:
    return np.log(
        numerator / np.where(denominator > 0, denominator, 1),
        out=np.full(numerator.shape, -np.inf),
        where=numerator > 0,
    )
