"""The averaged and the voted perceptron: PLA's path, with an answer to which each of its lines contributes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from lab.learners import perceptron
from lab.learners.learner import Learner, Trained, training_data
from lab.learners.perceptron_runs import most_updates, run_with_picks
from lab.learners.perceptron_words import first_lines
from lab.learners.readouts import active_lines, line_columns, own_scores
from lab.learners.relatives.endings import verdict_on
from lab.learners.updates import headline, narration, picked_rows
from lab.limits import Refusal
from lab.locale import N_, _, ngettext
from lab.resources.cache import remembered
from lab.state.scene import Scene, TrainingData
from lab.views.curves import curve, curves
from lab.views.readouts import measure
from lab.views.show import Guide, Moving, Panel, Pseudocode, Readout, Text, Verdict, cases
from lab.views.spaces import Picture
from lab.views.spaces.answers import Answer
from simulator import AveragedRun, Ending, Order, VotedRun, pla
from simulator.arrays import Ints
from simulator.perceptron import perceptron_steps
from simulator.relatives.averaging import PASSES, average_of, running_means, running_tallies, vote_of

EitherRun = AveragedRun | VotedRun
AVERAGE = Answer("average", N_("averaged"), N_("average's {measure}"), N_("The average: {line}"))
VOTE = Answer("vote", N_("voted"), N_("vote's {measure}"))
SHARP_UP_TO = 1000  # updates. More lines take long to sort, and their tally changes gently enough to be traced.


def _train(learner: Learner[Any], combine: Callable[..., EitherRun], scene: Scene) -> Trained[Any]:
    passes = scene.passes or PASSES
    data = training_data(replace(learner.own(scene), passes=passes))
    path, _picks = run_with_picks(pla, data)
    if path.ending is not Ending.CONVERGED and path.updates == (most := most_updates(*data.X.shape)):
        message = _("These passes would take more than {most:,} updates, the limit on these points. Make fewer passes.")
        raise Refusal(message.format(most=most))
    scene = data.scene
    key = combine, data.key, scene.convention, scene.seed, scene.least_squares_start
    make = partial(combine, path, data.X, data.y, passes, scene.on_line)
    return Trained(learner, data, remembered(key, make, cost=path.updates * len(data.y) * (data.dimension + 20)))


def _story(data: TrainingData, run: EitherRun, steps: Ints) -> list[Text]:
    mistake, score, update, _outcome = narration(data, run.path, steps)
    votes, visits = run.votes[steps], run.votes.cumsum()[steps]
    counts = {"votes": Moving(votes), "visits": Moving(visits), "earlier": Moving(visits - votes)}
    lasts = cases(
        (votes == 0, _("PLA changes the start at the very first point that it visits, so its count is c = 0.")),
        (True, _("This line lasts for {votes} of PLA's visits to the points, so its count is c = {votes}.")),
        style="late",
        **counts,
    )
    if isinstance(run, VotedRun):
        picked = picked_rows(data, run.path, steps)
        tally = own_scores(run, steps, data.to_training_units(data.points.X[picked]))
        words = _("The vote on point {point}: Σ c·sign(w·x + b) = {tally}")
        combined = cases((steps > 0, words), style="sum late", point=Moving(picked + 1), tally=Moving(tally))
    else:
        sums = _("average") + " ← ({earlier} × {old} + {votes} × {line}) / {visits} = {new}"
        lines = {"old": run.lines[np.maximum(steps - 1, 0)], "line": run.path.lines[steps], "new": run.lines[steps]}
        values = counts | {name: Moving(rows) for name, rows in lines.items()}
        combined = cases((visits > 0, sums), style="sum late", **values)
    return [mistake, score, update, lasts, combined]


def _averaged_guide(trained: Trained[AveragedRun], steps: Ints) -> Guide:
    return Guide(
        _("What if we average all the lines that PLA tries?"),
        _(
            "The averaged perceptron runs PLA for a fixed number of passes through the points, and averages all of "
            "its lines. A line that lasts longer counts for more, so one late mistake does little harm."
        ),
        headline(trained.data, trained.run.path, steps),
        _("The answer is the average. It is steadier than PLA's last line, but it still makes mistakes.")
        if trained.mistakes
        else _("The answer is the average, and it gets every training point right."),
    )


def _voted_guide(trained: Trained[VotedRun], steps: Ints) -> Guide:
    return Guide(
        _("What if all the lines that PLA tries take a vote?"),
        _(
            "The voted perceptron runs PLA for a fixed number of passes through the points, and keeps every line. "
            "The longer a line lasts, the more votes it gets. The majority decides, so the boundary can bend."
        ),
        headline(trained.data, trained.run.path, steps),
        _("The answer is the majority vote of the lines. It still makes mistakes.")
        if trained.mistakes
        else _("The answer is the majority vote of the lines. It gets every training point right."),
    )


def _verdict(trained: Trained[Any]) -> Verdict:
    run, passes = trained.run, trained.data.scene.passes or PASSES
    if trained.is_linear:
        text = ngettext("The average over {passes} pass: {line}.", "The average over {passes} passes: {line}.", passes)
        text = text.format(passes=passes, line=trained.answer_words)
    else:
        text = _("The number of lines that vote is {lines}, and their votes add up to {votes}.")
        text = text.format(lines=np.count_nonzero(run.votes), votes=run.votes.sum())
    verdict = verdict_on(trained, text)
    if trained.mistakes and not run.path.mistakes[-1]:
        more = _(" PLA's last line makes none, but the earlier ones still count. More passes give it more weight.")
    else:
        more = _(" PLA's last line makes {count}.").format(count=run.path.mistakes[-1]) if run.path.mistakes[-1] else ""
    return replace(verdict, text=verdict.text + more)


def _pseudocode(answer: str, data: TrainingData, run: EitherRun, steps: Ints) -> Pseudocode:
    count = _("Give this line a count c = 1. Add 1 for each point that it gets right before the next mistake.")
    again = _("Go back to step 2 until all T = {passes} passes are over.").format(passes=data.scene.passes)
    lines = [*first_lines(data.scene), count, again + _(answer)]
    return Pseudocode(lines, active_lines(steps, run, (2, 3, 4), 5))


def _draw(picture: Picture, data: TrainingData, run: EitherRun, steps: Ints) -> Picture:
    if isinstance(run, VotedRun) and run.updates <= SHARP_UP_TO:
        picture = replace(picture, edges=lambda row, X: run.median_scores(steps[row], X))
    return perceptron.draw(picture, data, run.path, steps)


def _measures(answer: Answer, run: EitherRun, steps: Ints) -> list[Readout]:
    return [
        measure(_("PLA's mistakes now"), run.path.mistakes[steps]),
        measure(answer.heading(_("Mistakes")), run.mistakes[steps]),
    ]


def _curves(name: str, run: EitherRun, steps: Ints) -> list[Panel]:
    both = [curve(run.path.mistakes, steps, "faint", "PLA"), curve(run.mistakes, steps, "amber", _(name), stairs=True)]
    return [curves(_("Both mistake counts"), _("updates"), both)]


def _columns(answer: Answer, data: TrainingData, run: EitherRun, steps: Ints) -> list[Readout]:
    means = line_columns(data, run, steps) if isinstance(run, AveragedRun) else []
    return [
        *(column for column in perceptron.book_columns(data, run.path, steps)[1:] if column.label != "w·x + b"),
        measure(_("Count c"), run.votes[steps]),
        measure(_("PLA's mistakes"), run.path.mistakes[steps]),
        *(replace(column, label=answer.heading(column.label)) for column in means),
        measure(answer.heading(_("Mistakes")), run.mistakes[steps]),
    ]


def _facts(trained: Trained[Any]) -> dict[str, Any]:
    run = trained.run
    facts = {"passes": trained.data.scene.passes, "updates_per_pass": run.path.updates_per_pass}
    if trained.is_linear:
        return facts
    lines, votes = trained.data.original_lines(run.path.lines).tolist(), run.votes.tolist()
    return facts | {"votes": [{"w": w, "b": b, "count": c} for (*w, b), c in zip(lines, votes, strict=True) if c]}


def _over_pla(answer: Answer, last_line: str, **own: Any) -> Learner[Any]:
    return Learner(
        story=_story,
        verdict=_verdict,
        pseudocode=partial(_pseudocode, last_line),
        depends_on=[name for name in perceptron.SETTINGS if name not in ("budget", "picks")],
        defaults=lambda _scene: {"passes": PASSES},
        orders=[order for order in Order if order.makes_passes],
        answer=answer,
        draw=_draw,
        measures=partial(_measures, answer),
        curves=partial(_curves, own["label"]),
        columns=partial(_columns, answer),
        footnote=lambda _scene: _(
            "Each row shows the state just before the next update. All the passes count, even once PLA has stopped."
        ),
        ending=lambda _trained: _("finished its passes"),
        facts=_facts,
        **own,
    )


AVERAGED: Learner[AveragedRun] = _over_pla(
    AVERAGE,
    N_(" Answer with the mean, Σ c·(w, b) / Σ c."),
    name="averaged",
    label=N_("Averaged"),
    train=lambda scene: _train(AVERAGED, average_of, scene),
    guide=_averaged_guide,
    source=[perceptron_steps, running_means],
)
VOTED: Learner[VotedRun] = _over_pla(
    VOTE,
    N_(" Classify x by the sign of Σ c·sign(w·x + b)."),
    name="voted",
    label=N_("Voted"),
    train=lambda scene: _train(VOTED, vote_of, scene),
    guide=_voted_guide,
    source=[perceptron_steps, running_tallies],
)
