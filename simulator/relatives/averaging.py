"""The averaged and the voted perceptron. Both follow PLA, and trust each of its lines for as long as it lasted."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Unpack

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Ints, labelled_points, points
from ..mistakes import OnLine, in_blocks, line_scores, measured, without_noise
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
        tallies = line_scores(block[:, :-1], X)
        signs = (tallies > 0).astype(np.int8) - (tallies < 0)
        for t, count in enumerate(block[:, -1]):
            tallies[t] = tally = tally + count * signs[t]
        yield tallies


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
        scores = line_scores(self.path.lines[voting], X).T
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
    return _average(path, _votes(path, passes * len(y)), X, y, rule)


def _average(path: PerceptronRun, votes: Ints, X: Floats, y: Floats, rule: OnLine) -> AveragedRun:
    lines = running_means(path.lines, votes)
    mistakes, losses = measured((line_scores(some, X) for some in in_blocks(lines, X)), y, rule)
    return AveragedRun(path.ending, mistakes, losses, lines, path, votes)


def voted(
    X: ArrayLike, y: ArrayLike, order: str = "cyclic", rate: float = 1, seed: int = 0, **options: Unpack[Options]
) -> VotedRun:
    """Each of PLA's lines votes its sign, once for every visit that it ended. It abstains on a point that is on it."""
    return vote_of(*_follow_pla(X, y, order, rate, seed, options))


def vote_of(path: PerceptronRun, X: Floats, y: Floats, passes: int, rule: OnLine) -> VotedRun:
    return _vote(path, _votes(path, passes * len(y)), X, y, rule)


def _vote(path: PerceptronRun, votes: Ints, X: Floats, y: Floats, rule: OnLine) -> VotedRun:
    mistakes, losses = measured(running_tallies(path.lines, votes, X), y, rule)
    return VotedRun(path.ending, mistakes, losses, path, votes)


def after_each_visit(run: AveragedRun | VotedRun, steps: Ints, X: Floats, y: Floats) -> AveragedRun | VotedRun:
    """The mean or the vote with one vote at a time. `steps` is PLA's step at the start and after each visit."""
    combine, votes = _average if isinstance(run, AveragedRun) else _vote, np.sign(np.arange(len(steps)))
    return combine(replace(run.path, lines=run.path.lines[steps]), votes, X, y, run.path.rule)


def _follow_pla(
    X: ArrayLike, y: ArrayLike, order: str, rate: float, seed: int, options: Options
) -> tuple[PerceptronRun, Floats, Floats, int, OnLine]:
    X, y = labelled_points(X, y)
    passes = PASSES if (given := options.get("passes")) is None else given
    path = pla(X, y, order, rate, None, seed, **options | {"passes": passes})
    return path, X, y, passes, OnLine(options.get("on_line", OnLine.MISTAKE))


def _votes(path: PerceptronRun, visits: int) -> Ints:
    return np.diff(path.visits, prepend=0, append=visits)
