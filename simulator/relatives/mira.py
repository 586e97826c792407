"""MIRA: PLA whose step is just long enough to give the mistaken point a margin of 1, and at most C."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from .. import progress
from ..arrays import Floats, Ints, labelled_points, positive_number, whole_number
from ..mistakes import line_scores
from ..orders import one_at_a_time
from ..perceptron import NO_ROW, Pick, Step
from ..run import Ending, LinearRun
from ..training import BUDGET, why_unfinished


def mira_steps(X: Floats, y: Floats, C: float, pick: Pick) -> Iterator[tuple[Step, float]]:
    """Yield each step, and the τ that led to it. w ends in b."""
    w, i, tau = np.zeros(X.shape[1] + 1), NO_ROW, 0.0
    while True:
        margins = y * line_scores(w, X)
        wrong = margins <= 0
        yield Step(w, i, margins, int(np.count_nonzero(wrong))), tau
        if not wrong.any():
            return
        i = pick(wrong)
        x = np.append(X[i], 1)
        tau = min(C, (1 - margins[i]) / (x @ x))
        w = w + tau * y[i] * x


@dataclass(frozen=True, eq=False, repr=False)
class MiraRun(LinearRun):
    picked: Ints  # (T,) the row that each update corrected
    taus: Floats  # (T,) and the length of its step


def mira(
    X: ArrayLike, y: ArrayLike, C: float = 1, order: str = "cyclic", budget: int = BUDGET, seed: int = 0
) -> MiraRun:
    X, y = labelled_points(X, y)
    steps = mira_steps(X, y, positive_number(C, "C"), one_at_a_time(order, len(y), seed))
    record = [
        (step.w, step.picked, step.mistakes, np.maximum(-step.margins, 0).sum(), tau)
        for step, tau in progress.reporting(islice(steps, whole_number(budget, "budget") + 1))
    ]
    lines, picked, mistakes, losses, taus = map(np.array, zip(*record, strict=True))
    ending = why_unfinished(X, y, bias=True) if mistakes[-1] else Ending.CONVERGED
    return MiraRun(ending, mistakes, losses, lines, picked[1:], taus[1:])
