"""Many runs of PLA on the same points, one for each seed, stepped together.

On a small table most of a step's time is the overhead of calling NumPy, so here the runs share each call. Each one has
the same sums in the same order as in `perceptron.py`, and the same `Picker`, so it ends as in `pocket`.
"""

from collections.abc import Iterator, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .. import progress
from ..arrays import Bools, Floats, labelled_points
from ..conventions import Convention
from ..exact import ScaledProblem
from ..mistakes import OnLine
from ..orders import Order, Picker
from ..perceptron import NO_ROW
from ..run import Ending
from ..training import exact_problem, pocket, update_budget

NUMBERS_AT_ONCE = 250_000  # in the runs that are stepped together
NUMBERS_IN_A_STREAM = 1000  # about what a run's random generator takes
FEWEST_TOGETHER = 3  # Fewer runs than this are quicker one by one.


class Outcome(NamedTuple):
    """How a run ended. Pocket's path is PLA's, so one run gives both answers."""

    updates: int
    converged: bool
    lines: Floats  # (2, d + 1): PLA's last (*w, b), and the pocket's
    mistakes: tuple[int, int]  # of those two lines
    updates_per_pass: list[int]  # if the budget is in passes


def outcome(X: ArrayLike, y: ArrayLike, convention: Convention, seed: int) -> Outcome:
    run = pocket(X, y, **vars(convention), seed=seed, effort=0)
    return Outcome(
        run.updates,
        run.ending is Ending.CONVERGED,
        run.lines[[run.updates, run.answer]],
        (int(run.mistakes[-1]), int(run.mistakes[run.answer])),
        [] if convention.passes is None else run.updates_per_pass,
    )


def outcomes(X: ArrayLike, y: ArrayLike, convention: Convention, seeds: Sequence[int]) -> list[Outcome]:
    """The `outcome` for each seed."""
    if len(seeds) < FEWEST_TOGETHER or convention.order == Order.BATCH:
        return [outcome(X, y, convention, seed) for seed in seeds]
    X, y = labelled_points(X, y)
    problem = exact_problem(X, convention.start, convention.rate, convention.bias, convention.x0, convention.exact)
    size = max(FEWEST_TOGETHER, NUMBERS_AT_ONCE // (sum(X.shape) + NUMBERS_IN_A_STREAM))
    found: dict[int, Outcome] = {}
    for first in range(0, len(seeds), size):
        found.update(_step_together(problem, y, convention, seeds[first : first + size]))
    return [found[seed] for seed in seeds]


def _step_together(
    problem: ScaledProblem, y: Floats, convention: Convention, seeds: Sequence[int]
) -> Iterator[tuple[int, Outcome]]:
    """Yield each seed and its outcome as its run ends. The arrays have a row for each run that is still going."""
    order, passes = Order(convention.order), convention.passes
    budget = update_budget(order, convention.budget, passes, len(y))
    Z, ties = y[:, None] * problem.rows, problem.ties(y, OnLine(convention.on_line))
    runs = [_Turns(order, len(y), seed, passes) for seed in seeds]
    w = np.tile(problem.start, (len(runs), 1))
    kept, fewest = w.copy(), np.full(len(runs), len(y) + 1)
    for t in range(budget + 1):
        progress.report(t / (budget + 1))
        wrong = list(problem.dot_each(Z, w) <= (0 if ties is None else ties))  # the test: y(w·x + b) ≤ 0
        mistakes = list(map(np.count_nonzero, wrong))
        counts = np.array(mistakes)
        np.copyto(kept, w, where=(counts < fewest)[:, None])  # the pocket
        fewest = np.minimum(fewest, counts)
        picked = [
            run.pick(flags) if count and t < budget else NO_ROW
            for run, flags, count in zip(runs, wrong, mistakes, strict=True)
        ]
        if NO_ROW in picked:
            going = np.array(picked) != NO_ROW
            ended = np.flatnonzero(~going)
            for k, lines in zip(ended, problem.weights(np.stack([w[ended], kept[ended]], axis=1)), strict=True):
                last, run = int(mistakes[k]), runs[k]
                clean_pass = [0] if passes is not None and last == 0 else []
                yield run.seed, Outcome(t, last == 0, lines, (last, int(fewest[k])), run.per_pass + clean_pass)
            runs, picked = list(compress(runs, going)), list(compress(picked, going))
            w, kept, fewest = w[going], kept[going], fewest[going]
            if not runs:
                return
        w += problem.rate * Z[picked]  # the update: w ← w + η·y·x


class _Turns:
    """One run's picks. Once its passes are spent, `pick` gives `NO_ROW`."""

    def __init__(self, order: Order, rows: int, seed: int, passes: int | None) -> None:
        self.seed, self.passes, self.picker = seed, passes, Picker(order, rows, seed, ())
        self.per_pass: list[int] = []

    def pick(self, wrong: Bools) -> int:
        row = self.picker.follow(wrong)
        if self.passes is None:
            return row
        if len(self.per_pass) < self.picker.passes:
            if len(self.per_pass) == self.passes:
                return NO_ROW
            self.per_pass.append(0)
        self.per_pass[-1] += 1
        return row
