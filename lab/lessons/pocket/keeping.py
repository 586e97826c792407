"""The cards of the pocket algorithm."""

from dataclasses import replace
from typing import Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.learners.pocket import POCKET, mistake_curves
from lab.learners.shows import run_show
from lab.lessons.bean_shapes import as_beans
from lab.lessons.drawing import drag_show, halo, mistake_curve_show, mistakes_of
from lab.lessons.own_line import WithOwnLine
from lab.lessons.pocket.best import two_pictures
from lab.lessons.states import illustration
from lab.locale import N_, _
from lab.questions import RIGHT, WRONG, Choice, Goal, Numbers
from lab.state.scene import Scene
from lab.views import plane
from lab.views.show import Focus, Grid, Show
from lab.views.spaces import with_layers
from simulator import datasets, fewest_mistakes, pocket

BEANS, BUDGET, ODD = illustration(datasets.noisy_beans), 10, 9  # and the row of the bean with the wrong label
RUN, BEST = pocket(BEANS.X, BEANS.y, budget=BUDGET), fewest_mistakes(BEANS.X, BEANS.y)
POCKET_MISTAKES = RUN.mistakes[RUN.kept]
WORSE = int(np.argmax(RUN.mistakes[1:] > POCKET_MISTAKES[:-1])) + 1
START = (-1, -4, 22)  # the line that the reader is given
COUNTS = np.array([9, 5, 6, 2, 4, 2, 7])  # an imagined run's mistakes, for a question


def noise_show(state: WithOwnLine, focus: Focus) -> Show:
    show = drag_show(state, focus)
    return as_beans(replace(show, panels=[with_layers(show.main_panel, [halo(BEANS, ODD)], [])]))


def pla_show(_state: Activity, focus: Focus) -> Show:
    return as_beans(mistake_curve_show(Scene(BEANS, budget=BUDGET), focus))


def side_by_side_show(_state: Activity, focus: Focus) -> Show:
    return as_beans(two_pictures(POCKET.train(Scene(BEANS, budget=BUDGET)), focus, BEST.line))


def pocket_show(_state: Activity, focus: Focus) -> Show:
    trained = POCKET.train(Scene(BEANS, budget=BUDGET))
    show = run_show(trained, focus)
    truth = plane.many_lines(BEST.line[None], BEANS.view, "best", _("best line"), "violet", 4, "dash")
    table = Grid(_("Mistakes"), [_("Update"), *map(str, range(len(COUNTS)))], [[_("Mistakes"), *map(str, COUNTS)]])
    panel = with_layers(show.main_panel, [truth], [])
    return as_beans(replace(show, panels=[panel], curves=[mistake_curves(trained.run, show.window)], grid=table))


def facts() -> Facts:
    run = {
        "budget": BUDGET,
        "last": RUN.mistakes[-1],
        "held": POCKET_MISTAKES[-1],
        "kept": RUN.answer,
        "best": BEST.mistakes,
    }
    worse = {"first": POCKET_MISTAKES[WORSE - 1], "second": RUN.mistakes[WORSE]}
    imagined = {"least": COUNTS.min(), "answer": COUNTS.argmin(), "later": TIED, "end": len(COUNTS) - 1}
    return run | worse | imagined | {"odd": ODD + 1}


def grade_line(state: WithOwnLine) -> str:
    return RIGHT if mistakes_of(state) == BEST.mistakes else WRONG


TIED = int(np.flatnonzero(COUNTS.min() == COUNTS)[-1])
BOTH, END = "sides line mistakes spotlight pocket replaced swap", (BUDGET, BUDGET)
CARDS: list[Card[Any]] = [
    Card(
        "noise",
        noise_show,
        WithOwnLine(BEANS, START),
        question=Goal(grade_line, {"line": [3, -3, 0]}, {WRONG: {}}),
    ),
    Card(
        "wander",
        pla_show,
        shows="sides line mistakes spotlight",
        reveals="curves",
        question=Choice("yes no", "no", prediction=True),
    ),
    Card("pocket", side_by_side_show, shows=f"{BOTH} story", steps=(0, 1)),
    Card("worse", side_by_side_show, shows=BOTH, question=Choice("swap keep back", "keep"), steps=(WORSE, WORSE)),
    Card("swaps", side_by_side_show, shows=f"{BOTH} story", steps=(WORSE, BUDGET)),
    Card("steps", pocket_show, shows="sides line pocket spotlight pseudocode curves"),
    Card(
        "holds",
        pocket_show,
        shows="sides pocket mistakes grid",
        question=Numbers([N_("update")], COUNTS.argmin(), {"last": len(COUNTS) - 1, "tie": TIED}),
        steps=END,
    ),
    Card("best", pocket_show, shows="sides pocket mistakes best", steps=END),
    Card("hard", pocket_show, shows="best", steps=END),
]
