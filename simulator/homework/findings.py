"""Check a trace under one convention: find its first illegal update, and the bug that would explain it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import accumulate

import numpy as np

from .. import progress
from ..arrays import Bools, Floats, Ints
from ..conventions import FIXED_ORDERS, Convention
from ..exact import ScaledProblem
from ..mistakes import OnLine, line_scores
from ..orders import Order
from ..training import BUDGET, PerceptronRun, exact_problem
from .following import follow, kinds_of
from .passes import out_of_turn, stop_in_any_order, stop_in_turn
from .printed import PrintedTrace, decimals_of
from .rounding import FloatReplay

LOOK_AHEAD = 50  # updates


class TraceSlip(StrEnum):
    BIAS_NOT_UPDATED = "bias_not_updated"
    SUBTRACTED = "subtracted"
    BIAS_SIGN = "bias_sign"
    LABEL_IGNORED = "label_ignored"
    NOT_A_MISTAKE = "not_a_mistake"
    STOPPED_EARLY = "stopped_early"
    TEST_WITHOUT_LABEL = "test_without_label"
    X_LEFT_OUT = "x_left_out"
    OUT_OF_ORDER = "out_of_order"
    UNKNOWN = "unknown"


# What each slip multiplies the right change of w, and of b, by.
FACTORS = [
    (TraceSlip.BIAS_NOT_UPDATED, 1, 0),
    (TraceSlip.BIAS_SIGN, 1, -1),
    (TraceSlip.SUBTRACTED, -1, -1),
    (TraceSlip.SUBTRACTED, -1, 1),
]


@dataclass(frozen=True, eq=False, repr=False)
class Finding:
    X: Floats
    y: Floats
    printed: PrintedTrace
    convention: Convention
    picked: list[int]  # the row that each legal update corrected
    line: Floats  # the exact (*w, b) after those
    wrong: Bools  # and its mistakes
    is_sure: bool
    breaks_a_tie: bool  # whether a point on the line was corrected against the rule, which rounding can cause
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
        changes = int(self.is_moving[self.picked].sum())
        return self.ok, max(changes, 1), is_known, changes, not is_known and self.row is not None

    @property
    def lacks_a_row(self) -> bool:
        """Whether it ends too early, with every update legal."""
        return not self.ok and len(self.picked) == len(self.printed.lines)

    @property
    def corrects_no_mistake(self) -> bool:
        return self.slip in (TraceSlip.NOT_A_MISTAKE, TraceSlip.TEST_WITHOUT_LABEL) and not self.lacks_a_row

    @property
    def is_past_the_budget(self) -> bool:
        return self.slip is TraceSlip.UNKNOWN and len(self.picked) == self.convention.budget

    @property
    def ends_on_a_hidden_tie(self) -> bool:
        """Whether the only mistakes that an update could mend are points on the line, which rounding can hide."""
        left = self.wrong & self.is_moving
        if not left.any() or not self.line.any() or line_scores(self.line, self.X[left]).any():
            return False
        return bool(FloatReplay(self.X, self.y, self.convention, self.picked).can_miss(-1, left)[left].all())

    @property
    def ends_on_the_origin(self) -> bool:
        """With no b, a point at the origin stays a mistake, and correcting it changes nothing."""
        return bool(self.wrong.any() and not self.is_moving[self.wrong].any())

    @property
    def has_drifted(self) -> bool:
        """Whether the point that was no mistake is one by the program's own last row."""
        if self.slip is not TraceSlip.NOT_A_MISTAKE or self.row is None or not self.picked:
            return False
        own = self.printed.lines[len(self.picked) - 1]
        return bool(self.y[self.row] * line_scores(own, self.X[[self.row]])[0] < 0)

    @property
    def moves(self) -> Floats:
        """Each point's update. It is not cached, since it is as large as X."""
        return moves_of(self.X, self.y, self.convention)

    @cached_property
    def is_moving(self) -> Bools:
        """Whether correcting each point changes the line."""
        return np.asarray(self.X.any(axis=1) | self.convention.bias)

    @property
    def legal_row(self) -> int | None:
        """A mistake that the next update could correct: the slip's own point, if that is one."""
        if self.ok or not self.wrong.any() or self.is_past_the_budget:
            return None
        if self.row is not None and self.wrong[self.row]:
            return self.row
        return int((self.wrong if self.ends_on_the_origin else self.wrong & self.is_moving).argmax())

    @cached_property
    def run(self) -> PerceptronRun:
        """The legal updates and then, where the trace goes wrong, one that would have been legal."""
        picks = self.picked if self.legal_row is None else [*self.picked, self.legal_row]
        rule = OnLine.MISTAKE if self.breaks_a_tie else self.convention.on_line
        return replace(self.convention, on_line=rule, passes=None, budget=len(picks)).run(self.X, self.y, picks)


def moves_of(X: Floats, y: Floats, convention: Convention) -> Floats:
    """What correcting each point adds to (*w, b)."""
    rows = np.column_stack([X, np.full(len(X), convention.constant**2)])
    return np.asarray(convention.rate * y[:, None] * rows)


def examine(X: Floats, y: Floats, printed: PrintedTrace, convention: Convention) -> Finding:
    problem = exact_problem(X, convention.start, convention.rate, convention.bias, convention.x0)

    def after(picks: list[int], is_sure: bool) -> Finding:
        line, wrong = _line_after(picks, y, problem, convention)
        return Finding(X, y, printed, convention, picks, line, wrong, is_sure, breaks_a_tie)

    picks, is_sure = _legal_picks(X, y, problem, printed, convention)
    picks_with_ties = [] if len(picks) == len(printed.lines) else _picks_with_ties(X, y, problem, printed, convention)
    breaks_a_tie = len(picks_with_ties) > len(picks)
    finding = after(picks_with_ties if breaks_a_tie else picks, is_sure)
    if finding.picked and _never_moves_b(finding):
        return _with_slip(after([], is_sure), TraceSlip.BIAS_NOT_UPDATED, finding.picked[0])
    if len(finding.picked) < len(printed.lines):
        return _with_slip(finding, *_slip(finding))
    stop = _stop(finding, problem)
    if stop >= len(finding.picked):
        return finding if stop == len(finding.picked) else replace(finding, slip=TraceSlip.STOPPED_EARLY)
    at_budget = replace(convention, budget=stop, passes=None)
    return replace(after(finding.picked[:stop], True), convention=at_budget, slip=TraceSlip.UNKNOWN)


def _with_slip(finding: Finding, slip: TraceSlip, row: int | None) -> Finding:
    """Record the slip. A constant b is uncertain evidence if its step is smaller than the last printed digit."""
    digit = 10.0**-finding.printed.decimals
    is_rounded = 0 < finding.printed.decimals < decimals_of(finding.moves[:, :-1])
    is_hidden = slip is TraceSlip.BIAS_NOT_UPDATED and is_rounded and abs(finding.moves[0, -1]) < 0.9 * digit
    return replace(finding, slip=slip, row=row, is_sure=finding.is_sure and not is_hidden)


def _legal_picks(
    X: Floats, y: Floats, problem: ScaledProblem, printed: PrintedTrace, convention: Convention
) -> tuple[list[int], bool]:
    """The picks of the longest legal prefix of the trace, and whether rounding leaves any doubt about it."""
    picks, is_sure = follow(problem, y, convention.on_line.ties(y, problem.noise), printed)
    is_sure |= len(picks) == len(printed.lines) == (convention.budget or BUDGET)
    for order in () if is_sure else FIXED_ORDERS:  # Their picks can be known, however coarse the rounding.
        run = replace(convention, order=order, passes=None, budget=len(printed.lines)).run(X, y)
        if printed.is_path(run.lines[1:]):
            return run.picked.tolist(), True
    return picks, is_sure


def _picks_with_ties(
    X: Floats, y: Floats, problem: ScaledProblem, printed: PrintedTrace, convention: Convention
) -> list[int]:
    """Like `_legal_picks`, but a point on the line may be corrected wherever rounding could make it a mistake."""
    if convention.on_line is OnLine.MISTAKE:
        return []
    picks = follow(problem, y, problem.noise, printed).picks
    signed = y[picks, None] * problem.rows[picks]
    path = np.vstack([problem.start, problem.rate * signed]).cumsum(axis=0)
    against = (signed * path[:-1]).sum(axis=1) > convention.on_line.ties(y, problem.noise)[picks]
    floats = FloatReplay(X, y, convention, picks)
    for update in progress.reporting(np.flatnonzero(against).tolist()):
        if not floats.can_miss(update, np.arange(len(X)) == picks[update]).any():
            return picks[:update]
    return picks


def _never_moves_b(finding: Finding) -> bool:
    """Whether b is the same in every row. Such a b shows few digits, so it could be mistaken for a rounded one."""
    printed = finding.printed
    b, before = printed.lines[0, -1], printed.start[-1]
    is_still = abs(b - before) <= abs(b - before - finding.moves[finding.picked[0], -1])
    return bool(finding.convention.bias and is_still and (printed.lines[:, -1] == b).all())


def _stop(finding: Finding, problem: ScaledProblem) -> int:
    """The update after which a legal trace should end. A value past its length means that it ends too early."""
    count, convention = len(finding.picked), finding.convention
    is_done = not finding.wrong.any() or finding.ends_on_a_hidden_tie or finding.ends_on_the_origin
    budget = BUDGET if convention.budget is None else convention.budget
    # Updates that changed nothing count towards the budget too.
    unseen = 0 if finding.is_moving[finding.wrong].all() else finding.printed.repeats
    is_spent = count <= budget <= count + unseen
    if convention.budget is None and convention.passes is None:
        return count if is_done or is_spent else count + 1
    stops = [count if is_done else count + 1]
    if convention.budget is not None:
        stops.append(count if is_spent else budget)
    if convention.passes is not None:
        stops.append(_stop_after_passes(finding, problem, convention.passes))
    return min(stops)


def _stop_after_passes(finding: Finding, problem: ScaledProblem, passes: int) -> int:
    """The update that ends the last pass. Updates that change nothing are ignored: they may not have been printed."""
    updates = np.flatnonzero(finding.is_moving[finding.picked]).tolist()
    picks, kinds = [finding.picked[update] for update in updates], kinds_of(finding.y[:, None] * problem.rows)
    stop = None
    if finding.convention.order not in (Order.SHUFFLED, Order.RESHUFFLED):
        stop = stop_in_turn(kinds, picks, _certain_mistakes(finding, problem, picks), passes)
    if stop is None:
        stop = stop_in_any_order(kinds, picks, _certain_mistakes(finding, problem, picks), passes)
    return [*updates, len(finding.picked), len(finding.picked) + 1][stop]


def _certain_mistakes(finding: Finding, problem: ScaledProblem, picks: list[int]) -> Iterator[Bools]:
    """The points that no right program could pass over, at the start and after each update."""
    signed, convention = finding.y[:, None] * problem.rows, finding.convention
    ties = np.where(finding.is_moving, convention.on_line.ties(finding.y, problem.noise), -np.inf)
    floats = FloatReplay(finding.X, finding.y, convention, picks)
    for update, w in enumerate(accumulate((problem.rate * signed[pick] for pick in picks), initial=problem.start)):
        progress.report()
        wrong = (margins := signed @ w) <= ties
        yield wrong & ~floats.can_miss(update, wrong & (margins >= -problem.noise))


def held_to_its_order(finding: Finding) -> Finding:
    """The finding up to the first legal update that passes over a mistake whose turn it was."""
    X, y, convention = finding.X, finding.y, finding.convention
    problem = exact_problem(X, convention.start, convention.rate, convention.bias, convention.x0)
    updates = np.flatnonzero(finding.is_moving[finding.picked]).tolist()
    picks, kinds = [finding.picked[update] for update in updates], kinds_of(y[:, None] * problem.rows)
    found = out_of_turn(kinds, picks, _certain_mistakes(finding, problem, picks), convention.order is Order.CYCLIC)
    if found is None:
        return finding
    picked = finding.picked[: updates[found[0]]]
    line, wrong = _line_after(picked, y, problem, convention)
    return replace(finding, picked=picked, line=line, wrong=wrong, slip=TraceSlip.OUT_OF_ORDER, row=found[1])


def _line_after(picks: list[int], y: Floats, problem: ScaledProblem, convention: Convention) -> tuple[Floats, Bools]:
    """The exact (*w, b), and its mistakes."""
    w = problem.start + problem.rate * y[picks] @ problem.rows[picks]
    return problem.weights(w), y * (problem.rows @ w) <= convention.on_line.ties(y, problem.noise)


def _slip(finding: Finding) -> tuple[TraceSlip, int | None]:
    moves = finding.moves

    def rows_explained_by(among: Bools, of_w: int, of_b: int) -> Ints:
        factors = np.append(np.full(finding.X.shape[1], of_w), of_b)
        return np.flatnonzero(among & finding.printed.agrees(finding.line + factors * moves, len(finding.picked) + 1))

    for slip, of_w, of_b in FACTORS:
        for row in rows_explained_by(finding.wrong, of_w, of_b).tolist():
            return TraceSlip.LABEL_IGNORED if of_w < 0 and _other_class_is_right(finding, row) else slip, row
    for row in rows_explained_by(~finding.wrong, 1, 1).tolist():
        return TraceSlip.NOT_A_MISTAKE, row
    theirs, tolerance = finding.printed.lines[len(finding.picked)], finding.printed.tolerance[len(finding.picked)]
    only_b_is_off = finding.wrong & (np.abs(finding.line + moves - theirs) <= tolerance)[:, :-1].all(axis=1)
    return TraceSlip.UNKNOWN, int(only_b_is_off.argmax()) if only_b_is_off.any() else None


def _other_class_is_right(finding: Finding, row: int) -> bool:
    """Tell `w += x`, which moves w the wrong way for one class, from `w -= y*x`, which does so for both."""
    others = finding.y != finding.y[row]
    if finding.picked:
        return bool(others[finding.picked].all())
    lines, tolerance = finding.printed.lines[:LOOK_AHEAD, :-1], finding.printed.tolerance[:LOOK_AHEAD, :-1]
    changes = zip(np.diff(lines, axis=0), tolerance[1:] + tolerance[:-1], strict=True)
    moves = finding.moves[others, :-1]
    return any((np.abs(moves - change) <= reach).all(axis=1).any() for change, reach in changes)
