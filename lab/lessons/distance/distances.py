"""One point's distance to the reader's line, and its share of the loss."""

from dataclasses import dataclass
from typing import Annotated, Self

import numpy as np

from lab.lessons.own_line import WithOwnLine
from lab.lessons.states import WithProbe
from lab.locale import N_, _
from lab.messages.actions import Action
from lab.messages.gestures import Gesture
from lab.numerals import number
from lab.state.parameters import Range
from lab.views import marks, plane, vectors
from lab.views.controls import Control
from lab.views.readouts import fact
from lab.views.show import Focus, Grid, Readout, Show, Text, say
from simulator.vectors import ScoredLine, feet

SCALES = [0.001, 0.01, 0.1, 0.2, 0.5, 1, 2, 5, 10, 100, 1000]


@dataclass(frozen=True)
class Distances(WithOwnLine, WithProbe):
    scale: Annotated[float, Range(N_("Scale (w, b) by"), float, 1e-3, 1e3)] = 1.0

    def apply(self, action: Action) -> Self:
        """The point that is moved or added is the one to look at."""
        after = super().apply(action)
        if action["kind"] != "edit" or not action["new"]:
            return after
        return after.with_probe_at(after.points, np.array(action["new"][:2], float))

    def respond(self, gesture: Gesture) -> Self:
        return self.with_probe_at(self.points, gesture.spot) if gesture.name == "pick" else super().respond(gesture)


def two_distances(state: Distances, _focus: Focus) -> Show:
    scored, row = _line_and_probe(state)
    x, score = scored.X[row], scored.scores[row]
    values = {"w": scored.line[:2], "b": scored.line[2], "x": x, "score": score, "size": abs(score)}
    story = [
        say(_("Scaled, the line has w = {w} and b = {b}."), **values),
        say("w·x + b = {w}·{x} + {b:factor} = {score}", "sum", **values),
    ]
    if state.own_line.exists:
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
    readouts = [
        fact(_("Functional distance"), abs(score)),
        fact(_("Geometric distance"), scored.distances[row]),
        fact(_("Functional, over all mistakes"), scored.loss),
    ]
    return _show(state, scored, row, readouts, story)


def four_cases(state: Distances, _focus: Focus) -> Show:
    scored, row = _line_and_probe(state)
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
    return _show(state, scored, row, [], story, grid)


def _line_and_probe(state: Distances) -> tuple[ScoredLine, int]:
    points = state.plane_points()
    return ScoredLine(state.scale * state.own_line.line, points.X, points.y), state.probe_row(points)


def _show(
    state: Distances,
    scored: ScoredLine,
    row: int,
    readouts: list[Readout],
    story: list[Text],
    grid: Grid | None = None,
) -> Show:
    points, own = state.points, state.own_line
    behind, in_front = own.layers()
    if own.exists:
        behind.append(vectors.perpendiculars(own.line, points.X[[row]], "drops", _("perpendicular"), "violet", 5))
    rings = [
        marks.spotlight(np.arange(len(points.y))[None] == row, _("this point")),
        marks.mistakes(scored.wrong[None], _("mistakes")),
    ]
    layers = [*behind, *(ring.layer(plane.places(points.X)) for ring in rings), *plane.point_layers(points), *in_front]
    controls = [
        Control("scale", _("Scale (w, b) by"), state.scale, "slider", SCALES),
        state.probe_control(points),
    ]
    show = Show(
        [plane.plane(points, layers)],
        readouts=readouts,
        story=story,
        grid=grid,
        controls=controls,
        picking=True,
    )
    return own.add_to(show)
