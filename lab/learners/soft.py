"""The soft margin on the board."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from lab.learners.learner import DATA_SETTINGS, Learner, Trained, solving_cost, training_data
from lab.learners.perceptron_words import pocket_offer
from lab.learners.readouts import (
    active_lines,
    answer_words,
    drawn_masks,
    drawn_mistakes,
    error_columns,
    errors,
    line_columns,
    mistake_rings,
    with_units,
)
from lab.locale import N_, _, ngettext
from lab.numerals import number
from lab.resources.cache import remembered
from lab.state.scene import Scene, TrainingData
from lab.views import marks, plane
from lab.views.controls import Control
from lab.views.curves import curve, curves
from lab.views.readouts import counter, measure
from lab.views.shapes import slack_ends
from lab.views.show import Focus, Guide, Layer, Moving, Pseudocode, Readout, Show, Trace, Verdict, cases, say
from lab.views.spaces import Picture, panels, step_bytes
from lab.views.style import stroke
from simulator import Ending, OnLine, SoftRun, soft_margin
from simulator.arrays import Bools, Ints
from simulator.svm.interior import interior_steps

PRICES = [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 1000]


def train(scene: Scene) -> Trained[SoftRun]:
    data, C = training_data(replace(scene, on_line=OnLine.MISTAKE)), scene.C or 1
    run = remembered((soft_margin, data.key, C), lambda: soft_margin(data.X, data.y, C), solving_cost(data.points))
    return Trained(SOFT_MARGIN, data, run)


def price_control(C: float, hard: bool = False) -> Control:
    """With `hard`, the slider's last stop is C = ∞, which the setting holds as 0."""
    names = [*map(number, PRICES), *([_("∞ (hard)")] if hard else [])]
    return Control("C", _("Price of slack C"), C, "slider", [*PRICES, *([0] if hard else [])], names)


def margin_controls(trained: Trained[Any]) -> list[Control]:
    scene = trained.data.scene
    if trained.ending is not Ending.INSEPARABLE:
        return [price_control(scene.C, hard=True)]
    proof = Control("proof", _("Show why no hard margin exists"), scene.proof)
    return [proof] if scene.proof else [proof, price_control(scene.C or 1)]


def show(trained: Trained[SoftRun], focus: Focus) -> Show:
    data, run = trained.data, trained.run
    steps = focus.window(run.updates, step_bytes(data) + 200)
    last = steps == run.updates
    own = [
        measure(_("Mistakes now"), run.mistakes[steps], _("points it gets wrong")),
        measure(_("Total cost"), run.losses[steps], _("the lower, the better")),
    ]
    line = {"w": Moving(run.weights[steps]), "b": Moving(run.biases[steps])}
    parts = {"size": run.w @ run.w / 2, "C": run.C, "slack": run.slack.sum(), "total": run.losses[-1]}
    counts = {"support": len(run.support), "inside": np.count_nonzero(run.slack)}
    return Show(
        panels=panels(data, picture(data, run, steps, trained.starts_blank)),
        steps=run.updates,
        window=steps,
        counting="soft iterations",
        ending=trained.ending,
        readouts=[
            counter(_("Iteration"), steps, run.updates),
            *(errors(data, run.lines[steps], run.mistakes[steps]) if data.test else own),
        ],
        curves=[curves(_("Total cost"), _("iterations"), [curve(run.losses, steps)])],
        story=[
            cases(
                (steps == 0, _("There is no line yet, so every point counts as a stray, with a slack of 1.")),
                (
                    last & (not run.w.any()),
                    _("The colours are so mixed that whatever a line gains on some points, it loses on others."),
                ),
                (
                    last,
                    _(
                        "Points that stray past their edge of the street: {inside}. "
                        "Points that hold the line in place, the support vectors: {support}."
                    ),
                ),
                (
                    True,
                    _("A wider street is safer, but more points stray into it. Each step looks for a better balance."),
                ),
                style="late",
                **counts,
            ),
            cases((last, _("A narrow street has a cost, and each unit of slack adds the price C:")), style="late"),
            cases((last, "½‖w‖² + C·Σξ = {size} + {C} × {slack} = {total}"), style="sum late", **parts),
            cases((steps > 0, "w = {w}\u2003\u2003b = {b}"), style="late", **line),
        ],
        verdict=verdict(trained),
        table=partial(table, data, run),
        footnote=_("A point's slack is how far it strays past its edge of the street: ξ = max(0, 1 − y(w·x + b))."),
    )


def guide(trained: Trained[SoftRun], _steps: Ints) -> Guide:
    is_done = trained.run.ending is Ending.CONVERGED
    return Guide(
        _("Which line leaves the most room, if some points may stray?"),
        _(
            "The soft margin looks for a wide street between red and green. "
            "A point may stray into it, or even across it. How far it strays is its slack, and C is the price of slack."
        ),
        say(_("The street is looking for a balance between its width and the strays.")),
        _("This line best balances a wide street against the points that stray into it.")
        if is_done
        else _("The search stopped before it found the best balance."),
    )


def table(data: TrainingData, run: SoftRun, steps: Ints) -> list[Readout]:
    return [
        measure(_("Iteration"), steps),
        *line_columns(data, run, steps),
        measure(_("Mistakes"), run.mistakes[steps]),
        measure(with_units(data, _("Objective")), run.losses[steps]),
        *error_columns(data, run.lines[steps]),
    ]


def verdict(trained: Trained[SoftRun]) -> Verdict:
    run = trained.run
    if run.ending is not Ending.CONVERGED:
        return Verdict(_("Rounding stopped the search short of the optimum. Standardise, or lower C."), False)
    if not run.w.any():
        return pocket_offer(_no_line_helps(run.b).format(b=number(run.b)), trained.data)
    if trained.ending is Ending.INSEPARABLE:
        text = _("No line separates these points, so the soft-margin line lets some stray (C = {C}).")
        # The pocket may well make more mistakes than this line, so it is not offered as a remedy.
        return replace(pocket_offer(text.format(C=number(run.C)), trained.data), offer=_("Compare pocket"))
    text = _("The soft-margin line for C = {C}: {line}.").format(C=number(run.C), line=answer_words(trained))
    if not (mistakes := run.mistakes[-1]):
        return Verdict(text, good=True)
    price = ngettext(
        " At this price it accepts {count} mistake.", " At this price it accepts {count} mistakes.", mistakes
    )
    return Verdict(text + price.format(count=mistakes), good=False)


def pseudocode(_data: TrainingData, run: SoftRun, steps: Ints) -> Pseudocode:
    lines = [
        _("Start with {zero}.").format(zero="w = 0, b = 0"),
        _("Move the line towards the least total cost, ½‖w‖² + C·Σξ, by one step of an interior-point method."),
        _("Go back to step 2. When nothing more can be gained, stop."),
    ]
    return Pseudocode(lines, active_lines(steps, run, (2, 2, 2), 3))


def _no_line_helps(b: float) -> str:
    if not b:
        return _("No line helps, so every point scores 0. The best soft margin has w = 0 and b = 0.")
    if b > 0:
        return _("No line helps, so everything is called red. The best soft margin has w = 0 and b = {b}.")
    return _("No line helps, so everything is called green. The best soft margin has w = 0 and b = {b}.")


def picture(data: TrainingData, run: SoftRun, steps: Ints, starts_blank: bool = False) -> Picture:
    last: Bools = steps == run.updates
    wrong = mistake_rings(drawn_mistakes(data, run, steps), steps, _("mistakes"), starts_blank)
    rings = [wrong, marks.support(np.outer(last, drawn_masks(data, [run.support])))]
    basic = Picture(run.lines, run.lines[steps], rings, street=True)
    if data.points.dimension != 2 or not run.w.any():
        return basic
    past = np.flatnonzero(run.slack)[:1000]
    ends = data.to_original_units(slack_ends(run.lines[-1], data.X[past], data.y[past])).reshape(-1, 2)
    slacks = Trace(plane.places(ends) | stroke("amber", 4), only=Moving(np.outer(last, np.ones(len(ends), bool))))
    return replace(basic, behind=[Layer("slack", _("slack"), [slacks], "line amber")])


SOFT_MARGIN: Learner[SoftRun] = Learner(
    "soft-margin",
    N_("Soft margin"),
    train,
    show,
    picture,
    table,
    verdict,
    guide,
    pseudocode,
    [interior_steps],
    ending=lambda _run: _("soft margin"),
    facts=lambda trained: {"margin": trained.run.margin if trained.run.w.any() else 0.0, "C": trained.run.C},
    controls=margin_controls,
    depends_on=("C", *DATA_SETTINGS),
)
