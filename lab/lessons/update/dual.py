"""The dual form, which counts how often each point was corrected."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from lab.activities.cards import Card
from lab.activities.on_points import opens_on
from lab.activities.words import Facts
from lab.learners.perceptron import PLA
from lab.lessons.states import WithBudget, check_gram
from lab.lessons.update.book import BOOK_VIEW
from lab.locale import _
from lab.numerals import number
from lab.questions import Numbers
from lab.resources import jobs
from lab.state import presets
from lab.state.points import Points
from lab.views import plane, vectors
from lab.views.geometry import Lines
from lab.views.show import Focus, Grid, Layer, Moving, Show, Text, cases, say
from lab.views.spaces import with_layers
from simulator import datasets, dual_pla

GRAM_SHOWN = 5


@dataclass(frozen=True)
class Dual(WithBudget):
    points: Points = opens_on(datasets.example_2_1)


def dual(state: Dual, focus: Focus) -> Show:
    scene = state.scene(budget=min(state.budget, 1000))
    points, count = scene.points, len(scene.points.y)
    check_gram(points)
    jobs.defer_if_heavy(100 * count**2)
    trained = PLA.train(scene)
    primal = trained.run
    run = dual_pla(points.X, points.y, scene.order, scene.budget_without_passes, scene.seed)
    # Every point with α > 0 has its row, so that the column gives w.
    listed = np.flatnonzero((run.alphas[-1] > 0) | (count <= plane.NUMBERED_UP_TO))
    show = PLA.show(trained, replace(focus, extra_bytes=100 + 40 * len(listed)))
    steps = show.window
    picked = np.r_[-1, run.picked][steps]  # the dual's own picks
    lines = Lines(run.lines[np.minimum(steps, len(run.picked))], points.view)
    layers = [
        plane.line(Lines(primal.lines[steps], points.view), _("primal form"), "primal", "amber", 9),
        plane.line(lines, _("dual form"), "dual", width=2.5),
    ]
    tags = []
    if count <= plane.NUMBERED_UP_TO:
        # A space and not nothing: Plotly drops an empty label, and is a draw late in bringing it back.
        is_named = (run.alphas > 0) | (count <= GRAM_SHOWN)
        text = Moving(
            [[f"<b>α = {run.alphas[t, i]:g}</b>" if is_named[t, i] else "\u00a0" for i in range(count)] for t in steps]
        )
        below = (points.X - np.array([0, 0.14]) * points.view.half)[None]
        tags = [Layer("alphas", "α", [vectors.words(below, text, "violet", 17)], "star violet", quiet=True)]
    values = {
        "point": Moving(picked + 1),
        "score": Moving(np.r_[np.nan, run.scores_before][steps]),
        "alpha": Moving(run.alphas[steps, picked]),
        "w": Moving(run.lines[steps, :2]),
        "b": Moving(run.lines[steps, 2]),
    }
    shown = range(min(count, GRAM_SHOWN))
    rows: list[list[str | Text]] = [
        [str(i + 1), say("{alpha}", alpha=Moving(run.alphas[steps, i])), *(number(run.gram[i, j]) for j in shown)]
        for i in listed
    ]
    return replace(
        show,
        panels=[with_layers(show.main_panel, layers, tags, without=("line", "ghost"))],
        curves=(),
        grid=Grid(
            _("Gram matrix"),
            ["i", "α", *(f"G(i, {j + 1})" for j in shown)],
            rows,
            Moving(np.where(picked < 0, -1, np.searchsorted(listed, picked))),
        ),
        story=[
            cases(
                (steps == 0, _("The start: every α is 0, and b = 0.")),
                (True, _("Row {point} of the Gram matrix shows a mistake: Σ α·y·G + b = {score}.")),
                **values,
            ),
            cases(
                (steps > 0, _("So point {point}'s α goes up by 1, to {alpha}, and b becomes {b}.")),
                style="late",
                **values,
            ),
            cases((steps > 0, "w = Σ α·y·x = {w}"), style="sum late", **values),
            *(
                [say(_("Points that are never corrected keep α = 0, and have no row."), "note")]
                if len(listed) < count
                else []
            ),
        ],
    )


POINTS = replace(presets.example(datasets.example_2_1), view=BOOK_VIEW)
RUN = dual_pla(POINTS.X, POINTS.y)
END, ALPHAS = (len(RUN.picked),) * 2, RUN.alphas[-1]


def facts() -> Facts:
    points = {f"x{row + 1}": x for row, x in enumerate(POINTS.X)} | {
        f"a{row + 1}": alpha for row, alpha in enumerate(ALPHAS)
    }
    return points | {"w": RUN.lines[-1, :2], "b": RUN.lines[-1, 2], "product": RUN.gram[0, 1]}


CARDS: list[Card[Any]] = [
    Card("count", dual, Dual(POINTS), "sides spotlight numbers alphas"),
    Card(
        "rebuild",
        dual,
        Dual(POINTS),
        "numbers alphas",
        reveals="sides",
        question=Numbers(["w₁", "w₂"], RUN.lines[-1, :2], {"no-labels": ALPHAS @ POINTS.X}),
        steps=END,
    ),
    Card("products", dual, Dual(POINTS), "sides dual numbers alphas", steps=END),
    Card(
        "gram",
        dual,
        Dual(POINTS),
        "numbers",
        reveals="grid",
        question=Numbers(["G(1, 2)"], RUN.gram[0, 1]),
        steps=(0, 0),
    ),
    Card("run", dual, Dual(POINTS), "sides primal dual spotlight numbers alphas grid story"),
]
