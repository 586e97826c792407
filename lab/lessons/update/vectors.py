"""The update as a triangle of vectors, and as a step of gradient descent."""

from dataclasses import dataclass, replace

import numpy as np

from lab.activities.on_points import opens_on
from lab.learners.learner import Trained
from lab.learners.perceptron import PLA, being_corrected, update_counter
from lab.learners.readouts import wrong_drawn
from lab.learners.shows import run_show
from lab.learners.updates import narration, picked_rows
from lab.lessons.states import WithBudget
from lab.locale import _
from lab.state.parameters import Rate, Switch
from lab.state.points import Points
from lab.state.scene import TrainingData
from lab.views import marks, vectors
from lab.views.controls import Control
from lab.views.readouts import counter, measure
from lab.views.shapes import beside
from lab.views.show import Focus, Grid, Layer, Moving, Readout, Show, Verdict, cases, say
from lab.views.spaces import Picture, main_panel, step_bytes, with_layers
from simulator import Ending, Order, datasets, pla
from simulator.vectors import degrees_between

ETAS = [0.05, 0.1, 0.2, 0.25, 0.4, 0.5, 0.75, 1, 1.5, 2]
MOST_SHARES = 30


@dataclass(frozen=True)
class Triangle(WithBudget):
    points: Points = opens_on(datasets.triangles)
    with_bias: Switch = False


def triangle(state: Triangle, focus: Focus) -> Show:
    data, points, with_bias = TrainingData(state.scene()), state.points, state.with_bias
    run = pla(points.X, points.y, state.order, budget=min(state.budget, 1000), seed=state.seed, bias=with_bias)
    show = PLA.show(Trained(PLA, data, run), replace(focus, extra_bytes=400))
    steps, view = show.window, points.view
    picked = picked_rows(data, run, steps)
    old, new, x = run.weights[np.maximum(steps - 1, 0)], run.weights[steps], points.X[picked]
    origin, middle, red = np.zeros_like(new), (old + new) / 3, points.y[picked] > 0
    x[steps == 0] = np.nan
    triangle = [
        Layer("x", "x", [vectors.arrows(origin, x, view, "ink", 1.5, "dot")], "dashes ink"),
        Layer(
            "angles",
            _("angles to x"),
            [vectors.arc(x, old, view, "faint", 0.12), vectors.arc(x, new, view, "accent", 0.18)],
            "line accent",
        ),
        vectors.named("old", _("old w"), "faint", origin, old, middle, view),
        vectors.named("step", "y·x", "violet", old, new, beside(origin, new, middle, view), view),
        vectors.named("new", _("new w"), "accent", origin, new, middle, view),
    ]
    angles = {"before": Moving(degrees_between(old, x).round(1)), "after": Moving(degrees_between(new, x).round(1))}
    values = angles | {"old": Moving(old), "new": Moving(new), "x": Moving(x), "point": Moving(picked + 1)}
    begun, flat = steps > 0, ~old.any(axis=1) | ~new.any(axis=1) | ~x.any(axis=1)
    outside = ~(view.holds(new) & view.holds(origin))
    story = [
        cases(
            (~begun, _("The start: w = 0. Press Step.")),
            (red, _("Point {point} is a red mistake.")),
            (True, _("Point {point} is a green mistake.")),
            **values,
        ),
        cases(
            (begun & red, _("Adding x turns w towards it.")),
            (begun, _("Adding −x turns w away from it.")),
            style="late",
        ),
        cases((begun & red, "{old} + {x} = {new}"), (begun, "{old} − {x} = {new}"), style="sum late", **values),
        cases(
            (begun & flat, _("A zero vector has no direction, so there is no angle to compare.")),
            (begun, _("The angle between w and x went from {before}° to {after}°.")),
            style="late",
            **values,
        ),
        cases(
            (begun & outside, _("Part of the triangle is outside the view.")),
            (begun & with_bias, _("Now b moves too, to {b}, so the angle alone no longer says which side x is on.")),
            (begun, _("With b = 0, a point is called red just when this angle is under 90°.")),
            style="note late",
            b=Moving(run.biases[steps]),
        ),
    ]
    verdict = show.verdict
    if run.ending is not Ending.CONVERGED and not with_bias:
        verdict = Verdict(
            _("PLA found no line through the origin for these points."), False, _("Bring in b"), {"with_bias": True}
        )
    return replace(
        show,
        panels=[with_layers(show.main_panel, [], triangle, without=("normal", "ghost"))],
        readouts=[
            update_counter(run, steps),
            *(
                Readout(
                    label,
                    cases((~np.isnan(angles[name].rows), "{angle}°"), (True, "—"), style="late", angle=angles[name]),
                )
                for label, name in ((_("Angle before"), "before"), (_("Angle after"), "after"))
            ),
        ],
        story=story,
        curves=(),
        verdict=verdict,
        controls=[Control("with_bias", _("Bring in b"), with_bias)],
        hint=_("Step through. Which way does w turn for red, and for green?"),
    )


@dataclass(frozen=True)
class Gradient(WithBudget):
    points: Points = opens_on(datasets.triangles)
    rate: Rate = 0.4


def gradient(state: Gradient, focus: Focus) -> Show:
    trained = PLA.train(state.scene(rate=state.rate))
    data, run, eta = trained.data, trained.run, state.rate
    show = run_show(trained, replace(focus, extra_bytes=100 * MOST_SHARES))
    steps, view = show.window, data.points.view
    earlier = np.maximum(steps - 1, 0)
    old, new, wrong = run.weights[earlier], run.weights[steps], run.wrong(earlier) & (steps > 0)[:, None]
    # The gradient belongs to the line before the update, so that line and its mistakes are the ones drawn.
    rings = [being_corrected(data, run, steps), marks.mistakes(wrong_drawn(data, run, earlier), _("mistakes"))]
    before = Picture(run.lines, run.lines[earlier], rings)
    pulls = data.y[:, None] * data.X
    first = np.argsort(~wrong, axis=1, kind="stable")[:, :MOST_SHARES]
    shares = np.where(np.take_along_axis(wrong, first, axis=1)[..., None], pulls[first], np.nan)
    downhill = wrong @ pulls
    fan = vectors.arrows(old[:, None], old[:, None] + eta * shares, view, "violet", 1.8)
    arrows = [
        Layer("old", _("old w"), [vectors.arrows(0 * old, old, view, "faint")], "arrow faint"),
        Layer("shares", _("each mistake's η·y·x"), [fan], "arrow violet"),
        Layer(
            "sum", _("their sum, −η∇L"), [vectors.arrows(old, old + eta * downhill, view, "amber", 3)], "arrow amber"
        ),
        Layer("step", _("the step taken"), [vectors.arrows(old, new, view, "accent", 5)], "arrow accent"),
    ]
    values = {
        "count": Moving(run.mistakes[earlier]),
        "sum": Moving(downhill),
        "point": Moving(picked_rows(data, run, steps) + 1),
    }
    story = [
        cases(
            (steps == 0, _("The start: w = 0. Press Step.")),
            (True, _("Each mistake before this update ({count} in all) pulls w along its own y·x.")),
            **values,
        ),
        cases((steps > 0, "−∇L = Σ y·x = {sum}"), style="sum", **values),
        cases((steps > 0, _("PLA follows one share alone, that of point {point}:")), style="late", **values),
        narration(data, run, steps).arithmetic,
    ]
    return replace(
        show,
        panels=[with_layers(main_panel(data, before), [], arrows, without=("normal", "ghost"))],
        readouts=[
            update_counter(run, steps),
            measure(_("Mistakes before it"), run.mistakes[earlier]),
            measure(_("Loss before it"), run.losses[earlier]),
        ],
        story=story,
        controls=[Control("rate", _("Learning rate η"), eta, "slider", ETAS)],
        hint=_("Step through, and compare the step taken with the sum of the shares."),
        counting="gradients",
        opens_at=2,
    )


@dataclass(frozen=True)
class Batch(WithBudget):
    points: Points = opens_on(datasets.example_2_1)
    rate: Rate = 1.0


def batch(state: Batch, focus: Focus) -> Show:
    eta, orders = state.rate, {_("One point at a time"): state.order, _("Batch descent"): Order.BATCH}
    runs = {title: PLA.train(state.scene(rate=eta, order=order)).run for title, order in orders.items()}
    data = TrainingData(state.scene())
    total = max(run.updates for run in runs.values())
    steps = focus.window(total, len(runs) * step_bytes(data))
    pictures, columns = [], []
    for title, run in runs.items():
        own = np.minimum(steps, run.updates)
        pictures.append(replace(main_panel(data, PLA.picture(data, run, own)), title=title))
        done = (own == run.updates) & (run.ending is Ending.CONVERGED)
        count = cases((done, "{t} ✓"), (True, "{t}"), t=Moving(own))
        columns.append(
            [count, *(say("{v}", v=Moving(v[own])) for v in (run.weights, run.biases, run.mistakes, run.losses))]
        )
    names = [_("Updates"), "w", "b", _("Mistakes"), _("Loss")]
    stuck = any(run.ending is Ending.INSEPARABLE for run in runs.values())
    return Show(
        pictures,
        steps=total,
        window=steps,
        ending=run.ending,
        readouts=[counter(_("Update"), steps, total)],
        grid=Grid(_("Batch descent"), ["", *runs], list(zip(names, *columns, strict=True))),
        story=[
            say(
                _("No line separates these points, so neither stops. Move or erase a point.")
                if stuck
                else _("From a zero start η scales w and b, and changes neither line."),
                "note",
            )
        ],
        table=lambda at: [
            measure(_("Update"), at),
            *(
                measure(f"{title}: {name}", values[np.minimum(at, run.updates)])
                for title, run in runs.items()
                for name, values in (("w", run.weights), ("b", run.biases))
            ),
        ],
        controls=[Control("rate", _("Learning rate η"), eta, "slider", ETAS)],
        hint=_("Press Play. Which arrives first?"),
    )
