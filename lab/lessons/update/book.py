"""The algorithm as numbered steps, on example 2.1 as the book works it."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.learners.perceptron import PLA, book_columns
from lab.lessons.drawing import (
    your_line,
)
from lab.lessons.states import illustration
from lab.locale import _
from lab.questions import Choice, Numbers, Pick
from lab.state.box import Box
from lab.state.parameters import Switch
from lab.state.scene import Scene, TrainingData
from lab.views import marks
from lab.views.controls import Control
from lab.views.readouts import counter, measure
from lab.views.show import Focus, Grid, Moving, Readout, Show, cases
from lab.views.spaces import Picture, panels
from simulator import Order, PerceptronRun, by_visit, datasets, pla
from simulator.arrays import Ints
from simulator.mistakes import line_scores

BOOK_VIEW = Box(-2, 6, -2, 6)  # It holds every line of the run.
POINTS = replace(illustration(datasets.example_2_1), view=BOOK_VIEW)


@dataclass(frozen=True)
class Book(Activity):
    each_check: Switch = False


def book(state: Book, focus: Focus) -> Show:
    points, each_check = POINTS, state.each_check
    trained = PLA.train(Scene(points, order=Order.FIRST, budget=100))
    data, run = trained.data, trained.run
    if each_check:
        show = _each_check(data, run)
    else:
        show = PLA.show(trained, focus)
        show = replace(
            show,
            curves=(),
            readouts=(),
            grid=_book_table(data, run, show.window),
            counting="book",
            dense=True,
            pseudocode=PLA.pseudocode(data, run, show.window),
        )
    return replace(
        show,
        points=points,
        controls=[Control("each_check", _("Also show each check of a correct point"), each_check)],
    )


def _book_table(data: TrainingData, run: PerceptronRun, reached: Ints) -> Grid:
    """Table 2.1. `reached` is the update at each step of the board; later rows stay blank."""
    columns = book_columns(data, run, np.arange(run.updates + 1))
    rows = [
        [cases((reached >= t, "{cell}"), cell=column.text.at(t)) for column in columns] for t in range(run.updates + 1)
    ]
    return Grid(_("Steps"), [column.label for column in columns], rows, Moving(reached))


def _each_check(data: TrainingData, run: PerceptronRun) -> Show:
    stepped = by_visit(run, data.X, data.y)
    rows, after, wrong = stepped.visits.rows, stepped.visits.steps, stepped.visits.is_mistake
    steps = np.arange(len(rows))
    looked_at = rows[:, None] == np.arange(len(data.y))
    rings = [marks.spotlight(looked_at, _("being checked")), marks.mistakes(run.wrong(after), _("mistakes"))]
    margins = data.y[rows] * stepped.scores_found(steps, data.X) + 0.0
    values = {
        "point": Moving(rows + 1),
        "margin": Moving(margins),
        "w": Moving(run.weights[after]),
        "b": Moving(run.biases[after]),
    }
    return Show(
        panels(data, Picture(run.lines, run.lines[after], rings)),
        steps=len(steps) - 1,
        window=steps,
        counting="checks",
        ending=run.ending,
        readouts=[counter(_("Checks"), steps, len(steps) - 1), measure(_("Updates so far"), after)],
        grid=_book_table(data, run, after),
        story=[
            cases(
                (steps == 0, _("The start: w = {w}, b = {b}.")),
                (True, _("Check point {point}: y(w·x + b) = {margin}.")),
                **values,
            ),
            cases(
                (wrong, _("That is not positive, so update: w = {w}, b = {b}. Start again from point 1.")),
                (steps == steps[-1], _("That is positive. A whole pass has found no mistake, so PLA stops.")),
                (steps > 0, _("That is positive, so nothing changes. Go on to the next point.")),
                style="late",
                **values,
            ),
        ],
        table=lambda at: [
            measure(_("Checks"), at),
            Readout(_("Point"), cases((at > 0, "{point}"), point=Moving(rows[at] + 1))),
            measure("w", run.weights[after[at]]),
            measure("b", run.biases[after[at]]),
        ],
    )


RUN = pla(POINTS.X, POINTS.y, Order.FIRST)
FLAT = int(np.flatnonzero(~RUN.weights.any(axis=1))[1])  # the update after which w = 0 again


def facts() -> Facts:
    numbers: dict[str, object] = {f"x{row + 1}": x for row, x in enumerate(POINTS.X)}
    numbers |= {f"score{row + 1}": score for row, score in enumerate(line_scores(RUN.lines[1], POINTS.X))}
    numbers |= {f"{name}{t}": values[t] for name, values in (("w", RUN.weights), ("b", RUN.biases)) for t in (1, 2)}
    counts = {"updates": RUN.updates, "checks": by_visit(RUN, POINTS.X, POINTS.y).updates}
    return numbers | counts | {"flat": FLAT, "flatB": RUN.biases[FLAT]}


def _next_line(update: int, slips: dict[str, list[int]]) -> Numbers:
    """Each slip multiplies the right move, place by place."""
    before, move = RUN.lines[update - 1], RUN.lines[update] - RUN.lines[update - 1]
    wrong = {name: before + move * signs for name, signs in slips.items()}
    return Numbers(["w₁", "w₂", "b"], before + move, wrong, drawn=partial(your_line, BOOK_VIEW))


PICTURE, WRONG_AT_FIRST = "sides line normal mistakes spotlight numbers", RUN.wrong(np.array([1]))[0]
CARDS: list[Card[Any]] = [
    Card("steps", book, Book(), "numbers pseudocode", steps=(0, 0)),
    Card(
        "first",
        book,
        Book(),
        f"{PICTURE} pseudocode",
        question=_next_line(1, {"no-bias": [1, 1, 0], "subtracted": [-1, -1, -1]}),
        steps=(0, 1),
        opens_on_mistake=True,
    ),
    Card(
        "find",
        book,
        Book(),
        "numbers",
        reveals="sides line normal mistakes",
        question=Pick(POINTS, WRONG_AT_FIRST, {"opposite": ~WRONG_AT_FIRST}),
        steps=(1, 1),
    ),
    Card(
        "second",
        book,
        Book(),
        f"{PICTURE} pseudocode",
        question=_next_line(2, {"no-bias": [1, 1, 0], "no-label": [-1, -1, -1], "bias-sign": [1, 1, -1]}),
        steps=(1, 2),
        opens_on_mistake=True,
    ),
    Card("run", book, Book(), f"{PICTURE} pull pseudocode grid"),
    Card(
        "flat",
        book,
        Book(),
        "numbers",
        reveals="sides mistakes",
        question=Choice("red green nothing", "green"),
        steps=(FLAT, FLAT),
    ),
    Card("checks", book, Book(each_check=True), f"{PICTURE} readouts story"),
]
