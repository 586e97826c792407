"""The averaged and the voted perceptron. Both follow PLA, and trust each of its lines for as long as it lasted."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Unpack

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Ints, labelled_points, points
from ..mistakes import OnLine, in_blocks, line_scores, mistakes_and_losses, without_noise
from ..run import LinearRun, Run
from ..training import Options, PerceptronRun, pla

PASSES = 10


def running_means(lines: Floats, votes: Ints) -> Floats:
    """At each step, the mean of the lines so far. Each counts once for every visit that it ended."""
    weighted, visits = votes[:, None] * lines, votes.cumsum()[:, None]
    sums = without_noise(weighted.cumsum(axis=0), np.abs(weighted).cumsum(axis=0))
    return np.where(visits > 0, sums / np.maximum(visits, 1), lines)


def running_tallies(lines: Floats, votes: Ints, X: Floats) -> Iterator[Floats]:
    """At each step, each point's votes for +1 less its votes for −1. They come in blocks of steps."""
    tally = np.zeros(len(X))
    for block in in_blocks(np.column_stack([lines, votes]), X):
        tallies = tally + (block[:, -1:] * np.sign(line_scores(block[:, :-1], X))).cumsum(axis=0)
        yield tallies
        tally = tallies[-1]


@dataclass(frozen=True, eq=False, repr=False)
class AveragedRun(LinearRun):
    """Its steps and its ending are PLA's. Each of its lines is the mean up to the next update."""

    path: PerceptronRun
    votes: Ints  # (T + 1,) how many visits each of the path's lines ended


@dataclass(frozen=True, eq=False, repr=False)
class VotedRun(Run):
    """Its steps and its ending are PLA's. A point's loss is the number of votes by which its class loses."""

    path: PerceptronRun
    votes: Ints

    def scores_at(self, steps: Ints, X: Floats) -> Floats:
        scores, first, until = np.empty((len(steps), len(X))), 0, steps.max() + 1
        for tallies in running_tallies(self.path.lines[:until], self.votes[:until], X):
            here = (first <= steps) & (steps < first + len(tallies))
            scores[here] = tallies[steps[here] - first]
            first += len(tallies)
        return scores

    def median_scores(self, step: int, X: Floats) -> tuple[Floats, Floats]:
        """The lower and the upper median of the lines' scores, weighted by their votes.

        The lower is positive just where the vote is, and the upper negative. Unlike a tally, they do not jump.
        """
        voting = np.flatnonzero(self.votes[: step + 1] * self.path.lines[: step + 1].any(axis=1))
        scores = X @ self.path.weights[voting].T + self.path.biases[voting]
        order, half, rows = scores.argsort(axis=1), self.votes[voting].sum() / 2, np.arange(len(X))
        so_far = self.votes[voting][order].cumsum(axis=1)
        lower, upper = (scores[rows, order[rows, past.argmax(axis=1)]] for past in (so_far >= half, so_far > half))
        return lower, upper

    def scores(self, X: ArrayLike) -> Floats:
        return np.array(self.scores_at(np.array([self.updates]), points(X, len(self.path.w)))[0])


def averaged(
    X: ArrayLike, y: ArrayLike, order: str = "cyclic", rate: float = 1, seed: int = 0, **options: Unpack[Options]
) -> AveragedRun:
    """Answer with the mean of PLA's line after every visit. All the passes count, even once PLA has stopped."""
    return average_of(*_follow_pla(X, y, order, rate, seed, options))


def average_of(path: PerceptronRun, X: Floats, y: Floats, passes: int, rule: OnLine) -> AveragedRun:
    votes = _votes(path, passes * len(y))
    lines = running_means(path.lines, votes)
    measures = (mistakes_and_losses(line_scores(some, X), y, rule) for some in in_blocks(lines, X))
    mistakes, losses = map(np.concatenate, zip(*measures, strict=True))
    return AveragedRun(path.ending, mistakes, losses, lines, path, votes)


def voted(
    X: ArrayLike, y: ArrayLike, order: str = "cyclic", rate: float = 1, seed: int = 0, **options: Unpack[Options]
) -> VotedRun:
    """Each of PLA's lines votes its sign, once for every visit that it ended. It abstains on a point that is on it."""
    return vote_of(*_follow_pla(X, y, order, rate, seed, options))


def vote_of(path: PerceptronRun, X: Floats, y: Floats, passes: int, rule: OnLine) -> VotedRun:
    votes = _votes(path, passes * len(y))
    measures = (mistakes_and_losses(tallies, y, rule) for tallies in running_tallies(path.lines, votes, X))
    mistakes, losses = map(np.concatenate, zip(*measures, strict=True))
    return VotedRun(path.ending, mistakes, losses, path, votes)


def _follow_pla(
    X: ArrayLike, y: ArrayLike, order: str, rate: float, seed: int, options: Options
) -> tuple[PerceptronRun, Floats, Floats, int, OnLine]:
    X, y = labelled_points(X, y)
    passes = PASSES if (given := options.get("passes")) is None else given
    path = pla(X, y, order, rate, None, seed, **options | {"passes": passes})
    return path, X, y, passes, OnLine(options.get("on_line", OnLine.MISTAKE))


def _votes(path: PerceptronRun, visits: int) -> Ints:
    return np.diff(path.visits, prepend=0, append=visits)
