"""The cards of the multiclass perceptron's rule, on three points and then on five clouds."""

from dataclasses import replace
from typing import Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.lessons.drawing import halo
from lab.lessons.multiclass.playing import illustrated, run_show
from lab.lessons.multiclass.training import train
from lab.locale import _
from lab.numerals import vector
from lab.questions import Choice, Numbers
from lab.state.classes import NAMES, five_clouds, three_clouds, three_points
from lab.views import marks, plane
from lab.views.show import Focus, Grid, Moving, Show, Text, cases, say
from simulator import multiclass
from simulator.mistakes import line_scores

THREE = three_points()
RUN = multiclass(THREE.points.X, THREE.classes)
FIRST, LAST = RUN.lines[1:]  # the weights after each of the two updates
NEW, THIRD = np.array([[1.0, 3]]), THREE.points.X[2:]
NEW_SCORES, THIRD_SCORES = line_scores(LAST, NEW)[:, 0], line_scores(FIRST, THIRD)[:, 0]
POINTS = "class1 class2 class3"


def clouds_show(_state: Activity, focus: Focus) -> Show:
    return run_show(train(illustrated(three_clouds())), focus)


def five_show(_state: Activity, focus: Focus) -> Show:
    return run_show(train(illustrated(five_clouds())), focus)


def three_show(_state: Activity, focus: Focus) -> Show:
    trained = train(illustrated(THREE))
    show, points = run_show(trained, focus), trained.data.points
    lines = trained.run.lines_at(show.window)
    rows: list[list[str | Text]] = [
        [name, say("{w}", w=Moving(lines[:, row, :2])), say("{b}", b=Moving(lines[:, row, 2]))]
        for row, name in enumerate(trained.names)
    ]
    new = marks.new_points(plane.places(NEW), [vector(NEW[0])])
    regions, *others = show.main_panel.layers
    panel = replace(show.main_panel, layers=[regions, replace(halo(points, 2), name="third"), *others, new])
    return replace(show, panels=[panel], grid=Grid(_("Each class's weights"), [_("class"), "w", "b"], rows))


def work_show(state: Activity, focus: Focus) -> Show:
    show = three_show(state, focus)
    rows: list[list[str | Text]] = [
        [_(name), vector(before), cases((show.window > 1, vector(after)), (True, "?"), style="late")]
        for name, before, after in zip(NAMES, FIRST, LAST, strict=False)
    ]
    return replace(
        show, grid=Grid(_("Each class's weights"), [_("class"), _("before the update"), _("after it")], rows)
    )


def facts() -> Facts:
    five = train(illustrated(five_clouds())).run
    return {
        "new": NEW[0],
        **dict(zip(("red", "green", "blue"), NEW_SCORES, strict=True)),
        **dict(zip(("red3", "green3", "blue3"), THIRD_SCORES, strict=True)),
        "before": FIRST[0],
        "row": np.append(THIRD, 1),
        "after": LAST[0],
        "raised": LAST[2],
        "updates": five.updates,
        "rises": np.count_nonzero(np.diff(five.mistakes) > 0),
    }


LEARNING = f"{POINTS} numbers regions weights mistakes"
CARDS: list[Card[Any]] = [
    Card("classes", clouds_show, shows=POINTS, steps=(0, 0)),
    Card(
        "scores",
        three_show,
        shows=f"{POINTS} weights new grid",
        reveals="regions",
        question=Numbers(NAMES[:3], NEW_SCORES, {"bias": NEW_SCORES - LAST[:, 2]}),
        steps=(2, 2),
    ),
    Card("regions", three_show, shows=f"{POINTS} regions weights grid", steps=(2, 2)),
    Card("update", three_show, shows=f"{LEARNING} spotlight story", steps=(0, 1)),
    Card("which", three_show, shows=f"{LEARNING} third", question=Choice("all blue two", "two"), steps=(1, 1)),
    Card(
        "work",
        work_show,
        shows=f"{LEARNING} third grid",
        question=Numbers(
            ["w₁", "w₂", "b"],
            LAST[0],
            {"added": 2 * FIRST[0] - LAST[0], "bias": np.append(LAST[0, :2], FIRST[0, 2])},
        ),
        steps=(1, 2),
    ),
    Card(
        "five",
        five_show,
        shows=f"{POINTS} class4 class5 regions weights mistakes spotlight",
        reveals="curves",
        question=Choice("yes no", "yes", prediction=True),
    ),
    Card("steps", five_show, shows=f"{POINTS} class4 class5 regions weights mistakes spotlight pseudocode verdict"),
]
