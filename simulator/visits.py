"""A run as a homework table has it: a step for each visit to a point, even if the visit changes nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from . import progress
from .arrays import Bools, Floats, Ints, labelled_points
from .orders import Order, cycles
from .perceptron import NO_ROW
from .relatives.averaging import AveragedRun, VotedRun, after_each_visit
from .relatives.kernel import KernelPerceptronRun
from .relatives.mira import MiraRun
from .run import Ending, LinearRun, Run
from .training import PerceptronRun

Corrector = PerceptronRun | MiraRun | KernelPerceptronRun  # It corrects one row at a time, and has them in `picked`.
VISITS_AT_ONCE = 200


class TooManyVisits(ValueError):
    """The run has more visits than were allowed."""


def has_visits(order: Order) -> bool:
    """The other orders look at all the points before each update."""
    return order.makes_passes or order is Order.FIRST


def in_turn(picked: list[int], order: Order, rows: int, seed: int) -> Iterator[tuple[int, int, int]]:
    """For each visit of a run that corrected these rows: its pass, its row, and the updates so far. It never ends."""
    updates = 0
    for number, cycle in enumerate(progress.reporting(cycles(order, rows, seed)), 1):
        for row in cycle.tolist():
            is_mistake = updates < len(picked) and row == picked[updates]
            updates += is_mistake
            yield number, row, updates
            if is_mistake and order is Order.FIRST:
                break


@dataclass(frozen=True, eq=False)
class Visits:
    """Each array has the start at index 0, and then an entry for each visit."""

    passes: Ints  # which pass it is in, from 1. In the order "first", each update ends a pass.
    rows: Ints  # the row that it looks at; `NO_ROW` at the start
    steps: Ints  # how many updates have been made after it

    @property
    def is_mistake(self) -> Bools:
        return np.diff(self.steps, prepend=0) > 0

    def corrections(self, visits: Ints) -> Ints:
        """How often each of these visits' own row has been corrected by the end of it."""
        first = self.rows.astype(np.int64) * len(self.rows)  # With this, visits sort by row and then by time.
        keys = np.sort((first + np.arange(len(first)))[self.is_mistake])
        return np.searchsorted(keys, first[visits] + visits, "right") - np.searchsorted(keys, first[visits])


@dataclass(frozen=True, eq=False, repr=False)
class ByVisit(Run):
    """Another run, whose steps are counted by visits. So `updates` is the number of visits."""

    run: Corrector | AveragedRun | VotedRun  # the one that it stands for
    visits: Visits
    moving: Corrector  # the classifier that the updates move, at each of the run's own steps
    _shown: Run  # whose classifiers it has,
    _at: Ints  # and that run's step at each visit

    @property
    def picked(self) -> Ints:
        """The row that each visit corrected, or `NO_ROW`."""
        return np.where(self.visits.is_mistake, self.visits.rows, NO_ROW)[1:]

    @property
    def answer(self) -> int:
        return int(self.answers(np.array([self.updates]))[0])

    def answers(self, steps: Ints) -> Ints:
        kept = self._shown.answers(self._at[steps])
        return np.where(kept == self._at[steps], steps, np.searchsorted(self._at, kept))

    def scores_at(self, steps: Ints, X: Floats) -> Floats:
        distinct, place = np.unique(self._at[steps], return_inverse=True)
        return self._shown.scores_at(distinct, X)[place]

    def scores(self, X: ArrayLike) -> Floats:
        return self._shown.scores(X)

    def scores_found(self, steps: Ints, X: Floats) -> Floats:
        """The score that each of these visits found for its own row of the training points X."""
        path, found = self.moving, []
        for some in progress.reporting(np.array_split(steps, 1 + len(steps) // VISITS_AT_ONCE)):
            before, line = np.unique(self.visits.steps[np.maximum(some - 1, 0)], return_inverse=True)
            rows, point = np.unique(self.visits.rows[some], return_inverse=True)
            table = (
                path.own_scores(before, rows) if isinstance(path, PerceptronRun) else path.scores_at(before, X[rows])
            )
            found.append(table[line, point])
        return np.concatenate(found)


@dataclass(frozen=True, eq=False, repr=False)
class LinesByVisit(ByVisit, LinearRun):
    """The same for a path of hyperplanes."""


@dataclass(frozen=True, eq=False, repr=False)
class PerceptronByVisit(LinesByVisit):
    def wrong(self, steps: Ints, rows: Ints) -> Bools:
        assert isinstance(self.run, PerceptronRun)
        distinct, place = np.unique(self._at[steps], return_inverse=True)
        return self.run.wrong(distinct, rows)[place]


def by_visit(
    run: Corrector | AveragedRun | VotedRun, X: ArrayLike, y: ArrayLike, passes: int | None = None, most: int = 10**6
) -> ByVisit:
    """The arguments are those that made the run. Give `passes` only if no budget of updates cut them short."""
    X, y = labelled_points(X, y)
    path = run.path if isinstance(run, AveragedRun | VotedRun) else run
    if not (isinstance(path, Corrector) and has_visits(path.order)):
        raise ValueError("this run does not visit the points in turn")
    if isinstance(run, AveragedRun | VotedRun):  # All their passes count, even once PLA has stopped.
        passes, is_clean = int(run.votes.sum()) // len(y), False
    else:
        is_clean = run.ending is Ending.CONVERGED
    turns = _until_the_end(in_turn(path.picked.tolist(), path.order, len(y), path.seed), path.updates, passes, is_clean)
    visits = Visits(*np.array([(0, NO_ROW, 0), *islice(turns, most + 1)], np.intp).T)
    if len(visits.rows) > most + 1:
        raise TooManyVisits(f"the run has more than {most} visits")

    shown, at = run, visits.steps
    if isinstance(run, AveragedRun | VotedRun):  # Their answer changes at every visit, as the line gains a vote.
        shown, at = after_each_visit(run, at, X, y), np.arange(len(at))
    fields = run.ending, shown.mistakes[at], shown.losses[at]
    if not isinstance(shown, LinearRun):
        return ByVisit(*fields, run, visits, path, shown, at)
    kind = PerceptronByVisit if isinstance(run, PerceptronRun) else LinesByVisit
    return kind(*fields, shown.lines[at], run, visits, path, shown, at)


def _until_the_end(
    turns: Iterator[tuple[int, int, int]], updates: int, passes: int | None, is_clean: bool
) -> Iterator[tuple[int, int, int]]:
    """A run ends with its passes, or with a clean one if it converged, or else at its last update."""
    last, made = np.inf if passes is None else passes, 0
    if updates == 0 and is_clean:
        last = min(last, 1)
    for number, row, now in turns:
        if number > last or (made == updates and passes is None and not is_clean):
            return
        if is_clean and made < now == updates:
            last = min(last, number + 1)
        made = now
        yield number, row, now
