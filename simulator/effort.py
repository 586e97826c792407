"""How many points the learners look at, and a misreading of pocket to compare with."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from .arrays import Floats, Ints
from .exact import to_whole_numbers
from .mistakes import OnLine
from .orders import Order, Picker
from .perceptron import Pick, perceptron_steps
from .run import Ending
from .training import PerceptronRun


def searches(run: PerceptronRun, rows: int, order: Order) -> tuple[Ints, Ints]:
    """Where each search for a mistake starts, and how many points it checks, in `first` or `cyclic` order.

    There is one search before each update. A run that converged ends with one more, which finds nothing.
    """
    starts = np.r_[0, run.picked + 1] % rows if order is Order.CYCLIC else np.zeros(run.updates + 1, np.intp)
    lengths = np.r_[(run.picked - starts[:-1]) % rows + 1, rows if run.ending is Ending.CONVERGED else 0]
    return starts, lengths


def checks(run: PerceptronRun, rows: int, order: Order) -> tuple[Ints, Ints]:
    """Every check in turn: the row that it looks at, and the step whose line it is checked against."""
    starts, lengths = searches(run, rows, order)
    step = np.repeat(np.arange(len(lengths)), lengths)
    within = np.arange(len(step)) - (np.cumsum(lengths) - lengths)[step]
    return (starts[step] + within) % rows, step


def examined(run: PerceptronRun, rows: int, order: Order) -> tuple[Ints, Ints]:
    """Points looked at by each step: by PLA, which stops at a mistake, and by pocket, which must count them all."""
    lengths = searches(run, rows, order)[1]
    by_pla = np.r_[0, np.cumsum(lengths[:-1])]
    by_pla[-1] += lengths[-1]
    return by_pla, rows * np.arange(1, run.updates + 2)


def going_back_steps(X: Floats, y: Floats, pick: Pick, ties: Floats | None) -> Iterator[tuple[Floats, int, Floats]]:
    """NOT the pocket algorithm: undo any update that makes more mistakes. Yields w, its mistakes, and the w tried."""
    w = np.zeros(X.shape[1])
    yield w, len(y), w
    while True:
        steps = perceptron_steps(X, y, w, 1, pick, ties)
        old, new = next(steps), next(steps, None)
        if new is None:
            return
        kept = old if new.mistakes > old.mistakes else new
        w = kept.w
        yield w, kept.mistakes, new.w


def going_back(X: Floats, y: Floats, order: Order, budget: int, seed: int) -> tuple[Floats, Ints, Floats]:
    """The path of `going_back_steps`: its lines, their mistakes, and the lines that it tried."""
    problem = to_whole_numbers(X, np.zeros(X.shape[1] + 1), 1.0)
    steps = going_back_steps(problem.rows, y, Picker(order, len(y), seed, ()), problem.ties(y, OnLine.MISTAKE))
    lines, mistakes, tried = map(np.array, zip(*islice(steps, budget + 1), strict=True))
    return problem.weights(lines), mistakes, problem.weights(tried)
