"""A network, in training and in numbers."""

from dataclasses import dataclass
from typing import Annotated, Self

import numpy as np

from lab.activities.on_points import OnPoints, opens_on
from lab.lessons.curves.diagram import diagram
from lab.lessons.states import WithProbe
from lab.locale import N_, _
from lab.messages.gestures import Gesture
from lab.resources.cache import remembered
from lab.state.parameters import Range, Rate, Seed
from lab.state.points import Points
from lab.views import fields, marks, plane
from lab.views.changed_settings import with_changed_settings
from lab.views.controls import Control, Menu
from lab.views.curves import curve, curves
from lab.views.fields import Field, field_panel
from lab.views.geometry import Lines
from lab.views.readouts import counter, measure
from lab.views.show import Focus, Grid, Layer, Moving, Panel, Show, Text, Trace, Verdict, cases, say
from lab.views.style import stroke
from lab.views.vectors import words
from simulator import Ending, NetworkRun, backprop, datasets
from simulator.arrays import Ints
from simulator.backprop import backward, gradients
from simulator.mistakes import is_mistake

PASSES = 400


@dataclass(frozen=True)
class Network(OnPoints):
    points: Points = opens_on(datasets.rings)
    units: Annotated[int, Range(N_("Hidden units"), int, 1, 8)] = 4
    rate: Rate = 0.2
    seed: Seed = 0

    def run(self) -> NetworkRun:
        points, how = self.plane_points(), (self.units, self.seed, self.rate)
        return remembered(
            (backprop.network, points.digest, how), lambda: backprop.network(points.X, points.y, *how, PASSES)
        )

    def sliders(self) -> list[Control]:
        return [
            Control("units", _("Hidden units"), self.units, "slider", range(1, 9)),
            Control("rate", _("Learning rate η"), self.rate, "slider", [0.01, 0.05, 0.2, 1, 5, 50]),
            Control("seed", _("Seed"), self.seed, "slider", range(10)),
        ]


def training_show(state: Network, focus: Focus) -> Show:
    points, run = state.points, state.run()
    steps = focus.window(run.updates, fields.STEP_BYTES + len(points.y) / 8)
    return Show(
        [network_plane(points, run, steps, [], _("The boundary")), diagram(run, steps)],
        steps=run.updates,
        window=steps,
        counting="passes",
        ending=run.ending,
        readouts=[counter(_("Pass"), steps, run.updates), measure(_("Mistakes now"), run.mistakes[steps])],
        curves=[curves("½Σ(y − h)²", _("passes"), [curve(run.losses, steps)])],
        verdict=_verdict(run),
        table=lambda at: [
            measure(_("Pass"), at),
            measure(_("Mistakes"), run.mistakes[at]),
            measure(_("Loss"), run.losses[at]),
        ],
        controls=state.sliders(),
    )


def network_plane(points: Points, run: NetworkRun, steps: Ints, rings: list[marks.Mark], title: str = "") -> Panel:
    units = run.scaler.original_lines(run.hidden_weights[steps].reshape(-1, 3))
    ends = Lines(units, points.view).line()
    strokes = np.concatenate([ends, np.nan * ends[:, :1]], axis=1).reshape(len(steps), -1, 2)
    tags = Lines(units, points.view).tag().reshape(len(steps), -1, 2)
    names = [f"<b>a<sub>{unit + 1}</sub></b>" for unit in range(tags.shape[1])]
    traces = [Trace(plane.corners(strokes) | stroke("violet", 2)), words(tags, names, "violet", 17)]
    lines = Layer("units", _("each unit's line"), traces, "line violet")
    wrong = marks.mistakes(is_mistake(run.scores_at(steps, points.X), points.y), _("mistakes"))
    return field_panel(
        points, Field(points.view, lambda spots: run.scores_at(steps, spots)), [*rings, wrong], [lines], title
    )


def _verdict(run: NetworkRun) -> Verdict:
    if run.ending is Ending.CONVERGED:
        return Verdict(_("Every point is right."), good=True)
    if run.diverged or run.bouncing:
        return Verdict(_("The steps are too long for the loss to settle. Lower η."), good=False)
    if run.stuck:
        return Verdict(_("Stuck, with mistakes left. Try more units or another seed."), good=False)
    return Verdict(_("Still learning, but out of passes. Raise η, or add units."), good=False)


@dataclass(frozen=True)
class InNumbers(Network, WithProbe):
    points: Points = opens_on(datasets.xor_gate)

    def respond(self, gesture: Gesture) -> Self:
        return self.with_probe_at(self.points, gesture.spot)

    def menus(self) -> list[Menu]:
        return [*super().menus(), Menu(_("Settings"), [[slider] for slider in self.sliders()])]

    def decorate_show(self, show: Show) -> Show:
        return with_changed_settings(show, self, (slider.name for slider in self.sliders()))


def pass_show(state: InNumbers, focus: Focus) -> Show:
    points, run = state.points, state.run()
    steps, row = focus.window(run.updates, fields.STEP_BYTES + len(points.y) / 4), state.probe_row(points)
    z, y = run.scaler.standard(points.X[[row]]), points.y[[row]]
    passes = [backward(z, y, run.hidden_weights[t], run.output_weights[t]) for t in steps]
    hidden, output, delta, deltas = (np.array(part)[:, 0].round(4) + 0.0 for part in zip(*passes, strict=True))
    slopes = np.array([gradients(z, backward_pass)[0] for backward_pass in passes]).round(3) + 0.0
    W, v = run.hidden_weights[steps].round(3), run.output_weights[steps].round(3)
    weights = ("w₁", "w₂", "b")
    figures = {name: W[..., place] for place, name in enumerate(weights)} | {"a": hidden, "v": v[:, :-1], "δ": deltas}
    figures |= {_("gradient of {name}").format(name=name): slopes[..., place] for place, name in enumerate(weights)}
    rows: list[list[str | Text]] = [
        [name, *(say("{v}", v=Moving(of_unit)) for of_unit in figure.T)] for name, figure in figures.items()
    ]
    values = {"z": z[0].round(3), "y": y[0], "h": Moving(output), "delta": Moving(delta), "c": Moving(v[:, -1])}
    is_flat, is_wrong = ~slopes.any(axis=(1, 2)), is_mistake(output, y)
    chosen = marks.spotlight((np.arange(len(points.y)) == row)[None], _("this point"))
    return Show(
        [network_plane(points, run, steps, [chosen])],
        steps=run.updates,
        window=steps,
        counting="passes in numbers",
        ending=run.ending,
        readouts=[counter(_("Pass"), steps, run.updates)],
        grid=Grid(_("Hidden units"), [_("Unit"), *(str(unit + 1) for unit in range(W.shape[1]))], rows),
        story=[
            say(_("This point, standardised, is z = {z}, with y = {y}."), "late", **values),
            say(_("Forward: h = tanh(Σ v·a + {c:factor}) = {h}"), "sum late", **values),
            say(_("Backward: δ = (h − y)(1 − h²) = {delta}"), "sum late", **values),
            cases(
                (
                    is_flat & is_wrong,
                    _("tanh is flat here, so the gradients vanish though h is wrong. Lower η."),
                ),
                (is_flat, _("h is very near to y, so this point's gradients round to 0.")),
                (
                    True,
                    _("Each v has the gradient a times the output's δ. A step adds up all the points' gradients."),
                ),
                style="note",
            ),
        ],
        verdict=None if run.ending is Ending.CONVERGED else _verdict(run),
        controls=[state.probe_control(points)],
        picking=True,
        dense=True,
    )
