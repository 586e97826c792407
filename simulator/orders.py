"""Which mistake PLA corrects next."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum

import numpy as np

from .arrays import Bools, Ints, random_stream
from .perceptron import Pick, Step


class Order(StrEnum):
    CYCLIC = "cyclic"  # go on after the last update
    FIRST = "first"  # start again from the first row, as in Li Hang's table
    SHUFFLED = "shuffled"  # cyclic, over one seeded permutation
    RANDOM = "random"  # any current mistake
    BATCH = "batch"  # all current mistakes at once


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
        if order in (Order.SHUFFLED, Order.RANDOM):
            self.stream = random_stream(seed)
        self.cycle = self.stream.permutation(rows) if order is Order.SHUFFLED else np.arange(rows)
        self.place = 0  # where in the cycle the next search starts
        self.follow: Pick = self.first if order is Order.BATCH else getattr(self, order)

    def __call__(self, wrong: Bools) -> int:
        for position, row in self.given:
            if row >= len(wrong) or not wrong[row]:
                raise BadPick(position, row)
            self.place = int((self.cycle == row).argmax()) + 1
            return row
        return self.follow(wrong)

    def cyclic(self, wrong: Bools) -> int:
        flags = wrong.tobytes()  # One byte a point: `find` is the quickest way to the next mistake.
        found = flags.find(1, self.place)
        if found < 0:
            found = flags.find(1)
        self.place = found + 1
        return found

    def first(self, wrong: Bools) -> int:
        return int(wrong.argmax())

    def shuffled(self, wrong: Bools) -> int:
        return int(self.cycle[self.cyclic(wrong.take(self.cycle))])

    def random(self, wrong: Bools) -> int:
        candidates = wrong.nonzero()[0]
        return int(candidates[self.stream.randint(len(candidates))])


def one_at_a_time(order: str, rows: int, seed: int) -> Picker:
    """For a learner that has no batch form."""
    if Order(order) is Order.BATCH:
        raise ValueError("order must take one point at a time")
    return Picker(Order(order), rows, seed, ())


def within_passes(steps: Iterable[Step], places: Ints, passes: int) -> Iterator[Step]:
    """The steps of so many passes. `places` is each row's place in the cycle. A pass starts where that goes back."""
    pass_number, last = 0, len(places)
    for step in steps:
        if step.picked >= 0:
            pass_number, last = pass_number + (places[step.picked] <= last), places[step.picked]
        if pass_number > passes:
            return
        yield step
