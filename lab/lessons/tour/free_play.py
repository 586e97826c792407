"""The tour's last card: its three algorithms, on points that the reader can change."""

from dataclasses import dataclass, replace
from typing import Annotated

from lab.activities.on_points import OnPoints
from lab.learners import LEARNERS
from lab.learners.shows import run_show
from lab.locale import _
from lab.state.parameters import OneOf
from lab.views.controls import Control
from lab.views.show import Focus, Show

NAMES, BUDGET = ["pla", "pocket", "max-margin"], 100


@dataclass(frozen=True)
class ThreeLearners(OnPoints):
    algorithm: Annotated[str, OneOf(NAMES)] = NAMES[0]


def learner_show(state: ThreeLearners, focus: Focus) -> Show:
    show = run_show(LEARNERS[state.algorithm].train(state.scene(budget=BUDGET)), focus)
    labels = [_(LEARNERS[name].label) for name in NAMES]
    choice = Control("algorithm", _("Algorithm"), state.algorithm, "choice", NAMES, labels)
    curves = [curve for curve in show.curves if curve.title in (_("Loss"), _("Mistakes"), _("Both mistake counts"))]
    readouts = show.readouts if state.algorithm == "pocket" else show.readouts[:2]
    # The story and the other curves and numbers are in terms that the tour has not met.
    return replace(show, controls=[choice], readouts=readouts, curves=curves, story=())
