"""Six points with easy arithmetic, on which the reader works out a score, an update and a loss."""

from dataclasses import replace
from functools import partial

import numpy as np

from lab.activities.activity import Activity
from lab.activities.words import Facts
from lab.lessons.drawing import (
    classifier,
    graph,
    halo,
    mistake_curve_show,
    points_from_rows,
    score_tags,
    with_points,
    your_line,
)
from lab.locale import N_, _
from lab.questions import Numbers
from lab.state.scene import Scene
from lab.views.curves import curve
from lab.views.show import Focus, Show
from simulator import pla
from simulator.mistakes import is_mistake, line_scores

# PLA's second update is on a red point, and its third is on a green one and makes more mistakes.
POINTS = points_from_rows([(3, 1, 1), (-2, 2, 1), (-2, -4, -1), (2, 4, 1), (-4, 1, -1), (2, -4, -1)])
RUN = pla(POINTS.X, POINTS.y)
EXAMPLE_ROW, RED_ROW, GREEN_ROW = 3, int(RUN.picked[1]), int(RUN.picked[2])
OWN_UPDATE = 3  # the one that the reader makes
SCORES = line_scores(RUN.lines[OWN_UPDATE], POINTS.X)
WRONG_SCORES = SCORES[is_mistake(SCORES, POINTS.y)]


def score_show(row: int, _state: Activity, _focus: Focus) -> Show:
    line = RUN.lines[1]
    return Show([with_points(POINTS, [*classifier(POINTS, line), halo(POINTS, row)], [score_tags(POINTS, line)])])


def run_show(_state: Activity, focus: Focus) -> Show:
    return mistake_curve_show(Scene(POINTS), focus)


def loss_show(_state: Activity, _focus: Focus) -> Show:
    """The line after the reader's own update, and its place on the loss curve of the whole run."""
    line, losses = RUN.lines[OWN_UPDATE], curve(RUN.losses, np.array([OWN_UPDATE]))
    whole = replace(losses, traces=[replace(trace, timing="jump") for trace in losses.traces])
    picture = with_points(POINTS, classifier(POINTS, line), [score_tags(POINTS, line)])
    # The axis of a panel of the kind "curve" would end with this card's own steps, and it has none.
    figure = graph((_("updates"), -0.2, RUN.updates + 0.2), ("", -1, 1.3 * RUN.losses.max()), [whole])
    return Show([picture], curves=[replace(figure, title=_("Loss"))])


def loss_question() -> Numbers:
    return Numbers([N_("loss")], RUN.losses[OWN_UPDATE], {"signs": WRONG_SCORES.sum(), "count": len(WRONG_SCORES)})


def score_question() -> Numbers:
    line, x = RUN.lines[1], POINTS.X[RED_ROW]
    return Numbers([N_("score")], line @ [*x, 1], {"no-bias": line[:2] @ x, "swapped": line @ [*x[::-1], 1]})


def update_question() -> Numbers:
    before, after = RUN.lines[2:4]
    signs = {"no-bias": [1, 1, 0], "no-label": [-1, -1, -1], "bias-sign": [1, 1, -1]}
    slips = {name: before + (after - before) * sign for name, sign in signs.items()}
    return Numbers(["w₁", "w₂", "b"], after, slips, drawn=partial(your_line, POINTS.view))


def facts() -> Facts:
    """A point's score is the one that it has when the words first speak of it."""
    values: dict[str, object] = {"updates": RUN.updates, "counts": " → ".join(map(str, RUN.mistakes))}
    for name, row, update in (("example", EXAMPLE_ROW, 1), ("red", RED_ROW, 1), ("green", GREEN_ROW, 2)):
        x, (before, after) = POINTS.X[row], line_scores(RUN.lines[update : update + 2], POINTS.X)[:, row]
        values |= {name: row + 1, f"{name}X": x, f"{name}X1": x[0], f"{name}X2": x[1]}
        values |= {f"{name}Score": before, f"{name}After": after}
    values |= dict(zip(("below", "above"), np.sort(WRONG_SCORES), strict=True))
    values |= {"belowSize": -WRONG_SCORES.min(), "loss": RUN.losses[OWN_UPDATE]}
    for update in (1, 2, 3):
        values |= {f"w{update}": RUN.weights[update], f"b{update}": RUN.biases[update]}
    return values | dict(zip(("across", "up"), RUN.weights[1], strict=True))
