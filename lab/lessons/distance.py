"""How far is a point from the line?"""

import numpy as np

from lab.learners.measures import fact
from lab.lessons.hand import Hand
from lab.lessons.stage import probe_control, probed, reader_points
from lab.locale import _
from lab.numerals import number
from lab.views import marks, plane, vectors
from lab.views.show import Control, Focus, Grid, Readout, Show, Text, say
from pages.frame.session import Visit
from simulator.vectors import ScoredLine, feet

SCALES = [0.001, 0.01, 0.1, 0.2, 0.5, 1, 2, 5, 10, 100, 1000]


def two_distances(visit: Visit, _focus: Focus) -> Show:
    scored, row = _judged(visit)
    x, score = scored.X[row], scored.scores[row]
    values = {"w": scored.line[:2], "b": scored.line[2], "x": x, "score": score, "size": abs(score)}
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
                norm=scored.norm,
                far=scored.distances[row],
            ),
            say(_("The foot of the perpendicular is at {foot}."), foot=feet(scored.line, x)),
        ]
    figures = [
        fact(_("Functional distance"), abs(score)),
        fact(_("Geometric distance"), scored.distances[row]),
        fact(_("Loss of all mistakes"), scored.loss),
    ]
    return _show(visit, scored, row, figures, story, _("Click a point, then move the slider. Which numbers stay?"))


def four_cases(visit: Visit, _focus: Focus) -> Show:
    scored, row = _judged(visit)
    label, score = scored.y[row], scored.scores[row]
    # A point on the line is a mistake, so it joins the case that has the wrong prediction.
    called = np.where(scored.wrong, -scored.y, scored.y)
    cases = [(1, 1), (-1, -1), (1, -1), (-1, 1)]
    rows = [
        [
            _("red, +1") if y > 0 else _("green, −1"),
            {(1, 1): "> 0", (-1, -1): "< 0", (1, -1): "≤ 0", (-1, 1): "≥ 0"}[y, side],
            "< 0" if y == side else "≥ 0",
            _("right") if y == side else _("mistake"),
            str(int(((scored.y == y) & (called == side)).sum())),
        ]
        for y, side in cases
    ]
    grid = Grid(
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
            if scored.wrong[row]
            else _("It is right, so it is left out of the loss.")
        ),
        say(
            _("The loss is {loss}. Divided by ‖w‖ it is the distance sum, {sum}."),
            "note",
            loss=scored.loss,
            sum=number(scored.distance_sum),
        ),
    ]
    return _show(visit, scored, row, [], story, _("Click a point, and drag it across the line."), grid)


def _judged(visit: Visit) -> tuple[ScoredLine, int]:
    points = reader_points(visit)
    return ScoredLine(visit.scene.settings.scale * Hand.of(visit).line, points.X, points.y), probed(visit, points)


def _show(
    visit: Visit,
    scored: ScoredLine,
    row: int,
    figures: list[Readout],
    story: list[Text],
    hint: str,
    grid: Grid | None = None,
) -> Show:
    points, hand = visit.scene.points, Hand.of(visit)
    behind, in_front = hand.layers()
    if hand.exists:
        behind.append(vectors.perpendiculars(hand.line, points.X[[row]], "drops", _("perpendicular"), "violet", 5))
    else:
        story = [*story, say(_("With w = 0 there is no line. Type another weight."))]
    rings = [
        marks.spotlight(np.arange(len(points.y))[None] == row, _("this point")),
        marks.mistakes(scored.wrong[None], _("mistakes")),
    ]
    layers = [*behind, *(ring.layer(plane.places(points.X)) for ring in rings), *plane.own_points(points), *in_front]
    controls = [
        Control("scale", _("Scale (w, b) by"), visit.scene.settings.scale, "slider", SCALES),
        probe_control(visit, points),
    ]
    show = Show(
        [plane.plane(points, layers)],
        readouts=figures,
        story=story,
        grid=grid,
        controls=controls,
        hint=hint,
        picking=True,
    )
    return hand.on(show)
