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

    def scores(self, X: ArrayLike) -> Floats:
        return np.array(self.scores_at(np.array([self.updates]), points(X, len(self.path.w)))[0])


def averaged(
    X: ArrayLike, y: ArrayLike, order: str = "cyclic", rate: float = 1, seed: int = 0, **options: Unpack[Options]
) -> AveragedRun:
    """Answer with the mean of PLA's line after every visit. All the passes count, even once PLA has stopped."""
    X, y = labelled_points(X, y)
    path, votes = _path_and_votes(X, y, order, rate, seed, options)
    lines, rule = running_means(path.lines, votes), OnLine(options.get("on_line", OnLine.MISTAKE))
    measures = (mistakes_and_losses(line_scores(some, X), y, rule) for some in in_blocks(lines, X))
    mistakes, losses = map(np.concatenate, zip(*measures, strict=True))
    return AveragedRun(path.ending, mistakes, losses, lines, path, votes)


def voted(
    X: ArrayLike, y: ArrayLike, order: str = "cyclic", rate: float = 1, seed: int = 0, **options: Unpack[Options]
) -> VotedRun:
    """Each of PLA's lines votes its sign, once for every visit that it ended. It abstains on a point that is on it."""
    X, y = labelled_points(X, y)
    path, votes = _path_and_votes(X, y, order, rate, seed, options)
    rule = OnLine(options.get("on_line", OnLine.MISTAKE))
    measures = (mistakes_and_losses(tallies, y, rule) for tallies in running_tallies(path.lines, votes, X))
    mistakes, losses = map(np.concatenate, zip(*measures, strict=True))
    return VotedRun(path.ending, mistakes, losses, path, votes)


def _path_and_votes(
    X: Floats, y: Floats, order: str, rate: float, seed: int, options: Options
) -> tuple[PerceptronRun, Ints]:
    passes = PASSES if options.get("passes") is None else options["passes"]
    path = pla(X, y, order, rate, None, seed, **options | {"passes": passes})
    return path, np.diff(path.visits, prepend=0, append=(passes or 0) * len(y))
