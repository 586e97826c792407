"""What a student's output says: which columns are w and b, and whether it is a whole trace or only a result."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from lab.homework.columns import Columns, columns, unreadable_row
from lab.homework.statements import Statement, statements
from lab.learners.perceptron_runs import COST_OF_AN_UPDATE, check_convention, most_updates
from lab.limits import Refusal
from lab.locale import _
from lab.numerals import join_list
from lab.resources import jobs
from lab.state.scene import TrainingData
from lab.views.sentences import join_sentences
from simulator import TraceCheck, TraceSlip, check_trace
from simulator.arrays import Floats
from simulator.homework import ResultCheck, check_result
from simulator.homework.habits import Habit
from simulator.homework.results import RUNS
from simulator.mistakes import count_mistakes
from simulator.training import BUDGET

SAMPLE = 40  # rows, which decide the layout
COST_OF_A_CHARACTER = 2_000  # Reading one takes about as long as this many multiplications.
COUNT = re.compile(
    r"(?<![\d.])(\d{1,9}) *(?:updates|次)|(?:updates|次数)[ a-z]{0,20}[=:]? *(\d{1,9})(?!\.?\d)|^(\d{1,9})$"
)


class Layout(NamedTuple):
    counters: int  # columns before the weights
    b: str  # "last", "first", or "" if it is not printed

    def lines(self, table: Floats) -> Floats:
        own = table[:, self.counters :]
        return np.roll(own, -1, axis=1) if self.b == "first" else np.pad(own, ((0, 0), (0, not self.b)))


@dataclass(frozen=True, eq=False)
class Reading:
    trace: TraceCheck | None = None
    result: ResultCheck | None = None  # if only the end of the run was given
    layout: Layout | None = None
    skipped: tuple[int, ...] = ()

    def summary(self) -> str:
        """What was understood, in words."""
        sentences = []
        if self.result and self.result.line is not None:
            sentences.append(_("Read as your final line."))
        elif self.trace and self.trace.rows is not None:
            counts = {"rows": len(self.trace.rows), "updates": len(self.trace.printed.lines)}
            sentences.append(_("Rows read: {rows:,}. Updates among them: {updates:,}.").format(**counts))
        if self.result and self.result.updates is not None:
            sentences.append(_("Your count of updates is {count}.").format(count=self.result.updates))
        if self.layout:
            orders = {"last": _("w comes before b."), "first": _("b comes before w."), "": _("There is no b.")}
            if self.layout.counters:
                sentences.append(_("The first column is a counter."))
            sentences.append(orders[self.layout.b])
        if self.trace and self.trace.holds_w0:
            sentences.append(_("Your rows hold w₀, and b = x₀·w₀."))
        if self.skipped:
            sentences.append(
                _("Rows skipped as remarks: {rows}.").format(rows=join_list([*map(str, self.skipped[:5])], 4))
            )
        return join_sentences(sentences)


def read_output(text: str, data: TrainingData, rate: float | None) -> Reading:
    scene, features = data.scene, data.points.dimension
    check_convention(replace(scene, passes=None), features)
    jobs.defer_if_heavy(COST_OF_A_CHARACTER * len(text))
    parsed = statements(text, features)
    count = _count(parsed)
    if count is not None and sum(len(each.numbers) for each in parsed) == 1:
        return Reading(result=_result(data, None, count, rate))
    if not (found := columns(parsed, features + (not scene.through_origin))):
        if not parsed:
            raise Refusal(_("The trace is empty: it has no row 1."))
        message = _("Row {row} has no w and b, and nor has any other: “{text}”.")
        raise Refusal(message.format(row=parsed[0].row, text=parsed[0].text[:60]))

    del parsed  # It is several times the size of the table.
    settings: dict[str, Any] = dict(vars(scene.convention))
    del settings["exact"]  # Any tie that floats could miss is allowed for.
    settings["rate"] = rate
    _check_work(data, found.table)
    layout = _likeliest_layout(found, data, settings)
    lines = layout.lines(found.table)
    trace = check_trace(data.X, data.y, lines, **settings)
    if found.gap and not trace.ok:
        raise unreadable_row(found.gap)
    if len(lines) > 1 or (trace.ok and (count or 0) <= 1):
        return Reading(trace, None, layout, found.skipped)

    # A final line is a sum of updates, so some rate nearly always makes it look like a first one.
    settings["rate"] = rate or 1.0
    plain = check_trace(data.X, data.y, lines, **settings)
    if (count or 0) > 1 or not _is_a_first_update(lines[0], plain, data):
        final, result = max(
            ((each, _result(data, each.lines(found.table)[0], count, rate)) for each in _layouts(found, data)),
            key=lambda pair: (pair[1].is_an_end, bool(pair[1].matches), not pair[1].mistakes),
        )
        return Reading(plain, result, final, found.skipped)
    return Reading(plain, None, layout, found.skipped)


def _is_a_first_update(line: Floats, trace: TraceCheck, data: TrainingData) -> bool:
    """Whether a single row is better read as a first update than as a final line."""
    separates = not count_mistakes(line[None], data.X, data.y, data.scene.on_line)[0]
    return not separates and trace.slip is not TraceSlip.UNKNOWN


def _count(parsed: list[Statement]) -> int | None:
    found = next(filter(None, (COUNT.search(each.text) for each in parsed[-3:])), None)
    return int(found[found.lastindex or 0]) if found else None


def _check_work(data: TrainingData, table: Floats) -> None:
    most = most_updates(*data.X.shape)
    if (updates := int(np.diff(table[:, -data.X.shape[1] :], axis=0).any(axis=1).sum())) > most:
        raise Refusal(_("On these points a trace is limited to {most:,} updates.").format(most=most))
    jobs.defer_if_heavy(RUNS * (updates + 1) * (data.X.size + COST_OF_AN_UPDATE))


def _result(data: TrainingData, line: Floats | None, count: int | None, rate: float | None) -> ResultCheck:
    limit, scene = most_updates(*data.X.shape) // 2, data.scene
    most = min(max(count or 0, scene.budget or 2 * BUDGET), limit)
    jobs.defer_if_heavy(RUNS * most * (data.X.size + COST_OF_AN_UPDATE))
    given = replace(scene.convention, rate=rate or 1.0)
    return check_result(data.X, data.y, line, count, given, guess_rate=rate is None, most=most)


def _likeliest_layout(found: Columns, data: TrainingData, settings: dict[str, Any]) -> Layout:
    """The layout that explains most. One with several counters is accepted only if its first update is legal."""
    layouts, settings = list(_layouts(found, data)), settings | {"passes": None}
    if len(layouts) == 1 and layouts[0].counters < 2:
        return layouts[0]

    def check(layout: Layout, rows: int | None) -> TraceCheck:
        return check_trace(data.X, data.y, layout.lines(found.table[:rows]), **settings)

    def rank(layout: Layout) -> tuple[bool, tuple[int, ...]]:
        """Only this is kept, since each check holds a copy of the points."""
        sample = check(layout, SAMPLE)
        return bool(sample.picked), (sample.habit is Habit.ONCE_A_PASS, *sample.rank)

    ranks = {layout: rank(layout) for layout in layouts}
    layouts = [layout for layout in layouts if layout.counters < 2 or ranks[layout][0]]
    if len(layouts) > 1 and not any(ranks[layout][0] for layout in layouts):
        # Under the wrong settings no layout gets anywhere. The right one has a setting that mends it.
        for layout in layouts:
            if check(layout, None).alternative:
                return layout
    if layouts:
        return max(layouts, key=lambda layout: ranks[layout][1])
    count, features = found.table.shape[1], data.points.dimension
    message = _(
        "Row {row} has {count} numbers for w and b, but these points have {features} features and need {needed}."
    )
    advice = _(" Print rows such as “{example}”, and make sure that these are your program's points.")
    advice = advice.format(example=f"w = [{join_list(['1.5'] * features, 4)}] b = -1")
    if count == features:
        advice += _(" If your course has no b, let the line pass through the origin.")
    raise Refusal(message.format(row=found.first_row, count=count, features=features, needed=features + 1) + advice)


def _layouts(found: Columns, data: TrainingData) -> Iterator[Layout]:
    places = ["", "last", "first"] if data.scene.through_origin else ["last", "first"]
    for b in ["last"] if found.ends_in_b else places:
        counters = found.table.shape[1] - data.points.dimension - bool(b)
        if counters == 0 or (0 < counters <= 3 and not found.is_named and _counts(found.table[:, :counters])):
            yield Layout(counters, b)


def _counts(columns: Floats) -> bool:
    """Whether these could number the updates, or the passes and the points."""
    rises = np.diff(columns[:, 0])
    is_whole = ((columns >= 0) & (columns % 1 == 0)).all()
    return bool(is_whole and (rises >= 0).all() and (columns[0, 0] <= 1 or (len(rises) > 1 and rises.all())))
