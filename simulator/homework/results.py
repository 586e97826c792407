"""With only a final line, or a count of updates: which conventions end there?"""

from dataclasses import dataclass, replace
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Bools, Floats, labelled
from ..conventions import COURSES, FIXED_ORDERS, Convention
from ..mistakes import OnLine, line_scores
from ..orders import Order
from ..training import BUDGET, PerceptronRun
from .printed import as_rows, rounding_of
from .reports import Report, Sentence, convention_sentences, numbered

RUNS = 12  # two orders, three rules for a point on the line, and b or none


@dataclass(frozen=True, eq=False)
class Outcome:
    """How one convention ends."""

    convention: Convention
    updates: int
    line: Floats
    converged: bool
    matching: Convention | None  # the same, with the rate and the stop that give the student's result

    @property
    def courses(self) -> list[str]:
        plain = replace(self.convention, budget=None)
        return [name for name, course in COURSES.items() if replace(course, passes=None) == plain]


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
        """Those of named courses come first."""
        return sorted((each for each in self.outcomes if each.matching), key=lambda each: not each.courses)

    @property
    def report(self) -> Report:
        if self.wrong is None and self.matches:
            headline = Sentence("PLA can end after just that many updates.")
        elif self.wrong is None:
            headline = Sentence("A count alone cannot tell whether your line separates the points.")
        elif self.wrong.any():
            headline = Sentence(
                "Your line does not separate the points. Its mistakes: {points}.", points=numbered(self.wrong)
            )
        else:
            headline = Sentence("Your line separates the points.")
        if not self.matches:
            advice = Sentence(
                "No usual convention gives this result. A random order or start may. "
                "To find out, print w and b after every update, and check those."
            )
            return Report(headline, [], [advice])
        first, courses = self.matches[0].matching, [name for each in self.matches for name in each.courses]
        assert first
        found = [
            Sentence(
                "Conventions that give your result: {count} of the {all} tried. Here is one.",
                count=len(self.matches),
                all=len(self.outcomes),
            )
        ]
        named = [Sentence("It is the result as in: {courses}.", courses=courses)] * bool(courses)
        return Report(headline, [*found, *convention_sentences(first, [first.order])], named)

    def __repr__(self) -> str:
        return str(self.report)


def check_result(
    X: ArrayLike, y: ArrayLike, line: ArrayLike | None, updates: int | None = None, given: Convention | None = None
) -> ResultCheck:
    """`line` is (*w, b). `given` has the start, the constant feature and the budget to try the conventions with."""
    (X, y), given = labelled(X, y), given or Convention()
    final = None if line is None else as_rows([line], X.shape[1], True)[0]
    outcomes = []
    for bias, order, rule in product((True, False), FIXED_ORDERS, OnLine):
        if bias or not (given.start and given.start[-1]):
            convention = replace(given, bias=bias, order=order, on_line=rule, passes=None)
            run = replace(convention, budget=given.budget or BUDGET).run(X, y)
            matching = _matching(convention, run, final, updates)
            outcomes.append(Outcome(convention, run.updates, run.lines[-1], not run.mistakes[-1], matching))
    wrong = None if final is None else given.on_line.is_wrong(line_scores(final, X), y)
    return ResultCheck(final, updates, wrong, outcomes)


def _matching(convention: Convention, run: PerceptronRun, line: Floats | None, count: int | None) -> Convention | None:
    """A program stops when no mistake is left, after so many passes, or after so many updates."""
    convention = replace(convention, budget=None)
    stops = [(run.updates, convention)] * (not run.mistakes[-1])
    if line is None:
        return next((how for update, how in stops if update == count), None)
    if convention.order is Order.CYCLIC:
        ends = np.cumsum(run.updates_per_pass[:-1]).tolist()
        stops += [(update, replace(convention, passes=passes)) for passes, update in enumerate(ends, 1)]
    if (budget := BUDGET if count is None else count) <= run.updates:
        stops.append((budget, replace(convention, budget=budget)))
    tolerance = rounding_of(line[None])[0]
    for update, how in stops:
        ours = run.lines[update]
        # From a zero start the rate only scales the line.
        ratio = float(line @ ours / (ours @ ours)) if ours.any() and how.start is None else 1.0
        for scale in (1.0, float(f"{ratio:.2g}")):
            if count in (None, update) and scale > 0 and (np.abs(scale * ours - line) <= tolerance).all():
                return replace(how, rate=how.rate * scale)
    return None
