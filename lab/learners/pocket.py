"""The pocket algorithm on the board: PLA's path, with the best line so far as the classifier."""

from functools import partial

import numpy as np

from lab.learners import perceptron
from lab.learners.learner import Learner, Trained, training_data
from lab.learners.perceptron_runs import run_with_picks
from lab.learners.perceptron_words import ending_text, first_lines, footnote, unused_picks
from lab.learners.readouts import active_lines, answer_words, drawn_mistakes, error_columns, errors, mistake_rings
from lab.learners.updates import headline, narration, no_line_notes
from lab.locale import N_, _
from lab.state.scene import Scene, TrainingData
from lab.views.curves import curve, curves, step_markers
from lab.views.readouts import measure
from lab.views.show import Focus, Guide, Layer, Moving, Panel, Pseudocode, Readout, Show, Text, Verdict, cases
from lab.views.spaces import Picture, panels, step_bytes
from simulator import Ending, PocketRun, pocket
from simulator.arrays import Ints
from simulator.perceptron import perceptron_steps, pocket_steps


def train(scene: Scene) -> Trained[PocketRun]:
    data = training_data(scene)
    return Trained(POCKET, data, *run_with_picks(pocket, data))


def show(trained: Trained[PocketRun], focus: Focus) -> Show:
    data, run = trained.data, trained.run
    steps = focus.window(run.updates, step_bytes(data))
    kept = run.kept[steps]
    own = [measure(_("PLA's mistakes now"), run.mistakes[steps]), measure(_("Pocket's mistakes"), run.mistakes[kept])]
    return Show(
        panels=panels(data, picture(data, run, steps, trained.starts_blank)),
        steps=run.updates,
        window=steps,
        milestones=run.swaps.tolist(),
        ending=run.ending,
        readouts=[
            perceptron.update_counter(run, steps),
            *(errors(data, run.lines[kept], run.mistakes[kept], pocket=True) if data.test else own),
        ],
        curves=[mistake_curves(run, steps), *perceptron.loss_curves(run, steps)],
        story=[*narration(data, run, steps), _aside(data, run, steps)],
        verdict=verdict(trained),
        table=partial(table, data, run),
        footnote=footnote(data.scene),
        notice=unused_picks(trained),
    )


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


def picture(data: TrainingData, run: PocketRun, steps: Ints, starts_blank: bool = False) -> Picture:
    # The tint and the rings belong to the classifier, which is the pocketed line.
    rings = mistake_rings(drawn_mistakes(data, run, run.kept[steps]), steps, _("pocket's mistakes"), starts_blank)
    corrected = perceptron.correction_mark(data, run, steps)
    return Picture(run.lines, run.lines[run.kept[steps]], [corrected, rings], pla_lines=run.lines[steps])


def mistake_curves(run: PocketRun, steps: Ints, *behind: Layer) -> Panel:
    layers = [
        *behind,
        curve(run.mistakes, steps, "faint", "PLA"),
        curve(run.mistakes[run.kept], steps, "amber", _("pocket"), stairs=True),
        step_markers(run.swaps, run.mistakes, "amber", _("swap")),
    ]
    return curves(_("Both mistake counts"), _("updates"), layers)


def table(data: TrainingData, run: PocketRun, steps: Ints) -> list[Readout]:
    best = cases((np.isin(steps, run.swaps), "{n} ★"), (True, "{n}"), n=Moving(run.mistakes[run.kept[steps]]))
    test_columns = error_columns(data, run.lines[run.kept[steps]], pocket=True)
    return [*perceptron.table(data, run, steps), Readout(_("Pocket's mistakes"), best), *test_columns]


def verdict(trained: Trained[PocketRun]) -> Verdict:
    text = ending_text(trained)
    if trained.ending is Ending.CONVERGED:
        return Verdict(text, good=True)
    return Verdict(text + _(" The pocket's answer: {line}.").format(line=answer_words(trained)), good=False)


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
    "pocket",
    N_("Pocket"),
    train,
    show,
    picture,
    table,
    verdict,
    guide,
    pseudocode,
    [perceptron_steps, pocket_steps],
    facts=perceptron.facts,
    is_perceptron=True,
    depends_on=perceptron.SETTINGS,
)
