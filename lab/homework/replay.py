"""A student's run on the board: its legal updates, and then the one that went wrong beside one that would not."""

from dataclasses import replace

import numpy as np

from lab.learners import perceptron, perceptron_words
from lab.learners.readouts import drawn_mistakes
from lab.learners.updates import narration
from lab.locale import _
from lab.state.scene import TrainingData
from lab.views import marks, plane
from lab.views.geometry import Lines
from lab.views.readouts import counter, measure
from lab.views.sentences import join_sentences, translate
from lab.views.show import Focus, Layer, Moving, Panel, Pseudocode, Readout, Show, Text, cases
from lab.views.spaces import Picture, flat_places, panels, step_bytes
from simulator import TraceCheck, TraceSlip
from simulator.arrays import Bools, Floats, Ints
from simulator.mistakes import count_mistakes, line_scores

# For the other slips it is the update, line 3.
PSEUDOCODE_LINE = {
    TraceSlip.NOT_A_MISTAKE: 2,
    TraceSlip.TEST_WITHOUT_LABEL: 2,
    TraceSlip.OUT_OF_ORDER: 2,
    TraceSlip.STOPPED_EARLY: 4,
}


def replay(data: TrainingData, check: TraceCheck, focus: Focus) -> Show:
    """`data` has the rate that the trace follows."""
    run, legal = check.run, len(check.picked)
    has_a_row = not check.ok and legal < len(check.printed.lines)
    student_lines = run.lines[: legal + 1]
    if not check.ok:
        student_lines = np.vstack([student_lines, check.printed.lines[legal] if has_a_row else check.line])
    last = len(student_lines) - 1
    steps = focus.window(last, step_bytes(data))
    failed, before = steps > legal, np.minimum(steps, legal)

    wrong = np.where(failed[:, None], _wrong(data, student_lines[-1]), drawn_mistakes(data, run, before))
    corrected = perceptron.correction_mark(data, run, before)
    about = [data.rows[row] for row in (check.legal_row, check.row) if row is not None]
    corrected = replace(corrected, where=np.where(failed[:, None], np.isin(data.drawn, about), corrected.where))
    picture = Picture(
        student_lines,
        student_lines[steps],
        [corrected, marks.mistakes(wrong, _("mistakes"))],
        before=student_lines[np.maximum(steps - 1, 0)],
        in_front=[] if check.legal_row is None else _legal_line(data, run.lines[-1], failed),
    )
    mistakes = np.r_[run.mistakes[: legal + 1], count_mistakes(student_lines[-1:], data.X, data.y, data.scene.on_line)]
    working = [translate(sentence) for sentence in check.report.working]
    if check.corrects_no_mistake:  # The legal update keeps the line on which arithmetic stands.
        working[:2] = [join_sentences(working[:2])]
    story = [*narration(data, run, before), cases((False, ""))]
    code = perceptron_words.pseudocode(data, run, before)
    lit = np.where(failed[:, None], PSEUDOCODE_LINE.get(check.slip or TraceSlip.UNKNOWN, 3), code.lit.rows)
    return Show(
        panels=[*map(label_as_students, panels(data, picture))],
        steps=last,
        window=steps,
        readouts=[
            counter(_("Update"), steps, last) if has_a_row or check.ok else _counter(steps, legal),
            measure(_("Mistakes now"), mistakes[steps]),
        ],
        story=[_ending_with(text, failed, words) for text, words in zip(story, working + [""] * 5, strict=False)],
        table=lambda at: _table(data, check, student_lines, at),
        footnote=_("These are your rows as they were understood, up to the first that is not legal."),
        pseudocode=Pseudocode(code.lines, Moving(lit), beside=True),
        dense=True,
    )


def label_as_students(panel: Panel) -> Panel:
    layers = [
        replace(each, label=_("your line")) if each.name == "line" and each.label else each for each in panel.layers
    ]
    return replace(panel, layers=layers)


def _counter(steps: Ints, legal: int) -> Readout:
    """The last step shows an update that the trace does not have."""
    shown = cases((steps > legal, _("{t} is missing")), (True, _("{t} of {total}")), t=Moving(steps), total=legal)
    return Readout(_("Update"), shown)


def _wrong(data: TrainingData, line: Floats) -> Bools:
    X, y = data.to_training_units(data.points.X[data.drawn]), data.points.y[data.drawn]
    return data.scene.on_line.is_wrong(line_scores(line, X), y)


def _legal_line(data: TrainingData, line: Floats, when: Bools) -> list[Layer]:
    """The line after a legal update. It is drawn only for one or two features."""
    if data.points.dimension > 2:
        return []
    flat = line if data.points.dimension == 2 else np.insert(line, 1, 0)
    lines = Lines(when[:, None] * flat, flat_places(data.points)[1])
    layer = plane.line(lines, _("after a legal update"), "legal", "amber", 5)
    return [replace(layer, traces=[replace(trace, glides=False) for trace in layer.traces])]


def _ending_with(text: Text, when: Bools, words: str) -> Text:
    assert text.choice
    choice = np.where(when, len(text.variants), text.choice.rows)
    return replace(
        text, variants=[*text.variants, "{words}"], values=text.values | {"words": words}, choice=Moving(choice)
    )


def _table(data: TrainingData, check: TraceCheck, student_lines: Floats, steps: Ints) -> list[Readout]:
    legal, picked = len(check.picked), np.r_[-1, data.rows[check.picked], -1][steps]
    gone_wrong = _("missing") if check.lacks_a_row else _("not legal")
    corrected = cases((steps > legal, gone_wrong), (steps > 0, "{point}"), point=Moving(picked + 1))
    return [
        measure(_("Update"), steps),
        Readout(_("Point corrected"), corrected),
        measure("w", student_lines[steps, :-1]),
        measure("b", student_lines[steps, -1]),
    ]
