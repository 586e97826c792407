"""A check in words. A notebook prints them as they are, and the app translates each sentence's template."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ..arrays import Bools
from ..conventions import Convention
from ..mistakes import OnLine, line_scores
from ..orders import Order
from .by_pass import PassMatch
from .findings import Finding, TraceSlip
from .guessing import courses_of, matching_orders
from .habits import Habit

MOST_LISTED = 6


def _numeral(value: float) -> str:
    return f"{value:.9g}".replace("-", "−")


class Sentence:
    """Its values are numbers, vectors, text, or lists of names or of phrases."""

    def __init__(self, template: str, **values: Any) -> None:
        self.template, self.values = template, values

    def render(self, translate: Callable[[str], str] = str, number: Callable[[float], str] = _numeral) -> str:
        def write(value: Any) -> str:
            if isinstance(value, np.ndarray):
                return f"({_join_entries([number(entry + 0.0) for entry in value.tolist()])})"
            if isinstance(value, list):
                return _join_entries(
                    [translate(each) if isinstance(each, str) else each.render(translate) for each in value]
                )
            return value if isinstance(value, str) else number(value + 0.0)

        return translate(self.template).format(**{name: write(value) for name, value in self.values.items()})


class Report(NamedTuple):
    headline: Sentence
    working: list[Sentence]
    advice: list[Sentence]

    def __str__(self) -> str:
        return "\n".join(sentence.render() for sentence in (self.headline, *self.working, *self.advice))


def trace_report(finding: Finding, alternative: dict[str, Any], habit: Habit | None) -> Report:
    if finding.ok:
        return _success_report(finding)
    if finding.is_past_the_budget:
        headline = Sentence(
            "Update {update} is past the budget, where the run should have stopped.", update=finding.update
        )
        longer = Sentence("With a budget of {budget} updates, the whole trace is right.", **alternative)
        return Report(headline, [], [longer])
    if may_start_elsewhere(finding, alternative):
        either = Sentence(
            "There is no verdict, because that row is not one update from the start that is set. "
            "If your program starts from random weights, print those first, and set them as the start."
        )
        return Report(_alternative(alternative), _worked_steps(finding)[:1], [either])
    if finding.slip is TraceSlip.OUT_OF_ORDER:
        headline = Sentence("Update {update} is the first that is out of order.", update=finding.update)
    elif finding.lacks_a_row:
        headline = Sentence("Your trace ends too early: update {update} is missing.", update=finding.update)
    else:
        headline = Sentence("Update {update} is the first that is not legal.", update=finding.update)
    advice = [_likely_slip(finding)]
    if not finding.is_sure:
        advice = [Sentence("Your numbers are too rounded to be sure. Print more digits, and check again.")]
    if habit:
        advice = [*advice, _habit(habit)] if habit is Habit.OTHER_CLASS else [_habit(habit)]
    if alternative:
        explains_it_all = finding.slip is TraceSlip.UNKNOWN or "budget" in alternative
        advice = [_alternative(alternative)] if explains_it_all else [*advice, _alternative(alternative)]
    return Report(headline, _worked_steps(finding), advice)


def may_start_elsewhere(finding: Finding, alternative: dict[str, Any]) -> bool:
    """Whether no slip explains the first row, and the trace is right from there on."""
    return finding.slip is TraceSlip.UNKNOWN and bool(alternative.get("start"))


def pass_report(match: PassMatch) -> Report:
    """For rows that were printed once a pass. They do not show which update went wrong, or how."""
    headline = Sentence(
        "Pass {count} is the first that differs from PLA's, with the points in turn.", count=match.passes + 1
    )
    *w, b = match.next_end
    ours = Sentence("At η = {rate}, PLA ends that pass with w = {w}, b = {b}.", rate=match.rate, w=np.array(w), b=b)
    return Report(headline, [ours], [Sentence("Print after each update, and check again.")])


def convention_sentences(convention: Convention, orders: list[Order]) -> list[Sentence]:
    searches: dict[tuple[Order, ...], Sentence] = {
        (): Sentence("The mistakes come in an order of your own, or rounding has changed the order at a tie."),
        (Order.CYCLIC, Order.FIRST): Sentence(
            "The order fits both going on after an update and starting from point 1."
        ),
        (Order.CYCLIC,): Sentence("The points are checked in turn, going on after each update."),
        (Order.FIRST,): Sentence("After each update the search starts again from point 1."),
    }
    sentences = [searches[tuple(orders)], *rule_sentences(convention)]
    if convention.passes is not None:
        sentences.append(Sentence("It stops after pass {passes} at the latest.", passes=convention.passes))
    if convention.budget is not None:
        sentences.append(Sentence("It stops after update {budget} at the latest.", budget=convention.budget))
    return sentences


def rule_sentences(convention: Convention) -> list[Sentence]:
    rules = {
        OnLine.MISTAKE: Sentence("A point on the line is a mistake."),
        OnLine.NEGATIVE: Sentence("A point on the line is called −1."),
        OnLine.POSITIVE: Sentence("A point on the line is called +1."),
    }
    sentences = [rules[convention.on_line]]
    if convention.bias:
        sentences.append(
            Sentence(
                "The rate is η = {rate}, and the constant feature is x₀ = {x0}.", rate=convention.rate, x0=convention.x0
            )
        )
    else:
        sentences.append(
            Sentence("The rate is η = {rate}, and the line passes through the origin.", rate=convention.rate)
        )
    return sentences


def point_names(points: Bools) -> list[Sentence]:
    """Each is called a point, since a bare number would read as a count."""
    return [Sentence("point {point}", point=row + 1) for row in np.flatnonzero(points)[: MOST_LISTED + 1].tolist()]


def _join_entries(entries: list[str]) -> str:
    return ", ".join(entries if len(entries) <= MOST_LISTED else [*entries[: MOST_LISTED - 2], "…"])


def _success_report(finding: Finding) -> Report:
    count = len(finding.picked)
    tie = []
    if finding.ends_on_a_hidden_tie:
        headline = Sentence("Your trace is right, as far as a computer's rounding allows.")
        tie = [
            Sentence(
                "Rounding can hide that a point lies exactly on your last line: {points}.",
                points=point_names(finding.wrong),
            )
        ]
    elif finding.ends_on_the_origin:
        headline = Sentence("Your trace is right. Only the origin is still a mistake, and with no b it must stay one.")
    elif finding.wrong.any():
        headline = Sentence("Your trace is right, up to its budget at update {count}.", count=count)
    else:
        headline = Sentence("Your trace is right: every update is legal, and no mistake is left.")
    courses = courses_of(finding)
    same_as = [Sentence("These are the same updates as in: {courses}.", courses=courses)] if courses else []
    return Report(headline, [], [*tie, *convention_sentences(*matching_orders(finding)), *same_as])


def _worked_steps(finding: Finding) -> list[Sentence]:
    before, legal = {"w": finding.line[:-1], "b": finding.line[-1]}, finding.legal_row
    if finding.lacks_a_row:
        sentences = [Sentence("Your last line has w = {w}, b = {b}.", **before)]
    else:
        *w, b = finding.printed.lines[len(finding.picked)]
        sentences = [
            Sentence(
                "You went from w = {w}, b = {b} to w = {new_w}, b = {new_b}.", **before, new_w=np.array(w), new_b=b
            )
        ]
    if finding.corrects_no_mistake and finding.row is not None:
        values = _point_values(finding, finding.row)
        sentences.append(
            Sentence("That corrects point {point}, but its y(w·x + b) = {margin}, so it is no mistake.", **values)
        )
    if legal is None:
        return [*sentences, Sentence("No mistake was left, so PLA should have stopped.")]
    after, rate = finding.run.lines[-1], finding.convention.rate
    factor = ("+" if finding.y[legal] > 0 else "−") + ("" if rate == 1 else f" {rate:g} ×")
    sentences += [
        Sentence(
            "Point {point} at {x} has y = {y} and y(w·x + b) = {margin}, so it is a mistake.",
            **_point_values(finding, legal),
        ),
        Sentence(
            "A legal update: w ← {w} {factor} {x} = {new_w}, b ← {b} {sign} {step} = {new_b}.",
            **before,
            factor=factor,
            x=finding.X[legal],
            sign=factor[0],
            step=abs(finding.moves[legal, -1]),
            new_w=after[:-1],
            new_b=after[-1],
        ),
    ]
    if finding.slip is TraceSlip.UNKNOWN:
        for other in [row for row in np.flatnonzero(finding.wrong).tolist() if row != legal][:2]:
            *w, b = finding.line + finding.moves[other]
            sentences.append(
                Sentence("Correcting point {point} would give w = {w}, b = {b}.", point=other + 1, w=np.array(w), b=b)
            )
    return sentences


def _point_values(finding: Finding, row: int) -> dict[str, Any]:
    margin = finding.y[row] * line_scores(finding.line, finding.X[[row]])[0]
    return {"point": row + 1, "x": finding.X[row], "y": "+1" if finding.y[row] > 0 else "−1", "margin": margin}


def _likely_slip(finding: Finding) -> Sentence:
    if finding.slip is TraceSlip.STOPPED_EARLY:
        return _why_it_stopped(finding)
    if finding.slip is TraceSlip.OUT_OF_ORDER:
        return Sentence(
            "That update corrects a mistake, but in the order that was asked for, point {point} comes first.",
            point=(finding.row or 0) + 1,
        )
    b = np.append(finding.printed.start[-1], finding.printed.lines[:, -1])
    if finding.slip is TraceSlip.BIAS_SIGN and not finding.picked and (np.diff(b) < 0).any():
        return Sentence("b moved the wrong way, as with b -= y. PLA's rule is: b ← b + η·y.")
    if finding.has_drifted:
        return Sentence(
            "By your own numbers this point is a mistake, so your code may well be right. "
            "Rounding has built up in it: use double precision."
        )
    if finding.slip is TraceSlip.UNKNOWN and finding.row is not None:
        return Sentence("w is right, but b moved by another amount. PLA's rule is: b ← b + η·y.")
    if finding.slip is TraceSlip.UNKNOWN and not finding.picked:
        return Sentence(
            "No usual slip explains this. Make sure that your program has these points. "
            "If it starts from random weights, print those first, with all their digits."
        )
    return {
        TraceSlip.BIAS_NOT_UPDATED: Sentence("Your code changes w but not b. PLA's rule is: b ← b + η·y."),
        TraceSlip.BIAS_SIGN: Sentence("b moved the wrong way, as with b += 1. PLA's rule is: b ← b + η·y."),
        TraceSlip.SUBTRACTED: Sentence("w moved the wrong way, as with w -= y*x. PLA's rule is: w ← w + η·y·x."),
        TraceSlip.LABEL_IGNORED: Sentence(
            "The update ignores the label, as with w += x. PLA's rule is: w ← w + η·y·x."
        ),
        TraceSlip.NOT_A_MISTAKE: Sentence(
            "Your test for a mistake may be missing, the wrong way round, or leave b out of the bracket. "
            "PLA's rule is: y(w·x + b) ≤ 0."
        ),
        TraceSlip.TEST_WITHOUT_LABEL: Sentence(
            "Your test for a mistake seems to leave out the label, as with w·x + b ≤ 0. PLA's rule is: y(w·x + b) ≤ 0."
        ),
        TraceSlip.X_LEFT_OUT: Sentence("The update leaves out x, as with w += y. PLA's rule is: w ← w + η·y·x."),
        TraceSlip.UNKNOWN: Sentence(
            "No usual slip explains this. Make sure that your program has these points, "
            "and compare its update with w ← w + η·y·x."
        ),
    }[finding.slip or TraceSlip.UNKNOWN]


def _why_it_stopped(finding: Finding) -> Sentence:
    if not line_scores(finding.line, finding.X[finding.wrong]).any():
        return Sentence(
            "Each mistake left scores exactly 0. Your test may have < for ≤. PLA's rule is: y(w·x + b) ≤ 0."
        )
    if finding.printed.ends_in_repeats and (finding.y[finding.picked] > 0).all():
        return Sentence(
            "Your labels may be 0 and 1, so that a green mistake adds nothing. The update needs y = −1 and +1."
        )
    if finding.picked and not finding.run.mistakes[-1]:
        return Sentence(
            "Just one update is missing. If you print before each update, print the last line too. "
            "Otherwise go on until no mistake is left."
        )
    return Sentence("Your code may make only one pass, or too few. PLA's rule is: go back until no mistake is left.")


def _habit(habit: Habit) -> Sentence:
    return {
        Habit.ONCE_A_PASS: Sentence(
            "These rows are PLA's lines at the end of each pass, so your code may well be right. "
            "Print after each update, and check again."
        ),
        Habit.NO_COPY: Sentence("w is the same in every row. If you keep a history, add a copy of w to it each time."),
        Habit.OTHER_CLASS: Sentence("If your program calls the other class +1, the whole trace is right."),
        Habit.B_FIRST: Sentence("Your rows seem to start with b. Put it last."),
        Habit.WHOLE_WEIGHTS: Sentence(
            "Your weights are whole numbers, but the points are not. Make w an array of floats."
        ),
    }[habit]


def _alternative(change: dict[str, Any]) -> Sentence:
    match change:
        case {"on_line": OnLine.NEGATIVE}:
            return Sentence("If your course takes sign(0) = −1, the whole trace is right.")
        case {"on_line": OnLine.POSITIVE}:
            return Sentence("If your course takes sign(0) = +1, the whole trace is right.")
        case {"on_line": _}:
            return Sentence("If your course counts a point on the line as a mistake, the whole trace is right.")
        case {"bias": False}:
            return Sentence("If your course has no b, the whole trace is right.")
        case {"bias": True}:
            return Sentence("If your course has a b, the whole trace is right.")
        case {"x0": x0}:
            return Sentence("If your course has the constant feature x₀ = {x0}, the whole trace is right.", x0=x0)
        case {"start": None}:
            return Sentence("If your program starts from zero, the whole trace is right.")
        case {"passes": passes}:
            return Sentence("If your course stops after pass {passes}, the whole trace is right.", passes=passes)
        case {"budget": budget}:
            return Sentence(
                "No line separates these points. With a budget of {budget}, the trace is right.", budget=budget
            )
    return Sentence("If your first row is the starting line, the whole trace is right.")
