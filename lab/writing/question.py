"""One step of the ladder as a question: its calls, and from their outcomes the failure that is best to look at."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

import msgspec

from lab import limits
from lab.locale import _
from lab.messages.code import Call, Coding, Outcome
from lab.questions.code import Code
from lab.questions.question import RIGHT, Given
from lab.state.points import Points
from lab.views.show import Focus, Show
from lab.writing import pictures, programs, reports
from lab.writing.records import ABOUT_THE_PROGRAM, Record, Tried, try_case, with_cause
from simulator import TraceSlip, progress
from simulator.coding import Case, Kind, Slip, Step, own_case, unseen_cases
from simulator.conventions import Convention

# Calls of `show`. The books' PLA never ends where no line separates the points, and need not be watched for long.
MOST_SHOWN, MOST_SHOWN_IN_VAIN = 5000, 200


@dataclass(frozen=True, eq=False)
class CodingStep(Code):
    step: Step
    seed: int
    convention: Convention
    points: Points  # the person's own

    @cached_property
    def key(self) -> str:
        made_from = f"{self.step} {self.seed} {self.convention} {self.points.digest} {self.points.view}"
        return hashlib.sha256(made_from.encode()).hexdigest()[:12]

    @property
    def solution(self) -> str:
        return programs.solution(self.step, self.convention)

    @cached_property
    def cases(self) -> list[Case]:
        """The person's own come first, so that they are drawn even if Python has to be stopped."""
        X, y = self.points.X, self.points.y
        has_own = 0 < len(y) <= limits.HAND_POINTS and self.points.dimension == 2
        own = [own_case(self.step, X, y, self.points.view.centre, self.convention)] if has_own else []
        return [*own, *unseen_cases(self.step, self.seed, self.convention)]

    def calls(self) -> list[Call]:
        def most_shown(case: Case) -> int:
            return MOST_SHOWN_IN_VAIN if self.step is Step.LOOP and case.kind is Kind.INSEPARABLE else MOST_SHOWN

        return [
            Call(function=self.step.function, arguments=arguments, mostShown=most_shown(case))
            for case in self.cases
            for arguments in case.arguments(self.step, self.convention)
        ]

    def ran(self, code: str, outcomes: Sequence[Outcome]) -> Given:
        tries = self._tries(outcomes)
        own = next(tries) if self.cases[0].kind is Kind.OWN else None
        if own and own.result.slip in ABOUT_THE_PROGRAM:
            return code, Record(self.key, own).text()
        failed = next((tried for tried in tries if tried.result.slip), None)
        if failed and failed.result.slip == TraceSlip.UNKNOWN:  # It takes a case of several passes to tell this.
            failed = next((tried for tried in tries if tried.result.slip == Slip.ONCE_A_PASS), failed)
        if own and own.result.slip and failed and len(self.cases[0].y) <= len(self.cases[failed.case].y):
            failed = None
        return code, Record(self.key, own, failed).text()

    def _tries(self, outcomes: Sequence[Outcome]) -> Iterator[Tried]:
        rest = iter(outcomes)
        for place, case in enumerate(self.cases):
            progress.report()
            its_own = list(islice(rest, len(case.arguments(self.step, self.convention))))
            tried = try_case(self.step, self.cases, place, self.convention, its_own)
            yield with_cause(self.step, self.cases, tried, outcomes)

    def record(self, given: Given) -> Record | None:
        with suppress(msgspec.DecodeError):
            record = msgspec.json.decode(given[1] if len(given) == 2 else "", type=Record)
            if record.key == self.key and all(each.fits(self.cases) for each in (record.own, record.failed) if each):
                return record
        return None

    def outcome(self, given: Given) -> str:
        return (record.slip or RIGHT) if (record := self.record(given)) else ""

    def looking(self, given: Given, at_own: bool) -> Given:
        return (given[0], replace(record, at_own=at_own).text()) if (record := self.record(given)) else given

    def show(self, given: Given, focus: Focus) -> Show:
        tried = record.on_show if (record := self.record(given)) else None
        case = self.cases[tried.case if tried else 0]
        is_own = case.kind is Kind.OWN
        if not is_own and not tried:
            return replace(pictures.no_case(self.points), prompt=self._why_not_on_own())
        points = self.points if is_own else pictures.points_of(case)
        show = pictures.case_show(self.step, case, self.convention, points, tried, focus)
        return show if is_own else replace(show, points=points, caption=reports.case_name(case))

    def _why_not_on_own(self) -> str:
        if len(self.points.y):
            return _("Your code runs on at most {most:,} points, with two features.").format(most=limits.HAND_POINTS)
        return _("Click to add points, and your code will run on them too.")

    def coding(self, given: Given) -> Coding:
        record = self.record(given)
        return {
            "key": self.key,
            "name": self.step,
            "starter": programs.starter(self.step, self.convention),
            "most": limits.CODE,
            "calls": self.calls(),
            "report": reports.report(self.step, self.cases, self.convention, record) if record else None,
            "solution": "",
        }
