"""What a trace tells about the program that printed it: its rate, its order, and a convention that makes it right."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product
from typing import Any

import numpy as np

from ..arrays import LARGEST, Floats
from ..conventions import COURSES, FIXED_ORDERS, Convention
from ..mistakes import OnLine
from ..orders import Order
from ..run import Ending
from ..training import starting_line, why_unfinished
from .findings import Finding, TraceSlip, examine, moves_of
from .printed import DOUBLE, MOST_DIGITS, NOISE, SINGLE, Printed, decimals_of

MOST_CANDIDATES = 100  # rates that are held against the first rows
MOST_RATES = 6  # that the trace is then followed at
TELLING_ROWS = 10
LENGTH_OF_A_FRACTION = 2.5  # A rate such as 1/3 is likelier than one of three decimals, and less so than one of two.
SHORT_RUN = 200  # updates


def likeliest(X: Floats, y: Floats, rows: Floats, convention: Convention, guess_rate: bool = True) -> Finding:
    """The first reading that makes the trace right, or else the one that explains most."""
    best = None
    for found in _findings(X, y, rows, convention, guess_rate):
        if found.ok:
            return found
        if best is None or found.rank > best.rank:
            best = found
    assert best
    return best


def _findings(X: Floats, y: Floats, rows: Floats, convention: Convention, guess_rate: bool) -> Iterator[Finding]:
    """The convention's own rate comes first. Where x₀ is not 1, programs often print w₀ for b."""
    start = starting_line(convention.start, X.shape[1])
    shows_b = convention.x0 == 1 or (start[-1] and Printed.after(start, rows[:1], 1, SINGLE).agrees(start, 1))
    for holds_w0, precision in product([False] if shows_b else [False, True], (DOUBLE, SINGLE)):
        whole = Printed.after(start, rows, convention.x0 if holds_w0 else 1, precision)
        changes = whole.changes()
        for rate in _rates(X, changes, convention) if guess_rate else [convention.rate]:
            at_rate = replace(convention, rate=rate)
            for printed in whole.readings(moves_of(X, y, at_rate)):
                found = replace(examine(X, y, printed, at_rate), holds_w0=holds_w0)
                if rate == convention.rate or found.picked or _is_borne_out(X, changes, rate):
                    yield found


def _is_borne_out(X: Floats, printed: Printed, rate: float) -> bool:
    """With a rate and a slip both free, one row is easy to fit. A sum of updates looks like one at a rate above 1."""
    return _rows_at(X, printed, rate) > 1 or (len(printed.lines) == 1 and 1 > rate == round(rate, MOST_DIGITS))


def _rows_at(X: Floats, printed: Printed, rate: float) -> int:
    """For how many of the first rows w moves by this multiple of a point, in either direction."""
    changes = np.diff(printed.lines[:TELLING_ROWS, :-1], axis=0, prepend=printed.start[None, :-1])
    reach = 2 * printed.tolerance[:TELLING_ROWS, :-1].max(axis=0)
    for count, change in enumerate(changes):
        near = rate * X[np.abs(rate * np.abs(X[:, 0]) - abs(change[0])) <= reach[0]]
        if not any((np.abs(sign * near - change) <= reach).all(axis=1).any() for sign in (1, -1)):
            return count
    return len(changes)


def _rates(X: Floats, printed: Printed, convention: Convention) -> Iterator[float]:
    """The convention's, and then the simplest that make the first change a point's move and fit the most rows."""
    yield convention.rate
    if not len(printed.lines):
        return
    changes = np.diff(printed.lines[:TELLING_ROWS], axis=0, prepend=printed.start[None])
    # Each change is of two rounded rows, but for the first, if the start is exact.
    tolerance = 2 * printed.tolerance[: len(changes)]
    if not printed.start.any() or decimals_of(printed.start) < printed.decimals:
        tolerance[0] /= 2
    row = int((np.abs(changes) > tolerance)[:, :-1].any(axis=1).argmax())  # A point at the origin moves only b.
    constant = np.array([[convention.bias * convention.x0**2]])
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
    """The short numbers that turn one of these steps into the change, or its opposite. Each comes after its length."""
    ratios = steps @ change / np.maximum((steps * steps).sum(axis=1), np.finfo(float).tiny)
    near = (np.abs(ratios[:, None] * steps - change) <= 2 * np.linalg.norm(tolerance)).all(axis=1) & (ratios != 0)
    steps, ratios = steps[near], ratios[near]

    def fitting(length: float, short: Floats, reach: Floats | float) -> Iterator[tuple[float, float]]:
        rates = np.unique(np.abs(short[(np.abs(short[:, None] * steps - change) <= reach).all(axis=1)]))
        return ((length, rate) for rate in rates[:MOST_CANDIDATES].tolist())

    for count in range(decimals + 3):
        # A rate with more decimals than the trace shows could be made to fit nearly any row, so it must fit exactly.
        yield from fitting(count, ratios.round(count), tolerance if count <= decimals else NOISE)
    # Nor does 1/k tell anything, unless the digits part it from 1/(k + 1).
    inverses = np.rint(1 / np.clip(np.abs(ratios), 1 / LARGEST, 1))
    is_distinct = np.abs(steps).max(axis=1) > 4 * inverses**2 * tolerance.max()
    yield from fitting(LENGTH_OF_A_FRACTION, np.sign(ratios) * is_distinct / inverses, tolerance)


def followed(found: Finding) -> tuple[Convention, list[Order]]:
    """The fixed orders that make just these updates, and under which rule for a point on the line."""
    for rule in dict.fromkeys([found.convention.on_line, *OnLine]):
        convention = replace(found.convention, on_line=rule)
        rivals = [replace(convention, order=order) for order in FIXED_ORDERS]
        if orders := [each.order for each in rivals if _makes(_as_made_by(found, each), each)]:
            return convention, orders
    return found.convention, []


def courses_of(found: Finding) -> list[str]:
    """Those whose PLA makes just these updates, and then stops. How many passes it makes is the student's to say."""

    def ends_there(found: Finding, course: Convention) -> bool:
        passes = course.passes and (found.convention.passes or course.passes)
        own = replace(course, rate=found.convention.rate, passes=passes, budget=len(found.picked) + 1)
        return _prints(found, own, SHORT_RUN) and found.printed.is_path(own.run(found.X, found.y).lines[1:])

    return [name for name, course in COURSES.items() if ends_there(_as_made_by(found, course), course)]


def _as_made_by(found: Finding, convention: Convention) -> Finding:
    """In turn and with no b, the origin's updates affect no others, and need not be printed. So it is left out."""
    moving = found.is_moving
    updates = moving[found.picked]
    if convention.bias or convention.order is not Order.CYCLIC or moving.all() or not updates.any():
        return found
    picked = (moving.cumsum() - 1)[found.picked][updates].tolist()
    printed = found.printed.first(len(updates)).only(updates)
    return replace(
        found, X=found.X[moving], y=found.y[moving], wrong=found.wrong[moving], picked=picked, printed=printed
    )


def _prints(found: Finding, convention: Convention, most: int) -> bool:
    """Whether it makes the trace's first updates. Most conventions part from a trace early."""
    count = min(len(found.picked), most)
    run = replace(convention, passes=None, budget=count).run(found.X, found.y)
    return found.printed.first(count).is_path(run.lines[1:])


def _makes(found: Finding, convention: Convention) -> bool:
    if not _prints(found, convention, SHORT_RUN):
        return False
    run = replace(convention, passes=None, budget=len(found.picked)).run(found.X, found.y)
    agrees_on_the_end = found.ends_on_a_hidden_tie or bool(run.mistakes[-1]) == found.wrong.any()
    return agrees_on_the_end and found.printed.is_path(run.lines[1:])


def other_convention(found: Finding, rows: Floats, guess_rate: bool) -> dict[str, Any]:
    """One setting that would make the whole trace right, if there is such a setting."""
    X, y = found.X, found.y
    for change in _suspects(found, rows):
        if likeliest(X, y, rows, replace(found.convention, **change), guess_rate).ok:
            return change
    if found.is_past_the_budget:
        return {"budget": len(found.printed.lines)}  # Every update is legal, or the first other would have been named.
    if found.slip is TraceSlip.STOPPED_EARLY and found.picked:
        cyclic = replace(found.convention, order=Order.CYCLIC, passes=None, budget=len(found.picked) + 1).run(X, y)
        ends = np.cumsum(cyclic.updates_per_pass).tolist()
        if len(found.picked) in ends and found.printed.is_path(cyclic.lines[1:-1]):
            return {"passes": ends.index(len(found.picked)) + 1}
        never_ends = why_unfinished(X, y, found.convention.bias) is Ending.INSEPARABLE
        return {"budget": len(found.picked)} if never_ends else {}
    return {}


def _suspects(found: Finding, rows: Floats) -> Iterator[dict[str, Any]]:
    convention = found.convention
    if found.slip in (TraceSlip.STOPPED_EARLY, TraceSlip.NOT_A_MISTAKE):
        yield from ({"on_line": rule} for rule in OnLine if rule is not convention.on_line)
    if found.picked or not len(found.printed.lines):
        return
    if not rows[:, -1].any() and convention.bias and convention.start is None:
        yield {"bias": False}
    if rows[:, -1].any() and not convention.bias:
        yield {"bias": True}
    if convention.start is not None:
        yield {"start": None}
    if len(found.printed.lines) > 1 and (convention.bias or not rows[0, -1]):
        yield {"start": tuple(rows[0].tolist())}
    # At η = 1 the first update adds y·x₀ to w₀, and y·x₀² to b. A program may print either.
    if convention.bias and (step := abs(float(found.printed.lines[0, -1] - found.printed.start[-1]))):
        yield from ({"x0": x0} for x0 in dict.fromkeys([round(step**0.5, 6), step, -1.0, 1.0]) if x0)
