"""A student's final line, or their count of updates, beside what each convention gives."""

import numpy as np

from lab.homework.replay import label_as_students
from lab.locale import _
from lab.numerals import number, vector
from lab.state.scene import TrainingData
from lab.views import marks
from lab.views.sentences import translate
from lab.views.show import Grid, Show, say
from lab.views.spaces import Picture, panels, points_alone
from simulator import OnLine, Order
from simulator.homework import ResultCheck
from simulator.homework.results import Outcome


def ending_show(data: TrainingData, check: ResultCheck) -> Show:
    pictures, story = (
        points_alone(data.points),
        [translate(*check.report.working), _("The table below has every convention.")],
    )
    if check.line is not None and check.wrong is not None:
        line, rings = check.line[None], marks.mistakes(np.isin(data.drawn, data.rows[check.wrong])[None], _("mistakes"))
        pictures = [*map(label_as_students, panels(data, Picture(line, line, [rings])))]
        story.insert(0, f"w = {vector(check.line[:-1])}, b = {number(check.line[-1])}")
    return Show(pictures, story=[say("{words}", words=words) for words in story], result=conventions(check), still=True)


def conventions(check: ResultCheck) -> Grid:
    head = [_("Your result"), _("As in…"), _("Order"), _("A point on the line"), _("Updates"), "w", "b"]
    return Grid(_("What each convention gives"), head, [*map(_row, check.outcomes)])


def _row(outcome: Outcome) -> list[str]:
    how, match = outcome.convention, outcome.matching
    rules = {OnLine.MISTAKE: _("is a mistake"), OnLine.NEGATIVE: "sign(0) = −1", OnLine.POSITIVE: "sign(0) = +1"}
    notes = []
    if match:
        notes = ["✓" if outcome.ends_there else _("passed through")]
        if match.rate != how.rate:
            notes.append(f"η = {number(match.rate)}")
        if match.passes:
            notes.append(_("after pass {count}").format(count=match.passes))
        if match.budget:
            notes.append(_("after update {count}").format(count=match.budget))
    ended = [str(outcome.updates), vector(outcome.line[:-1]), number(outcome.line[-1]) if how.bias else _("No b")]
    return [
        " ".join(notes),
        ", ".join(map(_, outcome.courses)),
        _("cyclic") if how.order is Order.CYCLIC else _("first"),
        rules[how.on_line],
        *(ended if outcome.converged else [f"> {outcome.updates}", "—", "—" if how.bias else _("No b")]),
    ]
