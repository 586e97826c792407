"""The playground's own view: one learner's run."""

from dataclasses import replace

from lab.learners import LEARNERS
from lab.learners.shows import run_show
from lab.limits import Refusal
from lab.locale import _
from lab.playground.state import Playground
from lab.views.controls import Tool, among
from lab.views.show import Focus, Show


def one_run(state: Playground, focus: Focus) -> Show:
    learner = LEARNERS[state.algorithm]
    try:
        trained = learner.train(state)
    except Refusal as refusal:
        return replace(state.prompted(str(refusal)), controls=state.standardising(), source=learner.source)
    controls = [*trained.learner.controls(trained), *state.standardising()]
    return replace(run_show(trained, focus), controls=controls, source=trained.learner.source)


def algorithm_picker(state: Playground) -> list[Tool]:
    names = {name: _(learner.label) for name, learner in LEARNERS.items()}
    return [among("algorithm", _("Algorithm"), state.algorithm, "choice", names)]
