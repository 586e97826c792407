"""What is kept of a run: enough to draw the person's own points and one failure, and no more."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import msgspec
import numpy as np

from lab.messages.code import Fault, Outcome
from simulator import TraceSlip
from simulator.arrays import LARGEST
from simulator.coding import Case, Result, Slip, Step, Trial, judge
from simulator.coding.judging import searches_without_label
from simulator.conventions import Convention

ERROR, SLOW, FLOOD, CRASH = "error", "slow", "flood", "crash"
STOPS = {"time": SLOW, "printing": FLOOD, "crash": CRASH}
# These show on any points, so there is no need to leave the person's own.
ABOUT_THE_PROGRAM = (
    *(ERROR, SLOW, FLOOD, CRASH),
    *(Slip.NO_RETURN, Slip.NOT_A_LABEL, Slip.NOT_A_ROW, Slip.NOT_A_LINE, Slip.NO_SHOW, Slip.BAD_SHOW, Slip.ENDLESS),
)
MOST_PRINTED, MOST_QUOTED = 4000, 300  # characters


@dataclass(frozen=True)
class Tried:
    """What the code did on one case."""

    case: int  # its place among the question's cases
    result: Result
    returned: str = ""  # by the call that went wrong, or else the last, as Python would write it
    printed: str = ""
    fault: Fault | None = None
    was_cut: bool = False

    def fits(self, cases: Sequence[Case]) -> bool:
        """It comes back from the browser's storage, where it may have been damaged."""
        result, rows = self.result, range(len(cases[self.case].y) if self.case in range(len(cases)) else 0)
        named = {*result.picks, result.row or 0, *range(len(result.labels))}
        numbers = np.abs([result.rate, *(result.line or ()), *np.ravel(result.illegal)])
        return all(row in rows for row in named) and result.rate > 0 and bool(numbers.max() <= LARGEST)


@dataclass(frozen=True)
class Record:
    key: str
    own: Tried | None
    failed: Tried | None = None  # on other points, if that is the failure to look at
    at_own: bool = False

    @property
    def slip(self) -> str:
        return next((tried.result.slip for tried in (self.failed, self.own) if tried), "")

    @property
    def on_show(self) -> Tried | None:
        return self.own if self.at_own or not self.failed else self.failed

    def text(self) -> str:
        return msgspec.json.encode(self).decode()


def try_case(step: Step, cases: Sequence[Case], place: int, rules: Convention, outcomes: Sequence[Outcome]) -> Tried:
    """Of the outcomes of that case's calls. Those that are missing were never made, since Python had to be stopped."""
    calls = len(cases[place].arguments(step, rules))
    trials = [Trial(each["returned"], each["shown"], each["stopped"] == "showing") for each in outcomes]
    result = judge(step, cases[place], rules, trials + [Trial(None)] * (calls - len(trials)))
    broken = next((each for each in outcomes if each["fault"] or each["stopped"] in STOPS), None)
    fault = broken["fault"] if broken else None
    was_cut = any(trial.was_cut for trial in trials)
    if broken or len(outcomes) < calls:
        result = replace(result, slip=ERROR if fault else STOPS[broken["stopped"]] if broken else CRASH)
    elif was_cut and not step.trains:
        result = replace(result, slip=FLOOD)
    telling = (result.row or 0) if step is Step.PREDICT else 0
    # Each call runs the code from its top, so a `print` out there would come once for each point.
    printed = [each["printed"] for each in outcomes]
    return Tried(
        place,
        result,
        _cut(repr(trials[telling].returned), MOST_QUOTED) if telling < len(trials) else "",
        _cut(printed[0] if len(set(printed)) == 1 else "".join(printed), MOST_PRINTED),
        fault and Fault(kind=_cut(fault["kind"], 60), message=_cut(fault["message"], MOST_QUOTED), line=fault["line"]),
        was_cut,
    )


def with_cause(step: Step, cases: Sequence[Case], tried: Tried, outcomes: Sequence[Outcome]) -> Tried:
    """Some causes show only in the outcomes of all the cases together."""
    slip = tried.result.slip
    if slip == SLOW and any(len(each["printed"]) > MOST_PRINTED for each in outcomes):
        slip = FLOOD
    is_wrong_search = step is Step.MISTAKE and slip in (Slip.MISSED, TraceSlip.NOT_A_MISTAKE)
    if is_wrong_search and searches_without_label(cases, [each["returned"] for each in outcomes]):
        slip = TraceSlip.TEST_WITHOUT_LABEL
    return replace(tried, result=replace(tried.result, slip=slip))


def _cut(text: str, most: int) -> str:
    """The start and the end of a long text."""
    return text if len(text) <= most else f"{text[: most // 2]} … {text[-most // 2 :]}"
