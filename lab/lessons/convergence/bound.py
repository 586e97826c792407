"""Novikoff's bound: its proof on a run, a gap that narrows, and points that break its premise."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

import numpy as np

from lab.activities.on_points import opens_on
from lab.learners.learner import Trained, solving_cost
from lab.learners.margin import hard_margin
from lab.learners.perceptron import PLA, mistakes_curve, update_counter
from lab.learners.updates import aside
from lab.lessons.states import WithBudget
from lab.limits import Refusal
from lab.locale import N_, _
from lab.numerals import number
from lab.resources.cache import remembered
from lab.state.parameters import Range, Switch
from lab.state.points import Points
from lab.state.scene import Scene, TrainingData
from lab.views import plane
from lab.views.controls import Control
from lab.views.curves import curve, curves
from lab.views.geometry import Lines
from lab.views.readouts import fact
from lab.views.show import Focus, Layer, Moving, Panel, Readout, Show, Trace, Verdict, cases, say
from lab.views.spaces import with_layers
from lab.views.style import axis, stroke
from simulator import Ending, PerceptronRun, datasets, pla
from simulator.analysis.convergence import Bound, find_cycle, novikoff, with_gap
from simulator.arrays import Floats, Ints

GAPS = [0.02, 0.05, 0.1, 0.2, 0.35, 0.6, 1.0]


@dataclass(frozen=True)
class Proof(WithBudget):
    points: Points = opens_on(datasets.example_2_1)
    through_origin: Switch = False

    def scene(self, **settings: Any) -> Scene:
        return super().scene(**{"through_origin": self.through_origin} | settings)

    def decorate_show(self, show: Show) -> Show:
        return self._with_switch(super().decorate_show(show))

    def prompt_show(self, prompt: str) -> Show:
        return self._with_switch(super().prompt_show(prompt))

    def _with_switch(self, show: Show) -> Show:
        return replace(show, controls=[*show.controls, Control("through_origin", _("No b"), self.through_origin)])


def _symbol(scene: Scene) -> str:
    """The vector that the proof is about: w, or ŵ = (w, b)."""
    return "w" if scene.through_origin else "ŵ"


def _bound_of(scene: Scene) -> Bound:
    points, bias = scene.points, not scene.through_origin
    key = novikoff, points.digest, bias
    return remembered(key, lambda: novikoff(points.X, points.y, bias), 2 * solving_cost(points))


def proof(state: Proof, focus: Focus) -> Show:
    points = state.points
    trained = PLA.train(state.scene(points=points))  # The proof holds in any dimension.
    data, run = trained.data, trained.run
    bound, w = _bound_of(data.scene), _symbol(data.scene)
    if not bound.gamma and run.ending is not Ending.INSEPARABLE:
        raise Refusal(_("γ cannot be worked out for these points: they are too many, or too badly scaled. Use others."))
    if not bound.gamma:
        return _no_line(trained, bound, focus)
    show = PLA.show(trained, replace(focus, extra_bytes=150))
    steps, t = show.window, np.arange(run.updates + 1)
    (along, squared, cosine), (least, most, floor) = bound.measure(run.lines), bound.guarantees(t)
    named = {"along": along, "least": least, "squared": squared, "most": most, "cosine": cosine, "floor": floor}
    values = {name: Moving(series[steps]) for name, series in named.items()} | {"w": w}
    x_title = _("updates")
    if points.dimension == 2:
        line = np.append(bound.best, 0) if state.through_origin else bound.best
        best = plane.line(Lines(line[None], points.view), _("the line of {w}*").format(w=w), "best", "violet", 2.5)
        show = replace(show, panels=[with_layers(show.main_panel, [best], [], without=("ghost",))])
    return replace(
        show,
        readouts=[update_counter(run, show.window), *_bound_readouts(bound)],
        curves=[
            curves(
                _("Cosine"),
                x_title,
                [
                    curve(1 + 0 * t, steps, "faint", "1", marked=False),
                    _bound_band(floor, steps, "√t·γ/R"),
                    curve(cosine, steps, label="cos"),
                ],
            ),
            curves(f"{w}·{w}*", x_title, [_bound_band(least, steps, "tγ"), curve(along, steps, label=f"{w}·{w}*")]),
            _length_curve(run, bound, show, w),
        ],
        story=[
            say(_("The wall: {w}·{w}* = {along} ≥ tγ = {least}"), "late", **values),
            say(_("The circle: ‖{w}‖² = {squared} ≤ tR² = {most}"), "late", **values),
            cases(
                (~np.isnan(cosine[steps]), _("So √t·γ/R = {floor} ≤ cos = {cosine} ≤ 1")), style="sum late", **values
            ),
            say(_("With no b, R and γ are measured on x itself, and not on (x, 1)."), "note")
            if state.through_origin
            else say(
                _("γ is measured on the points (x, 1), so it differs from the margin in the picture, {margin}."),
                "note",
                margin=hard_margin(data).margin,
            ),
        ],
    )


def _bound_band(values: Floats, steps: Ints, label: str) -> Layer:
    """A bound is a wide, pale band, so that it still shows where the run keeps exactly to it."""
    layer = curve(values, steps, "violet", label, marked=False)
    (trace,) = layer.traces
    return replace(layer, traces=[replace(trace, plotly=trace.plotly | stroke("violet", 11) | {"opacity": 0.4})])


def _bound_readouts(bound: Bound) -> list[Readout]:
    return [
        fact(_("Bound (R/γ)²"), number(bound.updates, 4) if bound.gamma else _("none")),
        Readout("R, γ", say("{R}, {gamma}", R=number(bound.radius, 3), gamma=number(bound.gamma or np.nan, 3))),
    ]


def _length_curve(run: PerceptronRun, bound: Bound, show: Show, w: str) -> Panel:
    most = bound.guarantees(np.arange(run.updates + 1))[1]
    layers = [
        _bound_band(most, show.window, "tR²"),
        curve(bound.measure(run.lines)[1], show.window, label=f"‖{w}‖²"),
    ]
    return curves(f"‖{w}‖²", _("updates"), layers)


@dataclass(frozen=True)
class Cycle(Proof):
    points: Points = opens_on(datasets.crossed)


def cycle_show(state: Cycle, focus: Focus) -> Show:
    show = proof(state, focus)
    if show.ending == Ending.INSEPARABLE:
        return show
    return replace(show, hint=_("A line separates these points. Put a red one among the green to break the proof."))


def _no_line(trained: Trained[PerceptronRun], bound: Bound, focus: Focus) -> Show:
    scene, run, w = trained.data.scene, trained.run, _symbol(trained.data.scene)
    verdict = _("No cycle within {count} updates, but PLA cannot stop either. Move or erase a point.").format(
        count=run.updates
    )
    first = again = run.updates + 1
    if cycle := find_cycle(run, scene.order):
        first, again = cycle
        # Twice round is enough to see.
        trained = PLA.train(replace(scene, budget=min(run.updates, max(again + 1, 2 * again - first - 2))))
        run = trained.run
        verdict = _("A cycle of {period}: PLA repeats these updates for ever. Move or erase a point to end it.")
        verdict = verdict.format(period=again - first)
    show = PLA.show(trained, focus)
    steps = show.window
    squared, most = bound.measure(run.lines[steps])[1], bound.guarantees(steps)[1]
    return replace(
        show,
        readouts=[update_counter(run, show.window), *_bound_readouts(bound)],
        curves=[mistakes_curve(run, steps), _length_curve(run, bound, show, w)],
        story=[
            say(_("The wall fails: no {w}* has every point on its own side, so there is no γ > 0."), w=w),
            say(
                _("The circle still holds: ‖{w}‖² = {squared} ≤ tR² = {most}"),
                "late",
                squared=Moving(squared),
                most=Moving(most),
                w=w,
            ),
            cases(
                (steps >= again, _("{w} = {line}, just as after update {before}.")),
                (True, "{w} = {line}"),
                style="sum late",
                w=w,
                line=Moving((run.weights if scene.through_origin else run.lines)[steps]),
                before=Moving(steps - (again - first)),
            ),
            aside(trained.data, run, steps),
        ],
        verdict=Verdict(verdict, False, _("Bring in b"), {"through_origin": False})
        if scene.through_origin
        else Verdict(verdict, good=False),
    )


@dataclass(frozen=True)
class Gap(Proof):
    gap: Annotated[float, Range(N_("Width of the gap"), float, 0.01, 1)] = 1.0


def gap_show(state: Gap, focus: Focus) -> Show:
    scene, share = state.scene(), state.gap
    if scene.through_origin and not _bound_of(scene).gamma:
        raise Refusal(_("No line through the origin separates these points. Move some, or untick “No b”."))
    if hard_margin(TrainingData(scene)).ending is not Ending.CONVERGED:
        raise Refusal(_("These points have no gap to narrow. Move or erase some until a line separates them."))
    runs = remembered(("gaps", scene.points.digest, scene.convention, scene.seed), lambda: _narrow_gap_runs(scene))
    place = int(np.abs(np.array(GAPS) - share).argmin())
    X, run, bound = runs[place]
    # At the full gap these are the reader's own points, and can be edited.
    points = replace(scene.points, X=X, locked=GAPS[place] < 1)
    show = PLA.show(Trained(PLA, TrainingData(replace(scene, points=points)), run), focus)
    gammas = np.array([bound.gamma for _X, _run, bound in runs])
    counts = np.array([run.updates if run.ending is Ending.CONVERGED else np.nan for _X, run, _bound in runs])

    def series(name: str, label: str, colour: str, values: np.ndarray) -> Layer:
        style = stroke(colour, 3) | {"x": gammas, "y": values, "mode": "lines+markers"}
        ring = {"symbol": "circle-open", "size": 18, "color": "@ink", "line": {"width": 3}}
        here = {"x": gammas[[place]], "y": values[[place]], "mode": "markers", "marker": ring, "cliponaxis": False}
        return Layer(name, label, [Trace(style), Trace(here)], f"line {colour}")

    layout = {
        "xaxis": axis(
            _("γ, narrowing →"),
            type="log",
            autorange="reversed",
            tickvals=gammas,
            ticktext=[number(g, 2) for g in gammas],
        ),
        "yaxis": axis("", type="log", nticks=5),
    }
    layers = [
        series("bound", "(R/γ)²", "violet", np.array([b.updates for _p, _r, b in runs])),
        series("real", _("real count"), "accent", counts),
    ]
    note = (
        _("Where the curve breaks off, PLA ran out of budget.")
        if np.isnan(counts).any()
        else _("The bound grows as the gap narrows. The real count need not.")
    )
    return replace(
        show,
        readouts=[update_counter(run, show.window), *_bound_readouts(bound)],
        curves=[Panel(_("Updates"), layout, layers, "figure")],
        story=[say(note, "note")],
        controls=[Control("gap", _("Width of the gap"), GAPS[place], "slider", GAPS)],
        points=points if points.locked else None,
    )


def _narrow_gap_runs(scene: Scene) -> list[tuple[Floats, PerceptronRun, Bound]]:
    X, y, bias = scene.points.X, scene.points.y, not scene.through_origin
    return [
        (
            moved,
            pla(moved, y, scene.order, budget=min(scene.budget_without_passes, 10_000), seed=scene.seed, bias=bias),
            novikoff(moved, y, bias),
        )
        for moved in [*with_gap(X, y, np.array(GAPS[:-1]), bias), X]
    ]
