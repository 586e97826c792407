"""A run as a homework table has it: one row for each visit to a point, even if the visit changes nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from . import progress
from .arrays import Bools, Ints
from .orders import Order, cycles


@dataclass(frozen=True, eq=False)
class Visits:
    """Each array has the start at index 0, and then an entry for each visit."""

    passes: Ints  # which pass it is in, from 1. In the order "first", each update ends a pass.
    rows: Ints  # the row that it looks at; −1 at the start
    steps: Ints  # how many updates have been made after it

    @property
    def count(self) -> int:
        return len(self.rows) - 1

    @property
    def is_mistake(self) -> Bools:
        return np.diff(self.steps, prepend=0) > 0


def has_visits(order: Order) -> bool:
    """The other orders look at all the points before each update."""
    return order.makes_passes or order is Order.FIRST


def visits_of(
    picked: Ints, rows: int, order: str = "cyclic", seed: int = 0, passes: float | None = None, most: int | None = None
) -> Visits:
    """The visits of a run that corrected these rows, as far as the end of so many passes, or the first `most`.

    By default they end with the first pass that corrects nothing, as those of a run that has converged do.
    """
    if not has_visits(Order(order)):
        raise ValueError(f"the {order} order does not visit the points in turn")
    visits = islice(_in_turn(picked.tolist(), Order(order), rows, seed, passes), most)
    return Visits(*np.array([(0, -1, 0), *visits], np.intp).T)


def _in_turn(
    picked: list[int], order: Order, rows: int, seed: int, passes: float | None
) -> Iterator[tuple[int, int, int]]:
    updates = 0
    for number, cycle in enumerate(progress.reporting(cycles(order, rows, seed)), 1):
        is_clean = updates == len(picked)
        for row in cycle.tolist():
            is_mistake = updates < len(picked) and row == picked[updates]
            updates += is_mistake
            yield number, row, updates
            if is_mistake and order is Order.FIRST:
                break
        if is_clean if passes is None else number >= passes:
            return
