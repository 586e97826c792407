"""What every learner's show has in common: its counter, its errors, its masks over the points, and its result."""

import numpy as np

from pages.ui.board.show import Figure, Moving, Sheet, say
from pages.ui.layers.style import feature_names
from pages.ui.locale import _
from pages.ui.numerals import number, weights_and_bias
from pages.ui.training import Course, Trained
from simulator import LinearRun, MarginRun, PerceptronRun
from simulator.arrays import Bools, Floats, Ints


def counter(label: str, steps: Ints, total: int) -> Figure:
    t = Moving(steps)
    return Figure(label, say(_("{t} of {total}"), t=t, total=total), veiled=say("{t}", t=t))


def fact(label: str, value: float | str) -> Figure:
    """A number or a word that is the same at every step."""
    return Figure(label, say("{value}", value=value))


def out_of(label: str, count: int, total: int) -> Figure:
    return Figure(label, say(_("{t} of {total}"), t=count, total=total))


def measure(label: str, values: Floats | Ints) -> Figure:
    """A number of each step. It changes when the line has moved."""
    return Figure(label, say("{value}", "late", value=Moving(values)))


def line_columns(course: Course, run: LinearRun, steps: Ints) -> list[Figure]:
    """The step table's w and b. An exported table has nothing but its headings to say which units they are in."""
    heading = _("standardised {name}") if course.scaler else "{name}"
    return [measure(heading.format(name="w"), run.weights[steps]), measure(heading.format(name="b"), run.biases[steps])]


def errors(course: Course, lines: Floats, mistakes: Ints, pocket: bool = False) -> list[Figure]:
    """The classifier's error on the training points and on the test points."""
    assert course.test
    distinct, place = np.unique(lines, axis=0, return_inverse=True)
    counts = [
        (_("Pocket's training error") if pocket else _("Training error"), mistakes, len(course.y)),
        (
            _("Pocket's test error") if pocket else _("Test error"),
            course.test_mistakes(distinct)[place.ravel()],
            len(course.test[1]),
        ),
    ]
    return [
        Figure(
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


def wrong_drawn(course: Course, run: PerceptronRun | MarginRun, steps: Ints) -> Bools:
    """Which of the points in the picture are training mistakes at each step."""
    distinct, place = np.unique(steps, return_inverse=True)
    rows = np.minimum(np.searchsorted(course.rows, course.drawn), len(course.rows) - 1)
    return run.wrong(distinct, rows)[place] & ~course.held[course.drawn]


def among_drawn(course: Course, chosen: list[Ints]) -> Bools:
    """Lists of training rows, as masks over the points in the picture."""
    return np.array([np.isin(course.drawn, course.rows[rows]) for rows in chosen])


def answer_words(trained: Trained) -> str:
    line = weights_and_bias(trained.answer)
    return _("{line} in the original units").format(line=line) if trained.course.scaler else line


def result(trained: Trained) -> Sheet | None:
    """Every weight of the answer by name, where the verdict cannot say it all."""
    course, run = trained.course, trained.run
    if course.points.dimension <= 2 and not course.scaler:
        return None
    columns = {_("Feature"): [*feature_names(course.points), "b"], _("Weight"): list(map(number, trained.answer))}
    if course.scaler:
        columns[_("Standardised")] = list(map(number, run.lines[run.answer]))
    return Sheet(_("The answer"), list(columns), list(zip(*columns.values(), strict=True)))
