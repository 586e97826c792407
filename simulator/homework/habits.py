"""Ways of printing or storing that make a trace look wrong as a whole, whatever its updates were."""

from dataclasses import replace
from enum import Enum, auto

import numpy as np

from ..arrays import Floats
from ..mistakes import OnLine
from ..orders import Order
from .findings import Finding, TraceSlip
from .guessing import likeliest_finding

PASSES = 5  # that are compared, to recognise a trace printed once a pass
EFFORT = 2 * 10**8  # multiplications. One pass over a large table could take minutes.


class Habit(Enum):
    ONCE_A_PASS = auto()
    NO_COPY = auto()  # The history holds one array, again and again.
    B_FIRST = auto()
    WHOLE_WEIGHTS = auto()
    OTHER_CLASS = auto()  # The program calls the other class +1.


def habit_of(finding: Finding, rows: Floats) -> Habit | None:
    lines = finding.printed.lines
    if len(finding.picked) == len(lines) or finding.is_past_the_budget:
        return None
    if len(lines) > 1 and any(_prints_once_a_pass(finding, rule) for rule in OnLine):
        return Habit.ONCE_A_PASS
    if finding.picked:
        return None
    if len(rows) > 2 and (rows == rows[0])[:, :-1].all():
        return Habit.NO_COPY
    if likeliest_finding(finding.X, -finding.y, rows, finding.convention).ok:
        return Habit.OTHER_CLASS
    if finding.slip is not TraceSlip.UNKNOWN:
        return None
    if len(likeliest_finding(finding.X, finding.y, np.roll(rows, -1, axis=1), finding.convention).picked) > 1:
        return Habit.B_FIRST
    return Habit.WHOLE_WEIGHTS if not finding.printed.decimals and (finding.X % 1).any() and len(lines) > 1 else None


def _prints_once_a_pass(finding: Finding, rule: OnLine) -> bool:
    budget = EFFORT // finding.X.size
    convention = replace(finding.convention, order=Order.CYCLIC, on_line=rule, passes=PASSES, budget=budget)
    run = convention.run(finding.X, finding.y)
    ends = run.lines[[end for end in np.unique(np.cumsum(run.updates_per_pass)) if end < budget]]
    count = min(len(ends), len(finding.printed.lines))
    ends, theirs = ends[:count], finding.printed.lines[:count]
    if count <= max(1, len(finding.picked)) or not ends.any():
        return False
    # From zero, another rate only scales them.
    scale = 1.0 if convention.start else (ends * theirs).sum() / (ends * ends).sum()
    reach = 2 * finding.printed.tolerance[:count].max(axis=0) + 1e-9 * np.abs(theirs).max()
    return bool(scale > 0 and (np.abs(scale * ends - theirs) <= reach).all())
