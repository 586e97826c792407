"""What one convention makes of a trace: where it stops being PLA, and the slip that would explain that."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..conventions import FIXED_ORDERS, Convention
from ..mistakes import line_scores
from ..training import BUDGET, PerceptronRun, exact_problem, starting_line
from .following import follow
from .printed import Printed

LOOK_AHEAD = 50  # updates


class TraceSlip(StrEnum):
    BIAS_NOT_UPDATED = "bias_not_updated"
    SUBTRACTED = "subtracted"
    BIAS_SIGN = "bias_sign"
    LABEL_IGNORED = "label_ignored"
    NOT_A_MISTAKE = "not_a_mistake"
    STOPPED_EARLY = "stopped_early"
    UNKNOWN = "unknown"


# What each slip multiplies the right change of w, and of b, by.
FACTORS = [
    (TraceSlip.BIAS_NOT_UPDATED, 1, 0),
    (TraceSlip.BIAS_SIGN, 1, -1),
    (TraceSlip.SUBTRACTED, -1, -1),
    (TraceSlip.SUBTRACTED, -1, 1),
    (TraceSlip.SUBTRACTED, -1, 0),
]


@dataclass(frozen=True, eq=False, repr=False)
class Finding:
    X: Floats
    y: Floats
    printed: Printed
    convention: Convention
    picked: list[int]  # the row that each legal update corrected
    line: Floats  # the exact (*w, b) after those
    wrong: Bools  # and its mistakes
    is_sure: bool
    slip: TraceSlip | None = None
    row: int | None = None  # the point that the slip is about
    holds_w0: bool = False  # whether the rows end in the constant feature's weight, and not in b

    @property
    def ok(self) -> bool:
        """Whether every update is legal, and the trace ends with no mistake or at the budget."""
        return self.slip is None

    @property
    def update(self) -> int | None:
        """The first that is not legal, or is missing, from 1."""
        return None if self.ok else len(self.picked) + 1

    @property
    def rank(self) -> tuple[int, ...]:
        """Of several readings of one trace, the highest is the likeliest. One legal update can be chance."""
        is_known = self.slip is not TraceSlip.UNKNOWN
        return self.ok, max(len(self.picked), 1), is_known, len(self.picked), self.row is not None

    @property
    def is_past_the_budget(self) -> bool:
        return self.slip is TraceSlip.UNKNOWN and len(self.picked) == self.convention.budget

    @property
    def ends_on_a_hidden_tie(self) -> bool:
        """A right program can take a score of exactly 0 for 1e-16, unless its numbers are binary fractions."""
        are_all_ties = self.wrong.any() and not line_scores(self.line, self.X[self.wrong]).any()
        return bool(self.picked and self.line.any() and are_all_ties and (self.moves * 2**20 % 1).any())

    @property
    def has_drifted(self) -> bool:
        """Whether the point that was no mistake is one by the program's own last row."""
        if self.slip is not TraceSlip.NOT_A_MISTAKE or self.row is None or not self.picked:
            return False
        own = self.printed.lines[len(self.picked) - 1]
        return bool(self.y[self.row] * line_scores(own, self.X[[self.row]])[0] < 0)

    @cached_property
    def moves(self) -> Floats:
        """What correcting each point adds to (*w, b)."""
        how = self.convention
        rows = np.column_stack([self.X, np.full(len(self.X), how.bias * how.x0**2)])
        return np.asarray(how.rate * self.y[:, None] * rows)

    @property
    def legal_row(self) -> int | None:
        """A mistake that the next update could correct: the slip's own point, if that is one."""
        if self.ok or not self.wrong.any() or self.is_past_the_budget:
            return None
        return self.row if self.row is not None and self.wrong[self.row] else int(self.wrong.argmax())

    @cached_property
    def run(self) -> PerceptronRun:
        """The legal updates and then, where the trace goes wrong, one that would have been legal."""
        picks = self.picked if self.legal_row is None else [*self.picked, self.legal_row]
        return replace(self.convention, passes=None, budget=len(picks)).run(self.X, self.y, picks)


def examine(X: Floats, y: Floats, printed: Printed, convention: Convention) -> Finding:
    found = _as_far_as_it_is_legal(X, y, printed, convention)
    legal = len(found.picked)
    if legal < len(printed.lines):
        slip, row = _slip(found)
        return replace(found, slip=slip, row=row)
    if not found.wrong.any() or found.ends_on_a_hidden_tie:
        return found
    if legal == (budget := _budget(X, y, convention, legal)):
        return found
    if legal < budget or (convention.budget, convention.passes) == (None, None):
        return replace(found, slip=TraceSlip.STOPPED_EARLY)
    found = _as_far_as_it_is_legal(X, y, printed.first(budget), replace(convention, budget=budget, passes=None))
    return replace(found, printed=printed, slip=TraceSlip.UNKNOWN)


def _as_far_as_it_is_legal(X: Floats, y: Floats, printed: Printed, convention: Convention) -> Finding:
    problem = exact_problem(X, convention.start, convention.rate, convention.bias, convention.x0)
    ties = convention.on_line.ties(y, problem.noise)
    picks, w, is_sure = follow(problem, y, ties, printed)
    is_sure |= len(picks) == len(printed.lines) == (convention.budget or BUDGET)
    for order in () if is_sure else FIXED_ORDERS:  # Their picks can be known, however coarse the rounding.
        run = replace(convention, order=order, passes=None, budget=len(printed.lines)).run(X, y)
        if printed.is_path(run.lines[1:]):
            picks, is_sure = run.picked.tolist(), True
            w = problem.start + problem.rate * y[picks] @ problem.rows[picks]
    return Finding(X, y, printed, convention, picks, problem.weights(w), y * (problem.rows @ w) <= ties, is_sure)


def first_change(X: Floats, printed: Printed, convention: Convention) -> Floats:
    return np.asarray(printed.lines[0] - starting_line(convention.start, X.shape[1]))


def _budget(X: Floats, y: Floats, convention: Convention, updates: int) -> int:
    """Passes are counted as cyclic PLA makes them, and no further than just past the trace's updates."""
    if convention.passes is None:
        return BUDGET if convention.budget is None else convention.budget
    most = updates + 1 if convention.budget is None else min(convention.budget, updates + 1)
    return replace(convention, budget=most).run(X, y).updates


def _slip(found: Finding) -> tuple[TraceSlip, int | None]:
    def explaining(among: Bools, of_w: int, of_b: int) -> Ints:
        factors = np.append(np.full(found.X.shape[1], of_w), of_b)
        return np.flatnonzero(among & found.printed.agrees(found.line + factors * found.moves, len(found.picked) + 1))

    for slip, of_w, of_b in FACTORS:
        for row in explaining(found.wrong, of_w, of_b).tolist():
            return TraceSlip.LABEL_IGNORED if of_w < 0 and _other_class_is_right(found, row) else slip, row
    for row in explaining(~found.wrong, 1, 1).tolist():
        return TraceSlip.NOT_A_MISTAKE, row
    theirs, tolerance = found.printed.lines[len(found.picked)], found.printed.tolerance[len(found.picked)]
    only_b_is_off = found.wrong & (np.abs(found.line + found.moves - theirs) <= tolerance)[:, :-1].all(axis=1)
    return TraceSlip.UNKNOWN, int(only_b_is_off.argmax()) if only_b_is_off.any() else None


def _other_class_is_right(found: Finding, row: int) -> bool:
    """`w += x` moves w the wrong way for one class, and `w -= y*x` for both."""
    others = found.y != found.y[row]
    if found.picked:
        return bool(others[found.picked].all())
    lines, tolerance = found.printed.lines[:LOOK_AHEAD, :-1], found.printed.tolerance[:LOOK_AHEAD, :-1]
    changes = zip(np.diff(lines, axis=0), tolerance[1:] + tolerance[:-1], strict=True)
    moves = found.moves[others, :-1]
    return any((np.abs(moves - change) <= reach).all(axis=1).any() for change, reach in changes)
