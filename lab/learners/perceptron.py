"""PLA on the board: its picture, its numbers and its record."""

from dataclasses import replace
from typing import Any

import numpy as np

from lab.learners.learner import Learner, Trained, training_data
from lab.learners.perceptron_runs import run_with_picks
from lab.learners.perceptron_words import footnote, guide, pseudocode, verdict
from lab.learners.readouts import (
    drawn_mistakes,
    line_columns,
    with_units,
)
from lab.learners.readouts import mistakes_curve as mistakes_curve
from lab.learners.updates import Correcting, aside, narration, picked_rows
from lab.locale import N_, _
from lab.state.scene import Scene, TrainingData
from lab.views import marks
from lab.views.curves import curve, curves
from lab.views.readouts import counter, measure
from lab.views.show import Moving, Panel, Readout, Text, cases, say
from lab.views.spaces import Picture
from simulator import MiraRun, Order, PerceptronRun, pla
from simulator.arrays import Bools, Ints
from simulator.perceptron import perceptron_steps

SETTINGS = (
    *("start", "least_squares_start", "picks", "order", "seed", "on_line", "rate", "through_origin", "x0", "exact"),
    *("budget", "passes", "by_example"),
)


def train(scene: Scene) -> Trained[PerceptronRun]:
    data = training_data(PLA.own(scene))
    return Trained(PLA, data, *run_with_picks(pla, data))


def story(data: TrainingData, run: PerceptronRun, steps: Ints) -> list[Text]:
    return [*narration(data, run, steps), aside(data, run, steps)]


def draw(picture: Picture, data: TrainingData, run: PerceptronRun | MiraRun, steps: Ints) -> Picture:
    """The point that is being corrected, with the line as it was or, beside another answer, PLA's own line."""
    picture = replace(picture, marks=[correction_mark(data, run, steps), *picture.marks])
    if picture.answer:
        return replace(picture, pla_lines=run.lines[steps])
    return replace(picture, before=run.lines[np.maximum(steps - 1, 0)])


def correction_mark(data: TrainingData, run: Correcting, steps: Ints) -> marks.Mark:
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


def columns(data: TrainingData, run: PerceptronRun, steps: Ints) -> list[Readout]:
    counts = [measure(_("Mistakes"), run.mistakes[steps]), measure(with_units(data, _("Loss")), run.losses[steps])]
    return [*book_columns(data, run, steps)[1:], *counts]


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
    if data.degree == 1 and data.dimension <= 2 and not data.scaler:
        columns.append(Readout("w·x + b", say("{line:linear}", line=Moving(run.lines[steps]))))
    return columns


def facts(trained: Trained[Any]) -> dict[str, Any]:
    return {"updates_per_pass": trained.run.updates_per_pass} if trained.data.scene.passes else {}


PLA: Learner[PerceptronRun] = Learner(
    name="pla",
    label=N_("PLA"),
    train=train,
    story=story,
    verdict=verdict,
    guide=guide,
    pseudocode=pseudocode,
    source=[perceptron_steps],
    draw=draw,
    curves=lambda run, steps: [*loss_curves(run, steps), mistakes_curve(run, steps)],
    columns=columns,
    footnote=footnote,
    facts=facts,
    is_perceptron=True,
    depends_on=SETTINGS,
)
