"""Ways of printing or storing that make a trace look wrong as a whole, whatever its updates were."""

from enum import Enum, auto

import numpy as np

from ..arrays import Floats
from ..training import BUDGET
from .by_pass import FIRST_PASSES, PassEnds
from .findings import Finding, TraceSlip
from .guessing import likeliest_finding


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
    by_pass = PassEnds(finding.X, finding.y, finding.convention, True, BUDGET).matching(lines)
    if by_pass and len(by_pass.ends) == min(len(lines), FIRST_PASSES) > len(finding.picked):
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
