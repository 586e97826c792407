"""Why does it stop?"""

from dataclasses import replace

import numpy as np

from lab.learners.measures import fact
from lab.learners.perceptron import perceptron_show
from lab.learners.training import Trained, TrainingData
from lab.lessons.stage import lesson_scene, perceptron, with_layers
from lab.limits import Refusal
from lab.locale import _
from lab.numerals import number
from lab.state.scene import Points, Scene
from lab.views import plane
from lab.views.curves import curve, curves
from lab.views.geometry import Lines
from lab.views.show import Control, Focus, Layer, Moving, Panel, Readout, Show, Trace, Verdict, cases, say
from lab.views.style import axis, stroke
from pages.frame.session import Visit
from simulator import Ending, PerceptronRun, max_margin, pla
from simulator.convergence import Bound, find_cycle, novikoff, with_gap
from simulator.hulls import EFFORT

GAPS = [0.02, 0.05, 0.1, 0.2, 0.35, 0.6, 1.0]


def proof(visit: Visit, focus: Focus) -> Show:
    points = visit.scene.points
    scene = lesson_scene(visit, None if points.editable else points)  # The proof holds in any dimension.
    data, run = perceptron(visit, scene)
    bound = novikoff(data.X, data.y)
    if not bound.gamma and run.ending is not Ending.INSEPARABLE:
        raise Refusal(_("γ cannot be worked out for these points: they are too many, or too badly scaled. Use others."))
    if not bound.gamma:
        return _no_line(visit, scene, bound, focus)
    show = perceptron_show(Trained(data, run), run, replace(focus, extra_bytes=150))
    steps, t = show.window, np.arange(run.updates + 1)
    (along, squared, cosine), (least, most, floor) = bound.measure(run.lines), bound.promises(t)
    named = {"along": along, "least": least, "squared": squared, "most": most, "cosine": cosine, "floor": floor}
    values = {name: Moving(series[steps]) for name, series in named.items()}
    counting = _("updates")
    if points.dimension == 2:
        best = plane.line(Lines(bound.best[None], points.view), _("the line of ŵ*"), "best", "violet", 2.5)
        show = replace(show, panels=[with_layers(show.panels[0], [best], [], without=("ghost",))])
    return replace(
        show,
        readouts=[show.readouts[0], *_bound_figures(bound)],
        curves=[
            curves(
                _("Cosine"),
                counting,
                [
                    curve(1 + 0 * t, steps, "faint", "1", marked=False),
                    curve(floor, steps, "violet", "√t·γ/R", marked=False),
                    curve(cosine, steps, label="cos"),
                ],
            ),
            curves(
                "ŵ·ŵ*", counting, [curve(least, steps, "violet", "tγ", marked=False), curve(along, steps, label="ŵ·ŵ*")]
            ),
            _length_curve(run, bound, show),
        ],
        story=[
            say(_("It gains at least γ each time: ŵ·ŵ* = {along} ≥ tγ = {least}"), "late", **values),
            say(_("It grows slowly: ‖ŵ‖² = {squared} ≤ tR² = {most}"), "late", **values),
            cases(
                (~np.isnan(cosine[steps]), _("So √t·γ/R = {floor} ≤ cos = {cosine} ≤ 1")), style="sum late", **values
            ),
            say(
                _("γ belongs to ŵ = (w, b). It is not the geometric margin, which is {margin} here."),
                "note",
                margin=max_margin(data.X, data.y, effort=EFFORT).margin,
            ),
        ],
        hint=_("Step through. The rising floor must stop before it passes 1."),
    )


def _bound_figures(bound: Bound) -> list[Readout]:
    return [
        fact(_("Bound (R/γ)²"), number(bound.updates, 4) if bound.gamma else _("none")),
        Readout("R, γ", say("{R}, {gamma}", R=number(bound.radius, 3), gamma=number(bound.gamma or np.nan, 3))),
    ]


def _length_curve(run: PerceptronRun, bound: Bound, show: Show) -> Panel:
    most = bound.promises(np.arange(run.updates + 1))[1]
    layers = [
        curve(most, show.window, "violet", "tR²", marked=False),
        curve(bound.measure(run.lines)[1], show.window, label="‖ŵ‖²"),
    ]
    return curves("‖ŵ‖²", _("updates"), layers)


def inseparable(visit: Visit, focus: Focus) -> Show:
    show = proof(visit, focus)
    if show.ending == Ending.INSEPARABLE:
        return show
    return replace(show, hint=_("A line separates these points. Put a red one among the green to break the proof."))


def _no_line(visit: Visit, scene: Scene, bound: Bound, focus: Focus) -> Show:
    data, run = perceptron(visit, scene)
    verdict = _("No cycle within {count} updates, but PLA cannot stop either. Move or erase a point.").format(
        count=run.updates
    )
    first = again = run.updates + 1
    if cycle := find_cycle(run, scene.settings.order):
        first, again = cycle
        # Twice round is enough to see.
        data, run = perceptron(
            visit, lesson_scene(visit, scene.points, budget=min(run.updates, max(again + 1, 2 * again - first - 2)))
        )
        verdict = _("A cycle of {period}: PLA repeats these updates for ever. Move or erase a point to end it.")
        verdict = verdict.format(period=again - first)
    show = perceptron_show(Trained(data, run), run, focus)
    steps = show.window
    squared, most = bound.measure(run.lines[steps])[1], bound.promises(steps)[1]
    return replace(
        show,
        readouts=[show.readouts[0], *_bound_figures(bound)],
        curves=[show.curves[2], _length_curve(run, bound, show)],
        story=[
            say(_("The first premise fails: no ŵ* has every point on its own side, so there is no γ > 0.")),
            say(
                _("The second still holds: ‖ŵ‖² = {squared} ≤ tR² = {most}"),
                "late",
                squared=Moving(squared),
                most=Moving(most),
            ),
            cases(
                (steps >= again, _("ŵ = {line}, just as after update {before}.")),
                (True, "ŵ = {line}"),
                style="sum late",
                line=Moving(run.lines[steps]),
                before=Moving(steps - (again - first)),
            ),
            show.story[-1],
        ],
        verdict=Verdict(verdict, good=False),
    )


def narrowing(visit: Visit, focus: Focus) -> Show:
    scene, share = lesson_scene(visit), visit.scene.settings.gap
    if max_margin(scene.points.X, scene.points.y).ending is not Ending.CONVERGED:
        raise Refusal(_("These points have no gap to narrow. Move or erase some until a line separates them."))
    tried = visit.remembered("gaps", scene, lambda: _narrowed(scene))
    place = int(np.abs(np.array(GAPS) - share).argmin())
    points, run, bound = tried[place]
    # At the full gap these are the reader's own points, and can be edited.
    show = perceptron_show(Trained(TrainingData(replace(scene, points=points)), run), run, focus)
    gammas = np.array([bound.gamma for _points, _run, bound in tried])
    counts = np.array([run.updates if run.ending is Ending.CONVERGED else np.nan for _points, run, _bound in tried])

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
        series("bound", "(R/γ)²", "violet", np.array([b.updates for _p, _r, b in tried])),
        series("real", _("real count"), "accent", counts),
    ]
    note = (
        _("A gap in the curve is a run that hit the budget.")
        if np.isnan(counts).any()
        else _("The bound grows as the gap narrows. The real count need not.")
    )
    return replace(
        show,
        readouts=[show.readouts[0], *_bound_figures(bound)],
        curves=[Panel(_("Updates"), layout, layers, "figure")],
        story=[say(note, "note")],
        controls=[Control("gap", _("Share of the gap"), GAPS[place], "slider", GAPS)],
        hint=_("Move the slider to push the two classes together."),
        points=points if points.locked else None,
    )


def _narrowed(scene: Scene) -> list[tuple[Points, PerceptronRun, Bound]]:
    points, settings = scene.points, scene.settings
    closer = [replace(points, X=X, locked=True) for X in with_gap(points.X, points.y, np.array(GAPS[:-1]))]
    return [
        (
            some,
            pla(some.X, some.y, settings.order, budget=min(settings.budget, 10_000), seed=settings.seed),
            novikoff(some.X, some.y),
        )
        for some in [*closer, points]
    ]
