"""How well a run's answer does on points that it has not seen."""

from dataclasses import replace
from typing import Any

import numpy as np

from lab import limits
from lab.activities.menus import split_controls
from lab.learners.learner import Trained
from lab.limits import Refusal
from lab.locale import _
from lab.numerals import join_list, number
from lab.playground.validation import are_lopsided, are_shuffled, fold_mistakes, run_key
from lab.resources import jobs
from lab.resources.cache import remembered
from lab.state.presets import display_name
from lab.state.scene import Scene
from lab.views.controls import Control
from lab.views.curves import curve, curves, step_markers
from lab.views.sentences import join_sentences
from lab.views.show import Grid, Moving, Section, Show, Text, cases, say
from simulator import OnLine
from simulator.arrays import Ints
from simulator.evaluation import confusions, spaced_steps

COST_OF_A_SCORE = 20  # beside its multiplications
LONGEST_NAME = 16


def evaluation_rows(scene: Scene) -> list[list[Control]]:
    folds = Control("folds", _("Folds for validation"), scene.folds, "number", names=[_("none")])
    matrix = Control("confusion", _("Show the confusion matrix beside the picture"), scene.confusion)
    holdout, seed = split_controls(scene.holdout, scene.split_seed)
    split = [holdout, seed] if not scene.test else [seed] if scene.folds and are_shuffled(scene) else []
    return [split, [folds, matrix], [_shuffle_switch(scene)] if scene.folds else []]


def _shuffle_switch(scene: Scene) -> Control:
    return Control("shuffle_folds", _("Shuffle the rows before cutting the folds"), are_shuffled(scene))


def with_evaluation(show: Show, trained: Trained[Any]) -> Show:
    data = trained.data
    if data.scene.confusion:
        show = replace(show, grid=_confusion_matrix(trained, show.window))
    elif data.test:
        matrix = _confusion_matrix(trained, show.window)
        words = _("How the answer at the step on show sorts the test points.")
        show = replace(show, sections=[*show.sections, Section(matrix.title, [words], matrix, tells_ending=False)])
    if data.test and trained.run.updates:
        show = _with_error_curves(show, trained)
    return _with_folds(show, trained) if data.scene.folds else show


def _percent(share: float) -> str:
    return f"{number(round(100 * share, 1))}%"


def _with_error_curves(show: Show, trained: Trained[Any]) -> Show:
    data, run, every = trained.data, trained.run, np.arange(trained.run.updates + 1)
    assert data.test
    X, y = data.test
    cost = X.size + COST_OF_A_SCORE * len(y)
    steps = spaced_steps(run.updates, min(limits.CURVE_STEPS, limits.WORK // cost))
    key = "test mistakes", run_key(trained), data.scene.test and data.scene.test.digest, run.updates
    wrong = remembered(key, lambda: trained.test_mistakes(steps), len(steps) * cost)
    training, test = 100 * run.mistakes[run.answers(every)] / len(data.y), 100 * np.interp(every, steps, wrong) / len(y)
    best = int(steps[wrong.argmin()])
    layers = [
        curve(training, show.window, "accent", _("training")),
        curve(test, show.window, "amber", _("test")),
        replace(step_markers(np.array([best]), test, "amber", _("best stop")), tells_ending=True),
    ]
    panel = curves(_("Error (%)"), _(trained.learner.counting.many), layers)
    # The first steps are often wrong on everything, and would flatten the rest.
    usual = np.quantile(np.maximum(training, test), 0.9)
    top = min(100, max(2 * usual, 1.2 * training[-1], 1.2 * test[-1], 10))
    panel = replace(panel, layout=panel.layout | {"yaxis": panel.layout["yaxis"] | {"range": [0, 1.05 * top]}})
    show = replace(show, curves=[panel, *show.curves], sections=[*show.sections, _best_stop(steps, wrong, len(y))])
    if wrong[-1] == wrong.min():
        return show
    words = _("The test error was lowest earlier: {lowest} at step {best}.")
    at_the_end = cases(
        (show.window == run.updates, words), style="note late", lowest=_percent(test[best] / 100), best=best
    )
    return replace(show, story=[*show.story, at_the_end])


def _best_stop(steps: Ints, wrong: Ints, count: int) -> Section:
    best, fewest = int(steps[wrong.argmin()]), int(wrong.min())
    found = _(
        "The test error first reaches its lowest, {lowest} ({wrong:,} of {count:,}), at step {best:,}. "
        "At the end it is {last}."
    )
    paragraphs = [
        found.format(
            lowest=_percent(fewest / count), wrong=fewest, count=count, best=best, last=_percent(wrong[-1] / count)
        ),
        _("That error is optimistic: the test points chose the step, so fresh points would probably do worse."),
    ]
    if (gap := int(steps[1])) > 1:
        paragraphs.append(_("This run is long, so its test error is measured once in {gap:,} steps.").format(gap=gap))
    return Section(
        _("The best stopping point"), paragraphs, offer=_("Go to step {best:,}").format(best=best), step=best
    )


def _confusion_matrix(trained: Trained[Any], steps: Ints) -> Grid:
    data, rule = trained.data, trained.data.scene.on_line
    X, y = data.test or (data.X, data.y)
    jobs.defer_if_heavy(len(steps) * (X.size + COST_OF_A_SCORE * len(y)))
    counts = confusions(trained.run, steps, X, y, rule)
    names = [display_name(name)[:LONGEST_NAME] for name in data.points.classes] or [_("red"), _("green")]
    calls = [_("called “{name}”").format(name=name) for name in names]
    if rule is OnLine.MISTAKE:  # The other rules give a score of 0 to a class.
        calls.append(_("score 0"))
    rows: list[list[str | Text]] = [
        [
            _("Truly {name}").format(name=name),
            *(say("{count}", count=Moving(column)) for column in counts[:, row, : len(calls)].T),
        ]
        for row, name in enumerate(names)
    ]
    return Grid(_("Confusion matrix"), [_("Test points") if data.test else _("Training points"), *calls], rows)


def _with_folds(show: Show, trained: Trained[Any]) -> Show:
    scene, is_lopsided = trained.data.scene, are_lopsided(trained.data)
    if is_lopsided or are_shuffled(scene):
        show = replace(show, controls=[*show.controls, _shuffle_switch(scene)])
    try:
        folds = fold_mistakes(trained)
    except Refusal as refusal:
        return replace(show, notice=f"{show.notice} {refusal}".strip())
    mean = _percent(float(np.mean([wrong / len(rows) for rows, wrong in folds])))
    rows = [
        [str(fold), _points_of(own), f"{wrong}/{len(own)}", _percent(wrong / len(own))]
        for fold, (own, wrong) in enumerate(folds, 1)
    ]
    title = _("{folds}-fold validation").format(folds=len(folds))
    words = _(
        "The training points are cut into {folds} runs of rows, called folds. Each fold in turn tests an answer "
        "that was trained on the others. The mean of their errors is {mean}."
    )
    table = Grid(title, [_("Fold"), _("Points"), _("Mistakes"), _("Error")], rows)
    paragraphs = [words.format(folds=len(folds), mean=mean)]
    closing = [_("The mean error in {folds}-fold validation is {mean}.").format(folds=len(folds), mean=mean)]
    if is_lopsided:
        closing.append(_("That can mislead, because the rows are grouped by class."))
        paragraphs.append(
            _(
                "These rows are grouped by class, so a fold tests mostly one class, and the other folds are short "
                "of it. The errors can be far too high. For a fair estimate, shuffle the rows before cutting the folds."
            )
        )
    elif are_shuffled(scene):
        closing.append(_("The rows were shuffled first, with seed {seed}.").format(seed=scene.split_seed))
        paragraphs.append(closing[-1])
    verdict = show.verdict and replace(show.verdict, text=join_sentences([show.verdict.text, *closing]))
    return replace(show, verdict=verdict, sections=[*show.sections, Section(title, paragraphs, table)])


def _points_of(fold: Ints) -> str:
    is_unbroken = len(fold) > 1 and (np.diff(fold) == 1).all()
    return f"{fold[0] + 1}–{fold[-1] + 1}" if is_unbroken else join_list([str(row + 1) for row in fold[:4]], 3)
