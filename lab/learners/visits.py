"""Stepping by example: a step is one visit to a point, even if it changes nothing."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from lab.learners.learner import Counting, Learner, Trained
from lab.learners.perceptron import PLA
from lab.learners.perceptron_runs import budget_of, most_updates
from lab.learners.readouts import line_columns, with_units
from lab.limits import Refusal
from lab.locale import N_, _
from lab.resources.cache import remembered
from lab.state.scene import Scene, TrainingData
from lab.views import marks
from lab.views.curves import curve, curves
from lab.views.readouts import measure
from lab.views.show import Guide, Moving, Panel, Pseudocode, Readout, Text, cases
from lab.views.spaces import Picture
from simulator import AveragedRun, Ending, KernelPerceptronRun, LinearRun, MiraRun, Order, VotedRun
from simulator.arrays import Bools, Ints
from simulator.visits import ByVisit, TooManyVisits, by_visit, has_visits

VISITS = Counting("visits", N_("Visit"), N_("visits"))
COST_OF_A_VISIT = 250  # in multiplications
SEARCH = 2  # the line of pseudocode that looks for a mistake


def by_example(trained: Trained[Any]) -> Trained[Any]:
    """The same run with a step for each visit, if its scene asks for that. What is said of it as a whole stays."""
    learner, scene = trained.learner, trained.data.scene
    if not (scene.by_example and has_visits(scene.order)):
        return trained
    run = _run_by_visit(trained)
    stepping = replace(
        learner,
        counting=VISITS,
        story=partial(_story, learner),
        guide=partial(_guide, trained),
        pseudocode=partial(_pseudocode, learner),
        draw=partial(_draw, learner),
        measures=partial(_measures, learner),
        curves=partial(_curves, learner),
        columns=partial(_columns, learner),
        footnote=_footnote,
        milestones=lambda _run: _milestones(learner, run),
        verdict=lambda _trained: learner.verdict(trained),
        ending=lambda _trained: learner.ending(trained),
        facts=lambda _trained: learner.facts(trained),
        result=(lambda _trained: result(trained)) if (result := learner.result) else None,
        controls=lambda _trained: learner.controls(trained),
    )
    return replace(trained, learner=stepping, run=run)


def _run_by_visit(trained: Trained[Any]) -> ByVisit:
    data, run, scene = trained.data, trained.run, trained.data.scene
    most = most_updates(*data.X.shape)
    passes = None if run.updates == budget_of(data) and run.ending is not Ending.CONVERGED else scene.passes
    if isinstance(run, AveragedRun | VotedRun):
        cost = min(most, int(run.votes.sum())) * (COST_OF_A_VISIT + 3 * data.X.size)
    else:
        cost = min(most, (run.updates + 2) * len(data.y)) * COST_OF_A_VISIT
    key = by_visit, trained.learner.name, data.key, *scene.settings().items()
    try:
        return remembered(key, lambda: by_visit(run, data.X, data.y, passes, most), cost)
    except TooManyVisits:
        message = _("On these points the limit is {most:,} visits. Allow fewer passes or updates, or step by update.")
        raise Refusal(message.format(most=most)) from None


def _milestones(learner: Learner[Any], run: ByVisit) -> list[int]:
    """The learner's own, or else the visits that changed something."""
    updates = learner.milestones(run.run) or np.arange(1, run.run.updates + 1)
    return list(map(int, np.searchsorted(run.visits.steps, updates)))


def _points(data: TrainingData, run: ByVisit, steps: Ints) -> Ints:
    """The scene's row that each step visits; −1 at the start."""
    return np.where(steps > 0, data.rows[run.visits.rows[steps]], -1)


def _is_idle(run: ByVisit, steps: Ints) -> Bools:
    return ~run.visits.is_mistake[steps] & (steps > 0)


def _draw(learner: Learner[Any], picture: Picture, data: TrainingData, run: ByVisit, steps: Ints) -> Picture:
    picture = learner.draw(picture, data, run.run, run.visits.steps[steps])
    halo = marks.spotlight(_points(data, run, steps)[:, None] == data.drawn, _("being checked"))
    picture = replace(picture, marks=[halo if mark.name == halo.name else mark for mark in picture.marks])
    if picture.edges and isinstance(voted := run.run, VotedRun):
        so_far = [run.visits.steps[1 : step + 1] for step in steps]
        picture = replace(
            picture,
            edges=lambda row, X: replace(voted, votes=np.bincount(so_far[row])).median_scores(so_far[row][-1], X),
        )
    if picture.before is None:
        return picture
    return replace(picture, before=np.where(_is_idle(run, steps)[:, None], picture.lines, picture.before))


def _instead(text: Text, where: Bools, other: Text) -> Text:
    """The other text at these steps. No name may have a different value in each."""
    assert other.choice
    choice = np.where(where, np.add(len(text.variants), other.choice.rows), text.choice.rows if text.choice else 0)
    return Text([*text.variants, *other.variants], text.values | other.values, Moving(choice), text.style)


def _story(learner: Learner[Any], data: TrainingData, run: ByVisit, steps: Ints) -> list[Text]:
    """A mistake is told as the learner tells it, but a mean or a vote is that of the visits so far."""
    teller: Learner[Any] = learner if run.moving is run.run else PLA
    first, *others = teller.story(data, run.moving, run.visits.steps[steps])
    points, found = _points(data, run, steps), run.scores_found(steps, data.X)
    verdict = cases(
        (found == 0, _("Point {visited} scores 0, and the rule for a point on the line gets it right.")),
        (data.points.y[points] > 0, _("Point {visited} is red (+1), and its score, {found}, is positive.")),
        (True, _("Point {visited} is green (−1), and its score, {found}, is negative.")),
        visited=Moving(points + 1),
        found=Moving(found),
    )
    idle, rest = _is_idle(run, steps), [cases((True, "")) for _text in others]
    story = [_instead(text, idle, other) for text, other in zip([first, *others], [verdict, *rest], strict=True)]
    last_pass = run.visits.passes[-1]
    is_clean = run.ending is Ending.CONVERGED and not run.visits.is_mistake[run.visits.passes == last_pass].any()
    outcome = cases(
        ((steps == run.updates) & is_clean, _("Nothing changes. A whole pass has now found no mistake.")),
        (True, _("It is no mistake, so nothing changes.")),
    )
    place = next((place for place, text in enumerate(story) if text.style == "late"), len(story) - 1)
    story[place] = _instead(story[place], idle, outcome)
    return [*story, *_answer_so_far(run, steps)]


def _answer_so_far(run: ByVisit, steps: Ints) -> list[Text]:
    if run.moving is run.run:
        return []
    if isinstance(run, LinearRun):
        words = _("The average after visit {t}: {line}.").format(t="{t}", line="w\u00a0=\u00a0{w}, b\u00a0=\u00a0{b}")
        values = {"t": steps, "w": run.weights[steps], "b": run.biases[steps]}
    else:
        words, values = _("PLA's line gets a vote, and has {votes} so far."), {"votes": _votes(run, steps)}
    return [cases((steps > 0, words), style="late", **{name: Moving(rows) for name, rows in values.items()})]


def _votes(run: ByVisit, steps: Ints) -> Ints:
    """How many visits the present line has ended."""
    return steps + 1 - np.maximum(1, np.searchsorted(run.visits.steps, run.visits.steps[steps]))


def _guide(trained: Trained[Any], stepped: Trained[ByVisit], steps: Ints) -> Guide:
    run = stepped.run
    guide = trained.learner.guide(trained, run.visits.steps[steps])
    words = _("Point {visited} is no mistake, so it makes no update.")
    idle = cases((True, words), visited=Moving(_points(trained.data, run, steps) + 1))
    return replace(guide, headline=_instead(guide.headline, _is_idle(run, steps), idle))


def _pseudocode(learner: Learner[Any], data: TrainingData, run: ByVisit, steps: Ints) -> Pseudocode:
    code = learner.pseudocode(data, run.run, run.visits.steps[steps])
    lit = np.where(_is_idle(run, steps)[:, None], SEARCH, code.lit.rows)
    lit[:, 2] = np.where(
        steps == run.updates, len(code.lines), np.where(lit[:, 2] < len(code.lines), lit[:, 2], lit[:, 1])
    )
    return replace(code, lit=Moving(lit))


def _mistakes(learner: Learner[Any], run: ByVisit, steps: Ints, label: str) -> Readout:
    return measure(learner.answer.heading(_("Mistakes")) if learner.answer else label, run.mistakes[run.answers(steps)])


def _pass(run: ByVisit, steps: Ints) -> Readout:
    return Readout(_("Pass"), cases((steps > 0, "{number}"), (True, "—"), number=Moving(run.visits.passes[steps])))


def _measures(learner: Learner[Any], run: ByVisit, steps: Ints) -> list[Readout]:
    return [_pass(run, steps), _mistakes(learner, run, steps, _("Mistakes now"))]


def _curves(learner: Learner[Any], run: ByVisit, steps: Ints) -> list[Panel]:
    own = run.moving.mistakes[run.visits.steps]
    layers = [curve(own, steps)]
    if answer := learner.answer:
        answers = run.mistakes[run.answers(np.arange(run.updates + 1))]
        layers = [curve(own, steps, "faint", "PLA"), curve(answers, steps, "amber", _(learner.label), stairs=True)]
    return [
        curves(_("Both mistake counts") if answer else _("Mistakes"), _(VISITS.many), layers),
        curves(_("Loss"), _(VISITS.many), [curve(run.moving.losses[run.visits.steps], steps)]),
    ]


def _columns(learner: Learner[Any], data: TrainingData, run: ByVisit, steps: Ints) -> list[Readout]:
    path, visits, made = run.moving, run.visits, run.visits.steps[steps]
    is_mistake = visits.is_mistake[steps]

    def at_visits(label: str, values: Any, where: Bools = steps > 0) -> Readout:
        return Readout(label, cases((where, "{value}"), value=Moving(values)))

    columns = [
        at_visits(_("Pass"), visits.passes[steps]),
        at_visits(_("Point"), _points(data, run, steps) + 1),
        at_visits(with_units(data, _("Score")), run.scores_found(steps, data.X)),
        at_visits(_("Mistake?"), np.where(is_mistake, _("yes"), _("no")).tolist()),
    ]
    if isinstance(path, MiraRun):
        columns.append(at_visits("τ", np.append(0, path.taus)[made], is_mistake))
    if isinstance(path, KernelPerceptronRun):
        columns += [at_visits(_("Its α"), visits.corrections(steps)), measure("b", path.biases[made])]
    else:
        columns += line_columns(data, path, made)
    if learner.answer and isinstance(run, LinearRun):
        answers = line_columns(data, run, run.answers(steps))
        columns += [replace(column, label=learner.answer.heading(column.label)) for column in answers]
    elif learner.answer:
        columns.append(at_visits(_("Votes"), _votes(run, steps)))
    return [*columns, _mistakes(learner, run, steps, _("Mistakes"))]


def _footnote(scene: Scene) -> str:
    words = _("Each row is one visit to a point. The score is from before the visit, and the rest is from after it.")
    return words + (_(" In this order, each update starts a new pass.") if scene.order is Order.FIRST else "")
