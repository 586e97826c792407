"""What every learner's show has in common: its errors, its masks over the points, and its result."""

from typing import Any

import numpy as np

from lab.learners.learner import Trained
from lab.locale import _
from lab.numerals import number, weights_and_bias
from lab.state.scene import TrainingData
from lab.views import marks
from lab.views.readouts import measure
from lab.views.show import Grid, Moving, Readout, say
from lab.views.style import feature_names
from simulator import LinearRun, MarginRun, PerceptronRun, SoftRun
from simulator.arrays import Bools, Floats, Ints


def line_columns(data: TrainingData, run: LinearRun, steps: Ints) -> list[Readout]:
    """The step table's w and b. An exported table has nothing but its headings to say which units they are in."""
    heading = _("standardised {name}") if data.scaler else "{name}"
    return [measure(heading.format(name="w"), run.weights[steps]), measure(heading.format(name="b"), run.biases[steps])]


def with_units(data: TrainingData, heading: str) -> str:
    """For a column of lengths or scores, which standardising changes."""
    return _("{name} (standard units)").format(name=heading) if data.scaler else heading


def error_columns(data: TrainingData, lines: Floats, pocket: bool = False) -> list[Readout]:
    """The step table's test error, as a share of the test points, if there are any."""
    label = _("Pocket's test error") if pocket else _("Test error")
    return [measure(label, data.test_mistakes(lines) / len(data.test[1]))] if data.test else []


def errors(data: TrainingData, lines: Floats, mistakes: Ints, pocket: bool = False) -> list[Readout]:
    """The classifier's error on the training points and on the test points."""
    assert data.test
    counts = [
        (_("Pocket's training error") if pocket else _("Training error"), mistakes, len(data.y)),
        (
            _("Pocket's test error") if pocket else _("Test error"),
            data.test_mistakes(lines),
            len(data.test[1]),
        ),
    ]
    return [
        Readout(
            label,
            say(
                "{share}% ({wrong}/{all})",
                "late long",
                share=Moving((100 * wrong / total).round(1)),
                wrong=Moving(wrong),
                all=total,
            ),
        )
        for label, wrong, total in counts
    ]


def drawn_mistakes(data: TrainingData, run: PerceptronRun | MarginRun | SoftRun, steps: Ints) -> Bools:
    """Which of the points in the picture are training mistakes at each step."""
    distinct, place = np.unique(steps, return_inverse=True)
    rows = np.minimum(np.searchsorted(data.rows, data.drawn), len(data.rows) - 1)
    return run.wrong(distinct, rows)[place] & ~data.is_test[data.drawn]


def mistake_rings(wrong: Bools, steps: Ints, label: str, starts_blank: bool) -> marks.Mark:
    """Before there is a line every point counts as a mistake, and a ring on each would only alarm a newcomer."""
    return marks.mistakes(wrong & (steps > 0)[:, None] if starts_blank else wrong, label)


def drawn_masks(data: TrainingData, chosen: list[Ints]) -> Bools:
    """Lists of training rows, as masks over the points in the picture."""
    return np.array([np.isin(data.drawn, data.rows[rows]) for rows in chosen])


def answer_words(trained: Trained[Any]) -> str:
    line = weights_and_bias(trained.answer)
    return _("{line} in the original units").format(line=line) if trained.data.scaler else line


def result(trained: Trained[Any]) -> Grid | None:
    """Every weight of the answer by name, where the verdict cannot say it all."""
    data, run = trained.data, trained.run
    if data.points.dimension <= 2 and not data.scaler:
        return None
    columns = {_("Feature"): [*feature_names(data.points), "b"], _("Weight"): list(map(number, trained.answer))}
    if data.scaler:
        columns[_("Standardised")] = list(map(number, run.lines[run.answer]))
    return Grid(_("The answer"), list(columns), list(zip(*columns.values(), strict=True)))


def active_lines(steps: Ints, run: LinearRun, each_step: tuple[int, int, int], at_the_end: int) -> Moving:
    """The lines of pseudocode that each step runs through. The start is line 1."""
    lines = np.where(steps[:, None] > 0, each_step, 1)
    lines[steps == run.updates, 2] = at_the_end
    return Moving(lines)
