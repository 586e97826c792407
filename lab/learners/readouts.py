"""What any run gives a show: its errors, its columns, and its masks over the points."""

from typing import Protocol, runtime_checkable

import numpy as np

from lab.locale import _
from lab.state.scene import TrainingData
from lab.views import marks
from lab.views.curves import curve, curves
from lab.views.readouts import measure
from lab.views.show import Moving, Panel, Readout, say
from lab.views.spaces.answers import Answer
from simulator import LinearRun, Run
from simulator.arrays import Bools, Floats, Ints
from simulator.evaluation import mistakes_at


@runtime_checkable
class KnowsMistakes(Protocol):
    """A run that can repeat its own arithmetic, ties and all."""

    def wrong(self, steps: Ints, rows: Ints) -> Bools: ...


def mistakes_now(run: Run, steps: Ints) -> Readout:
    return measure(_("Mistakes now"), run.mistakes[steps], _("points it gets wrong"))


def mistakes_and_loss(run: Run, steps: Ints) -> list[Readout]:
    return [mistakes_now(run, steps), measure(_("Loss now"), run.losses[steps], _("how badly wrong"))]


def mistakes_curve(run: Run, steps: Ints, counted: str = "") -> Panel:
    return curves(_("Mistakes"), counted or _("updates"), [curve(run.mistakes, steps)])


def plain_columns(data: TrainingData, run: Run, steps: Ints, loss: str = "") -> list[Readout]:
    return [
        *(line_columns(data, run, steps) if isinstance(run, LinearRun) else []),
        measure(_("Mistakes"), run.mistakes[steps]),
        measure(loss or with_units(data, _("Loss")), run.losses[steps]),
    ]


def line_columns(data: TrainingData, run: LinearRun, steps: Ints) -> list[Readout]:
    """The step table's w and b. An exported table has nothing but its headings to say which units they are in."""
    heading = _("standardised {name}") if data.scaler else "{name}"
    return [measure(heading.format(name="w"), run.weights[steps]), measure(heading.format(name="b"), run.biases[steps])]


def with_units(data: TrainingData, heading: str) -> str:
    """For a column of lengths or scores, which standardising changes."""
    return _("{name} (standard units)").format(name=heading) if data.scaler else heading


def mistakes_on_test(data: TrainingData, run: Run, steps: Ints) -> Ints:
    """Those of the answer that each step would give."""
    assert data.test
    return mistakes_at(run, steps, *data.test, data.scene.on_line)


def error_columns(data: TrainingData, run: Run, steps: Ints, answer: Answer | None = None) -> list[Readout]:
    """The step table's test error, as a share of the test points, if there are any."""
    if not data.test:
        return []
    return [measure(_heading(_("Test error"), answer), mistakes_on_test(data, run, steps) / len(data.test[1]))]


def errors(data: TrainingData, run: Run, steps: Ints, answer: Answer | None = None) -> list[Readout]:
    """The answer's error on the training points and on the test points."""
    assert data.test
    counts = [
        (_("Training error"), run.mistakes[run.answers(steps)], len(data.y)),
        (_("Test error"), mistakes_on_test(data, run, steps), len(data.test[1])),
    ]
    return [
        Readout(
            _heading(label, answer),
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


def _heading(words: str, answer: Answer | None) -> str:
    return answer.heading(words) if answer else words


def drawn_mistakes(data: TrainingData, run: Run, steps: Ints) -> Bools:
    """Which of the points in the picture are training mistakes at each step."""
    distinct, place = np.unique(steps, return_inverse=True)
    rows = np.minimum(np.searchsorted(data.rows, data.drawn), len(data.rows) - 1)
    if isinstance(run, KnowsMistakes):
        wrong = run.wrong(distinct, rows)
    else:
        wrong = data.scene.on_line.is_wrong(run.scores_at(distinct, data.X[rows]), data.y[rows])
    return wrong[place] & ~data.is_test[data.drawn]


def own_scores(run: Run, steps: Ints, X: Floats) -> Floats:
    """Each step's score of its own row of X."""
    distinct, place = np.unique(X, axis=0, return_inverse=True)
    return np.asarray(run.scores_at(steps, distinct)[np.arange(len(steps)), place.ravel()])


def mistake_rings(wrong: Bools, steps: Ints, label: str, starts_blank: bool) -> marks.Mark:
    """Before there is a line every point counts as a mistake, and a ring on each would only alarm a newcomer."""
    return marks.mistakes(wrong & (steps > 0)[:, None] if starts_blank else wrong, label)


def drawn_masks(data: TrainingData, chosen: list[Ints]) -> Bools:
    """Lists of training rows, as masks over the points in the picture."""
    return np.array([np.isin(data.drawn, data.rows[rows]) for rows in chosen])


def active_lines(steps: Ints, run: Run, each_step: tuple[int, int, int], at_the_end: int) -> Moving:
    """The lines of pseudocode that each step runs through. The start is line 1."""
    lines = np.where(steps[:, None] > 0, each_step, 1)
    lines[steps == run.updates, 2] = at_the_end
    return Moving(lines)
