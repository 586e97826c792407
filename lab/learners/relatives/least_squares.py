"""Least squares on the board: one step, from nothing to the answer."""

import numpy as np

from lab.learners.learner import UPDATES, Learner, Trained, training_data
from lab.learners.perceptron_runs import least_squares_cost
from lab.learners.readouts import active_lines, mistakes_now, plain_columns
from lab.learners.relatives.endings import verdict_on
from lab.locale import N_, _
from lab.numerals import number, vector
from lab.resources.cache import remembered
from lab.state.scene import Scene, TrainingData
from lab.views.readouts import measure
from lab.views.show import Guide, Moving, Pseudocode, Text, Verdict, cases, say
from simulator import LinearRun, least_squares
from simulator.arrays import Ints
from simulator.mistakes import signed_points, without_noise

WRITTEN_UP_TO = 3  # features, for XᵀX


def train(scene: Scene) -> Trained[LinearRun]:
    data, bias = training_data(LEAST_SQUARES.own(scene)), not scene.through_origin
    cost = least_squares_cost(data)
    run = remembered((least_squares, data.key, bias), lambda: least_squares(data.X, data.y, bias), cost)
    return Trained(LEAST_SQUARES, data, run)


def story(data: TrainingData, run: LinearRun, steps: Ints) -> list[Text]:
    solved, Z = steps > 0, signed_points(data.X, data.y, not data.scene.through_origin)
    sums, of_labels = "Xᵀy = {sum}", without_noise(Z.sum(axis=0), abs(Z).sum(axis=0))
    if data.dimension <= WRITTEN_UP_TO:
        sums = f"XᵀX = ({', '.join(map(vector, without_noise(Z.T @ Z, abs(Z).T @ abs(Z))))})\u2003\u2003{sums}"
    line = {"w": Moving(run.weights[steps]), "b": Moving(run.biases[steps])}
    return [
        cases(
            (solved, _("The line solves the normal equations, which are built from these sums over the points:")),
            (True, _("With w = 0 and b = 0 every score misses its label by 1, so the mean squared error is 1.")),
        ),
        cases((solved, sums), sum=Moving(np.tile(of_labels, (len(steps), 1)))),
        cases((solved, "w = {w}\u2003\u2003b = {b}"), style="sum late", **line),
        cases((solved, _("The mean squared error went from 1 to {loss}.")), style="late", loss=run.losses[-1]),
    ]


def guide(trained: Trained[LinearRun], _steps: Ints) -> Guide:
    return Guide(
        _("What if we treat the labels as numbers to fit?"),
        _(
            "Least squares, or linear regression, brings each score as near as it can to the point's label: "
            "+1 for red and −1 for green. It needs no search, so it takes just one step."
        ),
        say(_("One formula gives the line with the smallest squared error.")),
        _("This line has the smallest squared error, but another line may make fewer mistakes.")
        if trained.mistakes
        else _("This line has the smallest squared error, and it also gets every training point right."),
    )


def verdict(trained: Trained[LinearRun]) -> Verdict:
    text = _("The mean squared error has its minimum, {loss}, at {line}.")
    return verdict_on(trained, text.format(loss=number(trained.run.losses[-1]), line=trained.answer_words))


def pseudocode(data: TrainingData, run: LinearRun, steps: Ints) -> Pseudocode:
    row, unknown = ("x", "w") if data.scene.through_origin else ("(x, 1)", "(w, b)")
    lines = [
        _("Write each point as a row {row} of the matrix X, and its label in the vector y.").format(row=row),
        _("Solve the normal equations: {equations}.").format(equations=f"XᵀX·{unknown} = Xᵀy"),
        _("Classify a point by the sign of its score."),
    ]
    return Pseudocode(lines, active_lines(steps, run, (2, 2, 2), 3))


LEAST_SQUARES: Learner[LinearRun] = Learner(
    name="least-squares",
    label=N_("Least squares"),
    train=train,
    story=story,
    guide=guide,
    verdict=verdict,
    pseudocode=pseudocode,
    source=[least_squares],
    depends_on=("through_origin",),
    counting=UPDATES._replace(name="solving"),
    measures=lambda run, steps: [mistakes_now(run, steps), measure(_("Mean squared error"), run.losses[steps])],
    columns=lambda data, run, steps: plain_columns(data, run, steps, _("Mean squared error")),
    ending=lambda _trained: _("solved"),
    facts=lambda trained: {"loss": float(trained.run.losses[-1])},
)
