"""Challenges: place points so that a learner does something."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple

from lab.activities.on_points import OnPoints, opens_on
from lab.learners.learner import Learner, Trained
from lab.learners.margin import MAX_MARGIN
from lab.learners.perceptron import PLA
from lab.learners.pocket import POCKET
from lab.learners.shows import run_show
from lab.limits import Refusal
from lab.locale import N_, _
from lab.state.parameters import Range
from lab.state.points import Points
from lab.views.controls import among, note
from lab.views.show import Focus, Show, Verdict
from simulator import Ending, datasets


class Challenge(NamedTuple):
    task: str
    tip: str
    learner: Learner[Any]
    met: Callable[[Trained[Any], int], bool]  # given the run and the number of points


CHALLENGES = [
    Challenge(
        N_("With four points, make PLA converge only after more than 30 updates."),
        N_("PLA is slow when the gap between the classes is thin, and far from the origin."),
        PLA,
        lambda trained, count: count == 4 and trained.ending is Ending.CONVERGED and trained.run.updates > 30,
    ),
    Challenge(
        N_("With ten points or more, make PLA converge in one update."),
        N_("The first update depends only on point 1. Place the others to suit the line that it makes."),
        PLA,
        lambda trained, count: count >= 10 and trained.ending is Ending.CONVERGED and trained.run.updates == 1,
    ),
    Challenge(
        N_("Place three points, on three different spots, that no line separates."),
        N_("A line can cut any corner off a triangle. When do three points make no triangle?"),
        PLA,
        lambda trained, count: (
            trained.ending is Ending.INSEPARABLE and count == len(set(map(tuple, trained.data.X))) == 3
        ),
    ),
    Challenge(
        N_("Give the max-margin line five support vectors."),
        N_("Support vectors are all equally far from the line, so they lie in two parallel rows."),
        MAX_MARGIN,
        lambda trained, _count: len(trained.run.support) == 5,
    ),
    Challenge(
        N_("Make PLA's last line have at least four more mistakes than the pocket's."),
        N_("Use points that no line separates, so that PLA is still wandering when its budget runs out."),
        POCKET,
        lambda trained, _count: bool(trained.run.mistakes[-1] >= trained.run.mistakes[trained.run.answer] + 4),
    ),
]


@dataclass(frozen=True)
class Challenges(OnPoints):
    points: Points = opens_on(datasets.example_2_1)
    challenge: Annotated[int, Range(N_("Challenge"), int, 1, 100)] = 1


def challenge(state: Challenges, focus: Focus) -> Show:
    place = min(state.challenge, len(CHALLENGES))
    task, tip, learner, met = CHALLENGES[place - 1]
    hint = _(task)
    try:
        trained = learner.train(state.scene(proof=True))
    except Refusal as refusal:
        show = state.prompt_show(str(refusal))
    else:
        count = len(trained.data.y)
        words = _("Challenge met!") if met(trained, count) else _("Not yet. Points: {count}.").format(count=count)
        verdict = Verdict(f"{words} {learner.verdict(trained).text}", met(trained, count))
        show = replace(run_show(trained, focus), verdict=verdict)
        hint = f"✓ {hint}" if verdict.good else hint
    numbers = {number: str(number) for number in range(1, len(CHALLENGES) + 1)}
    chooser = among("challenge", _("Challenge"), place, "choice", numbers)
    return replace(show, hint=hint, controls=[chooser, note(_(tip))], folded=True)
