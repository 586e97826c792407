"""`check_trace`: check the input, examine the trace, and report."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from numpy.typing import ArrayLike

from ..arrays import Floats, labelled_points, whole_number
from ..conventions import FIXED_ORDERS, Convention
from ..mistakes import OnLine
from ..orders import Order
from ..training import exact_problem, starting_line
from .by_pass import PassMatch
from .findings import Finding, TraceSlip, held_to_its_order
from .guessing import likeliest_finding, other_convention
from .habits import Habit, habit_of
from .printed import as_rows
from .programs import with_slip_of_the_whole
from .reports import Report, may_start_elsewhere, pass_report, trace_report


@dataclass(frozen=True, eq=False, repr=False)
class TraceCheck(Finding):
    """It prints as a report."""

    rows: Floats | None = None  # as they were given
    habit: Habit | None = None
    guesses_rate: bool = True
    by_pass: PassMatch | None = None  # the passes before the row that is wrong, if rows came once a pass

    @property
    def rate(self) -> float:
        return self.convention.rate

    @cached_property
    def alternative(self) -> dict[str, Any]:
        """An argument of `check_trace` with which a trace that is not ok would be."""
        if self.slip in (None, TraceSlip.OUT_OF_ORDER) or self.rows is None:
            return {}
        return other_convention(self, self.rows, self.guesses_rate)

    @property
    def is_undecided(self) -> bool:
        """Whether what was printed is too little to call the program right or wrong."""
        if self.ok or self.by_pass:
            return False
        return self.has_drifted or not self.is_sure or may_start_elsewhere(self, self.alternative)

    @cached_property
    def report(self) -> Report:
        return pass_report(self.by_pass) if self.by_pass else trace_report(self, self.alternative, self.habit)

    def __repr__(self) -> str:
        return str(self.report)


def check_trace(
    X: ArrayLike,
    y: ArrayLike,
    lines: ArrayLike,
    rate: float | None = None,
    *,
    order: str = "cyclic",
    on_line: str = "mistake",
    bias: bool = True,
    x0: float = 1,
    start: ArrayLike | None = None,
    budget: int | None = None,
    passes: int | None = None,
    in_order: bool = False,
) -> TraceCheck:
    """Whether `lines`, a row (*w, b) after each update, is a run of PLA in any order of mistakes.

    The other arguments are those of `pla`, but a rate that is not given is read from the trace.
    With `in_order`, the mistakes must come in `order`, if that is "cyclic" or "first". Otherwise `order` matters only
    with `passes`: unless it is "shuffled" or "reshuffled", picks that follow the rows' order are taken as cyclic.
    """
    X, y = labelled_points(X, y)
    rows, first = as_rows(lines, X.shape[1], bias), starting_line(start, X.shape[1])
    convention = Convention(
        order=Order(order),
        on_line=OnLine(on_line),
        bias=bias,
        x0=x0,
        rate=1.0 if rate is None else rate,
        start=tuple(first.tolist()) if first.any() else None,
        passes=passes if passes is None else whole_number(passes, "passes"),
        budget=budget if budget is None else whole_number(budget, "budget"),
    )
    exact_problem(X, start, convention.rate, bias, x0)  # It refuses the settings that `pla` would.
    finding = likeliest_finding(X, y, rows, convention, guess_rate=rate is None)
    finding = with_slip_of_the_whole(finding, rows, rate is None)
    habit = None if finding.slip is TraceSlip.X_LEFT_OUT else habit_of(finding, rows)
    if habit not in (None, Habit.OTHER_CLASS):  # A slip or a rate that seems to fit is then chance.
        finding = replace(likeliest_finding(X, y, rows, convention, guess_rate=False), row=None)
        if len(finding.picked) < len(finding.printed.lines):
            finding = replace(finding, slip=TraceSlip.UNKNOWN)
    in_order = in_order and convention.order in FIXED_ORDERS
    finding = held_to_its_order(finding) if in_order and not habit else finding
    fields = {name: getattr(finding, name) for name in Finding.__dataclass_fields__}
    return TraceCheck(**fields, rows=rows, habit=habit, guesses_rate=rate is None)
