"""Judge the likeliest reading of an output, unless the verdict would be a guess."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from lab.homework.rows import ODD_VECTOR, Rows, readings
from lab.homework.shapes import Output
from lab.learners.perceptron_runs import COST_OF_AN_UPDATE, most_updates
from lab.limits import Refusal
from lab.locale import N_, _
from lab.numerals import join_list, number, vector
from lab.resources import jobs
from lab.state.scene import TrainingData
from lab.views.sentences import join_sentences, translate
from simulator import Order, TraceCheck, TraceSlip, check_trace
from simulator.arrays import Floats
from simulator.homework import ResultCheck, check_result
from simulator.homework.by_pass import PassEnds
from simulator.homework.habits import Habit
from simulator.homework.locating import ENOUGH, Locator, is_counting
from simulator.homework.printed import MOST_DIGITS
from simulator.homework.results import RUNS
from simulator.mistakes import count_mistakes
from simulator.training import BUDGET

MOST_RIVALS = 6  # readings that are judged beside the likeliest
NEARLY, REMOTELY = 0.8, 0.3  # how likely another reading is, beside the likeliest
UNCLEAR = N_("It is unclear which numbers are w and b. Make sure that these are your program's points.")
PASSES = N_("These rows look like whole passes. A pass in another order cannot be followed, so there is no verdict.")
UNLIKE = N_("Row {row} is not a row of numbers like the others: “{text}”. Mend it, or delete it.")


@dataclass(frozen=True, eq=False)
class Judgement:
    output: Output
    rows: Rows | None = None
    trace: TraceCheck | None = None
    result: ResultCheck | None = None  # if only the end of the run was given
    passes: int = 0  # that the rows end, if they were printed once a pass
    doubt: str = ""  # why there is no verdict. Choosing other numbers may help.


def first_row(rows: Rows, unlike: Rows | None = None) -> str:
    """Its first row that is not all zeros, or that differs from the other reading's, as it was understood."""
    numbers, count = rows.output.numbers[rows.cells], len(rows.columns.weights)
    place = int(numbers[:, :count].any(axis=1).argmax())
    if unlike and unlike.lines.shape == rows.lines.shape:
        place = int((unlike.lines != rows.lines).any(axis=1).argmax())
    values = f"{'α' if rows.columns.is_dual else 'w'} = {vector(numbers[place, :count])}"
    values += "" if rows.columns.b is None else f", b = {number(numbers[place, -1])}"
    row = rows.output.rows[rows.output.statement_of(rows.cells[place, 0])]
    return _("{values} in row {row}").format(values=values, row=row)


class Judge:
    def __init__(self, data: TrainingData, rate: float | None, order: Order | None) -> None:
        self.data, self.rate, self.order = data, rate, order
        self.most = most_updates(*data.X.shape)
        self.given = given = replace(data.scene.convention, rate=rate or 1.0, order=order or data.scene.order)
        usual = BUDGET if given.passes is None else self.most
        self.pass_ends = PassEnds(data.X, data.y, given, rate is None, min(given.budget or usual, self.most))
        self.locator = Locator(data.X, data.y, given, self.pass_ends)

    def read(self, lines: list[str], chosen: tuple[int, ...]) -> Judgement:
        output, found = readings(lines, self.locator)
        if not found:
            if len(output.numbers) == 1 and (count := _count(output.numbers)) is not None:
                return Judgement(output, result=self._result(None, count))
            return Judgement(output, doubt=self._why_no_rows(output))
        if chosen and not (found := [each for each in found if each.holds(chosen)]):
            return Judgement(output, doubt=_("The numbers that you chose cannot be the first weight and b."))
        if len(found[0].table) == 1 and not np.isnan(found[0].lines).any() and not found[0].with_strays()[1]:
            reading = self._one_row([each for each in found if len(each.table) == 1])
        else:
            reading = self._judged(found[0])
        is_settled = len(chosen) > 1 or reading.doubt or reading.result
        return reading if is_settled else replace(reading, doubt=self._doubt(reading, found, bool(chosen)))

    def _judged(self, rows: Rows) -> Judgement:
        output, (rows, strays) = rows.output, rows.with_strays()
        unreadable = rows.cells[np.isnan(output.numbers[rows.cells])]
        if strays := sorted([*strays, *output.statement_of(unreadable[:1]).tolist()]):
            return Judgement(output, rows, doubt=_about(UNLIKE, output, strays[0]))
        reading = Judgement(output, rows, trace := self._check(rows.lines, self.rate))
        return reading if trace.ok or self.order is Order.FIRST else self._by_pass(rows, trace) or reading

    def _by_pass(self, rows: Rows, trace: TraceCheck) -> Judgement | None:
        """The rows as ends of passes, with the updates between them filled in. One that ends none is never accepted."""
        ends = self.pass_ends
        if not (match := ends.matching(rows.lines, whole=True) or ends.matching(rows.lines, least=0)):
            return None
        shown, check = len(match.ends), trace
        is_in_turn = match.passes > len(trace.picked) and match.ends[-1] > match.passes
        is_in_turn &= match.passes > 1 or _is_unexplained(trace)
        if match.passes and (is_in_turn or shown == len(rows.lines)):
            filled = np.vstack([match.path[: match.ends[-1] + 1], rows.lines[shown : shown + 1]])
            check = self._check(filled, self.rate or match.rate)
        if shown == len(rows.lines):
            is_better = check.ok or len(check.picked) > len(trace.picked)
            return Judgement(rows.output, rows, check, passes=match.passes) if is_better else None
        steps = _steps_of_b(trace)
        rates = {self.rate} if self.rate else {1.0, match.rate, min(steps[steps > 0], default=1.0)}
        may_be_right = self._stops_in_time(trace) and any(ends.could_be_shuffled(trace.printed, each) for each in rates)
        if not (may_be_right or is_in_turn or self._moves_by_passes(rows, trace)):
            return None
        check = replace(trace if check.ok else check, by_pass=match)
        if self.order is Order.CYCLIC or (is_in_turn and not may_be_right):
            return Judgement(rows.output, rows, check, passes=match.passes)
        doubt = join_sentences(
            [_(PASSES), translate(check.report.headline, *check.report.working, *check.report.advice)]
        )
        return Judgement(rows.output, rows, trace, doubt=doubt)

    def _stops_in_time(self, trace: TraceCheck) -> bool:
        """Whether its last line is the first with no mistake."""
        lines = np.vstack([trace.printed.start, trace.printed.lines])
        left = count_mistakes(lines, self.data.X, self.data.y, self.given.on_line)
        return bool(left[:-1].all() and not left[-1])

    def _moves_by_passes(self, rows: Rows, trace: TraceCheck) -> bool:
        """Whether w moves by no single point, and b by whole steps that vary in number, where an update takes one."""
        is_plain = _spare(rows) <= 0 or "[" in rows.output.gaps(rows.table[0])[rows.columns.weights[0]]
        if not (is_plain and _is_unexplained(trace)) or rows.columns.share == 1 or rows.damaged() is not None:
            return False
        steps = _steps_of_b(trace)
        if np.ptp(counts := steps / min([self.given.rate, *steps[steps > 0]])) < 0.5:  # Then b tells nothing.
            return self._stops_in_time(trace) and (len(steps) < ENOUGH or not self.given.bias)
        return bool(np.allclose(counts, counts.round(), atol=0.05) and counts.max() <= len(self.data.X))

    def _doubt(self, reading: Judgement, found: list[Rows], is_chosen: bool) -> str:
        """Why the verdict would be a guess, if it would."""
        best, trace, output = found[0], reading.trace, reading.output
        assert trace
        # Before a trace that makes little sense is blamed, the next readings get their turn.
        is_short, makes_no_sense = len(trace.printed.lines) < ENOUGH, trace.slip is TraceSlip.UNKNOWN
        least = best.score * (1 if trace.ok else REMOTELY if makes_no_sense else NEARLY if is_short else 1)
        tied = [each for each in found[1:] if each.score >= least and each.is_mixed == best.is_mixed]
        rivals = [each for each in tied if each.score or each.fit >= best.fit][:MOST_RIVALS]
        if trace.ok and (len(trace.picked) < ENOUGH or len(set(trace.y[trace.picked])) == 1):
            rivals += [each for each in found if _has_a_rival_b(each, best)][:MOST_RIVALS]
        if trace.ok:  # A row may show w both before an update and after it.
            echoes = (each for each in found if each.table is best.table and each.score > best.score / 2)
            rivals += [each for each in list(echoes)[: 4 * MOST_RIVALS] if _departs(each, best)][:1]
        for rival in rivals:
            if np.array_equal(rival.lines, best.lines) or not (other := self._judged(rival).trace):
                continue
            if other.ok != trace.ok and not (trace.ok and other.lacks_a_row):
                message = _("This can be read in two ways, and only one is a right run: {one}, or {other}.")
                return message.format(one=first_row(best, rival), other=first_row(rival, best))
        if trace.ok or is_chosen:
            return ""
        is_unknown = trace.slip is TraceSlip.UNKNOWN and not reading.passes and not trace.by_pass
        if (is_unknown or best.columns.share < 1) and (damaged := best.damaged()) is not None:
            return _about(UNLIKE, output, damaged)
        if (is_unknown and _spare(best) > 0 and best.columns.share < 0.5) or (
            best.fit <= ODD_VECTOR and len(best.table) < ENOUGH
        ):
            return _(UNCLEAR)
        return ""

    def _one_row(self, found: list[Rows]) -> Judgement:
        """A final line is a sum of updates, so some rate nearly always makes it look like a first one."""
        first, output = self._judged(found[0]), found[0].output
        if not first.rows or not first.trace or len(first.rows.table) > 1:
            return first

        def as_result(rows: Rows) -> Judgement:
            """One other whole number is the count of updates, if some convention agrees."""
            count, line = _count(np.delete(output.numbers, rows.cells[0])), rows.lines[0]
            result = self._result(line, count)
            result = result if result.matches or count is None else self._result(line, None)
            return Judgement(output, rows, self._check(rows.lines, self.given.rate), result)

        if first.trace.ok and (_count(np.delete(output.numbers, found[0].cells[0])) or 0) <= 1:
            return first
        least = ODD_VECTOR * max(each.fit for each in found)
        usual = [each for each in found if each is found[0] or each.fit > least]
        usual = [each for each in usual[:MOST_RIVALS] if not np.isnan(each.lines).any()]
        results = map(as_result, [each for each in usual if self._separates(each)][:2] or usual[:2])
        final = max(results, key=lambda each: _merit(each.result))
        if final.result and (final.result.updates or 0) > 1:
            return final
        plain = self._check(found[0].lines, self.given.rate)
        is_an_update = not self._separates(found[0]) and plain.slip is not TraceSlip.UNKNOWN
        return first if first.trace.ok else replace(first, trace=plain) if is_an_update else final

    def _separates(self, rows: Rows) -> bool:
        return not count_mistakes(rows.lines, self.data.X, self.data.y, self.given.on_line)[0]

    def _check(self, lines: Floats, rate: float | None) -> TraceCheck:
        if (updates := int(np.diff(lines, axis=0).any(axis=1).sum())) > self.most:
            raise Refusal(_("On these points a trace is limited to {most:,} updates.").format(most=self.most))
        jobs.defer_if_heavy(RUNS * (updates + 1) * (self.data.X.size + COST_OF_AN_UPDATE))
        settings: dict[str, Any] = vars(self.given) | {"rate": rate, "in_order": self.order is not None}
        del settings["exact"]  # Any tie that floats could miss is allowed for.
        return check_trace(self.data.X, self.data.y, lines, **settings)

    def _result(self, line: Floats | None, count: int | None) -> ResultCheck:
        data, most = self.data, min(max(count or 0, self.given.budget or 2 * BUDGET), self.most // 2)
        jobs.defer_if_heavy(RUNS * most * (data.X.size + COST_OF_AN_UPDATE))
        return check_result(data.X, data.y, line, count, self.given, guess_rate=self.rate is None, most=most)

    def _why_no_rows(self, output: Output) -> str:
        if not len(output.rows):
            return _("There are no numbers here, from row 1 to the end. Print w and b after each update.")
        features, statement = self.data.points.dimension, int(output.counts.argmax())
        message = _(
            "Row {row} has {count} numbers for w and b, but these points have {features} features and need {needed}."
        )
        advice = _(" Print rows such as “{example}”, and make sure that these are your program's points.")
        advice = advice.format(example=f"w = [{join_list(['1.5'] * features, 4)}] b = -1")
        if (count := output.counts[statement]) == features:
            advice += _(" If your course has no b, let the line pass through the origin.")
        return message.format(row=output.rows[statement], count=count, features=features, needed=features + 1) + advice


def _spare(rows: Rows) -> int:
    """How many columns are neither the line nor a counter."""
    return int(rows.table.shape[1] - len(rows.columns.all) - is_counting(rows.output.numbers[rows.table[:, 0]]))


def _is_unexplained(trace: TraceCheck) -> bool:
    """Whether no slip, habit or other setting accounts for the row that is not legal."""
    is_unknown = trace.slip is TraceSlip.UNKNOWN and not trace.is_past_the_budget
    return is_unknown and trace.habit in (None, Habit.ONCE_A_PASS) and not trace.alternative


def _steps_of_b(trace: TraceCheck) -> Floats:
    """How far b moves in each row, as the rate at which one update would move it so."""
    changes = np.diff(trace.printed.lines[:, -1], prepend=trace.printed.start[-1])
    return np.asarray(np.abs(changes) / trace.convention.x0**2).round(MOST_DIGITS)


def _has_a_rival_b(other: Rows, rows: Rows) -> bool:
    """After a few updates a label or a counter can pass for b. Whether `other` may have the true one."""
    ours, theirs = rows.columns, other.columns
    if other.table is not rows.table or theirs.weights != ours.weights or theirs.b is None:
        return False
    before = other.lines[1:, -1]
    if before.any() and np.array_equal(before, rows.lines[:-1, -1]):  # It is the same b, before each update.
        return False
    if theirs.b_counts and not ours.b_counts and other.fit <= rows.fit:
        return False
    is_beside = theirs.b in (ours.weights[0] - 1, ours.weights[-1] + 1) and other.fit > NEARLY * rows.fit
    return other.fit > rows.fit or (theirs.may_be_b and is_beside)


def _departs(other: Rows, rows: Rows) -> bool:
    """Whether other columns show the same weights in most rows, and weights that the trace lacks in some."""
    if set(other.columns.weights) & set(rows.columns.weights) or other.columns.is_dual != rows.columns.is_dual:
        return False
    known = rows.known_vectors(other.cells[:, : len(other.columns.weights)]) > 0
    return bool(len(known) > known.sum() >= max(ENOUGH, 0.75 * len(known))) and len(other.columns.weights) > 1


def _merit(result: ResultCheck | None) -> tuple[bool, ...]:
    return (result.is_an_end, bool(result.matches), not result.mistakes) if result else ()


def _count(numbers: Floats) -> int | None:
    whole = numbers[(numbers >= 0) & (numbers < 1e9) & (numbers % 1 == 0)]
    return int(whole[0]) if len(whole) == 1 else None


def _about(message: str, output: Output, statement: int) -> str:
    return _(message).format(row=output.rows[statement], text="".join(output.pieces(statement))[:60])
