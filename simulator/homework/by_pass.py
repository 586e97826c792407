"""Rows that were printed once a pass. They do not show the updates, so they are compared with cyclic PLA's own."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from .. import progress
from ..arrays import Floats, Ints
from ..conventions import Convention
from ..mistakes import OnLine
from ..orders import Order
from .findings import moves_of
from .printed import NOISE, PrintedTrace, implied_rate, rounding_of

FIRST_PASSES = 4  # are enough to recognise such rows
EFFORT = 2 * 10**7  # multiplications for those. One pass over a large table could take minutes.
MOST_SUMMED = 12  # points, of which every subset is added up


@dataclass(frozen=True, eq=False)
class PassMatch:
    rate: float
    path: Floats  # PLA's lines, from the start
    ends: Ints  # for each of the first rows, the update that it shows
    passes: int  # how many of those rows end a pass
    next_end: Floats  # where PLA ends the pass after those

    def has_b(self, series: Floats) -> bool:
        ours = self.path[self.ends]
        theirs = np.column_stack([ours[:, :-1], np.nan_to_num(series[: len(ours)])])
        return bool((np.abs(ours - theirs) <= rounding_of(theirs)).all())


class PassEnds:
    def __init__(self, X: Floats, y: Floats, convention: Convention, guess_rate: bool, most: int) -> None:
        """A run is followed for `most` updates."""
        self.X, self.y, self.most = X, y, most
        self.convention, self.guess_rate = convention, guess_rate and convention.start is None
        self._run = cache(self._ends)

    def matching(self, rows: Floats, whole: bool = False, least: int = 1) -> PassMatch | None:
        """The run whose passes end at most of the first rows, and at `least` so many. These may leave b out."""
        rows = rows if whole else rows[:FIRST_PASSES]
        if len(rows) < 2 or np.isnan(rows).any() or (whole and not self.matching(rows)):
            return None
        budget = self.most if whole else min(self.most, max(100, EFFORT // self.X.size))
        passes = len(rows) if whole else FIRST_PASSES
        best = None
        for match in self._matches(rows, passes, budget):
            if match.passes > (best.passes if best else least - 1):
                best = match
            if len(match.ends) == len(rows):
                break
        return best

    def could_be_shuffled(self, printed: PrintedTrace, rate: float) -> bool:
        """Whether each change adds up the updates of different points, and some change those of several."""
        if len(self.X) > MOST_SUMMED:  # Then no shuffled pass is likely to be taken for anything else.
            return False
        subsets = np.arange(2 ** len(self.X))[:, None] >> np.arange(len(self.X)) & 1
        sums = subsets @ moves_of(self.X, self.y, replace(self.convention, rate=rate))
        sizes, most = subsets.sum(axis=1), 0
        changes = np.diff(printed.lines, axis=0, prepend=printed.start[None])
        for change, tolerance in zip(progress.reporting(changes), printed.tolerance, strict=True):
            fits = (np.abs(sums - change) <= np.minimum(2 * tolerance, np.abs(change).max() / 3) + NOISE).all(axis=1)
            if not fits.any():
                return False
            most = max(most, sizes[fits].min())
        return most > 1

    def _matches(self, rows: Floats, passes: int, budget: int) -> Iterator[PassMatch]:
        features, given = self.X.shape[1], self.convention
        padded = np.pad(rows, ((0, 0), (0, features + 1 - rows.shape[1])))
        tolerance = rounding_of(padded)[:, : rows.shape[1]]
        for rule, exact in [(given.on_line, True), (given.on_line, False), *((each, True) for each in OnLine)]:
            path, ends = self._run(replace(given, on_line=rule, exact=exact, passes=passes, budget=budget))
            for skip in (1, 0):  # The first row may be the start.
                ours = path[ends[skip : skip + len(rows)], : rows.shape[1]]
                scales = [1.0]
                for row in {0, 1, min(len(rows), FIRST_PASSES) - 1} if self.guess_rate else ():
                    scales.append((implied_rate(ours[row] / given.rate, rows[row], tolerance[row]) or 0) / given.rate)
                for scale in filter(None, dict.fromkeys(scales)):
                    agrees = (np.abs(scale * ours - rows) <= tolerance + NOISE).all(axis=1)
                    count = int(np.append(agrees, False).argmin())
                    shown, after = ends[skip : skip + count], ends[min(skip + count, len(ends) - 1)]
                    yield PassMatch(scale * given.rate, scale * path, shown, count + skip - 1, scale * path[after])

    def _ends(self, convention: Convention) -> tuple[Floats, Ints]:
        """The path, and its update at the start and after each pass. Once the run is over, that stays the same."""
        budget = min(convention.budget or 0, self.convention.budget or self.most)
        run = replace(convention, order=Order.CYCLIC, budget=budget).run(self.X, self.y)
        ends = np.cumsum([0, *run.updates_per_pass])
        return run.lines, np.pad(ends, (0, max(0, (convention.passes or 0) + 1 - len(ends))), "edge")
