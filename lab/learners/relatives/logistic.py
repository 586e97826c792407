"""Logistic regression on the board, by Newton's method or by gradient descent."""

from dataclasses import replace

import numpy as np

from lab.learners.learner import ITERATIONS, Learner, Trained, training_data
from lab.learners.perceptron_runs import COST_OF_AN_UPDATE, check_work
from lab.learners.readouts import active_lines, mistakes_curve, mistakes_now, plain_columns
from lab.learners.relatives.endings import verdict_on
from lab.locale import N_, _
from lab.numerals import number
from lab.resources.cache import remembered
from lab.state.parameters import RATES
from lab.state.scene import Scene, TrainingData
from lab.views.curves import curve, curves
from lab.views.readouts import measure
from lab.views.show import Guide, Moving, Panel, Pseudocode, Text, Verdict, cases
from simulator import Ending, logistic
from simulator.arrays import Ints
from simulator.features import is_badly_scaled
from simulator.regression import (
    BUDGETS,
    MOST_NEWTON_STEPS,
    LogisticRun,
    gradient,
    gradient_steps,
    hessian,
    newton_steps,
    safe_rate,
    sigmoid,
)

NEWTON_WORK = 5 * 10**8  # rows × features², which each iteration takes
FLAT_LOSS = 1e-3  # Below this mean loss, the gradient and the curvature are about as small as it is.


def train(scene: Scene) -> Trained[LogisticRun]:
    data = training_data(scene := LOGISTIC.own(scene))
    if scene.method == "newton" and data.X.size * data.dimension > NEWTON_WORK:
        notice = _("Gradient descent stands in for Newton's method, whose limit is rows × features² ≤ {most:,}.")
        return replace(train(replace(scene, method="gradient")), notice=notice.format(most=NEWTON_WORK))
    budget, each = BUDGETS[scene.method] if scene.budget is None else scene.budget, data.X.size
    if scene.method == "gradient":
        check_work(data)
    else:
        budget, each = min(budget, MOST_NEWTON_STEPS), each * data.dimension
    how, cost = (budget, scene.method, scene.rate), budget * (each + COST_OF_AN_UPDATE)
    run = remembered((logistic, data.key, how), lambda: logistic(data.X, data.y, *how), cost)
    return Trained(LOGISTIC if scene.method == "newton" else BY_GRADIENT, data, run)


def story(data: TrainingData, run: LogisticRun, steps: Ints) -> list[Text]:
    earlier, moved, rates = np.maximum(steps - 1, 0), steps > 0, np.append(1, run.rates)[steps]
    values = {"rate": Moving(rates), "loss0": Moving(run.losses[earlier]), "loss": Moving(run.losses[steps])}
    vectors = {"0": run.lines[earlier], "": run.lines[steps], "g": run.gradients(earlier), "d": run.directions(steps)}
    for name, rows in vectors.items():
        values |= {f"w{name}": Moving(rows[:, :-1]), f"b{name}": Moving(rows[:, -1])}
    is_newton = data.scene.method == "newton"
    is_flat = is_newton & (run.losses[earlier] < FLAT_LOSS)
    update = "w ← {w0} − {rate} × {wd} = {w}\u2003\u2003b ← {b0} − {rate} × {bd:factor} = {b}"
    return [
        cases(
            (~moved, _("With w = 0 and b = 0, every point is red with probability ½. The mean loss L is ln 2.")),
            (is_flat, _("The gradient ∇L is now tiny, but so is the curvature H. So Newton's step H⁻¹∇L stays long.")),
            (is_newton, _("Newton's step is H⁻¹∇L: the gradient ∇L divided by H, the curvature of the loss.")),
            (True, _("The loss rises fastest in the direction of the gradient ∇L, so the step goes the other way.")),
        ),
        cases((moved, "∂L/∂w = {wg}\u2003\u2003∂L/∂b = {bg}"), **values),
        cases((moved, update), style="sum late", **values),
        cases(
            (np.isin(steps, run.rises), _("The mean loss rose from {loss0} to {loss}: the step was too long.")),
            (is_newton & (rates < 1), _("A full step would raise the loss. This shorter one lowers it to {loss}.")),
            (moved, _("The mean loss went from {loss0} to {loss}.")),
            style="late",
            **values,
        ),
    ]


def _has_no_minimum(run: LogisticRun) -> bool:
    return run.ending is Ending.OUT_OF_BUDGET or (run.ending is Ending.INSEPARABLE and run.is_level)


def _keeps_overshooting(run: LogisticRun) -> bool:
    """A run can recover from a few long steps at its start."""
    return bool(not run.is_level and len(run.rises) and run.rises[-1] > run.updates // 2)


def guide(trained: Trained[LogisticRun], steps: Ints) -> Guide:
    run = trained.run
    if run.ending is Ending.CONVERGED:
        conclusion = _("The loss has reached its minimum, so this line is the best fit to the points.")
    elif _keeps_overshooting(run):
        conclusion = _("Gradient descent does not settle, because its steps are too long.")
    elif _has_no_minimum(run):
        conclusion = _("On these points the loss has no minimum. It keeps falling as w grows.")
    else:
        conclusion = _("The iterations ran out before the loss reached its minimum.")
    headline = cases(
        (np.isin(steps, run.rises), _("This step overshot, and the loss rose. A smaller learning rate would help.")),
        (_keeps_overshooting(run), _("This step lowered the loss, but others overshoot. The steps are too long.")),
        (True, _("Every point pulls on the line. Those on the wrong side pull hardest.")),
    )
    return Guide(
        _("How likely is each point to be red?"),
        _(
            "Logistic regression turns a point's score into the probability that it is red, σ(w·x + b). "
            "It moves the line to lower the loss, which is large when a point's true colour gets a low probability."
        ),
        headline,
        conclusion,
    )


def verdict(trained: Trained[LogisticRun]) -> Verdict:
    run = trained.run
    if _keeps_overshooting(run):
        return _overshooting_verdict(trained)
    if run.ending is Ending.CONVERGED:
        text = _("Converged at iteration {count}. The mean loss has its minimum, {loss}, at {line}.")
    elif run.ending is Ending.OUT_OF_BUDGET:
        text = _("A line separates these points, so ‖w‖ would grow for ever. Stopped at iteration {count}: {line}.")
    elif _has_no_minimum(run):
        text = _("The classes touch but don't cross, so ‖w‖ would grow for ever. Stopped at iteration {count}: {line}.")
    else:
        text = _("Out of budget at iteration {count}, with a mean loss of {loss}: {line}.")
    return verdict_on(trained, text.format(count=run.updates, loss=number(run.losses[-1]), line=trained.answer_words))


def _overshooting_verdict(trained: Trained[LogisticRun]) -> Verdict:
    """Its button cures the cause: the features' scales if they are bad, and otherwise the learning rate."""
    data, run = trained.data, trained.run
    text = _("The loss rose in {rises} of {count} iterations.").format(rises=len(run.rises), count=run.updates)
    rate = max(RATES.least, float(f"1e{np.floor(np.log10(safe_rate(data.X))):.0f}"))
    if not (data.scaler or data.points.texts) and is_badly_scaled(data.X):
        text += _(" These features are badly scaled. Standardising puts them all on one scale, near 1.")
        return Verdict(text, False, _("Standardise the features"), {"standardize": True})
    text += _(" The learning rate η = {rate} is too large for these points.").format(rate=number(data.scene.rate))
    offer = _("Lower η to {rate}").format(rate=number(rate))
    return Verdict(text, False, offer, {"method": "gradient", "rate": rate})


def pseudocode(data: TrainingData, run: LogisticRun, steps: Ints) -> Pseudocode:
    if data.scene.method == "newton":
        update = _("Update: (w, b) ← (w, b) − H⁻¹∇L, where H is the Hessian. If L would rise, halve the step.")
    else:
        update = _("Update: {update}.").format(update="(w, b) ← (w, b) − η·∇L")
    lines = [
        _("Start with {zero}.").format(zero="w = 0, b = 0"),
        _("Find the gradient of the mean loss: {gradient}.").format(gradient="∇L = −Σ σ(−y(w·x + b))·y·(x, 1) / n"),
        update,
        _("Go back to step 2. Stop when the loss no longer changes, or the budget is spent."),
    ]
    return Pseudocode(lines, active_lines(steps, run, (2, 3, 3), 4))


def loss_curves(run: LogisticRun, steps: Ints) -> list[Panel]:
    loss = curves(_("Mean loss"), _("iterations"), [curve(run.losses, steps)])
    return [loss, mistakes_curve(run, steps, _("iterations"))]


def ending(trained: Trained[LogisticRun]) -> str:
    if trained.ending is Ending.CONVERGED:
        return _("converged")
    if _keeps_overshooting(trained.run):
        return _("does not settle")
    return _("no minimum") if _has_no_minimum(trained.run) else _("out of budget")


LOGISTIC: Learner[LogisticRun] = Learner(
    name="logistic",
    label=N_("Logistic regression"),
    train=train,
    story=story,
    guide=guide,
    verdict=verdict,
    pseudocode=pseudocode,
    source=[newton_steps, gradient, hessian],
    depends_on=("method", "rate", "budget"),
    ignores=lambda scene: ["rate"] if scene.method == "newton" else [],
    defaults=lambda scene: {"budget": BUDGETS[scene.method]},
    setting_labels={"budget": N_("Budget of iterations")},
    counting=ITERATIONS._replace(name="logistic iterations"),
    draw=lambda picture, _data, run, steps: replace(picture, before=run.lines[np.maximum(steps - 1, 0)]),
    measures=lambda run, steps: [
        mistakes_now(run, steps),
        measure(_("Mean loss"), run.losses[steps], _("the lower, the better")),
    ],
    curves=loss_curves,
    columns=lambda data, run, steps: plain_columns(data, run, steps, _("Mean loss")),
    footnote=lambda _scene: _("The mean loss is L = Σ ln(1 + exp(−y(w·x + b))) / n, with no penalty on w."),
    ending=ending,
    facts=lambda trained: {"loss": float(trained.run.losses[-1]), "method": trained.data.scene.method},
    probability=sigmoid,
)
BY_GRADIENT = replace(LOGISTIC, source=[gradient_steps, gradient])
