"""A learner that goes back from a worse line, which is not the pocket algorithm."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.on_points import opens_on
from lab.activities.words import Facts
from lab.learners.pocket import POCKET
from lab.lessons.drawing import mistake_curve_show
from lab.lessons.states import InOrder, illustration
from lab.locale import _
from lab.numerals import weights_and_bias
from lab.questions import Choice
from lab.state.points import Points
from lab.state.scene import Scene
from lab.views import marks, plane
from lab.views.geometry import Lines
from lab.views.readouts import counter, measure
from lab.views.show import Focus, Grid, Moving, Show, Verdict, cases, say
from lab.views.spaces import Picture, main_panel, step_bytes, with_layers
from simulator import datasets, pla
from simulator.analysis.going_back import going_back
from simulator.vectors import ScoredLine

MOST_MISREAD = 30


@dataclass(frozen=True)
class Misreading(InOrder):
    points: Points = opens_on(datasets.detour)


def misreading(state: Misreading, focus: Focus) -> Show:
    trained = POCKET.train(state.scene(budget=MOST_MISREAD))
    data, run = trained.data, trained.run
    lines, mistakes, tried = going_back(data.X, data.y, state.order, MOST_MISREAD, state.seed)
    total = min(max(run.updates, len(lines) - 1), run.updates + 3)
    steps = focus.window(total, 2 * step_bytes(data))
    ours, theirs = np.minimum(steps, run.updates), np.minimum(steps, len(lines) - 1)
    undone = (tried[theirs] != lines[theirs]).any(axis=1)
    rings = marks.mistakes(np.array([ScoredLine(line, data.X, data.y).wrong for line in lines[theirs]]), _("mistakes"))
    taken_back = Lines(np.where(undone[:, None], tried[theirs], 0), data.points.view)
    refused = plane.line(
        taken_back,
        _("update undone") if taken_back.in_view.any() else "",
        "undone",
        "violet",
        2.5,
    )
    wrong_way = with_layers(main_panel(data, Picture(lines, lines[theirs], [rings])), [refused], [])
    columns = [
        [say("{v}", v=Moving(v)) for v in column]
        for column in (
            (run.weights[run.kept[ours]], run.biases[run.kept[ours]], run.mistakes[run.kept[ours]]),
            (lines[theirs, :2], lines[theirs, 2], mistakes[theirs]),
        )
    ]
    last = min(total, len(lines) - 1)
    stalled = (tried[last] != lines[last]).any() and mistakes[last] > run.mistakes[run.answer]
    verdict = (
        _("Going back has stalled, and pocket has not.")
        if stalled
        else _("On these points, pocket has not done better than going back.")
    )
    return Show(
        [
            replace(main_panel(data, POCKET.picture(data, run, ours)), title=_("Pocket")),
            replace(wrong_way, title=_("Going back (not the pocket algorithm)")),
        ],
        steps=total,
        window=steps,
        milestones=run.swaps.tolist(),
        ending=run.ending,
        readouts=[counter(_("Update"), steps, total)],
        grid=Grid(
            _("Pocket"), ["", _("Pocket"), _("Going back")], list(zip(["w", "b", _("Mistakes")], *columns, strict=True))
        ),
        story=[
            cases(
                (
                    undone,
                    _("Going back: this update led to {tried}. That made more mistakes, so it was undone."),
                ),
                (steps > 0, _("Going back: this update was no worse, so it was kept.")),
                (True, _("Both start with no line, so every point is a mistake.")),
                tried=Moving([weights_and_bias(line) for line in tried[theirs]]),
                style="late",
            ),
            cases(
                (undone & ~taken_back.in_view, _("There is no line to draw for it in this view.")), style="note late"
            ),
        ],
        verdict=Verdict(verdict, good=False),
        table=lambda at: [
            measure(_("Update"), at),
            measure(_("Pocket's mistakes"), run.mistakes[run.kept[np.minimum(at, run.updates)]]),
            measure(_("Going back"), mistakes[np.minimum(at, len(lines) - 1)]),
        ],
    )


POINTS = illustration(datasets.detour)
RUN = pla(POINTS.X, POINTS.y)
WORSE = int(np.flatnonzero(np.diff(RUN.mistakes) > 0)[0]) + 1  # the update that makes more mistakes


def detour_show(_state: Activity, focus: Focus) -> Show:
    return mistake_curve_show(Scene(POINTS), focus)


def facts() -> Facts:
    return {"worse": WORSE, "before": RUN.mistakes[WORSE - 1], "after": RUN.mistakes[WORSE], "updates": RUN.updates}


CARDS: list[Card[Any]] = [
    Card(
        "back",
        misreading,
        Misreading(),
        "sides line pocket mistakes undone story",
        question=Choice("pocket back same", "pocket", prediction=True),
    ),
    Card("detour", detour_show, shows="sides line mistakes spotlight curves"),
]
