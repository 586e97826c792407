"""The kernel perceptron on the board."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from lab import limits
from lab.learners import perceptron
from lab.learners.learner import ONE_AT_A_TIME, Learner, Trained, ending_words, training_data
from lab.learners.perceptron_runs import COST_OF_AN_UPDATE, budget_of
from lab.learners.readouts import active_lines, plain_columns
from lab.learners.relatives.corrections import Corrections, idle_passes, point_column
from lab.limits import Refusal
from lab.locale import N_, _, ngettext
from lab.numerals import SUPERSCRIPTS, join_list, number
from lab.resources.cache import remembered
from lab.state.scene import Scene, TrainingData
from lab.views import marks
from lab.views.readouts import measure
from lab.views.show import Grid, Guide, Moving, Pseudocode, Readout, Text, Verdict, cases
from lab.views.spaces import Picture
from simulator import Ending, KernelPerceptronRun, kernel_perceptron
from simulator.arrays import Floats, Ints
from simulator.dual import dual_steps
from simulator.svm.kernels import Kernel

DEGREE, MOST_TERMS = 2, 4


class KernelData(TrainingData):
    """The scene's degree is the kernel's, so the points keep their own features."""

    @property
    def degree(self) -> int:
        return 1


def train(scene: Scene) -> Trained[KernelPerceptronRun]:
    data = training_data(scene := KERNEL.own(scene), KernelData)
    rows, budget = len(data.y), budget_of(data)
    if rows > limits.GRAM_POINTS:
        message = _("The kernel perceptron is limited to {most:,} points. Choose another algorithm, or a smaller file.")
        raise Refusal(message.format(most=limits.GRAM_POINTS))
    if budget > (most := limits.PATH // rows):
        message = _("On {rows:,} points, the kernel perceptron's limit is {most:,} updates. Lower the budget.")
        raise Refusal(message.format(rows=rows, most=most))
    how = scene.kernel, scene.gamma, scene.degree or DEGREE, scene.order, budget, scene.seed, scene.passes

    def make() -> KernelPerceptronRun:
        try:
            return kernel_perceptron(data.X, data.y, *how)
        except ValueError:
            raise Refusal(_("This kernel's values would be too large. Standardise, or lower the degree.")) from None

    cost = rows**2 * (data.dimension + 20) + budget * (rows + COST_OF_AN_UPDATE)
    return Trained(KERNEL, data, remembered((kernel_perceptron, data.key, how), make, cost))


def _formula(kernel: Kernel) -> str:
    gamma = "" if kernel.gamma == 1 else f"{number(kernel.gamma)}·"
    power = str(kernel.degree).translate(SUPERSCRIPTS)
    value = f"({gamma}x·z + 1){power}" if kernel.name == "poly" else f"exp(−{gamma}‖x − z‖²)"
    return f"K(x, z) = {value}".replace(" ", "\u00a0")


def story(data: TrainingData, run: KernelPerceptronRun, steps: Ints) -> list[Text]:
    each = Corrections(data, run, steps)
    used, signed = run.signed_alphas(each.earlier)
    kernels = run.kernel(each.x, run.X[used]) if len(used) else signed
    numbers = {"a": run.raised_to[steps], "a0": run.raised_to[steps] - 1, "b": run.biases[steps]}
    values = each.values | {name: Moving(rows) for name, rows in numbers.items()}
    values |= {"b0": Moving(run.biases[each.earlier]), "terms": Moving([*map(_terms, signed, kernels)])}
    moved, K, update = steps > 0, _formula(run.kernel), "α ← {a0} + 1 = {a}\u2003\u2003b ← {b0} ± 1 = {b}"
    return [
        each.mistake(_("Every α is 0, so every point scores 0, which counts as a mistake.")),
        cases((moved, f"Σ α·y·K + b = {{terms}} + {{b0:factor}} = {{before}}\u2003\u2003{K}"), (True, K), **values),
        cases(
            (moved & (each.y > 0), update.replace("±", "+")),
            (moved, update.replace("±", "−")),
            style="sum late",
            **values,
        ),
        each.outcome(),
    ]


def _terms(signed: Floats, kernels: Floats) -> str:
    """The first few α·y × K of a score."""

    def factor(value: float) -> str:
        return f"({number(value, 4)})" if value < 0 else number(value, 4)

    terms = [f"{factor(signed[i])} × {factor(kernels[i])}" for i in np.flatnonzero(signed)[: MOST_TERMS + 1]]
    return join_list(terms, MOST_TERMS, " + ") or "0"


def guide(trained: Trained[KernelPerceptronRun], steps: Ints) -> Guide:
    conclusion = {
        Ending.CONVERGED: _("Every point is now on its own side of the boundary, so the search stops."),
        Ending.INSEPARABLE: _("It never settles, because with this kernel no boundary gets every point right."),
    }.get(trained.ending, _("The budget of updates is used up, and there are still mistakes."))
    return Guide(
        _("Can a curved boundary separate the classes?"),
        _(
            "The kernel {K} measures how alike two points are. Each point has a count α of the times that it was "
            "corrected. To score a point, add up the labels of all the points, each multiplied by its α and by K."
        ).format(K=_formula(trained.run.kernel)),
        Corrections(trained.data, trained.run, steps).headline(),
        conclusion,
    )


def verdict(trained: Trained[KernelPerceptronRun]) -> Verdict:
    run = trained.run
    text = {
        Ending.CONVERGED: ngettext(
            "Converged after {count} update, with no mistakes. Points with α > 0: {used}.",
            "Converged after {count} updates, with no mistakes. Points with α > 0: {used}.",
            run.updates,
        ),
        Ending.OUT_OF_BUDGET: _("Out of budget at update {count}. With this kernel, a separating boundary exists."),
        Ending.INSEPARABLE: _(
            "Stopped at update {count}. A separate check proved that this kernel cannot separate these points."
        ),
        Ending.UNDECIDED: _("Out of budget at update {count}. This kernel may or may not separate the points."),
    }[run.ending]
    return Verdict(text.format(count=run.updates, used=np.count_nonzero(run.alpha)), run.ending is Ending.CONVERGED)


def pseudocode(_data: TrainingData, run: KernelPerceptronRun, steps: Ints) -> Pseudocode:
    lines = [
        _("Start with {zero}.").format(zero="α = 0, b = 0") + _(" The kernel is {K}.").format(K=_formula(run.kernel)),
        _("Find a mistake: a point with {test}.").format(test="yᵢ(Σ αⱼ·yⱼ·K(xⱼ, xᵢ) + b) ≤ 0"),
        _("Update: {update}.").format(update="αᵢ ← αᵢ + 1,\u2002b ← b + yᵢ"),
        _("Go back to step 2. When no mistake is left, stop."),
    ]
    return Pseudocode(lines, active_lines(steps, run, (2, 3, 3), 4))


def _log_ratios(run: KernelPerceptronRun, steps: Ints, X: Floats) -> Floats:
    """The logarithm of a score's red terms over its green ones. It has the score's sign.

    A Gaussian's scores fall off so steeply that their own boundary would be traced as a ragged one.
    """
    used, signed = run.signed_alphas(steps)
    kernels, b = run.kernel(X, run.X[used]).T if len(used) else np.empty((0, len(X))), run.biases[steps, None]
    red, green = (np.maximum(side * signed, 0) @ kernels + np.maximum(side * b, 1e-300) for side in (1, -1))
    return np.asarray(np.log(red) - np.log(green))


def draw(picture: Picture, data: TrainingData, run: KernelPerceptronRun, steps: Ints) -> Picture:
    if run.kernel.name == "rbf" and data.dimension <= 2:
        picture = replace(picture, scores=partial(_log_ratios, run, steps))
    used, signed = run.signed_alphas(steps)
    is_counted = np.zeros((len(steps), len(data.points.y)), bool)
    is_counted[:, data.rows[used]] = signed != 0
    counted = marks.support(is_counted[:, data.drawn])
    corrected = perceptron.correction_mark(data, run, steps)
    return replace(picture, marks=[corrected, *picture.marks, replace(counted, label="α\u00a0>\u00a00")])


def columns(data: TrainingData, run: KernelPerceptronRun, steps: Ints) -> list[Readout]:
    alpha = Readout(_("Its α"), cases((steps > 0, "{a}"), a=Moving(run.raised_to[steps])))
    rest = plain_columns(data, run, steps)
    return [point_column(data, run, steps), alpha, measure("b", run.biases[steps]), *rest]


def result(trained: Trained[KernelPerceptronRun]) -> Grid:
    run, alpha = trained.run, trained.run.alpha
    rows = [[str(trained.data.rows[i] + 1), number(run.y[i]), str(alpha[i])] for i in np.flatnonzero(alpha)]
    return Grid(_("The answer"), [_("Point"), "y", "α"], [*rows, ["b", "", number(run.b)]])


def facts(trained: Trained[KernelPerceptronRun]) -> dict[str, Any]:
    run, kernel = trained.run, trained.run.kernel
    degree = {"degree": kernel.degree} if kernel.name == "poly" else {}
    return {"alpha": run.alpha.tolist(), "b": run.b, "kernel": kernel.name, "gamma": kernel.gamma} | degree


KERNEL: Learner[KernelPerceptronRun] = Learner(
    name="kernel",
    label=N_("Kernel perceptron"),
    train=train,
    story=story,
    guide=guide,
    verdict=verdict,
    pseudocode=pseudocode,
    source=[dual_steps, kernel_perceptron],
    depends_on=("kernel", "degree", "gamma", "order", "seed", "budget", "passes", "by_example"),
    ignores=lambda scene: [*idle_passes(scene), *(["degree"] if scene.kernel == "rbf" else [])],
    defaults=lambda _scene: {"degree": DEGREE},
    orders=ONE_AT_A_TIME,
    setting_labels={"degree": N_("Degree of the kernel")},
    draw=draw,
    drawn_bytes=lambda data: 150 + len(data.drawn) / 8,
    columns=columns,
    result=result,
    ending=lambda trained: _("no boundary exists") if trained.ending is Ending.INSEPARABLE else ending_words(trained),
    facts=facts,
)
