"""Which columns of a printed table are the weights: those whose changes are multiples of the points.

That holds for most wrong programs too, so the choice does not rest on the verdict.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np

from .. import progress
from ..arrays import Bools, Floats
from ..conventions import Convention
from ..training import starting_line
from .by_pass import FIRST_PASSES, PassEnds
from .printed import MOST_DIGITS, rounding_of

SAMPLE = 30  # changes, spread over the table
MOST_FEATURES = 6  # that are compared
MOST_RATES = 8
MOST_SPARE = 40  # columns, beside room for a point and two lines
EFFORT = 10**6  # comparisons for one choice of columns
WITHOUT_X = 0.4  # what a change counts for if it is the same in every weight, as with w += y
COUNTER = 0.3  # and all the changes together, if a weight could be a counter
OPPOSITE_B, STILL_B, COUNTING_B = 0.7, 0.5, 0.1  # what a b with a usual slip counts for, where a right one has 1
DUAL = 0.8  # With few points, w could be read as α. It is seldom meant so.
AT_THE_START = 1.0  # for weights that stay at a start other than zero, which is no chance
LEAST_TRUST = 0.1
ENOUGH = 3  # updates. With fewer, a label or a count of errors can move as b does.


@dataclass(frozen=True)
class Columns:
    weights: tuple[int, ...]
    b: int | None = None
    is_dual: bool = False  # whether the weights are α, one for each point
    score: float = 0.0  # 1 for each change of w that a point explains, and 1 more if b goes with it
    share: float = 0.0  # of the changes of w that are explained
    may_be_b: bool = False  # whether b stays or moves by one step, as it does with the usual slips
    b_counts: bool = False  # whether b could as well be a counter

    @property
    def all(self) -> list[int]:
        return [*self.weights] if self.b is None else [*self.weights, self.b]


class Fit(NamedTuple):
    rate: float
    hits: float  # how many changes of w it explains
    up: Bools  # the changes with which b should rise
    down: Bools


class Locator:
    def __init__(self, X: Floats, y: Floats, convention: Convention, pass_ends: PassEnds) -> None:
        self.X, self.y, self.convention, self.pass_ends = X, y, convention, pass_ends
        self.start = starting_line(convention.start, X.shape[1])
        variety = [-len(np.unique(column)) for column in X[:100].T]
        self.features = np.sort(np.argsort(variety, kind="stable")[:MOST_FEATURES])
        self.steps = np.vstack([y[:, None] * X[:, self.features], np.ones(len(self.features))])

    def lines(self, table: Floats, columns: Columns) -> Floats:
        """(*w, b) for each row. The dual form has w = Σ αᵢyᵢxᵢ, and need not print b."""
        w, b = table[:, columns.weights], np.zeros(len(table))
        if columns.is_dual:
            b = (self.start[-1] + w @ self.y * self.convention.constant**2).round(MOST_DIGITS)
            w = (self.start[:-1] + w * self.y @ self.X).round(MOST_DIGITS)
        return np.column_stack([w, b if columns.b is None else table[:, columns.b]])

    def choices(self, table: Floats) -> Iterator[Columns]:
        """Every way to read the table. Of two with one score, the earlier is the more usual."""
        points, features = self.X.shape
        rounding = cache(lambda column: 2 * rounding_of(np.nan_to_num(table[:SAMPLE, [column, column]])).max())
        for is_dual, length in ((False, features), (True, points)):
            if table.shape[1] > 3 * max(length, features) + MOST_SPARE:
                continue
            for weights in progress.reporting(_windows(table, length)):
                if not np.array_equal(table[:, weights], self.X):  # A program may list its points.
                    yield from self._with_each_b(table, Columns(weights, None, is_dual), rounding)

    def _with_each_b(self, table: Floats, columns: Columns, rounding: Callable[[int], float]) -> Iterator[Columns]:
        first, last = columns.weights[0], columns.weights[-1]
        others = [column for column in range(table.shape[1]) if column not in columns.weights]
        others = sorted(others, key=lambda column: column - last if column > last else first - column + 0.5)
        others, bias = others[:MOST_SPARE], self.convention.bias
        lines = self.lines(table, columns)
        changes = np.diff(lines[:, :-1], axis=0, prepend=self.start[None, :-1])
        moved = np.flatnonzero(changes.any(axis=1))
        size = min(len(moved), SAMPLE, max(ENOUGH, EFFORT // self.steps.size))
        sample = moved[np.linspace(0, len(moved) - 1, size).round().astype(int)]
        reach = 2 * rounding_of(np.nan_to_num(lines[sample][:, [*self.features, -1]]))[:, :-1]
        fits = [*self._fits(changes[sample][:, self.features], reach)]
        hits = max((fit.hits for fit in fits), default=0.0)
        by_pass = (
            self.pass_ends.matching(lines[:, :-1])
            if len(moved) and (hits < max(size, ENOUGH) or first == last)
            else None
        )
        if by_pass and len(by_pass.ends) == FIRST_PASSES:
            by_pass = self.pass_ends.matching(lines[:, :-1], whole=True)
        # A counter changes in every row, and would outweigh true weights that seldom do.
        always_rises = (np.diff(table[:-1, first]) == 1).all() and len(table) > ENOUGH + 1 and first == 0
        is_a_counter = len(table) > 1 and is_counting(table[:, first]) and (first == last or always_rises)
        weight = COUNTER if is_a_counter and (len(others) > 1 or first == last or columns.is_dual) else len(moved)

        trust = 1 if not columns.is_dual else DUAL if (table[:, columns.weights] >= 0).all() else COUNTER

        for b in [*others, None]:
            series = lines[:, -1] if b is None else table[:, b]
            change, counts = np.diff(series, prepend=self.start[-1])[sample], is_counting(series)
            is_still = b is not None and bool((series == self.start[-1]).all())
            scores, may_be_b = [(0.0, 0.0)], is_still
            for fit in (each for each in fits if each.hits >= hits / 2 > 0):
                for step in {fit.rate * self.convention.x0**2, fit.rate * self.convention.x0}:
                    near = min(rounding(last if b is None else b), abs(step) * 0.9) + abs(step) / 1000
                    up, down = np.abs(change - step) <= near, np.abs(change + step) <= near
                    may_be_b |= bool((up | down).all())
                    right = ((fit.up & up) | (fit.down & down)).sum() / size
                    is_opposite = ((fit.up & down) | (fit.down & up)).all()
                    slipped = COUNTING_B if counts else max(right / 3, OPPOSITE_B * is_opposite)
                    merit = right if right > (0.99 if counts else 0.75) else STILL_B if is_still else slipped
                    # A column that changes at every visit has many hits by chance, so its misses count against it.
                    share = fit.hits / size
                    scores.append((share * max(share**2, LEAST_TRUST) * (1 + merit) * weight, share))
            if by_pass and by_pass.passes > 1:
                share = len(by_pass.ends) / len(table)
                scores.append((share * (1 + by_pass.has_b(series)) * len(moved), share))
            if not len(moved) and self.start[:-1].any():
                scores.append((AT_THE_START, 1.0))
            score, share = max(scores)
            score *= trust
            found = replace(columns, b=b, score=round(score, 6), share=share, may_be_b=may_be_b, b_counts=counts)
            acts_as_b = may_be_b and size >= min(ENOUGH, len(others))  # With no b, only such a column is read.
            if b is None:
                # The dual form's own b must not stand in for a wrong one that was printed.
                if not bias or (
                    columns.is_dual
                    and all(each < first and len(table) > 1 and is_counting(table[:, each]) for each in others)
                ):
                    yield found
            elif bias or (b == last + 1 if is_still else acts_as_b and not (counts and b < first)):
                yield found

    def _fits(self, changes: Floats, reach: Floats) -> Iterator[Fit]:
        """One for each likely rate."""
        if not len(changes):
            return
        reach = np.minimum(reach, np.abs(changes).max(axis=1, keepdims=True) / 3)  # or few digits would fit anything
        ratios = changes @ self.steps.T / np.maximum((self.steps**2).sum(axis=1), np.finfo(float).tiny)
        misses = np.abs(ratios[:, :, None] * self.steps - changes[:, None])
        rows, points = np.nonzero((misses <= 2 * reach.max(axis=1)[:, None, None]).all(axis=2) & (ratios != 0))
        found = np.abs(ratios[rows, points])
        _logs, firsts, counts = np.unique(np.log(found).round(2), return_index=True, return_counts=True)
        likeliest = found[firsts[np.argsort(-counts, kind="stable")[:MOST_RATES]]].tolist()
        for rate in dict.fromkeys([self.convention.rate, *(float(f"{each:.2g}") for each in likeliest), *likeliest]):
            misses = np.abs(np.sign(ratios[rows, points, None]) * rate * self.steps[points] - changes[rows])
            fit = (misses <= reach[rows]).all(axis=1)
            labels = np.append(self.y, 0)[points] * np.sign(ratios[rows, points])
            up, down, plain = (np.bincount(rows[fit & (labels == each)], None, len(changes)) > 0 for each in (1, -1, 0))
            yield Fit(rate, float(np.maximum(up | down, WITHOUT_X * plain).sum()), up, down)


def is_counting(series: Floats) -> bool:
    """Whether it could number the updates or the passes."""
    rises = series[1:] - series[:-1]
    return bool(series[0] in (0, 1) and series[-1] and ((rises == 0) | (rises == 1)).all())


def _windows(table: Floats, length: int) -> list[tuple[int, ...]]:
    """Weights stand side by side, or have constants between them. The last come first."""
    every = np.arange(table.shape[1])
    filled = ~np.isnan(table).all(axis=0)
    varying = filled & (table != table[0]).any(axis=0)
    pools = every, every[filled], every[varying]
    windows = (tuple(pool[at : at + length].tolist()) for pool in pools for at in range(len(pool) - length, -1, -1))
    return list(dict.fromkeys(windows))
