"""What a trace tells about the program that printed it: its rate, its order, and a convention that makes it right."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product
from typing import Any

import numpy as np

from .. import progress
from ..arrays import LARGEST, Floats
from ..conventions import COURSES, FIXED_ORDERS, Convention
from ..mistakes import OnLine
from ..orders import Order
from ..run import Ending
from ..training import starting_line, why_unfinished
from .findings import Finding, TraceSlip, examine, moves_of
from .printed import DOUBLE, MOST_DIGITS, NOISE, SINGLE, PrintedTrace, decimals_of

MOST_CANDIDATES = 100  # rates that are compared with the first rows
MOST_RATES = 6  # of those, with which the whole trace is checked
SAMPLE_ROWS = 10
LENGTH_OF_A_FRACTION = 2.5  # A rate such as 1/3 is likelier than one of three decimals, and less so than one of two.
SHORT_RUN = 200  # updates


def likeliest_finding(X: Floats, y: Floats, rows: Floats, convention: Convention, guess_rate: bool = True) -> Finding:
    """The first reading that makes the trace right, or else the one that explains most."""
    best = None
    for finding in _findings(X, y, rows, convention, guess_rate):
        if finding.ok:
            return finding
        if best is None or finding.rank > best.rank:
            best = finding
    assert best
    return best


def _findings(X: Floats, y: Floats, rows: Floats, convention: Convention, guess_rate: bool) -> Iterator[Finding]:
    """The convention's own rate comes first. Where x₀ is not 1, programs often print w₀ for b."""
    start = starting_line(convention.start, X.shape[1])
    shows_b = convention.x0 == 1 or (start[-1] and PrintedTrace.after(start, rows[:1], 1, SINGLE).agrees(start, 1))
    for holds_w0, precision in product([False] if shows_b else [False, True], (DOUBLE, SINGLE)):
        whole = PrintedTrace.after(start, rows, convention.x0 if holds_w0 else 1, precision)
        changes = whole.changes()
        for rate in _rates(X, changes, convention) if guess_rate else [convention.rate]:
            at_rate = replace(convention, rate=rate)
            for printed in progress.reporting(whole.readings(moves_of(X, y, at_rate))):
                finding = replace(examine(X, y, printed, at_rate), holds_w0=holds_w0)
                if rate == convention.rate or (
                    not _leans_on_b(finding) if finding.picked else _is_rate_confirmed(X, changes, rate)
                ):
                    yield finding


def _leans_on_b(finding: Finding) -> bool:
    """Whether a rate fits its only update just because b shows fewer digits than w, as 0.052 fits b = 0.1."""
    printed = finding.printed
    miss = abs(printed.lines[0, -1] - finding.line[-1])
    return len(finding.picked) == 1 and miss > max(printed.tolerance[0, :-1].max(), finding.convention.rate / 10)


def _is_rate_confirmed(X: Floats, printed: PrintedTrace, rate: float) -> bool:
    """One row is weak evidence for a rate: a sum of updates looks like a single update at a rate above 1."""
    return _rows_at(X, printed, rate) > 1 or (len(printed.lines) == 1 and 1 > rate == round(rate, MOST_DIGITS))


def _rows_at(X: Floats, printed: PrintedTrace, rate: float) -> int:
    """For how many of the first rows w moves by this multiple of a point, in either direction."""
    changes = np.diff(printed.lines[:SAMPLE_ROWS, :-1], axis=0, prepend=printed.start[None, :-1])
    reach = 2 * printed.tolerance[:SAMPLE_ROWS, :-1].max(axis=0)
    for count, change in enumerate(changes):
        near = rate * X[np.abs(rate * np.abs(X[:, 0]) - abs(change[0])) <= reach[0]]
        if not any((np.abs(sign * near - change) <= reach).all(axis=1).any() for sign in (1, -1)):
            return count
    return len(changes)


def _rates(X: Floats, printed: PrintedTrace, convention: Convention) -> Iterator[float]:
    """Rates to try: the convention's, and then the simplest that explain the first change and fit the most rows."""
    yield convention.rate
    if not len(printed.lines):
        return
    changes = np.diff(printed.lines[:SAMPLE_ROWS], axis=0, prepend=printed.start[None])
    # Each change is of two rounded rows, but for the first, if the start is exact.
    tolerance = 2 * printed.tolerance[: len(changes)]
    if not printed.start.any() or decimals_of(printed.start) < printed.decimals:
        tolerance[0] /= 2
    row = int((np.abs(changes) > tolerance)[:, :-1].any(axis=1).argmax())  # A point at the origin moves only b.
    constant = np.array([[convention.constant**2]])
    rates = [
        *sorted(_multiples(constant, changes[0, -1:], tolerance[0, -1:], printed.decimals)),
        *sorted(_multiples(X, changes[row, :-1], tolerance[row, :-1], printed.decimals)),
    ]
    simplest = dict.fromkeys(rate for _length, rate in rates if 1 / LARGEST < rate < LARGEST)
    simplest.pop(convention.rate, None)
    rows = {rate: _rows_at(X, printed, rate) for rate in islice(simplest, MOST_CANDIDATES)}
    most = max([_rows_at(X, printed, convention.rate), *rows.values()])
    yield from [rate for rate in rows if rows[rate] == most][:MOST_RATES]


def _multiples(steps: Floats, change: Floats, tolerance: Floats, decimals: int) -> Iterator[tuple[float, float]]:
    """Yield (decimals, rate) for each short rate at which one of these steps gives ±change."""
    ratios = steps @ change / np.maximum((steps * steps).sum(axis=1), np.finfo(float).tiny)
    near = (np.abs(ratios[:, None] * steps - change) <= 2 * np.linalg.norm(tolerance)).all(axis=1) & (ratios != 0)
    steps, ratios = steps[near], ratios[near]

    def matching_rates(length: float, short: Floats, reach: Floats | float) -> Iterator[tuple[float, float]]:
        rates = np.unique(np.abs(short[(np.abs(short[:, None] * steps - change) <= reach).all(axis=1)]))
        return ((length, rate) for rate in rates[:MOST_CANDIDATES].tolist())

    for count in range(decimals + 3):
        # A rate with more decimals than the trace shows could be made to fit nearly any row, so it must fit exactly.
        yield from matching_rates(count, ratios.round(count), tolerance if count <= decimals else NOISE)
    # A rate of 1/k counts only if the printed digits distinguish it from 1/(k + 1).
    inverses = np.rint(1 / np.clip(np.abs(ratios), 1 / LARGEST, 1))
    is_distinct = np.abs(steps).max(axis=1) > 4 * inverses**2 * tolerance.max()
    yield from matching_rates(LENGTH_OF_A_FRACTION, np.sign(ratios) * is_distinct / inverses, tolerance)


def matching_orders(finding: Finding) -> tuple[Convention, list[Order]]:
    """The fixed orders that make just these updates, and under which rule for a point on the line."""
    for rule in dict.fromkeys([finding.convention.on_line, *OnLine]):
        convention = replace(finding.convention, on_line=rule)
        candidates = [replace(convention, order=order) for order in FIXED_ORDERS]
        if orders := [each.order for each in candidates if _matches_trace(_without_origin(finding, each), each)]:
            return convention, orders
    return finding.convention, []


def courses_of(finding: Finding) -> list[str]:
    """The courses whose PLA makes exactly these updates and then stops, with the student's number of passes."""

    def ends_there(finding: Finding, course: Convention) -> bool:
        passes = course.passes and (finding.convention.passes or course.passes)
        own = replace(course, rate=finding.convention.rate, passes=passes, budget=len(finding.picked) + 1)
        return _matches_start(finding, own, SHORT_RUN) and finding.printed.is_path(
            own.run(finding.X, finding.y).lines[1:]
        )

    return [name for name, course in COURSES.items() if ends_there(_without_origin(finding, course), course)]


def _without_origin(finding: Finding, convention: Convention) -> Finding:
    """Drop points at the origin. In cyclic order with no b, their updates change nothing and may not be printed."""
    moving = finding.is_moving
    updates = moving[finding.picked]
    if convention.bias or convention.order is not Order.CYCLIC or moving.all() or not updates.any():
        return finding
    picked = (moving.cumsum() - 1)[finding.picked][updates].tolist()
    printed = finding.printed.first(len(updates)).only(updates)
    return replace(
        finding, X=finding.X[moving], y=finding.y[moving], wrong=finding.wrong[moving], picked=picked, printed=printed
    )


def _matches_start(finding: Finding, convention: Convention, most: int) -> bool:
    """Whether it makes the trace's first updates. This is a quick test, which most conventions fail."""
    count = min(len(finding.picked), most)
    run = replace(convention, passes=None, budget=count).run(finding.X, finding.y)
    return finding.printed.first(count).is_path(run.lines[1:])


def _matches_trace(finding: Finding, convention: Convention) -> bool:
    if not _matches_start(finding, convention, SHORT_RUN):
        return False
    run = replace(convention, passes=None, budget=len(finding.picked)).run(finding.X, finding.y)
    agrees_on_the_end = finding.ends_on_a_hidden_tie or bool(run.mistakes[-1]) == finding.wrong.any()
    return agrees_on_the_end and finding.printed.is_path(run.lines[1:])


def other_convention(finding: Finding, rows: Floats, guess_rate: bool) -> dict[str, Any]:
    """One setting that would make the whole trace right, if there is such a setting."""
    X, y = finding.X, finding.y
    for change in _candidate_changes(finding, rows):
        if likeliest_finding(X, y, rows, replace(finding.convention, **change), guess_rate).ok:
            return change
    if finding.is_past_the_budget:
        return {
            "budget": len(finding.printed.lines)
        }  # Every update is legal, or the first other would have been named.
    if finding.lacks_a_row and finding.picked:
        cyclic = replace(finding.convention, order=Order.CYCLIC, passes=None, budget=len(finding.picked) + 1).run(X, y)
        ends = np.cumsum(cyclic.updates_per_pass).tolist()
        if len(finding.picked) in ends and finding.printed.is_path(cyclic.lines[1:-1]):
            return {"passes": ends.index(len(finding.picked)) + 1}
        never_ends = why_unfinished(X, y, finding.convention.bias) is Ending.INSEPARABLE
        return {"budget": len(finding.picked)} if never_ends else {}
    return {}


def _candidate_changes(finding: Finding, rows: Floats) -> Iterator[dict[str, Any]]:
    convention = finding.convention
    if finding.slip in (TraceSlip.STOPPED_EARLY, TraceSlip.NOT_A_MISTAKE, TraceSlip.TEST_WITHOUT_LABEL):
        yield from ({"on_line": rule} for rule in OnLine if rule is not convention.on_line)
    if finding.picked or not len(finding.printed.lines):
        return
    if not rows[:, -1].any() and convention.bias and convention.start is None:
        yield {"bias": False}
    if rows[:, -1].any() and not convention.bias:
        yield {"bias": True}
    if convention.start is not None:
        yield {"start": None}
    if len(finding.printed.lines) > 1 and (convention.bias or not rows[0, -1]):
        yield {"start": tuple(rows[0].tolist())}
    # At η = 1 the first update adds y·x₀ to w₀, and y·x₀² to b. A program may print either.
    if convention.bias and (step := abs(float(finding.printed.lines[0, -1] - finding.printed.start[-1]))):
        yield from ({"x0": x0} for x0 in dict.fromkeys([round(step**0.5, 6), step, -1.0, 1.0]) if x0)
