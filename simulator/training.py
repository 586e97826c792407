"""`pla` and `pocket`: check the input, run the steps of `perceptron.py` in exact units, and record them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import progress
from .arrays import Bools, Floats, Ints, labelled_points, numbers, points, positive_number, whole_number
from .exact import FloatProblem, ScaledProblem, dot_in_order, in_plain_floats, to_whole_numbers, with_constant
from .mistakes import OnLine, without_noise
from .orders import BadPick, Order, Picker, visits_before
from .perceptron import Step, batch_steps, perceptron_steps, pocket_steps
from .run import Ending, LinearRun
from .svm.hulls import EFFORT, separable

MARGINS_AT_ONCE = 25_000
BUDGET = 1000  # updates, unless a budget or a number of passes is given


@dataclass(frozen=True, eq=False, repr=False)
class PerceptronRun(LinearRun):
    """PLA's path. The arrays of length T describe each update."""

    picked: Ints  # (T,) the row that it corrected, or −1 for a batch of them
    scores_before: Floats  # (T,) that row's w·x + b before it; NaN for a batch
    scores_after: Floats  # (T,) and after it
    rule: OnLine  # for a point on the line
    order: Order
    seed: int
    _problem: ScaledProblem
    _path: Floats  # (w, b) at each step, in the problem's units
    _y: Floats

    @cached_property
    def visits(self) -> NDArray[np.int64]:
        """(T,) how many rows had been visited before each update, with those that changed nothing."""
        return visits_before(self.picked, self.order, len(self._y), self.seed)

    @property
    def updates_per_pass(self) -> list[int]:
        """A run that converged ends with the pass that found no mistake."""
        counts: list[int] = np.bincount((self.visits // len(self._y)).astype(np.intp)).tolist()
        return [*counts, 0] if self.ending is Ending.CONVERGED else counts

    def wrong(self, steps: Ints, rows: Ints | slice = slice(None)) -> Bools:
        """Which rows are mistakes at each of these steps. It repeats the run's own arithmetic, ties and all."""
        return self._y[rows] * self._scores(steps, rows) <= self.rule.ties(self._y, self._problem.noise)[rows]

    def own_scores(self, steps: Ints, rows: Ints) -> Floats:
        """These rows' scores at each of these steps, as the run itself found them."""
        scores = self._scores(steps, rows)
        return self._problem.scores(scores * (np.abs(scores) > self._problem.noise[rows]))

    def _scores(self, steps: Ints, rows: Ints | slice) -> Floats:
        X, dot = self._problem.quick_rows, self._problem.dot
        scores = np.empty((len(steps), len(self._y[rows])))
        for row, w in progress.reporting(zip(scores, self._path[steps], strict=True)):
            row[:] = dot(X, w)[rows]
        return scores

    def scores(self, X: ArrayLike) -> Floats:
        if isinstance(self._problem, FloatProblem):
            return dot_in_order(with_constant(points(X, len(self.w)), 1), self.lines[self.answer])
        drift = self._problem.drift * float(self._problem.unit)
        return without_noise(
            super().scores(X), np.abs(points(X)) @ drift[:-1] + drift[-1] * abs(float(self._problem.x0))
        )

    def moves(self, steps: Ints) -> Floats:
        """The sum of y·(x, x₀) over what the update into each of these steps corrected."""
        moved: Floats = self._path[steps] - self._path[np.maximum(steps - 1, 0)]
        return without_noise(moved, self._problem.drift) / (self._problem.rate * self._problem.scale)


@dataclass(frozen=True, eq=False, repr=False)
class PocketRun(PerceptronRun):
    """PLA's path, whose answer is the best line on it."""

    kept: Ints  # (T + 1,) the step whose line is in the pocket

    @property
    def answer(self) -> int:
        return int(self.kept[-1])

    def answers(self, steps: Ints) -> Ints:
        return self.kept[steps]

    @property
    def swaps(self) -> Ints:
        """The updates that put a new line in the pocket."""
        return np.flatnonzero(np.diff(self.kept)) + 1


class Options(TypedDict, total=False):
    """The rarer settings of `pla` and `pocket`."""

    start: ArrayLike | None  # (*w, b); zero by default
    on_line: str  # an `OnLine`; "mistake" by default
    picks: Sequence[int]  # rows to correct before the order takes over; each must be a mistake in its turn
    bias: bool  # False leaves b out, so that the line passes through the origin
    x0: float  # the constant feature, whose weight w₀ makes b = x₀·w₀; 1 by default
    passes: int | None  # the most passes over the rows, in an order that makes passes
    exact: bool  # False computes in plain floats, as scikit-learn does, so that rounding decides a tie
    effort: float  # the bound on the separability check


def pla(
    X: ArrayLike,
    y: ArrayLike,
    order: str = "cyclic",
    rate: float = 1,
    budget: int | None = None,
    seed: int = 0,
    **options: Unpack[Options],
) -> PerceptronRun:
    """Run the perceptron on X (n, d) and y (n,), in an `Order`, until it makes no mistake or for `budget` updates."""
    return _train(X, y, order, rate, budget, seed, **options)[0]


def pocket(
    X: ArrayLike,
    y: ArrayLike,
    order: str = "cyclic",
    rate: float = 1,
    budget: int | None = None,
    seed: int = 0,
    **options: Unpack[Options],
) -> PocketRun:
    """Run `pla`, and answer with the first line on its path that has the fewest mistakes."""
    path, kept = _train(X, y, order, rate, budget, seed, **options)
    return PocketRun(**vars(path), kept=kept)


def _train(
    X: ArrayLike,
    y: ArrayLike,
    order: str,
    rate: float,
    budget: int | None,
    seed: int,
    start: ArrayLike | None = None,
    on_line: str = "mistake",
    picks: Sequence[int] = (),
    bias: bool = True,
    x0: float = 1,
    passes: int | None = None,
    exact: bool = True,
    effort: float = EFFORT,
) -> tuple[PerceptronRun, Ints]:
    X, y = labelled_points(X, y)
    problem = exact_problem(X, start, rate, bias, x0, exact)
    picks = [whole_number(row, "a pick") for row in picks]
    pick = Picker(Order(order), len(X), whole_number(seed, "seed", 2**32 - 1), picks)
    rule = OnLine(on_line)
    ties = problem.ties(y, rule)
    choose = pick if picks else pick.follow
    steps = perceptron_steps(problem.quick_rows, y, problem.start, problem.rate, choose, ties, problem.dot)
    if order == Order.BATCH:
        steps = _then_in_batches(islice(steps, len(picks) + 1), problem, y, ties)
    budget = update_budget(Order(order), budget, passes, len(X))
    steps = pick.within_passes(steps, passes)

    path, kept, counts, losses, picked, before, after = _record(steps, problem.noise, budget)
    if counts[-1] == 0 and len(picks) >= len(path):
        raise BadPick(len(path) - 1, picks[len(path) - 1])

    rows = picked[1:]
    run = PerceptronRun(
        ending=Ending.CONVERGED if counts[-1] == 0 else why_unfinished(X, y, bias, effort),
        mistakes=counts,
        losses=problem.scores(losses),
        lines=problem.weights(path),
        picked=rows,
        scores_before=problem.scores(y[rows] * before[1:]),
        scores_after=problem.scores(y[rows] * after[1:]),
        _problem=problem,
        _path=path,
        _y=y,
        rule=rule,
        order=Order(order),
        seed=seed,
    )
    return run, kept


def update_budget(order: Order, budget: int | None, passes: int | None, rows: int) -> int:
    """The most updates. A limit on passes replaces the default."""
    default = BUDGET
    if passes is not None:
        if not order.makes_passes:
            raise ValueError("passes needs the cyclic, the shuffled or the reshuffled order")
        default = whole_number(passes, "passes") * rows
    return default if budget is None else whole_number(budget, "budget")


def exact_problem(
    X: Floats, start: ArrayLike | None, rate: float, bias: bool, x0: float, exact: bool = True
) -> ScaledProblem:
    in_units = to_whole_numbers if exact else in_plain_floats
    problem = in_units(X, starting_line(start, X.shape[1]), positive_number(rate, "rate"), _constant(x0))
    if not bias:
        if problem.start[-1]:
            raise ValueError("start must end in a bias of 0 when bias is False")
        problem.rows[:, -1] = 0
    return problem


def _then_in_batches(given: Iterable[Step], problem: ScaledProblem, y: Floats, ties: Floats | None) -> Iterator[Step]:
    """The start and the given picks, and batch descent from where they end."""
    for last in given:
        yield last
    yield from islice(batch_steps(problem.rows, y, last.w, problem.rate, ties, problem.dot), 1, None)


def _record(steps: Iterable[Step], noise: Floats, budget: int) -> list[NDArray[Any]]:
    """For each step: w, the pocket's step, the mistakes, the loss, the pick, and its margin before and after.

    Margins are measured a block of steps at a time. One step at a time is slow, and all at once could fill the memory.
    """
    rows, is_exact = len(noise), not noise.any()
    with_pocket, previous, size = pocket_steps(islice(steps, budget + 1)), np.zeros(rows), 1 + MARGINS_AT_ONCE // rows
    blocks: list[tuple[Any, ...]] = []
    while block := list(islice(with_pocket, size)):
        progress.report(len(blocks) * size / (budget + 1))
        some, kept = zip(*block, strict=True)
        path, picks, margins, counts = zip(*some, strict=True)
        picked = np.array(picks)
        table, t = np.concatenate([previous, *margins]).reshape(-1, rows), np.arange(len(picked))
        if not is_exact:
            table *= np.abs(table) > noise
        before, after = np.where(picked < 0, np.nan, table[[t, t + 1], picked])
        blocks.append((np.array(path), kept, counts, -np.minimum(table[1:], 0).sum(axis=1), picked, before, after))
        previous = margins[-1]
    return [np.concatenate(column) for column in zip(*blocks, strict=True)]


def why_unfinished(X: Floats, y: Floats, bias: bool, effort: float = EFFORT) -> Ending:
    if not bias:  # A line through the origin also separates the points' mirror images.
        X, y = np.vstack([X, -X]), np.append(y, -y)
    return Ending.unfinished(separable(X, y, effort))


def starting_line(start: ArrayLike | None, features: int) -> Floats:
    line = np.zeros(features + 1) if start is None else numbers(start, "start")
    if line.shape != (features + 1,):
        raise ValueError(f"start must hold {features} weights and then the bias")
    return line


def _constant(x0: float) -> float:
    value = numbers(x0, "x0")
    if value.ndim or not value:
        raise ValueError("x0 must be one number, and not 0; for a line through the origin, use bias=False")
    return float(value)
