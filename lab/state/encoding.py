"""Features that are made from something else: counts of words, categories, and products of other features."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from lab import limits
from lab.numerals import SUPERSCRIPTS
from lab.resources import jobs
from lab.resources.cache import remembered
from lab.state.box import Box
from lab.state.points import Points
from lab.state.presets import display_name
from simulator.arrays import Floats, Ints
from simulator.features import monomials
from simulator.words import Vocabulary, split

COST_OF_A_CHARACTER = 300  # Counting its word takes about as long as this many multiplications.


def words_of(texts: Sequence[str]) -> list[list[str]]:
    """A word is a feature's name, so it is no longer than one."""
    jobs.defer_if_heavy(COST_OF_A_CHARACTER * sum(map(len, texts)))
    return [[word[: limits.NAME] for word in split(text)] for text in texts]


def commonest_words(texts: Sequence[str], most: int | None = None) -> tuple[str, ...]:
    return tuple(Vocabulary.of(words_of(texts), most=most).places)


def word_counts(texts: Sequence[str], vocabulary: Iterable[str]) -> Floats:
    return Vocabulary.listing(vocabulary).features(words_of(texts))


def fitted_on(points: Points, rows: Ints) -> Points:
    """Every point, described by the words or the categories that these rows alone would give."""
    if points.texts:

        def count() -> tuple[Floats, tuple[str, ...]]:
            messages = words_of(points.texts)
            vocabulary = Vocabulary.of([messages[row] for row in rows], most=points.dimension)
            words = tuple(vocabulary.places) or points.features
            return Vocabulary.listing(words).features(messages), words

        X, names = remembered(("words", points.digest, points.features, rows.tobytes()), count)
        return _with_features(points, X, names)
    if points.editable or not points.one_hot:
        return points
    is_category = np.isin(np.arange(points.dimension), points.one_hot)
    kept = np.flatnonzero(~is_category | points.X[rows].any(axis=0))
    if len(kept) in (0, points.dimension):
        return points
    fewer = _with_features(points, points.X[:, kept], tuple(points.features[index] for index in kept))
    return replace(fewer, one_hot=tuple(np.flatnonzero(is_category[kept]).tolist()))


def _with_features(points: Points, X: Floats, names: tuple[str, ...]) -> Points:
    view = Box.fitted(X) if X.shape[1] == 2 else Box()
    return replace(points, X=X, features=names, view=view, source=None, locked=True)


def product_names(points: Points, degree: int) -> tuple[str, ...]:
    """The names of polynomial features, such as x⁽¹⁾²x⁽²⁾ or (petal length)²·width."""
    given = [display_name(name) for name in points.features]
    alone = given or [f"x⁽{index + 1}⁾".translate(SUPERSCRIPTS) for index in range(points.dimension)]
    factor = [name if name.isidentifier() or not given else f"({name})" for name in alone]

    def product(factors: tuple[int, ...]) -> str:
        powers = Counter(factors).items()
        return ("·" if given else "").join(
            factor[i] + (str(n).translate(SUPERSCRIPTS) if n > 1 else "") for i, n in powers
        )

    return (*alone, *map(product, monomials(points.dimension, degree)[points.dimension :]))
