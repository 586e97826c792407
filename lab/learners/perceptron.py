"""PLA and pocket on the board."""

from functools import partial

import numpy as np

from lab.learners.measures import answer_words, counter, errors, line_columns, measure, wrong_drawn
from lab.learners.training import Trained, TrainingData
from lab.learners.updates import picked_rows, story
from lab.locale import _, ngettext
from lab.views import marks
from lab.views.curves import curve, curves, moments
from lab.views.show import Focus, Moving, Panel, Readout, Show, Verdict, cases, say
from lab.views.spaces import Picture, panels, step_bytes
from simulator import Ending, Order, PerceptronRun, PocketRun
from simulator.arrays import Bools, Ints


def perceptron_show(trained: Trained, run: PerceptronRun, focus: Focus) -> Show:
    data = trained.data
    steps = focus.window(run.updates, step_bytes(data))
    return Show(
        panels=panels(data, picture(data, run, steps)),
        steps=run.updates,
        window=steps,
        ending=run.ending,
        readouts=figures(data, run, steps),
        curves=loss_curves(run, steps),
        story=story(data, run, steps),
        verdict=verdict(trained),
        table=partial(table, data, run),
        footnote=_(
            "Each row shows the state after its update. In Lin's notation x₀ = 1 and w₀ = b = −threshold, "
            "so his weight vector is (b, w)."
        ),
    )


def table(data: TrainingData, run: PerceptronRun, steps: Ints) -> list[Readout]:
    """The step table, in the form of Li Hang's table 2.1."""
    picked = picked_rows(data, run, steps)
    corrected = cases(
        (picked >= 0, "{point}"),
        (steps > 0, _("all {count}")),
        point=Moving(picked + 1),
        count=Moving(run.mistakes[steps - 1]),
    )
    batch = data.scene.settings.order is Order.BATCH
    columns = [
        measure(_("Update"), steps),
        Readout(_("Points corrected") if batch else _("Point corrected"), corrected),
        *line_columns(data, run, steps),
    ]
    if data.points.dimension <= 2 and not data.scaler:
        columns.append(Readout("w·x + b", say("{line:linear}", line=Moving(run.lines[steps]))))
    columns += [measure(_("Mistakes"), run.mistakes[steps]), measure(_("Loss"), run.losses[steps])]
    if isinstance(run, PocketRun):
        best = cases((np.isin(steps, run.swaps), "{n} ★"), (True, "{n}"), n=Moving(run.mistakes[run.kept[steps]]))
        columns.append(Readout(_("Pocket's mistakes"), best))
    return columns


def verdict(trained: Trained) -> Verdict:
    run = trained.run
    facts = {"count": run.updates, "line": answer_words(trained)}
    if run.ending is Ending.CONVERGED:
        text = ngettext(
            "Converged after {count} update, with no mistakes: {line}.",
            "Converged after {count} updates, with no mistakes: {line}.",
            run.updates,
        )
        return Verdict(text.format(**facts), good=True)
    text = {
        Ending.OUT_OF_BUDGET: _(
            "Out of budget at update {count}. A separate check, not PLA, found that a separating line exists."
        ),
        Ending.INSEPARABLE: _(
            "Stopped at update {count}. A separate check, not PLA, proved that no line separates these points."
        ),
        Ending.UNDECIDED: _(
            "Out of budget at update {count}. The data is too large to check whether a separating line exists."
        ),
    }[run.ending].format(**facts)
    if isinstance(run, PocketRun):
        return Verdict(text + _(" The pocket's answer: {line}.").format(**facts), good=False)
    if run.ending is Ending.OUT_OF_BUDGET:
        return Verdict(text, False, _("Show that line"), {"algorithm": "max-margin"})
    return Verdict(text, False, _("Try pocket"), {"algorithm": "pocket"})


def picture(data: TrainingData, run: PerceptronRun, steps: Ints) -> Picture:
    corrected = marks.spotlight(_corrected(data, run, steps), _("being corrected"))
    if isinstance(run, PocketRun):
        # The tint and the rings belong to the classifier, which is the pocketed line.
        rings = marks.mistakes(wrong_drawn(data, run, run.kept[steps]), _("pocket's mistakes"))
        return Picture(run.lines, run.lines[run.kept[steps]], [corrected, rings], wandering=run.lines[steps])
    rings = marks.mistakes(wrong_drawn(data, run, steps), _("mistakes"))
    return Picture(run.lines, run.lines[steps], [corrected, rings], before=run.lines[np.maximum(steps - 1, 0)])


def _corrected(data: TrainingData, run: PerceptronRun, steps: Ints) -> Bools:
    """Which of the points in the picture the update into each step used."""
    picked = picked_rows(data, run, steps)
    chosen: Bools = picked[:, None] == data.drawn
    if (batches := (picked < 0) & (steps > 0)).any():
        chosen[batches] = wrong_drawn(data, run, steps[batches] - 1)
    return chosen


def figures(data: TrainingData, run: PerceptronRun, steps: Ints) -> list[Readout]:
    held = run.kept[steps] if isinstance(run, PocketRun) else steps
    if data.test:
        others = errors(data, run.lines[held], run.mistakes[held], isinstance(run, PocketRun))
    elif isinstance(run, PocketRun):
        others = [
            measure(_("PLA's mistakes now"), run.mistakes[steps]),
            measure(_("Pocket's mistakes"), run.mistakes[held]),
        ]
    else:
        others = [measure(_("Mistakes now"), run.mistakes[steps]), measure(_("Loss now"), run.losses[steps])]
    return [counter(_("Update"), steps, run.updates), *others]


def loss_curves(run: PerceptronRun, steps: Ints) -> list[Panel]:
    counting = _("updates")
    measures = [
        curves(_("Loss"), counting, [curve(run.losses, steps)]),
        curves(_("Distance sum"), counting, [curve(run.distance_sums, steps)]),
    ]
    if not isinstance(run, PocketRun):
        return [*measures, curves(_("Mistakes"), counting, [curve(run.mistakes, steps)])]
    both = [
        curve(run.mistakes, steps, "faint", "PLA"),
        curve(run.mistakes[run.kept], steps, "amber", _("pocket"), stairs=True),
        moments(run.swaps, run.mistakes, "amber", _("swap")),
    ]
    return [curves(_("Both mistake counts"), counting, both), *measures]
