"""The pocket algorithm on the board: PLA's path, with the best line so far as the classifier."""

import numpy as np

from lab.learners import perceptron
from lab.learners.learner import Learner, Trained, training_data
from lab.learners.perceptron_runs import run_with_picks
from lab.learners.perceptron_words import ending_text, first_lines, footnote
from lab.learners.readouts import active_lines
from lab.learners.updates import headline, narration, no_line_notes
from lab.locale import N_, _
from lab.state.scene import Scene, TrainingData
from lab.views.curves import curve, curves, step_markers
from lab.views.readouts import measure
from lab.views.show import Guide, Layer, Moving, Panel, Pseudocode, Readout, Text, Verdict, cases
from lab.views.spaces.answers import Answer
from simulator import Ending, PocketRun, pocket
from simulator.arrays import Ints
from simulator.perceptron import perceptron_steps, pocket_steps

ANSWER = Answer("pocket", N_("pocket's"), N_("pocket's {measure}"), N_("In the pocket: {line}"))


def train(scene: Scene) -> Trained[PocketRun]:
    data = training_data(POCKET.own(scene))
    return Trained(POCKET, data, *run_with_picks(pocket, data))


def measures(run: PocketRun, steps: Ints) -> list[Readout]:
    return [
        measure(_("PLA's mistakes now"), run.mistakes[steps]),
        measure(ANSWER.heading(_("Mistakes")), run.mistakes[run.kept[steps]]),
    ]


def guide(trained: Trained[PocketRun], steps: Ints) -> Guide:
    is_perfect = trained.ending is Ending.CONVERGED
    return Guide(
        _("What is the best line that PLA meets?"),
        _("Pocket runs PLA, and keeps the best line so far “in its pocket”. There may be a better one that it misses."),
        headline(trained.data, trained.run, steps),
        _("The line in the pocket makes no mistakes, so the search stops.")
        if is_perfect
        else _("The answer is the line in the pocket: the best one that PLA met."),
    )


def mistake_curves(run: PocketRun, steps: Ints, *behind: Layer) -> Panel:
    layers = [
        *behind,
        curve(run.mistakes, steps, "faint", "PLA"),
        curve(run.mistakes[run.kept], steps, "amber", _("pocket"), stairs=True),
        step_markers(run.swaps, run.mistakes, "amber", _("swap")),
    ]
    return curves(_("Both mistake counts"), _("updates"), layers)


def columns(data: TrainingData, run: PocketRun, steps: Ints) -> list[Readout]:
    best = cases((np.isin(steps, run.swaps), "{n} ★"), (True, "{n}"), n=Moving(run.mistakes[run.kept[steps]]))
    of_pla = perceptron.columns(data, run, steps)
    if data.test:
        of_pla.append(measure(_("Test error"), data.test_mistakes(run.lines[steps]) / len(data.test[1])))
    return [*of_pla, Readout(ANSWER.heading(_("Mistakes")), best)]


def verdict(trained: Trained[PocketRun]) -> Verdict:
    text = ending_text(trained)
    if trained.ending is Ending.CONVERGED:
        return Verdict(text, good=True)
    return Verdict(text + _(" The pocket's answer: {line}.").format(line=trained.answer_words), good=False)


def pseudocode(data: TrainingData, run: PocketRun, steps: Ints) -> Pseudocode:
    start, test, update = first_lines(data.scene)
    lines = [
        start + _(" Put a copy in the pocket."),
        test,
        update,
        _("If this line makes fewer mistakes than the pocket's, put a copy in the pocket."),
        _("Go back to step 2. When the budget is spent or no mistake is left, answer with the pocket."),
    ]
    return Pseudocode(lines, active_lines(steps, run, (2, 3, 4), 5))


def _aside(data: TrainingData, run: PocketRun, steps: Ints) -> Text:
    kept = run.kept[steps]
    return cases(
        (np.isin(steps, run.swaps), _("★ Swap: this line goes in the pocket. Mistakes fall from {old} to {best}.")),
        (
            ~run.weights[kept].any(axis=1) & (steps > 0),
            _("The pocket holds w = 0, which is no line. PLA has met nothing better; another order may."),
        ),
        *no_line_notes(data, run, steps),
        (steps > 0, _("No better than the pocket, which keeps the line of update {kept}.")),
        style="note late",
        kept=Moving(kept),
        best=Moving(run.mistakes[kept]),
        old=Moving(run.mistakes[run.kept[np.maximum(steps - 1, 0)]]),
    )


POCKET: Learner[PocketRun] = Learner(
    name="pocket",
    label=N_("Pocket"),
    train=train,
    story=lambda data, run, steps: [*narration(data, run, steps), _aside(data, run, steps)],
    guide=guide,
    verdict=verdict,
    pseudocode=pseudocode,
    source=[perceptron_steps, pocket_steps],
    depends_on=perceptron.SETTINGS,
    answer=ANSWER,
    draw=perceptron.draw,
    measures=measures,
    curves=lambda run, steps: [mistake_curves(run, steps), *perceptron.loss_curves(run, steps)],
    columns=columns,
    footnote=footnote,
    milestones=lambda run: run.swaps.tolist(),
    facts=perceptron.facts,
    is_perceptron=True,
)
