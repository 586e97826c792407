"""Rows that were printed once a pass. They do not show the updates, so they are compared with cyclic PLA's own."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from ..arrays import Floats, Ints
from ..conventions import Convention
from ..mistakes import OnLine
from ..orders import Order
from .printed import NOISE, implied_rate, rounding_of

FIRST_PASSES = 4  # are enough to recognise such rows
EFFORT = 2 * 10**7  # multiplications for those. One pass over a large table could take minutes.


@dataclass(frozen=True, eq=False)
class PassMatch:
    rate: float
    path: Floats  # PLA's lines, from the start
    ends: Ints  # for each of the first rows, the update that it shows
    passes: int  # how many of those rows end a pass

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

    def matching(self, rows: Floats, whole: bool = False) -> PassMatch | None:
        """The run whose passes end at most of the first rows. These may leave b out."""
        rows = rows if whole else rows[:FIRST_PASSES]
        if len(rows) < 2 or np.isnan(rows).any() or (whole and not self.matching(rows)):
            return None
        budget = self.most if whole else min(self.most, max(100, EFFORT // self.X.size))
        passes = len(rows) if whole else FIRST_PASSES
        best = None
        for match in self._matches(rows, passes, budget):
            if match.passes > (best.passes if best else 0):
                best = match
            if len(match.ends) == len(rows):
                break
        return best

    def _matches(self, rows: Floats, passes: int, budget: int) -> Iterator[PassMatch]:
        features, given = self.X.shape[1], self.convention
        padded = np.pad(rows, ((0, 0), (0, features + 1 - rows.shape[1])))
        tolerance = rounding_of(padded)[:, : rows.shape[1]]
        for rule, exact in [(given.on_line, True), (given.on_line, False), *((each, True) for each in OnLine)]:
            path, ends = self._run(replace(given, on_line=rule, exact=exact, passes=passes, budget=budget))
            for skip in (1, 0):  # The first row may be the start.
                ours = path[ends[skip : skip + len(rows)], : rows.shape[1]]
                scales = [1.0]
                for row in {min(1, len(rows) - 1), min(len(rows), FIRST_PASSES) - 1} if self.guess_rate else ():
                    scales.append((implied_rate(ours[row] / given.rate, rows[row], tolerance[row]) or 0) / given.rate)
                for scale in filter(None, dict.fromkeys(scales)):
                    agrees = (np.abs(scale * ours - rows) <= tolerance + NOISE).all(axis=1)
                    count = int(np.append(agrees, False).argmin())
                    yield PassMatch(scale * given.rate, scale * path, ends[skip : skip + count], count + skip - 1)

    def _ends(self, convention: Convention) -> tuple[Floats, Ints]:
        """The path, and its update at the start and after each pass. Once the run is over, that stays the same."""
        budget = min(convention.budget or 0, self.convention.budget or self.most)
        run = replace(convention, order=Order.CYCLIC, budget=budget).run(self.X, self.y)
        ends = np.cumsum([0, *run.updates_per_pass])
        return run.lines, np.pad(ends, (0, max(0, (convention.passes or 0) + 1 - len(ends))), "edge")
