"""Challenges: place points so that a learner does something."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from lab.learners.training import Trained
from lab.lessons.stage import lesson_scene
from lab.locale import N_, _
from lab.playground.single import or_prompt, run_show
from lab.state.settings import Algorithm
from lab.views.show import Control, Focus, Show, Verdict
from pages.frame.session import Visit
from simulator import Ending, MarginRun, Order


class Challenge(NamedTuple):
    task: str
    algorithm: Algorithm
    met: Callable[[Trained, int], bool]  # given the run and the number of points


CHALLENGES = [
    Challenge(
        N_("With four points, make PLA converge only after more than 30 updates."),
        Algorithm.PLA,
        lambda trained, count: count == 4 and trained.ending is Ending.CONVERGED and trained.run.updates > 30,
    ),
    Challenge(
        N_("With ten points or more, make PLA converge in one update."),
        Algorithm.PLA,
        lambda trained, count: count >= 10 and trained.ending is Ending.CONVERGED and trained.run.updates == 1,
    ),
    Challenge(
        N_("Place three points, on three different spots, that no line separates."),
        Algorithm.PLA,
        lambda trained, count: (
            trained.ending is Ending.INSEPARABLE and count == len(set(map(tuple, trained.data.X))) == 3
        ),
    ),
    Challenge(
        N_("Give the max-margin line five support vectors."),
        Algorithm.MAX_MARGIN,
        lambda trained, _count: isinstance(trained.run, MarginRun) and len(trained.run.support) == 5,
    ),
    Challenge(
        N_("Make PLA's last line have at least four more mistakes than the pocket's."),
        Algorithm.POCKET,
        lambda trained, _count: bool(trained.run.mistakes[-1] >= trained.run.mistakes[trained.run.answer] + 4),
    ),
]


def challenge(visit: Visit, focus: Focus) -> Show:
    place = min(visit.scene.settings.challenge, len(CHALLENGES))
    task, algorithm, met = CHALLENGES[place - 1]

    def tried(visit: Visit, focus: Focus) -> Show:
        trained = visit.trained(lesson_scene(visit, algorithm=algorithm, order=Order.CYCLIC, budget=1000, proof=True))
        show, count = run_show(trained, focus), len(trained.data.y)
        words = _("Challenge met!") if met(trained, count) else _("Not yet. Points: {count}.").format(count=count)
        return replace(
            show, verdict=Verdict(f"{words} {show.verdict.text if show.verdict else ''}", met(trained, count))
        )

    numbers = range(1, len(CHALLENGES) + 1)
    chooser = Control("challenge", _("Challenge"), place, "choice", numbers, [str(number) for number in numbers])
    return replace(or_prompt(tried, visit, focus), hint=_(task), controls=[chooser], folded=True)
