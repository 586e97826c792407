"""Batch descent beside PLA."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.menus import rate_control
from lab.activities.on_points import opens_on
from lab.activities.words import Facts
from lab.learners.perceptron import PLA
from lab.lessons.drawing import (
    classifier,
    slideshow,
    with_points,
    your_line,
)
from lab.lessons.states import WithBudget
from lab.lessons.update.book import BOOK_VIEW
from lab.locale import _
from lab.questions import Choice, Numbers
from lab.state import presets
from lab.state.parameters import Rate
from lab.state.points import Points
from lab.state.scene import TrainingData
from lab.views.readouts import counter, measure
from lab.views.show import Focus, Grid, Moving, Readout, Show, Text, Verdict, cases, say
from lab.views.spaces import main_panel, step_bytes
from simulator import Ending, Order, PerceptronRun, datasets, pla


@dataclass(frozen=True)
class Batch(WithBudget):
    points: Points = opens_on(datasets.example_2_1)
    rate: Rate = 1.0


def batch(state: Batch, focus: Focus) -> Show:
    eta, orders = state.rate, {_("PLA, one at a time"): state.order, _("Batch descent"): Order.BATCH}
    runs = {title: PLA.train(state.scene(rate=eta, order=order)).run for title, order in orders.items()}
    data = TrainingData(state.scene())
    total = max(run.updates for run in runs.values())
    steps = focus.window(total, len(runs) * step_bytes(data))
    pictures, columns = [], []
    for title, run in runs.items():
        own = np.minimum(steps, run.updates)
        pictures.append(replace(main_panel(data, PLA.picture(data, run, own)), title=title))
        done = (own == run.updates) & (run.ending is Ending.CONVERGED)
        count = cases((done, "{t} ✓"), (True, "{t}"), t=Moving(own))
        columns.append(
            [count, *(say("{v}", v=Moving(v[own])) for v in (run.weights, run.biases, run.mistakes, run.losses))]
        )
    names = [_("Updates"), "w", "b", _("Mistakes"), _("Loss")]
    return Show(
        pictures,
        steps=total,
        window=steps,
        ending=run.ending,
        readouts=[counter(_("Update"), steps, total)],
        grid=Grid(_("Batch descent"), ["", *runs], list(zip(names, *columns, strict=True))),
        story=[say(_("From a zero start η scales w and b, and changes neither line."), "note")],
        verdict=_verdict(*runs.values()),
        table=lambda at: [
            measure(_("Update"), at),
            *(
                measure(f"{title}: {name}", values[np.minimum(at, run.updates)])
                for title, run in runs.items()
                for name, values in (("w", run.weights), ("b", run.biases))
            ),
        ],
        controls=[rate_control(eta)],
    )


def _verdict(single: PerceptronRun, together: PerceptronRun) -> Verdict:
    if single.ending is Ending.INSEPARABLE:
        return Verdict(_("No line separates these points, so neither stops. Move or erase a point."), False)
    finished = (single.ending is Ending.CONVERGED, together.ending is Ending.CONVERGED)
    text = {
        (True, True): _("Both converged. Updates one at a time: {single}. In batches: {together}."),
        (True, False): _("Batch descent ran out of budget before finding a line."),
        (False, True): _("PLA ran out of budget before finding a line."),
        (False, False): _("Both ran out of budget before finding a line."),
    }[finished]
    return Verdict(text.format(single=single.updates, together=together.updates), all(finished))


POINTS = presets.example(datasets.example_2_1)
RUN = pla(POINTS.X, POINTS.y, Order.BATCH)


def first_step(_state: Activity, _focus: Focus) -> Show:
    points = replace(POINTS, view=BOOK_VIEW)
    return slideshow([with_points(points, classifier(points, RUN.lines[:2]))], 1)


def race(state: Batch, focus: Focus) -> Show:
    show = batch(state, focus)
    assert show.grid
    (_updates, *counts), names = show.grid.rows[0], show.grid.head[1:]
    readouts = [Readout(name, count) for name, count in zip(names, counts, strict=True) if isinstance(count, Text)]
    return replace(show, readouts=readouts)


def facts() -> Facts:
    points = {f"x{row + 1}": x for row, x in enumerate(POINTS.X)}
    return points | {
        "w": RUN.weights[1],
        "b": RUN.biases[1],
        "batch": RUN.updates,
        "single": pla(POINTS.X, POINTS.y).updates,
    }


SLIPS = {"no-labels": [*POINTS.X.sum(axis=0), len(POINTS.y)], "one": [*POINTS.X[0], 1]}
CARDS: list[Card[Any]] = [
    Card(
        "sum", first_step, question=Numbers(["w₁", "w₂", "b"], RUN.lines[1], SLIPS, drawn=partial(your_line, BOOK_VIEW))
    ),
    Card(
        "race",
        race,
        Batch(),
        "sides line mistakes readouts",
        question=Choice("single batch", "single", prediction=True),
    ),
]
