"""The playground's own view: one learner's run."""

from dataclasses import replace

import numpy as np

from lab.activities.menus import featured_data
from lab.learners import IN_VIEW, LEARNERS, weight_space
from lab.learners.curved_words import show_in_terms_of
from lab.learners.perceptron import PLA
from lab.learners.perceptron_runs import check_work
from lab.learners.shows import run_show
from lab.learners.visits import by_example
from lab.limits import Refusal
from lab.locale import _
from lab.playground.asking import with_answer
from lab.playground.evaluation import with_evaluation
from lab.playground.features import with_features
from lab.playground.images import image_bytes, with_images
from lab.playground.obstacle import with_obstacle
from lab.playground.settings import settings_menu, with_chips
from lab.playground.state import Playground
from lab.state.scene import TrainingData
from lab.views.controls import Control, Menu, Tool, among, button, note
from lab.views.show import Focus, Show, Verdict
from simulator import Ending, OnLine
from simulator.training import BUDGET


def playground_show(state: Playground, focus: Focus) -> Show:
    return with_chips(replace(_learner_show(state, focus), opens_at=0), state, [LEARNERS[state.algorithm]])


def _learner_show(state: Playground, focus: Focus) -> Show:
    learner = LEARNERS[state.algorithm]
    wants_weights = state.weight_space and learner.is_perceptron
    switches = state.standardize_controls(with_powers="degree" not in learner.depends_on)
    if wants_weights:
        switches.append(weight_space.origin_control(state.through_origin))
    try:
        trained = by_example(learner.train(state))
    except Refusal as refusal:
        return replace(state.prompt_show(str(refusal)), controls=switches, source=learner.source)
    data = trained.data
    from_zero = not trained.run.scores_at(np.arange(1), data.X).any()
    starts_blank = from_zero and not wants_weights and data.scene.on_line is OnLine.MISTAKE
    trained = replace(trained, starts_blank=starts_blank)
    show = run_show(
        trained, replace(focus, extra_bytes=weight_space.STEP_BYTES if wants_weights else image_bytes(state))
    )
    show = replace(
        show,
        controls=[*trained.learner.controls(trained), *switches],
        source=trained.learner.source,
        verdict=show.verdict and _with_usable_offer(show.verdict, state),
        asking=state.points.editable,
        guide=replace(trained.learner.guide(trained, show.window), starts_blank=starts_blank),
    )
    if learner is PLA and trained.ending is Ending.INSEPARABLE:
        show = with_obstacle(show, trained)
    show = show_in_terms_of(data, show)
    show = with_images(with_evaluation(with_features(show, trained), trained), trained, state, focus)
    if state.on_weight_space_example:
        show = replace(show, hint=_("Weight space needs b = 0, so it has its own example."))
    if state.query:
        show = with_answer(show, trained, state.query)
    return weight_space.with_weight_space(show, trained, state.shading) if state.weight_space else show


def _with_usable_offer(verdict: Verdict, state: Playground) -> Verdict:
    """A button that switches to pocket also resets the settings that pocket would refuse."""
    try:
        if verdict.settings.get("algorithm") == "pocket":
            check_work(TrainingData(state))
    except Refusal:
        usual = {"start": (), "x0": 1, "budget": BUDGET, "passes": None}
        return replace(verdict, settings=verdict.settings | usual)
    return verdict


def toolbar(state: Playground) -> list[Tool]:
    learner, names = LEARNERS[state.algorithm], {name: _(each.label) for name, each in LEARNERS.items()}
    picker = among("algorithm", _("Algorithm"), state.algorithm, "choice", {name: names.pop(name) for name in IN_VIEW})
    weights = [
        [Control("weight_space", _("Weight space"), state.weight_space)],
        [note(_("Beside the points, see the plane in which each line is one point."))],
    ]
    more = [
        [among("algorithm", _("More algorithms"), state.algorithm, "radio", names)],
        *(weights if state.weight_space or (learner.is_perceptron and state.degree in (None, 1)) else []),
        [button("compare", _("Compare the algorithms side by side"), "visit", {"page": "compare"})],
        [button("multiclass", _("Try more than two classes"), "visit", {"page": "multiclass"})],
        [button("tour", _("Take the 15-minute tour"), "visit", {"page": "tour"})],
    ]
    data = state.file_and_data_menu()
    return [
        replace(picker, place="top"),
        Menu(_("More"), more, value=names.get(state.algorithm, ""), place="top"),
        featured_data(state.points),
        replace(data, value=data.value or _("or your own file"), place="data"),
        settings_menu(state, [learner]),
    ]
