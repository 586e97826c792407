"""Which mistake PLA corrects next."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import chain, islice, repeat, takewhile
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from . import progress
from .arrays import Bools, Ints, random_stream
from .perceptron import Pick

S = TypeVar("S")


class Order(StrEnum):
    CYCLIC = "cyclic"  # go on after the last update
    FIRST = "first"  # start again from the first row, as in Li Hang's table
    SHUFFLED = "shuffled"  # cyclic, over one seeded permutation
    RESHUFFLED = "reshuffled"  # a new seeded permutation for each pass
    RANDOM = "random"  # any current mistake
    BATCH = "batch"  # all current mistakes at once

    @property
    def makes_passes(self) -> bool:
        """Whether it visits every row once, and then every row again."""
        return self in (Order.CYCLIC, Order.SHUFFLED, Order.RESHUFFLED)

    @property
    def is_seeded(self) -> bool:
        return self in (Order.SHUFFLED, Order.RESHUFFLED, Order.RANDOM)


def cycles(order: Order, rows: int, seed: int) -> Iterator[Ints]:
    """The rows of each pass, in the order in which it visits them."""
    if order is Order.RESHUFFLED:
        return map(random_stream(seed).permutation, repeat(rows))
    return repeat(random_stream(seed).permutation(rows) if order is Order.SHUFFLED else np.arange(rows))


class BadPick(ValueError):
    """A given pick was not a mistake when its turn came."""

    def __init__(self, position: int, row: int) -> None:
        super().__init__(f"picks[{position}] is row {row}, which is not a mistake at that step")
        self.position = position
        self.row = row


class Picker:
    """Takes the given picks first, and then follows the order. Batch descent needs it only for given picks."""

    def __init__(self, order: Order, rows: int, seed: int, picks: Sequence[int]) -> None:
        self.given = enumerate(picks)
        if order is Order.RANDOM:
            self.stream = random_stream(seed)
        self.cycles = cycles(order, rows, seed)
        self.passes = 0  # how many have begun
        self.begin_pass()
        self.follow: Pick = self.first if order is Order.BATCH else getattr(self, order)

    def __call__(self, wrong: Bools) -> int:
        for position, row in self.given:
            if row >= len(wrong) or not wrong[row]:
                raise BadPick(position, row)
            self.go_to(row)
            return row
        return self.follow(wrong)

    def begin_pass(self) -> None:
        self.cycle = next(self.cycles)
        self.passes += 1
        self.place = 0  # where in the cycle the next search starts

    def go_to(self, row: int) -> int:
        """Go on to this row's next turn, and say how many visits came before it."""
        while (found := np.equal(self.cycle, row).tobytes().find(1, self.place)) < 0:
            self.begin_pass()
        self.place = found + 1
        return (self.passes - 1) * len(self.cycle) + found

    def within_passes(self, steps: Iterable[S], passes: int | None) -> Iterator[S]:
        """Of the steps that it picks for, the start and those of so many passes."""
        steps = iter(steps)
        if passes is None:
            return steps
        return chain(islice(steps, 1), takewhile(lambda _step: self.passes <= passes, steps))

    def cyclic(self, wrong: Bools) -> int:
        flags = wrong.tobytes()  # One byte a point: `find` is the quickest way to the next mistake.
        if (found := flags.find(1, self.place)) < 0:
            self.begin_pass()
            found = flags.find(1)
        self.place = found + 1
        return found

    def first(self, wrong: Bools) -> int:
        return int(wrong.argmax())

    def shuffled(self, wrong: Bools) -> int:
        if (found := wrong.take(self.cycle).tobytes().find(1, self.place)) < 0:
            self.begin_pass()
            found = int(wrong.take(self.cycle).argmax())
        self.place = found + 1
        return int(self.cycle[found])

    reshuffled = shuffled

    def random(self, wrong: Bools) -> int:
        candidates = wrong.nonzero()[0]
        return int(candidates[self.stream.randint(len(candidates))])


def one_at_a_time(order: str, rows: int, seed: int) -> Picker:
    """For a learner that has no batch form."""
    if Order(order) is Order.BATCH:
        raise ValueError("order must take one point at a time")
    return Picker(Order(order), rows, seed, ())


def visits_before(picked: Ints, order: Order, rows: int, seed: int) -> NDArray[np.int64]:
    """How many rows had been visited before each of these updates, with those that changed nothing."""
    if not order.makes_passes:
        raise ValueError("only the cyclic, shuffled and reshuffled orders make passes")
    picker = Picker(order, rows, seed, ())
    if order is Order.RESHUFFLED:
        return np.array([picker.go_to(row) for row in progress.reporting(picked.tolist())], np.int64)
    places = picker.cycle.argsort()[picked]  # A pass starts where the place goes back.
    return np.asarray((np.diff(places, prepend=-1) <= 0).cumsum(dtype=np.int64) * rows + places)
