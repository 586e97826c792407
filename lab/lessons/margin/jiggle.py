"""Of the many right lines, the max-margin one bears the most noise."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from lab.activities.on_points import OnPoints
from lab.lessons.margin.street import widest_street
from lab.locale import N_, _
from lab.numerals import number
from lab.state.parameters import Range, Seed
from lab.views import plane
from lab.views.changed_settings import with_changed_settings
from lab.views.controls import Control, Menu
from lab.views.geometry import Lines
from lab.views.readouts import counter, fact, measure
from lab.views.show import Focus, Grid, Layer, Moving, Show, Text, Trace, cases, say
from lab.views.style import CLASSES
from simulator import Ending, pla
from simulator.analysis.jiggling import breaking_sizes, jiggles
from simulator.features import least_margins

TRIALS, ORDERS, RIVALS = 100, 12, ("accent", "amber", "violet")


@dataclass(frozen=True)
class Jiggle(OnPoints):
    jiggle: Annotated[float, Range(N_("Jiggle"), float, 0, 10)] = 1.0
    seed: Seed = 0

    def menus(self) -> list[Menu]:
        return [*super().menus(), Menu(_("Settings"), [[Control("seed", _("Seed"), self.seed, "number")]])]

    def decorate_show(self, show: Show) -> Show:
        return with_changed_settings(show, self, ["seed"])


def jiggle_show(state: Jiggle, focus: Focus) -> Show:
    points = state.plane_points()
    widest, X, y = widest_street(points), points.X, points.y
    runs = (pla(X, y, "shuffled", seed=(state.seed + k) % 2**32, effort=0) for k in range(ORDERS))
    answers: dict[bytes, np.ndarray] = {}
    while len(answers) < len(RIVALS) and (run := next(runs, None)):
        if run.ending is Ending.CONVERGED and run.w.any():
            answers[run.lines[-1].tobytes()] = run.lines[-1]
    lines = np.array([widest.lines[-1], *answers.values()])
    names = [_("Max-margin"), *(f"PLA {place}" for place in range(1, len(lines)))]

    moves, size = jiggles(len(y), TRIALS, state.seed), state.jiggle * widest.margin
    sizes = breaking_sizes(lines, X, y, moves)
    broken, first = (
        np.vstack([0 * sizes[0], hit]) for hit in (sizes <= size, sizes == sizes.min(axis=1, keepdims=True))
    )
    steps = focus.window(TRIALS, 300 + 16 * len(y))
    moved = X + size * np.concatenate([0 * moves[:1], moves])[steps]
    crosses = [
        Trace(
            plane.corners(moved[:, y == label])
            | {"mode": "markers", "marker": {"symbol": "x", "size": 10, "color": f"@{colour}"}},
            glides=True,
        )
        for label, colour, _symbol in CLASSES
    ]
    layers = [
        plane.street(lines[:1], points.view),
        *(
            plane.line(Lines(line[None], points.view), name, name, colour, 3)
            for line, name, colour in zip(lines, names, ("ink", *RIVALS), strict=False)
        ),
        *plane.point_layers(points),
        Layer("moved", _("jiggled points"), crosses, "close ink"),
    ]
    tallies = [tally.cumsum(axis=0).astype(int) for tally in (broken, first)]
    rows: list[list[str | Text]] = [
        [name, number(room, 3), *(say("{n}", n=Moving(tally[steps, place])) for tally in tallies)]
        for place, (name, room) in enumerate(zip(names, least_margins(lines, X, y), strict=True))
    ]
    broken_names = Moving([", ".join(name for name, hit in zip(names, broken[t], strict=True) if hit) for t in steps])
    return Show(
        [plane.plane(points, layers)],
        steps=TRIALS,
        window=steps,
        counting="jiggles",
        readouts=[
            counter(_("Jiggle"), steps, TRIALS),
            fact(_("Each point moves up to"), number(size, 3)),
        ],
        grid=Grid(_("Jiggle"), ["", _("Geometric margin"), _("Times it failed"), _("First to fail")], rows),
        story=[
            cases(
                (broken[steps].any(axis=1), _("In this jiggle, these lines fail: {names}.")),
                (steps > 0, _("No line fails in this jiggle.")),
                style="late",
                names=broken_names,
            ),
            say(_("The last column enlarges each jiggle until some line fails, and counts which one does."), "note"),
        ],
        table=lambda at: [
            measure(_("Jiggle"), at),
            *(measure(name, tallies[0][at, place]) for place, name in enumerate(names)),
        ],
        controls=[
            Control("jiggle", _("Jiggle, in max-margins"), state.jiggle, "slider", [0.25, 0.5, 0.75, 1, 1.5, 2, 3])
        ],
    )
