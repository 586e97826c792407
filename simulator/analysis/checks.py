"""How many points the learners look at."""

import numpy as np
from numpy.typing import NDArray

from ..arrays import Ints
from ..orders import Order
from ..run import Ending
from ..training import PerceptronRun


def searches(run: PerceptronRun, rows: int, order: Order) -> tuple[Ints, Ints]:
    """Where each search for a mistake starts, and how many points it checks, in `first` or `cyclic` order.

    There is one search before each update. A run that converged ends with one more, which finds nothing.
    """
    starts = np.r_[0, run.picked + 1] % rows if order is Order.CYCLIC else np.zeros(run.updates + 1, np.intp)
    lengths = np.r_[(run.picked - starts[:-1]) % rows + 1, rows if run.ending is Ending.CONVERGED else 0]
    return starts, lengths


def examined_counts(run: PerceptronRun, rows: int, order: Order) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Points looked at by each step: by PLA, which stops at a mistake, and by pocket, which must count them all."""
    lengths = searches(run, rows, order)[1]
    by_pla = np.r_[0, np.cumsum(lengths[:-1], dtype=np.int64)]
    by_pla[-1] += lengths[-1]
    return by_pla, rows * np.arange(1, run.updates + 2, dtype=np.int64)
