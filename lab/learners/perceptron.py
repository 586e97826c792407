"""PLA on the board: its picture, its numbers and its record."""

from functools import partial
from typing import Any

import numpy as np

from lab.learners.learner import DATA_SETTINGS, Learner, Trained, training_data
from lab.learners.perceptron_runs import run_with_picks
from lab.learners.perceptron_words import footnote, guide, pseudocode, unused_picks, verdict
from lab.learners.readouts import (
    drawn_mistakes,
    error_columns,
    errors,
    line_columns,
    mistake_rings,
    with_units,
)
from lab.learners.updates import aside, narration, picked_rows
from lab.locale import N_, _
from lab.state.scene import Scene, TrainingData
from lab.views import marks
from lab.views.curves import curve, curves
from lab.views.readouts import counter, measure
from lab.views.show import Focus, Moving, Panel, Readout, Show, cases, say
from lab.views.spaces import Picture, panels, step_bytes
from simulator import Order, PerceptronRun, pla
from simulator.arrays import Bools, Ints
from simulator.perceptron import perceptron_steps

SETTINGS = (
    *("start", "picks", "order", "seed", "on_line", "rate", "through_origin", "x0", "exact", "budget", "passes"),
    *DATA_SETTINGS,
)


def train(scene: Scene) -> Trained[PerceptronRun]:
    data = training_data(scene)
    return Trained(PLA, data, *run_with_picks(pla, data))


def show(trained: Trained[PerceptronRun], focus: Focus) -> Show:
    data, run = trained.data, trained.run
    steps = focus.window(run.updates, step_bytes(data))
    own = [
        measure(_("Mistakes now"), run.mistakes[steps], _("points it gets wrong")),
        measure(_("Loss now"), run.losses[steps], _("how badly wrong")),
    ]
    return Show(
        panels=panels(data, picture(data, run, steps, trained.starts_blank)),
        steps=run.updates,
        window=steps,
        ending=run.ending,
        readouts=[
            update_counter(run, steps),
            *(errors(data, run.lines[steps], run.mistakes[steps]) if data.test else own),
        ],
        curves=[*loss_curves(run, steps), mistakes_curve(run, steps)],
        story=[*narration(data, run, steps), aside(data, run, steps)],
        verdict=verdict(trained),
        table=partial(table, data, run),
        footnote=footnote(data.scene),
        notice=unused_picks(trained),
    )


def picture(data: TrainingData, run: PerceptronRun, steps: Ints, starts_blank: bool = False) -> Picture:
    wrong = mistake_rings(drawn_mistakes(data, run, steps), steps, _("mistakes"), starts_blank)
    rings = [correction_mark(data, run, steps), wrong]
    return Picture(run.lines, run.lines[steps], rings, before=run.lines[np.maximum(steps - 1, 0)])


def correction_mark(data: TrainingData, run: PerceptronRun, steps: Ints) -> marks.Mark:
    picked = picked_rows(data, run, steps)
    chosen: Bools = picked[:, None] == data.drawn
    if (batches := (picked < 0) & (steps > 0)).any():
        chosen[batches] = drawn_mistakes(data, run, steps[batches] - 1)
    return marks.spotlight(chosen, _("being corrected"))


def update_counter(run: PerceptronRun, steps: Ints) -> Readout:
    return counter(_("Update"), steps, run.updates)


def loss_curves(run: PerceptronRun, steps: Ints) -> list[Panel]:
    return [
        curves(_("Loss"), _("updates"), [curve(run.losses, steps)]),
        curves(_("Distance sum"), _("updates"), [curve(run.distance_sums, steps)]),
    ]


def mistakes_curve(run: PerceptronRun, steps: Ints) -> Panel:
    return curves(_("Mistakes"), _("updates"), [curve(run.mistakes, steps)])


def table(data: TrainingData, run: PerceptronRun, steps: Ints) -> list[Readout]:
    counts = [measure(_("Mistakes"), run.mistakes[steps]), measure(with_units(data, _("Loss")), run.losses[steps])]
    return [*book_columns(data, run, steps), *counts, *error_columns(data, run.lines[steps])]


def book_columns(data: TrainingData, run: PerceptronRun, steps: Ints) -> list[Readout]:
    """The columns of Li Hang's table 2.1."""
    picked = picked_rows(data, run, steps)
    corrected = cases(
        (picked >= 0, "{point}"),
        (steps > 0, _("all {count}")),
        point=Moving(picked + 1),
        count=Moving(run.mistakes[steps - 1]),
    )
    batch = data.scene.order is Order.BATCH
    columns = [
        measure(_("Update"), steps),
        Readout(_("Points corrected") if batch else _("Point corrected"), corrected),
        *line_columns(data, run, steps),
    ]
    if data.scene.passes:
        columns.insert(1, measure(_("Pass"), np.searchsorted(np.cumsum([0, *run.updates_per_pass]), steps)))
    if data.scene.x0 != 1 and not data.scene.through_origin:
        columns.append(measure("w₀", run.biases[steps] / data.scene.x0 + 0.0))
    if data.points.dimension <= 2 and not data.scaler:
        columns.append(Readout("w·x + b", say("{line:linear}", line=Moving(run.lines[steps]))))
    return columns


def facts(trained: Trained[Any]) -> dict[str, Any]:
    return {"updates_per_pass": trained.run.updates_per_pass} if trained.data.scene.passes else {}


PLA: Learner[PerceptronRun] = Learner(
    name="pla",
    label=N_("PLA"),
    train=train,
    show=show,
    picture=picture,
    table=table,
    verdict=verdict,
    guide=guide,
    pseudocode=pseudocode,
    source=[perceptron_steps],
    facts=facts,
    is_perceptron=True,
    depends_on=SETTINGS,
)
