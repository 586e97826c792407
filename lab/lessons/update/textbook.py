"""Example 2.1 as the book works it, by the reader's own picks, and in the dual form."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from lab.activities.activity import Activity, Gesture
from lab.activities.on_points import OnPoints, opens_on
from lab.learners.learner import Trained
from lab.learners.perceptron import PLA, book_columns
from lab.lessons.states import WithBudget, check_gram, illustration
from lab.limits import Refusal
from lab.locale import _
from lab.numerals import number, weights_and_bias
from lab.resources import jobs
from lab.state.parameters import PointNumbers, Switch
from lab.state.points import Points
from lab.state.scene import Scene, TrainingData
from lab.views import marks, plane, vectors
from lab.views.controls import Control, button
from lab.views.geometry import Lines
from lab.views.readouts import counter, measure
from lab.views.shapes import nearest
from lab.views.show import Focus, Grid, Layer, Moving, Readout, Show, Text, cases, say
from lab.views.spaces import Picture, panels, with_layers
from simulator import Ending, Order, PerceptronRun, datasets, dual_pla
from simulator.arrays import Ints
from simulator.effort import checks

GRAM_SHOWN = 5
MOST_BUTTONS = 8


@dataclass(frozen=True)
class Book(Activity):
    each_check: Switch = False


def book(state: Book, focus: Focus) -> Show:
    points, each_check = illustration(datasets.example_2_1), state.each_check
    trained = PLA.train(Scene(points, order=Order.FIRST, budget=100))
    data, run = trained.data, trained.run
    if each_check:
        show = _each_check(data, run)
    else:
        show = PLA.show(trained, focus)
        show = replace(
            show,
            curves=(),
            readouts=(),
            grid=_book_table(data, run, show.window),
            counting="book",
            opens_at=run.updates,
        )
    return replace(
        show,
        points=points,
        hint=_("Step from the start to fill in the book's table."),
        controls=[Control("each_check", _("Also show each check of a correct point"), each_check)],
    )


def _book_table(data: TrainingData, run: PerceptronRun, reached: Ints) -> Grid:
    """Table 2.1. `reached` is the update at each step of the board; later rows stay blank."""
    columns = book_columns(data, run, np.arange(run.updates + 1))
    rows = [
        [cases((reached >= t, "{cell}"), cell=column.text.at(t)) for column in columns] for t in range(run.updates + 1)
    ]
    return Grid(_("Steps"), [column.label for column in columns], rows, Moving(reached))


def _each_check(data: TrainingData, run: PerceptronRun) -> Show:
    rows, against = (np.r_[0, part] for part in checks(run, len(data.y), Order.FIRST))
    steps = np.arange(len(rows))
    wrong = run.wrong(against)[steps, rows] & (steps > 0)
    after = against + wrong
    looked_at = (rows[:, None] == np.arange(len(data.y))) & (steps > 0)[:, None]
    rings = [marks.spotlight(looked_at, _("being checked")), marks.mistakes(run.wrong(after), _("mistakes"))]
    margins = data.y[rows] * ((run.weights[against] * data.X[rows]).sum(axis=1) + run.biases[against]) + 0.0
    values = {
        "point": Moving(rows + 1),
        "margin": Moving(margins),
        "w": Moving(run.weights[after]),
        "b": Moving(run.biases[after]),
    }
    return Show(
        panels(data, Picture(run.lines, run.lines[after], rings)),
        steps=len(steps) - 1,
        window=steps,
        counting="checks",
        ending=run.ending,
        readouts=[counter(_("Checks"), steps, len(steps) - 1), measure(_("Updates so far"), after)],
        grid=_book_table(data, run, after),
        story=[
            cases(
                (steps == 0, _("The start: w = {w}, b = {b}.")),
                (True, _("Check point {point}: y(w·x + b) = {margin}.")),
                **values,
            ),
            cases(
                (wrong, _("That is not positive, so update: w = {w}, b = {b}. Start again from point 1.")),
                (steps == steps[-1], _("That is positive. A whole pass has found no mistake, so PLA stops.")),
                (steps > 0, _("That is positive, so nothing changes. Go on to the next point.")),
                style="late",
                **values,
            ),
        ],
        table=lambda at: [
            measure(_("Checks"), at),
            Readout(_("Point"), cases((at > 0, "{point}"), point=Moving(rows[at] + 1))),
            measure("w", run.weights[after[at]]),
            measure("b", run.biases[after[at]]),
        ],
        opens_at=0,
    )


@dataclass(frozen=True)
class YouPick(OnPoints):
    points: Points = opens_on(datasets.example_2_1)
    picks: PointNumbers = ()

    def picked_run(self) -> Trained[PerceptronRun]:
        """The run that the reader's picks make, as far as they hold."""
        used = PLA.train(self.scene(picks=self.picks, budget=len(self.picks))).picks_used
        return PLA.train(self.scene(picks=self.picks[:used], budget=used))

    def with_points(self, points: Points) -> Self:
        return replace(self, points=points, picks=())

    def respond(self, gesture: Gesture) -> Self:
        if gesture.name == "again":
            return replace(self, picks=())
        run = self.picked_run().run
        if gesture.name == "pick":
            step, row = min(gesture.step, run.updates), nearest(self.points.X, gesture.spot, self.points.view)
        else:
            step, row = run.updates, min(int(gesture.name.split()[1]), len(self.points.y)) - 1
        if row is None or not run.wrong(np.array([step]))[0, row]:
            raise Refusal(_("Only a mistake can be corrected. Click a ringed point."))
        return self.changed(picks=[*(run.picked[:step] + 1).tolist(), row + 1])


def you_pick(state: YouPick, focus: Focus) -> Show:
    trained = state.picked_run()
    run = trained.run
    show = PLA.show(trained, focus)
    usual = PLA.train(state.scene(order=Order.FIRST))
    verdict = show.verdict if run.ending is Ending.CONVERGED else None
    if verdict and usual.run.ending is Ending.CONVERGED:
        words = _(" Taking the first mistake each time gives {line}.").format(line=weights_and_bias(usual.answer))
        verdict = replace(verdict, text=verdict.text + words)
    hint = _("Click a ringed point to correct it. Can you reach another line?")
    if run.ending is Ending.INSEPARABLE:
        hint = _("No line separates these points, so picking never ends. Move or erase a point.")
    # Buttons for the keyboard. They are for the last step, which is where picking goes on.
    mistakes = np.flatnonzero(run.wrong(np.array([run.updates]))[0])[:MOST_BUTTONS] + 1
    buttons = [button(f"correct {point}", _("Point {point}").format(point=point)) for point in mistakes]
    controls = [button("again", _("Start over")), *buttons]
    return replace(show, verdict=verdict, picking=True, hint=hint, controls=controls, counting="picks")


@dataclass(frozen=True)
class Dual(WithBudget):
    points: Points = opens_on(datasets.example_2_1)


def dual(state: Dual, focus: Focus) -> Show:
    scene = state.scene(budget=min(state.budget, 1000))
    points, count = scene.points, len(scene.points.y)
    check_gram(points)
    jobs.announce(100 * count**2)
    trained = PLA.train(scene)
    primal = trained.run
    run = dual_pla(points.X, points.y, scene.order, scene.budget, scene.seed)
    # Every point with α > 0 has its row, so that the column gives w.
    listed = np.flatnonzero((run.alphas[-1] > 0) | (count <= plane.NUMBERED_UP_TO))
    show = PLA.show(trained, replace(focus, extra_bytes=100 + 40 * len(listed)))
    steps = show.window
    picked = np.r_[-1, run.picked][steps]  # the dual's own picks
    lines = Lines(run.lines[np.minimum(steps, len(run.picked))], points.view)
    layers = [
        plane.line(Lines(primal.lines[steps], points.view), _("primal form"), "primal", "amber", 9),
        plane.line(lines, _("dual form"), "dual", width=2.5),
    ]
    tags = []
    if count <= plane.NUMBERED_UP_TO:
        # A space and not nothing: Plotly drops an empty label, and is a draw late in bringing it back.
        text = Moving([[f"<b>α = {alpha:g}</b>" if alpha else "\u00a0" for alpha in run.alphas[t]] for t in steps])
        below = (points.X - np.array([0, 0.12]) * points.view.half)[None]
        tags = [Layer("alphas", "α", [vectors.words(below, text, "violet", 17)], "star violet")]
    values = {
        "point": Moving(picked + 1),
        "score": Moving(np.r_[np.nan, run.scores_before][steps]),
        "alpha": Moving(run.alphas[steps, picked]),
        "w": Moving(run.lines[steps, :2]),
        "b": Moving(run.lines[steps, 2]),
    }
    shown = range(min(count, GRAM_SHOWN))
    rows: list[list[str | Text]] = [
        [str(i + 1), say("{alpha}", alpha=Moving(run.alphas[steps, i])), *(number(run.gram[i, j]) for j in shown)]
        for i in listed
    ]
    return replace(
        show,
        panels=[with_layers(show.main_panel, layers, tags, without=("line", "ghost"))],
        curves=(),
        grid=Grid(
            _("Gram matrix"),
            ["i", "α", *(f"G(i, {j + 1})" for j in shown)],
            rows,
            Moving(np.where(picked < 0, -1, np.searchsorted(listed, picked))),
        ),
        story=[
            cases(
                (steps == 0, _("The start: every α is 0, and b = 0.")),
                (True, _("Row {point} of the Gram matrix shows a mistake: Σ α·y·G + b = {score}.")),
                **values,
            ),
            cases(
                (steps > 0, _("So point {point}'s α goes up by 1, to {alpha}, and b becomes {b}.")),
                style="late",
                **values,
            ),
            cases((steps > 0, "w = Σ α·y·x = {w}"), style="sum late", **values),
            *([say(_("Points that are never corrected keep α = 0, and have no row."), "note")] * (len(listed) < count)),
        ],
    )
