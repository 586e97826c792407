"""What a trace tells about the program that printed it: its rate, its order, and a convention that makes it right."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np

from ..arrays import LARGEST, Floats
from ..conventions import COURSES, FIXED_ORDERS, Convention
from ..mistakes import OnLine
from ..orders import Order
from ..run import Ending
from ..training import starting_line, why_unfinished
from .findings import Finding, TraceSlip, examine, first_change
from .printed import DOUBLE, NOISE, SINGLE, Printed

MOST_RATES = 6
SHORT_RUN = 200  # updates


def likeliest(X: Floats, y: Floats, rows: Floats, convention: Convention, guess_rate: bool = True) -> Finding:
    """At the convention's rate, unless another explains more. Where x₀ is not 1, programs often print w₀ for b."""
    start, findings = starting_line(convention.start, X.shape[1]), []
    for holds_w0, precision in product([False, True][: 1 + (convention.x0 != 1)], (DOUBLE, SINGLE)):
        printed = Printed.after(start, rows, convention.x0 if holds_w0 else 1, precision)
        for rate in [convention.rate, *(_rates(X, printed, convention) if guess_rate and len(printed.lines) else [])]:
            findings.append(replace(examine(X, y, printed, replace(convention, rate=rate)), holds_w0=holds_w0))
            if findings[-1].ok:
                return findings[-1]
    return max(findings, key=lambda found: found.rank)


def _rates(X: Floats, printed: Printed, convention: Convention) -> list[float]:
    """The short numbers that make the first change of w a multiple of some point, the shortest first."""
    change, tolerance = first_change(X, printed, convention), printed.tolerance[0, :-1]
    ratios = X @ change[:-1] / np.maximum((X * X).sum(axis=1), np.finfo(float).tiny)
    rates = [abs(change[-1]) / convention.x0**2] * convention.bias
    for decimals in range(printed.decimals + 3):
        # A rate with more decimals than the trace shows could be made to fit nearly any row, so it must fit exactly.
        short, reach = ratios.round(decimals), tolerance if decimals <= printed.decimals else NOISE
        rates += np.abs(short[(np.abs(short[:, None] * X - change[:-1]) <= reach).all(axis=1)]).tolist()
    tidy = dict.fromkeys(float(f"{rate:.7g}") for rate in rates)
    return [rate for rate in tidy if 1 / LARGEST < rate < LARGEST and rate != convention.rate][:MOST_RATES]


def followed(found: Finding) -> tuple[Convention, list[Order]]:
    """The fixed orders that make just these updates, and under which rule for a point on the line."""
    for rule in dict.fromkeys([found.convention.on_line, *OnLine]):
        convention = replace(found.convention, on_line=rule)
        if orders := [order for order in FIXED_ORDERS if _prints(found, replace(convention, order=order))]:
            return convention, orders
    return found.convention, []


def courses_of(found: Finding) -> list[str]:
    """Those whose PLA makes just these updates."""
    return [name for name, course in COURSES.items() if _prints(found, replace(course, rate=found.convention.rate))]


def _prints(found: Finding, convention: Convention) -> bool:
    """Most conventions part from a trace early, so a short run comes before the whole."""
    for count in sorted({min(len(found.picked), SHORT_RUN), len(found.picked)}):
        run = replace(convention, passes=None, budget=count).run(found.X, found.y)
        if not found.printed.first(count).is_path(run.lines[1:]):
            return False
    return found.ends_on_a_hidden_tie or bool(run.mistakes[-1]) == found.wrong.any()


def other_convention(found: Finding, rows: Floats) -> dict[str, Any]:
    """One setting that would make the whole trace right, if there is such a setting."""
    X, y = found.X, found.y
    for change in _suspects(found, rows):
        if likeliest(X, y, rows, replace(found.convention, **change)).ok:
            return change
    if found.is_past_the_budget:
        longer = {"budget": len(found.printed.lines)}
        return longer if likeliest(X, y, rows, replace(found.convention, budget=longer["budget"])).ok else {}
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
    if convention.bias and (step := abs(float(first_change(found.X, found.printed, convention)[-1]))):
        yield from ({"x0": x0} for x0 in dict.fromkeys([round(step**0.5, 6), step, -1.0, 1.0]) if x0)
