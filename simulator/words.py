"""From messages to counts of words, and from a word model back to each word's contribution to the log-odds."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

import numpy as np

from .arrays import Floats, Ints
from .naive_bayes import TIE, Counts, WordModel

HAN = "\u3400-\u9fff"
# Chinese has no spaces, so each character is a word. Its punctuation only separates.
AT_SPACES = re.compile(rf"[{HAN}]|[^\s{HAN}\u3000-\u303f，！？：；（）]+")
LETTERS_ONLY = re.compile(rf"[{HAN}]|[^\W{HAN}]+(?:'[^\W{HAN}]+)?")


def split(message: str, punctuation: bool = True) -> list[str]:
    """The words in lower case. With `punctuation`, "urgent!" is another word than "urgent"."""
    if punctuation and message.isascii():
        return message.lower().split()
    return (AT_SPACES if punctuation else LETTERS_ONLY).findall(message.lower())


@dataclass(frozen=True, eq=False)
class Vocabulary:
    places: dict[str, int]

    @classmethod
    def of(cls, messages: Iterable[list[str]], least: int = 1, most: int | None = None) -> "Vocabulary":
        """The words that are in at least `least` messages, in alphabetical order. Past `most`, only the commonest."""
        seen = Counter(chain.from_iterable(map(set, messages)))
        commonest = sorted((-count, word) for word, count in seen.items() if count >= least)[:most]
        return cls.listing(sorted(word for _count, word in commonest))

    @classmethod
    def listing(cls, words: Iterable[str]) -> "Vocabulary":
        return cls({word: place for place, word in enumerate(words)})

    def counts(self, messages: list[list[str]]) -> Counts:
        """Words outside the vocabulary are left out."""
        width = max(len(self.places), 1)
        columns = np.fromiter((self.places.get(word, -1) for words in messages for word in words), np.intp)
        rows = np.repeat(np.arange(len(messages), dtype=np.int64), [len(words) for words in messages])
        # Messages × words can pass 2³¹, where the browser's default integers end.
        cells, times = np.unique((rows * width + columns)[columns >= 0], return_counts=True)
        rows, columns = (index.astype(np.intp) for index in np.divmod(cells, width))
        return Counts(rows, columns, times.astype(float), (len(messages), len(self.places)))

    def features(self, messages: list[list[str]]) -> Floats:
        """The counts with their zeros, as X for any learner."""
        counts = self.counts(messages)
        X = np.zeros(counts.shape)
        X[counts.rows, counts.columns] = counts.values
        return X


def most_telling(weights: Floats, count: int) -> Ints:
    """For each row of weights, the places of the largest, largest first. Of equal ones, the first comes first."""
    largest = np.abs(weights).max(axis=-1, keepdims=True)
    return np.argsort(-np.round(weights / np.where(largest > 0, largest, 1), 9), kind="stable")[..., :count]


def log_odds(logs: Floats) -> Floats:
    """The second class's log less the first's. Where both are −∞ the odds are 0/0, which counts as a log-odds of 0."""
    both = np.isneginf(logs).all(axis=0)
    first, second = np.where(both, 0, logs)
    return np.where(np.abs(second - first) <= TIE * (1 - np.maximum(first, second)), 0.0, second - first)


@dataclass(frozen=True, eq=False)
class Evidence:
    """The parts of one message's log-odds. They add up to `score`, unless +∞ meets −∞."""

    prior: float
    words: Ints  # the places of the known words in it
    contributions: Floats
    absent: float  # of all the words that it lacks, together
    score: float | None  # None if both classes have probability 0


def weigh(model: WordModel, message: Counts) -> Evidence:
    times = 1.0 if model.counts_absence else message.values
    joint = model.log_joint(message)[0]
    return Evidence(
        prior=float(log_odds(model.log_prior)),
        words=message.columns,
        contributions=times * log_odds(model.log_present[:, message.columns]),
        absent=float(log_odds(np.delete(model.log_absent, message.columns, axis=1).sum(axis=1))),
        score=None if np.isneginf(joint).all() else float(log_odds(joint)),
    )


def as_line(model: WordModel) -> tuple[Floats, float]:
    """A smoothed model's log-odds as w·x + b, where x holds the counts or, for Bernoulli, 0 and 1."""
    absent = log_odds(model.log_absent)
    return log_odds(model.log_present) - absent, float(log_odds(model.log_prior) + absent.sum())
