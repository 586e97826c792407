"""The playground's own view: one learner's run."""

from dataclasses import replace

from lab.learners import LEARNERS, weight_space
from lab.learners.shows import run_show
from lab.limits import Refusal
from lab.locale import _
from lab.playground.asking import with_answer
from lab.playground.state import Playground
from lab.views.changed_settings import active_settings, changed_settings, with_changed_settings
from lab.views.controls import Control, Tool, among
from lab.views.show import Focus, Show


def playground_show(state: Playground, focus: Focus) -> Show:
    relevant = active_settings(state, LEARNERS[state.algorithm].depends_on)
    return with_changed_settings(_learner_show(state, focus), changed_settings(state, relevant))


def _learner_show(state: Playground, focus: Focus) -> Show:
    learner = LEARNERS[state.algorithm]
    wants_weights = state.weight_space and learner.is_perceptron
    switches = state.standardize_controls()
    if learner.is_perceptron and (state.through_origin or wants_weights):
        switches.append(weight_space.origin_control(state.through_origin))
    try:
        trained = learner.train(state)
    except Refusal as refusal:
        return replace(state.prompt_show(str(refusal)), controls=switches, source=learner.source)
    show = replace(
        run_show(trained, replace(focus, extra_bytes=weight_space.STEP_BYTES if wants_weights else 0)),
        controls=[*trained.learner.controls(trained), *switches],
        source=trained.learner.source,
        asking=state.points.editable,
        welcome=not state.settings() and not state.points.origin,
    )
    if state.on_weight_space_example:
        show = replace(show, hint=_("Weight space needs b = 0, so it has its own example."))
    if state.query:
        show = with_answer(show, trained, state.query)
    return weight_space.with_weight_space(show, trained, state.shading) if state.weight_space else show


def toolbar(state: Playground) -> list[Tool]:
    names = {name: _(learner.label) for name, learner in LEARNERS.items()}
    picker = among("algorithm", _("Algorithm"), state.algorithm, "choice", names)
    return [picker, *state.tools(), Control("weight_space", _("Weight space"), state.weight_space)]
