"""The cards that build the perceptron's loss from the distances of its mistakes."""

from functools import partial
from typing import Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.lessons.drawing import classifier, halo, points_from_rows, score_tags, signed_number, slideshow, with_points
from lab.locale import _
from lab.questions import Choice, Numbers
from lab.state.points import Points
from lab.views import plane, vectors
from lab.views.curves import curve, curves
from lab.views.show import Focus, Grid, Layer, Show, Trace
from lab.views.style import stroke
from simulator.analysis.weights import directions
from simulator.vectors import ScoredLine, feet

LINE = np.array([3.0, 4, -5])
POINTS = points_from_rows([(4, 2, 1), (-3, 1, -1), (2, -4, 1), (-1, 4.5, -1)])
WITH_A_TIE = points_from_rows([*np.column_stack([POINTS.X, POINTS.y]), (-1, 2, 1)])
SCORED = ScoredLine(LINE, POINTS.X, POINTS.y)
TURN, TURNS = 4, 10  # degrees, and how many times


def scores_show(points: Points, row: int, _state: Activity, _focus: Focus) -> Show:
    drops = vectors.perpendiculars(LINE, POINTS.X[SCORED.wrong], "drops", _("distances"), "violet", 4)
    panel = with_points(points, [*classifier(points, LINE), drops, halo(points, row)], [score_tags(points, LINE)])
    rows = [
        [
            _("red, +1") if y > 0 else _("green, −1"),
            signed_number(score),
            signed_number(y * score),
            _("mistake") if wrong else _("right"),
        ]
        for y, score, wrong in zip(POINTS.y, SCORED.scores, SCORED.wrong, strict=True)
    ]
    return Show([panel], grid=Grid(_("The four cases"), ["y", "w·x + b", "y(w·x + b)", ""], rows))


def _rotated_lines() -> list[ScoredLine]:
    """The line, turned clockwise about its spot nearest to the origin."""
    W = SCORED.norm * directions(np.arctan2(LINE[1], LINE[0]) - np.radians(TURN) * np.arange(TURNS + 1))
    return [ScoredLine(np.append(w, -w @ feet(LINE, np.zeros(2))), POINTS.X, POINTS.y) for w in W]


def rotation_show(_state: Activity, _focus: Focus) -> Show:
    turned, steps = _rotated_lines(), np.arange(TURNS + 1)
    counts, sums = np.array([each.wrong.sum() for each in turned]), np.array([each.distance_sum for each in turned])
    strokes = np.array([np.stack([each.X, feet(each.line, each.X), np.nan * each.X], axis=1) for each in turned])
    strokes[~np.array([each.wrong for each in turned])] = np.nan
    drops = Layer(
        "drops",
        _("distances"),
        [Trace(plane.corners(strokes.reshape(len(steps), -1, 2)) | stroke("violet", 4))],
        "line violet",
    )
    lines = classifier(POINTS, np.array([each.line for each in turned]))
    both = [curve(counts, steps, "ink", _("mistakes")), curve(sums, steps, "violet", _("total distance"))]
    return slideshow([with_points(POINTS, [*lines, drops])], TURNS, curves=[curves(_("After each turn"), "", both)])


def zero_show(_state: Activity, _focus: Focus) -> Show:
    nothing = np.zeros(3)
    return Show([with_points(POINTS, classifier(POINTS, nothing), [score_tags(POINTS, nothing)])])


def facts() -> Facts:
    (red, green), (far, near) = SCORED.scores[SCORED.wrong], SCORED.distances[SCORED.wrong]
    sums = {"far": far, "near": near, "total": SCORED.distance_sum, "loss": SCORED.loss, "count": SCORED.wrong.sum()}
    return sums | {"red": red, "green": green, "size": -red, "norm": SCORED.norm, "turn": TURN, "points": len(POINTS.y)}


four_points_show, tie_show = partial(scores_show, POINTS, 0), partial(scores_show, WITH_A_TIE, 4)
LOSS_SLIPS = {
    "count": SCORED.wrong.sum(),
    "divided": SCORED.distance_sum,
    "all": np.abs(SCORED.scores).sum(),
    "signs": SCORED.scores[SCORED.wrong].sum(),
}
CARDS: list[Card[Any]] = [
    Card("product", four_points_show, shows="sides line scores mistakes grid"),
    Card(
        "test",
        tie_show,
        shows="sides line scores spotlight",
        reveals="mistakes",
        question=Choice("correct mistake", "mistake"),
    ),
    Card("sum", four_points_show, shows="sides line scores mistakes drops"),
    Card(
        "turn",
        rotation_show,
        shows="sides line mistakes drops",
        reveals="curves",
        question=Choice("count total both", "total", prediction=True),
    ),
    Card(
        "loss", four_points_show, shows="sides line scores mistakes", question=Numbers(["L"], SCORED.loss, LOSS_SLIPS)
    ),
    Card("why-drop", four_points_show, shows="sides line mistakes drops"),
    Card("zero", zero_show, shows="scores", reveals="mistakes", question=Choice("yes no", "no")),
]
