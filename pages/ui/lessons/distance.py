"""How far is a point from the line?"""

import numpy as np

from pages.ui.board.show import Control, Figure, Focus, Sheet, Show, Text, say
from pages.ui.layers import marks, plane, vectors
from pages.ui.lessons.hand import Hand
from pages.ui.lessons.stage import probe_control, probed, reader_points
from pages.ui.locale import _
from pages.ui.numerals import number
from pages.ui.session import Visit
from pages.ui.shows.measures import fact
from simulator.vectors import Judged, feet

SCALES = [0.001, 0.01, 0.1, 0.2, 0.5, 1, 2, 5, 10, 100, 1000]


def two_distances(visit: Visit, _focus: Focus) -> Show:
    judged, row = _judged(visit)
    x, score = judged.X[row], judged.scores[row]
    values = {"w": judged.line[:2], "b": judged.line[2], "x": x, "score": score, "size": abs(score)}
    story = [
        say(_("Scaled, the line has w = {w} and b = {b}."), **values),
        say("w·x + b = {w}·{x} + {b:factor} = {score}", "sum", **values),
    ]
    if Hand.of(visit).exists:
        story += [
            say(
                "|w·x + b| / ‖w‖ = {size} / {norm} = {far}",
                "sum",
                **values,
                norm=judged.norm,
                far=judged.distances[row],
            ),
            say(_("The foot of the perpendicular is at {foot}."), foot=feet(judged.line, x)),
        ]
    figures = [
        fact(_("Functional distance"), abs(score)),
        fact(_("Geometric distance"), judged.distances[row]),
        fact(_("Loss of all mistakes"), judged.loss),
    ]
    return _show(visit, judged, row, figures, story, _("Click a point, then move the slider. Which numbers stay?"))


def four_cases(visit: Visit, _focus: Focus) -> Show:
    judged, row = _judged(visit)
    label, score = judged.y[row], judged.scores[row]
    # A point on the line is a mistake, so it joins the case that has the wrong prediction.
    called = np.where(judged.wrong, -judged.y, judged.y)
    cases = [(1, 1), (-1, -1), (1, -1), (-1, 1)]
    rows = [
        [
            _("red, +1") if y > 0 else _("green, −1"),
            {(1, 1): "> 0", (-1, -1): "< 0", (1, -1): "≤ 0", (-1, 1): "≥ 0"}[y, side],
            "< 0" if y == side else "≥ 0",
            _("right") if y == side else _("mistake"),
            str(int(((judged.y == y) & (called == side)).sum())),
        ]
        for y, side in cases
    ]
    grid = Sheet(
        _("The four cases"), ["y", "w·x + b", "−y(w·x + b)", "", _("Points")], rows, cases.index((label, called[row]))
    )
    story = [
        say(
            "−y(w·x + b) = −({y}) × {score:factor} = {term}",
            "sum",
            y="+1" if label > 0 else "−1",
            score=score,
            term=-label * score + 0,
        ),
        say(
            _("It is a mistake, so this term is in the loss.")
            if judged.wrong[row]
            else _("It is right, so it is left out of the loss.")
        ),
        say(
            _("The loss is {loss}. Divided by ‖w‖ it is the distance sum, {sum}."),
            "note",
            loss=judged.loss,
            sum=number(judged.distance_sum),
        ),
    ]
    return _show(visit, judged, row, [], story, _("Click a point, and drag it across the line."), grid)


def _judged(visit: Visit) -> tuple[Judged, int]:
    points = reader_points(visit)
    return Judged(visit.scene.settings.scale * Hand.of(visit).line, points.X, points.y), probed(visit, points)


def _show(
    visit: Visit,
    judged: Judged,
    row: int,
    figures: list[Figure],
    story: list[Text],
    hint: str,
    grid: Sheet | None = None,
) -> Show:
    points, hand = visit.scene.points, Hand.of(visit)
    behind, in_front = hand.layers()
    if hand.exists:
        behind.append(vectors.perpendiculars(hand.line, points.X[[row]], "drops", _("perpendicular"), "violet", 5))
    else:
        story = [*story, say(_("With w = 0 there is no line. Type another weight."))]
    rings = [
        marks.spotlight(np.arange(len(points.y))[None] == row, _("this point")),
        marks.mistakes(judged.wrong[None], _("mistakes")),
    ]
    layers = [*behind, *(ring.layer(plane.places(points.X)) for ring in rings), *plane.own_points(points), *in_front]
    controls = [
        Control("scale", _("Scale (w, b) by"), visit.scene.settings.scale, "slider", SCALES),
        probe_control(visit, points),
    ]
    show = Show(
        [plane.plane(points, layers)],
        figures=figures,
        story=story,
        grid=grid,
        controls=controls,
        hint=hint,
        picking=True,
    )
    return hand.on(show)
