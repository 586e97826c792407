"""The soft margin on the board."""

from dataclasses import replace
from typing import Any

import numpy as np

from lab.learners.learner import ITERATIONS, Learner, Trained, solving_cost, training_data
from lab.learners.perceptron_words import pocket_offer
from lab.learners.readouts import (
    active_lines,
    drawn_masks,
    mistakes_now,
    plain_columns,
    with_units,
)
from lab.locale import N_, _, ngettext
from lab.numerals import number
from lab.resources.cache import remembered
from lab.state.scene import Scene, TrainingData
from lab.views import marks, plane
from lab.views.controls import Control
from lab.views.curves import curve, curves
from lab.views.readouts import measure
from lab.views.shapes import slack_ends
from lab.views.show import Guide, Layer, Moving, Pseudocode, Readout, Text, Trace, Verdict, cases, say
from lab.views.spaces import Picture, is_plane
from lab.views.style import stroke
from simulator import Ending, SoftRun, soft_margin
from simulator.arrays import Bools, Ints
from simulator.svm.interior import interior_steps

SETTINGS = ("C", "proof")
PRICES = [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 1000]


def train(scene: Scene) -> Trained[SoftRun]:
    data, C = training_data(SOFT_MARGIN.own(scene)), scene.C or 1
    run = remembered((soft_margin, data.key, C), lambda: soft_margin(data.X, data.y, C), solving_cost(data))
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


def story(_data: TrainingData, run: SoftRun, steps: Ints) -> list[Text]:
    last = steps == run.updates
    line = {"w": Moving(run.weights[steps]), "b": Moving(run.biases[steps])}
    parts = {"size": run.w @ run.w / 2, "C": run.C, "slack": run.slack.sum(), "total": run.losses[-1]}
    counts = {"support": len(run.support), "inside": np.count_nonzero(run.slack)}
    return [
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
    ]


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


def measures(run: SoftRun, steps: Ints) -> list[Readout]:
    return [mistakes_now(run, steps), measure(_("Total cost"), run.losses[steps], _("the lower, the better"))]


def verdict(trained: Trained[SoftRun]) -> Verdict:
    run = trained.run
    if run.ending is not Ending.CONVERGED:
        return Verdict(_("Rounding stopped the search short of the optimum. Standardise, or lower C."), False)
    if not run.w.any():
        return pocket_offer(_no_line_helps(run.b).format(b=number(run.b)))
    if trained.ending is Ending.INSEPARABLE:
        text = _("No line separates these points, so the soft-margin line lets some stray (C = {C}).")
        # The pocket may well make more mistakes than this line, so it is not offered as a remedy.
        return replace(pocket_offer(text.format(C=number(run.C))), offer=_("Compare pocket"))
    text = _("The soft-margin line for C = {C}: {line}.").format(C=number(run.C), line=trained.answer_words)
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


def draw(picture: Picture, data: TrainingData, run: SoftRun, steps: Ints) -> Picture:
    last: Bools = steps == run.updates
    rings = [*picture.marks, marks.support(np.outer(last, drawn_masks(data, [run.support])))]
    basic = replace(picture, marks=rings, street=True)
    if not is_plane(data) or not run.w.any():
        return basic
    past = np.flatnonzero(run.slack)[:1000]
    ends = data.to_original_units(slack_ends(run.lines[-1], data.X[past], data.y[past])).reshape(-1, 2)
    slacks = Trace(plane.places(ends) | stroke("amber", 4), only=Moving(np.outer(last, np.ones(len(ends), bool))))
    return replace(basic, behind=[Layer("slack", _("slack"), [slacks], "line amber")])


SOFT_MARGIN: Learner[SoftRun] = Learner(
    name="soft-margin",
    label=N_("Soft margin"),
    train=train,
    story=story,
    guide=guide,
    verdict=verdict,
    pseudocode=pseudocode,
    source=[interior_steps],
    depends_on=SETTINGS,
    controls=margin_controls,
    counting=ITERATIONS._replace(name="soft iterations"),
    draw=draw,
    drawn_bytes=lambda _data: 200,
    measures=measures,
    curves=lambda run, steps: [curves(_("Total cost"), _("iterations"), [curve(run.losses, steps)])],
    columns=lambda data, run, steps: plain_columns(data, run, steps, with_units(data, _("Objective"))),
    footnote=lambda _scene: _(
        "A point's slack is how far it strays past its edge of the street: ξ = max(0, 1 − y(w·x + b))."
    ),
    ending=lambda _trained: _("soft margin"),
    facts=lambda trained: {"margin": trained.run.margin if trained.run.w.any() else 0.0, "C": trained.run.C},
)
