"""MIRA on the board."""

import numpy as np

from lab.learners import perceptron, perceptron_words
from lab.learners.learner import ONE_AT_A_TIME, Learner, Trained, training_data
from lab.learners.perceptron_runs import COST_OF_AN_UPDATE, budget_of, check_work
from lab.learners.readouts import active_lines, plain_columns
from lab.learners.relatives.corrections import Corrections, idle_passes, point_column
from lab.locale import N_, _
from lab.resources.cache import remembered
from lab.state.scene import Scene, TrainingData
from lab.views.show import Guide, Moving, Pseudocode, Readout, Text, cases
from simulator import Ending, MiraRun, mira
from simulator.arrays import Ints
from simulator.relatives.mira import mira_steps


def train(scene: Scene) -> Trained[MiraRun]:
    data = training_data(scene := MIRA.own(scene))
    check_work(data)
    how = scene.C or 1, scene.order, budget_of(data), scene.seed, scene.passes
    cost = budget_of(data) * (data.X.size + COST_OF_AN_UPDATE)
    return Trained(MIRA, data, remembered((mira, data.key, how), lambda: mira(data.X, data.y, *how), cost))


def story(data: TrainingData, run: MiraRun, steps: Ints) -> list[Text]:
    each = Corrections(data, run, steps)
    moved, red = steps > 0, each.y > 0
    numbers = {
        "tau": np.append(0, run.taus)[steps],
        "short": 1 - each.y * each.before,
        "size": (each.x**2).sum(axis=1) + 1,
        "w0": run.weights[each.earlier],
        "b0": run.biases[each.earlier],
        "w": run.weights[steps],
        "b": run.biases[steps],
    }
    values = each.values | {name: Moving(rows) for name, rows in numbers.items()} | {"C": data.scene.C or 1}
    update = "w ← {w0} ± {tau} × {x} = {w}\u2003\u2003b ← {b0} ± {tau} = {b}"
    return [
        each.mistake(_("There is no line yet. Every point scores 0, which counts as a mistake.")),
        cases((moved, "w·x + b = {before}\u2003\u20031 − y(w·x + b) = {short}\u2003\u2003‖x‖² + 1 = {size}"), **values),
        cases((moved, "τ = min({C}, {short} / {size}) = {tau}"), style="sum late", **values),
        cases((moved & red, update.replace("±", "+")), (moved, update.replace("±", "−")), style="sum late", **values),
        each.outcome(),
    ]


def guide(trained: Trained[MiraRun], steps: Ints) -> Guide:
    conclusion = {
        Ending.CONVERGED: _("Every point is now on its own side, so MIRA stops."),
        Ending.INSEPARABLE: _("MIRA never settles, because no line gets every point right."),
    }.get(trained.ending, _("MIRA has used up its budget of updates, and still makes mistakes."))
    return Guide(
        _("How far should the line move for one mistake?"),
        _(
            "PLA's steps can be too long or too short. MIRA moves just far enough to give the misclassified point a "
            "score of +1 if it is red, or −1 if it is green. Its step size τ is capped at C, in case of an outlier."
        ),
        Corrections(trained.data, trained.run, steps).headline(),
        conclusion,
    )


def pseudocode(data: TrainingData, run: MiraRun, steps: Ints) -> Pseudocode:
    start, test, _update = perceptron_words.first_lines(data.scene)
    lines = [
        start,
        test,
        _("Choose the step size: {step}.").format(step="τ = min(C, (1 − y(w·x + b)) / (‖x‖² + 1))"),
        _("Update: {update}.").format(update="w ← w + τ·y·x,\u2002b ← b + τ·y"),
        _("Go back to step 2. When no mistake is left, stop."),
    ]
    return Pseudocode(lines, active_lines(steps, run, (2, 3, 4), 5))


def columns(data: TrainingData, run: MiraRun, steps: Ints) -> list[Readout]:
    taus = Readout("τ", cases((steps > 0, "{tau}"), tau=Moving(np.append(0, run.taus)[steps])))
    return [point_column(data, run, steps), taus, *plain_columns(data, run, steps)]


MIRA: Learner[MiraRun] = Learner(
    name="mira",
    label=N_("MIRA"),
    train=train,
    story=story,
    guide=guide,
    verdict=lambda trained: perceptron_words.verdict(trained, "MIRA"),
    pseudocode=pseudocode,
    source=[mira_steps],
    depends_on=("C", "order", "seed", "budget", "passes", "by_example"),
    ignores=idle_passes,
    defaults=lambda _scene: {"C": 1.0},
    orders=ONE_AT_A_TIME,
    setting_labels={"C": N_("Largest step size C")},
    draw=perceptron.draw,
    columns=columns,
    facts=lambda trained: {"C": trained.data.scene.C or 1.0},
)
