"""The record that describes a learner, and the result of training one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import numpy as np

from lab.limits import Refusal
from lab.locale import _
from lab.state.points import Points
from lab.state.scene import Scene, TrainingData
from lab.views.controls import Control
from lab.views.show import Focus, Guide, Pseudocode, Readout, Show, Verdict
from lab.views.spaces import Picture
from simulator import Ending, LinearRun
from simulator.arrays import Floats, Ints

R = TypeVar("R", bound=LinearRun)
DATA_SETTINGS = ("standardize", "holdout", "split_seed")  # They affect every learner.


def ending_words(run: LinearRun) -> str:
    return {
        Ending.CONVERGED: _("converged"),
        Ending.OUT_OF_BUDGET: _("out of budget"),
        Ending.INSEPARABLE: _("no line exists"),
        Ending.UNDECIDED: _("undecided"),
    }[run.ending]


@dataclass(frozen=True, eq=False)
class Learner(Generic[R]):
    name: str  # in links and on the command line
    label: str
    train: Callable[[Scene], "Trained[Any]"]
    show: Callable[["Trained[R]", Focus], Show]
    picture: Callable[[TrainingData, R, Ints], Picture]
    table: Callable[[TrainingData, R, Ints], list[Readout]]
    verdict: Callable[["Trained[R]"], Verdict]
    guide: Callable[["Trained[R]", Ints], Guide]
    pseudocode: Callable[[TrainingData, R, Ints], Pseudocode]
    source: Sequence[Callable[..., object]]  # the algorithm itself, which the page shows
    ending: Callable[[R], str] = ending_words
    facts: Callable[["Trained[R]"], dict[str, Any]] = lambda _trained: {}  # what it adds to the command line's JSON
    is_perceptron: bool = False  # whether its steps are PLA's, which weight space can show
    controls: Callable[["Trained[R]"], list[Control]] = lambda _trained: []  # its own settings
    depends_on: Sequence[str] = DATA_SETTINGS  # the scene's settings that its run depends on


@dataclass(frozen=True)
class Trained(Generic[R]):
    learner: Learner[R]  # the one that made the run, which may stand in for the one that was asked
    data: TrainingData
    run: R
    picks_used: int = 0
    inseparable: bool = False  # for a soft margin: the hard one was proved not to exist
    starts_blank: bool = False  # whether its start, which has no line, is shown as the points alone

    @property
    def ending(self) -> Ending:
        return Ending.INSEPARABLE if self.inseparable else self.run.ending

    @property
    def answer(self) -> Floats:
        """(*w, b) in the points' own units."""
        return np.array(self.data.original_lines(self.run.lines[[self.run.answer]])[0])


def training_data(scene: Scene) -> TrainingData:
    need_both_classes(scene.points)
    data = TrainingData(scene)
    if data.y.min(initial=1) == 1 or data.y.max() == -1:
        raise Refusal(_("The training points are all of one class. Hold fewer out for testing, or add some."))
    return data


def need_both_classes(points: Points) -> None:
    if not len(points.y):
        raise Refusal(_("Click the plane to place red points and green points, or choose a data set."))
    if points.y.min() > 0:
        raise Refusal(_("Now choose the Green brush and place a green point. A line needs two classes to separate."))
    if points.y.max() < 0:
        raise Refusal(_("Now choose the Red brush and place a red point. A line needs two classes to separate."))


def solving_cost(points: Points) -> float:
    """Roughly the multiplications that finding a margin takes, hard or soft."""
    return 100 * points.X.size * points.dimension
