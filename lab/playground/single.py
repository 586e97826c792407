"""The playground's own view: one learner's run."""

from dataclasses import replace

from lab.learners import LEARNERS, weight_space
from lab.learners.shows import run_show
from lab.limits import Refusal
from lab.locale import _
from lab.playground.asking import with_answer
from lab.playground.state import Playground
from lab.views.controls import Control, Tool, among
from lab.views.departures import departures, in_effect, with_departures
from lab.views.show import Focus, Show


def one_run(state: Playground, focus: Focus) -> Show:
    steering = in_effect(state, LEARNERS[state.algorithm].steered_by)
    return with_departures(_one_run(state, focus), departures(state, steering))


def _one_run(state: Playground, focus: Focus) -> Show:
    learner = LEARNERS[state.algorithm]
    wants_weights = state.weight_space and learner.walks
    origin = [weight_space.origin_control(state.through_origin)]
    switches = state.standardising() + origin * (learner.walks and (state.through_origin or wants_weights))
    try:
        trained = learner.train(state)
    except Refusal as refusal:
        return replace(state.prompted(str(refusal)), controls=switches, source=learner.source)
    show = replace(
        run_show(trained, replace(focus, extra_bytes=weight_space.STEP_BYTES * wants_weights)),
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
