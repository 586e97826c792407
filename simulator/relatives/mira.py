"""MIRA: PLA whose step is just long enough to give the mistaken point a margin of 1, and at most C."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from .. import progress
from ..arrays import Floats, Ints, labelled_points, positive_number
from ..exact import with_constant
from ..mistakes import scorer
from ..orders import Order, one_at_a_time
from ..perceptron import NO_ROW, Pick, Step
from ..run import Ending, LinearRun
from ..training import update_budget, why_unfinished


def mira_steps(X: Floats, y: Floats, C: float, pick: Pick) -> Iterator[tuple[Step, float]]:
    """Yield each step, and the τ that led to it. X ends in a constant column, so w ends in b."""
    w, i, tau, scores = np.zeros(X.shape[1]), NO_ROW, 0.0, scorer(X)
    while True:
        margins = y * scores(w)
        wrong = margins <= 0
        mistakes = int(np.count_nonzero(wrong))
        yield Step(w, i, margins, mistakes), tau
        if mistakes == 0:
            return
        i = pick(wrong)
        tau = min(C, (1 - margins[i]) / X[i].dot(X[i]))
        w = w + tau * y[i] * X[i]


@dataclass(frozen=True, eq=False, repr=False)
class MiraRun(LinearRun):
    picked: Ints  # (T,) the row that each update corrected
    taus: Floats  # (T,) and the length of its step
    order: Order
    seed: int


def mira(
    X: ArrayLike,
    y: ArrayLike,
    C: float = 1,
    order: str = "cyclic",
    budget: int | None = None,
    seed: int = 0,
    passes: int | None = None,
) -> MiraRun:
    X, y = labelled_points(X, y)
    pick, budget = one_at_a_time(order, len(y), seed), update_budget(Order(order), budget, passes, len(y))
    steps = pick.within_passes(mira_steps(with_constant(X, 1), y, positive_number(C, "C"), pick.follow), passes)
    record = []
    for group in progress.in_groups(islice(steps, budget + 1)):
        losses = 0 - np.minimum([step.margins for step, _tau in group], 0).sum(axis=1)
        record += [
            (step.w, step.picked, step.mistakes, loss, tau) for (step, tau), loss in zip(group, losses, strict=True)
        ]
    lines, picked, mistakes, losses, taus = map(np.array, zip(*record, strict=True))
    ending = why_unfinished(X, y, bias=True) if mistakes[-1] else Ending.CONVERGED
    return MiraRun(ending, mistakes, losses, lines, picked[1:], taus[1:], Order(order), seed)
