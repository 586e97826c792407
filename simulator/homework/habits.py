"""Ways of printing or storing that make a trace look wrong as a whole, whatever its updates were."""

from dataclasses import replace
from enum import Enum, auto

import numpy as np

from ..arrays import Floats
from ..mistakes import OnLine
from ..orders import Order
from .findings import Finding, TraceSlip
from .guessing import likeliest

PASSES = 5  # are enough to tell
EFFORT = 2 * 10**8  # multiplications. One pass over a large table could take minutes.


class Habit(Enum):
    ONCE_A_PASS = auto()
    NO_COPY = auto()  # The history holds one array, again and again.
    B_FIRST = auto()
    WHOLE_WEIGHTS = auto()
    OTHER_CLASS = auto()  # is the program's +1


def habit_of(found: Finding, rows: Floats) -> Habit | None:
    lines = found.printed.lines
    if len(found.picked) == len(lines) or found.is_past_the_budget:
        return None
    if len(lines) > 1 and any(_prints_once_a_pass(found, rule) for rule in OnLine):
        return Habit.ONCE_A_PASS
    if found.picked:
        return None
    if len(rows) > 2 and (rows == rows[0])[:, :-1].all():
        return Habit.NO_COPY
    if likeliest(found.X, -found.y, rows, found.convention).ok:
        return Habit.OTHER_CLASS
    if found.slip is not TraceSlip.UNKNOWN:
        return None
    if len(likeliest(found.X, found.y, np.roll(rows, -1, axis=1), found.convention).picked) > 1:
        return Habit.B_FIRST
    return Habit.WHOLE_WEIGHTS if not found.printed.decimals and (found.X % 1).any() and len(lines) > 1 else None


def _prints_once_a_pass(found: Finding, rule: OnLine) -> bool:
    budget = EFFORT // found.X.size
    convention = replace(found.convention, order=Order.CYCLIC, on_line=rule, passes=PASSES, budget=budget)
    run = convention.run(found.X, found.y)
    ends = run.lines[[end for end in np.unique(np.cumsum(run.updates_per_pass)) if end < budget]]
    count = min(len(ends), len(found.printed.lines))
    ends, theirs = ends[:count], found.printed.lines[:count]
    if count <= max(1, len(found.picked)) or not ends.any():
        return False
    # From zero, another rate only scales them.
    scale = 1.0 if convention.start else (ends * theirs).sum() / (ends * ends).sum()
    reach = 2 * found.printed.tolerance[:count].max(axis=0) + 1e-9 * np.abs(theirs).max()
    return bool(scale > 0 and (np.abs(scale * ends - theirs) <= reach).all())
