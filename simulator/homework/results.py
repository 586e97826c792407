"""With only a final line, or a count of updates: which conventions end there?"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Bools, Floats, labelled_points
from ..conventions import COURSES, FIXED_ORDERS, Convention
from ..mistakes import OnLine, line_scores
from ..orders import Order
from ..training import BUDGET, PerceptronRun
from .printed import as_rows, implied_rate, rounding_of
from .reports import Report, Sentence, convention_sentences, point_names

RUNS = 13  # two orders, three rules for a point on the line, and b or none; and scikit-learn's floats


class Match(NamedTuple):
    convention: Convention  # with the rate and the stop that give the student's result
    is_end: bool  # False where the run only passes through that result


@dataclass(frozen=True, eq=False)
class Outcome:
    """How one convention ends."""

    convention: Convention
    updates: int
    line: Floats
    converged: bool
    matching: Convention | None  # the same, with the rate and the stop that give the student's result
    ends_there: bool  # with no mistake, or at the budget that was set

    @property
    def courses(self) -> list[str]:
        """The courses that have this convention, whatever their number of passes."""
        plain = replace(self.convention, budget=None, rate=1.0)
        return [name for name, course in COURSES.items() if replace(course, passes=None) == plain]

    @property
    def courses_ending_there(self) -> list[str]:
        """A course that counts passes leaves their number to the student. The others go on while there is a mistake."""
        if not self.matching or not self.ends_there or self.matching.budget is not None:
            return []
        return [name for name in self.courses if self.matching.passes is None or COURSES[name].passes]


@dataclass(frozen=True, eq=False, repr=False)
class ResultCheck:
    line: Floats | None
    updates: int | None
    wrong: Bools | None  # the line's mistakes
    outcomes: list[Outcome]

    @property
    def mistakes(self) -> int:
        return 0 if self.wrong is None else int(self.wrong.sum())

    @property
    def matches(self) -> list[Outcome]:
        """The outcomes that match. Runs that end at the result come first, and among them those of named courses."""
        matches = (each for each in self.outcomes if each.matching)
        return sorted(matches, key=lambda each: (not each.ends_there, not each.courses_ending_there))

    @property
    def is_an_end(self) -> bool:
        """Whether some convention ends with this result, and does not only pass through it."""
        return any(each.ends_there for each in self.outcomes)

    @property
    def report(self) -> Report:
        if self.wrong is None and self.matches:
            headline = Sentence("PLA can end after just that many updates.")
        elif self.wrong is None:
            headline = Sentence("A count alone cannot tell whether your line separates the points.")
        elif self.wrong.any():
            headline = Sentence(
                "Your line does not separate the points. It is wrong about {points}.", points=point_names(self.wrong)
            )
        else:
            headline = Sentence("Your line separates the points.")
        if not self.matches:
            advice = Sentence(
                "No usual convention gives this result. A random order or start may. "
                "To find out, print w and b after every update, and check those."
            )
            return Report(headline, [], [advice])
        first = self.matches[0].matching
        assert first
        summary = Sentence(
            "Conventions that give your result: {count} of the {all} tried. Here is one.",
            count=len(self.matches),
            all=len(self.outcomes),
        )
        return Report(headline, [summary, *convention_sentences(first, [first.order])], self._advice(first))

    def _advice(self, first: Convention) -> list[Sentence]:
        if courses := [name for each in self.matches for name in each.courses_ending_there]:
            return [Sentence("It is the result as in: {courses}.", courses=courses)]
        if self.is_an_end:
            return []
        advice = [
            Sentence(
                "PLA passes through this line, but goes on, because a mistake is left. "
                "Unless your course stops there, your program stops too early."
            )
        ]
        if not first.bias:
            advice.append(Sentence("This is PLA with no b. If your course has a b, make sure that you update it."))
        return advice

    def __repr__(self) -> str:
        return str(self.report)


def check_result(
    X: ArrayLike,
    y: ArrayLike,
    line: ArrayLike | None,
    updates: int | None = None,
    given: Convention | None = None,
    *,
    guess_rate: bool = True,
    most: int | None = None,
) -> ResultCheck:
    """`line` is (*w, b). `given` has the start, the constant feature, the rate and the budgets that were set.

    Each convention is followed for `most` updates, by default the given budget.
    """
    (X, y), given = labelled_points(X, y), given or Convention()
    final = None if line is None else as_rows([line], X.shape[1], True)[0]
    plain = replace(given, passes=None, budget=None, exact=True)
    conventions = [
        replace(plain, bias=bias, order=order, on_line=rule)
        for bias, order, rule in product((True, False), FIXED_ORDERS, OnLine)
        if bias or not (given.start and given.start[-1])
    ]
    conventions.append(replace(conventions[0], exact=False))
    runs = (replace(each, budget=most or given.budget or BUDGET).run(X, y) for each in conventions)
    ends, matches = [], []
    for convention, run in zip(conventions, runs, strict=True):
        ends.append((convention, run.updates, run.lines[-1].copy(), not run.mistakes[-1]))
        matches.append(list(_matches(convention, run, given, final, updates, guess_rate)))

    # Any rate scales some line of some run to nearly any other. So the given rate is held to if it explains the
    # result, and a run that would go on is matched at another only if no second rate would do as well.
    rates = {match.convention.rate for each in matches for match in each}
    is_explained = any(match.is_end and match.convention.rate == given.rate for each in matches for match in each)

    def is_credible(match: Match) -> bool:
        return match.convention.rate == given.rate or len(rates) == 1 or (match.is_end and not is_explained)

    outcomes = []
    for end, each in zip(ends, matches, strict=True):
        match = max(filter(is_credible, each), key=lambda match: match.is_end, default=None)
        outcomes.append(Outcome(*end, *(match or (None, False))))
    wrong = None if final is None else given.on_line.is_wrong(line_scores(final, X), y)
    return ResultCheck(final, updates, wrong, outcomes)


def _stops(
    convention: Convention, run: PerceptronRun, given: Convention, count: int | None
) -> Iterator[tuple[int, Match]]:
    """A program stops when no mistake is left, after so many passes, or after so many updates."""
    if not run.mistakes[-1]:
        yield run.updates, Match(convention, True)
    is_own = convention.bias == given.bias  # A budget belongs to the convention that it was set with.
    if convention.order is Order.CYCLIC:
        for passes, update in enumerate(np.cumsum(run.updates_per_pass[:-1]).tolist(), 1):
            yield update, Match(replace(convention, passes=passes), is_own and passes == given.passes)
    usual = BUDGET if given.budget is None and given.passes is None else given.budget
    for budget in {usual, count}:
        if budget is not None and budget <= run.updates:
            yield budget, Match(replace(convention, budget=budget), is_own and budget == usual)


def _matches(
    convention: Convention,
    run: PerceptronRun,
    given: Convention,
    line: Floats | None,
    count: int | None,
    guess_rate: bool,
) -> Iterator[Match]:
    stops = ((update, match) for update, match in _stops(convention, run, given, count) if count in (None, update))
    if line is None:
        yield from (match for _update, match in stops if match.is_end)
        return
    tolerance = rounding_of(line[None])[0]
    if abs(line[-1] - (given.start or [0.0])[-1]) <= tolerance[-1]:
        tolerance[-1] = min(tolerance[-1], tolerance[:-1].max())  # A b that never moved must not pass for rounded.
    for update, match in stops:
        ours = run.lines[update]
        if (np.abs(ours - line) <= tolerance).all():
            yield match
        # From a zero start the rate only scales the line.
        elif guess_rate and given.start is None and (rate := implied_rate(ours / given.rate, line, tolerance)):
            yield match._replace(convention=replace(match.convention, rate=rate))
