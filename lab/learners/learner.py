"""The record that describes a learner, and the result of training one."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from lab.learners import readouts
from lab.limits import Refusal
from lab.locale import N_, _
from lab.numerals import weights_and_bias
from lab.state.points import Points
from lab.state.scene import Scene, TrainingData
from lab.views.controls import Control
from lab.views.readouts import counter, measure
from lab.views.show import Focus, Grid, Guide, Panel, Pseudocode, Readout, Show, Text, Verdict
from lab.views.spaces import Picture, panels, step_bytes
from lab.views.spaces.answers import Answer
from simulator import Ending, LinearRun, Order, Run
from simulator.arrays import Floats, Ints

R = TypeVar("R", bound=Run)
S = TypeVar("S", bound=Scene)
DATA_SETTINGS = ("degree", "standardize", "holdout", "split_seed", "folds")  # They affect every learner.
ONE_AT_A_TIME = [order for order in Order if order is not Order.BATCH]


class Counting(NamedTuple):
    """What a learner's steps are."""

    name: str  # A step keeps its place from one show to the next only if they have the same name.
    one: str
    many: str


UPDATES = Counting("updates", N_("Update"), N_("updates"))
ITERATIONS = Counting("iterations", N_("Iteration"), N_("iterations"))


def ending_words(trained: "Trained[Any]") -> str:
    if trained.ending is Ending.INSEPARABLE and trained.data.scene.through_origin:
        return _("no line with b = 0")
    return {
        Ending.CONVERGED: _("converged"),
        Ending.OUT_OF_BUDGET: _("out of budget"),
        Ending.INSEPARABLE: _("no line exists"),
        Ending.UNDECIDED: _("undecided"),
    }[trained.ending]


@dataclass(frozen=True, eq=False)
class Learner(Generic[R]):
    """The fields up to `source` are a learner's own. The others have defaults that suit any run."""

    name: str  # in links and on the command line
    label: str
    train: Callable[[Scene], "Trained[Any]"]
    story: Callable[[TrainingData, R, Ints], list[Text]]  # each step's arithmetic
    guide: Callable[["Trained[R]", Ints], Guide]
    verdict: Callable[["Trained[R]"], Verdict]
    pseudocode: Callable[[TrainingData, R, Ints], Pseudocode]
    source: Sequence[Callable[..., object]]  # the algorithm itself, which the page shows

    depends_on: Sequence[str] = ()  # its settings, beside those of the data
    ignores: Callable[[Scene], Collection[str]] = lambda _scene: ()  # those that its other settings make idle
    defaults: Callable[[Scene], Mapping[str, object]] = lambda _scene: {}  # what it takes for those that are not set
    orders: Sequence[Order] = tuple(Order)
    setting_labels: Mapping[str, str] = field(default_factory=dict)  # where it gives a setting a meaning of its own
    controls: Callable[["Trained[R]"], list[Control]] = lambda _trained: []  # those that stand beside the picture

    counting: Counting = UPDATES
    answer: Answer | None = None  # if that is not the line that the updates move
    draw: Callable[[Picture, TrainingData, R, Ints], Picture] = lambda picture, *_rest: picture  # adds its own marks
    drawn_bytes: Callable[[TrainingData], float] = lambda _data: 0  # what those add to each step
    measures: Callable[[R, Ints], list[Readout]] = readouts.mistakes_and_loss
    curves: Callable[[R, Ints], list[Panel]] = lambda run, steps: [readouts.mistakes_curve(run, steps)]
    columns: Callable[[TrainingData, R, Ints], list[Readout]] = readouts.plain_columns
    footnote: Callable[[Scene], str] = lambda _scene: ""
    result: Callable[["Trained[R]"], Grid] | None = None  # its answer in full, if that has no weights
    milestones: Callable[[R], list[int]] = lambda _run: []
    ending: Callable[["Trained[R]"], str] = ending_words
    facts: Callable[["Trained[R]"], dict[str, Any]] = lambda _trained: {}  # what it adds to the command line's JSON
    probability: Callable[[Floats], Floats] | None = None  # of +1, from a score
    is_perceptron: bool = False  # whether its run is PLA's own, which weight space can show

    def settings_in(self, scene: Scene) -> list[str]:
        """The settings that this scene's run depends on."""
        return [name for name in dict.fromkeys([*self.depends_on, *DATA_SETTINGS]) if name not in self.ignores(scene)]

    def own(self, scene: S) -> S:
        """The scene as it applies to this learner: what was set for another is back at its default."""
        used = {*self.settings_in(scene), "confusion"} - (set() if scene.order in self.orders else {"order"})
        return replace(scene, **{name: getattr(Scene, name) for name in Scene.checks().keys() - used})

    def show(self, trained: "Trained[R]", focus: Focus) -> Show:
        data, run = trained.data, trained.run
        steps = window(focus, run.updates, [trained])
        return Show(
            panels=panels(data, self.picture(data, run, steps, trained.starts_blank)),
            steps=run.updates,
            window=steps,
            milestones=self.milestones(run),
            counting=self.counting.name,
            ending=trained.ending,
            readouts=[
                counter(_(self.counting.one), steps, run.updates),
                *(readouts.errors(data, run, steps, self.answer) if data.test else self.measures(run, steps)),
            ],
            curves=self.curves(run, steps),
            story=self.story(data, run, steps),
            verdict=self.verdict(trained),
            table=partial(self.table, data, run),
            footnote=self.footnote(data.scene),
            notice=trained.notice or trained.unused_picks,
        )

    def picture(self, data: TrainingData, run: R, steps: Ints, starts_blank: bool = False) -> Picture:
        """The tint and the rings belong to the answer that each step would give."""
        answers = run.answers(steps)
        label = self.answer.measure(_("mistakes")) if self.answer else _("mistakes")
        rings = [readouts.mistake_rings(readouts.drawn_mistakes(data, run, answers), steps, label, starts_blank)]
        if isinstance(run, LinearRun):
            picture = Picture(run.lines, run.lines[answers], rings)
        else:
            picture = Picture.of_scores(partial(run.scores_at, answers), rings)
        return self.draw(replace(picture, answer=self.answer), data, run, steps)

    def table(self, data: TrainingData, run: R, steps: Ints) -> list[Readout]:
        return [
            measure(_(self.counting.one), steps),
            *self.columns(data, run, steps),
            *readouts.error_columns(data, run, steps, self.answer),
        ]


@dataclass(frozen=True)
class Trained(Generic[R]):
    learner: Learner[R]  # the one that made the run, which may stand in for the one that was asked
    data: TrainingData
    run: R
    picks_used: int = 0
    inseparable: bool = False  # for a soft margin: the hard one was proved not to exist
    starts_blank: bool = False  # whether its start, which has no line, is shown as the points alone
    notice: str = ""  # why the run is not quite the one that was asked for

    @property
    def ending(self) -> Ending:
        return Ending.INSEPARABLE if self.inseparable else self.run.ending

    @property
    def is_linear(self) -> bool:
        """Whether its answer is a hyperplane among the learner's features."""
        return isinstance(self.run, LinearRun)

    @property
    def is_curved(self) -> bool:
        """Whether its boundary is anything but a hyperplane among the points themselves."""
        return not self.is_linear or self.data.degree > 1

    @property
    def answer(self) -> Floats:
        """(*w, b), with any standardising undone."""
        assert isinstance(self.run, LinearRun)
        return np.array(self.data.original_lines(self.run.lines[[self.run.answer]])[0])

    @property
    def answer_words(self) -> str:
        line = weights_and_bias(self.answer)
        return _("{line} in the original units").format(line=line) if self.data.scaler else line

    @property
    def mistakes(self) -> int:
        """The answer's, on the training points."""
        return int(self.run.mistakes[self.run.answer])

    def test_mistakes(self, steps: Ints) -> Ints:
        """Those of the answer that each of these steps would give."""
        return readouts.mistakes_on_test(self.data, self.run, steps)

    @property
    def unused_picks(self) -> str:
        picks, used = self.data.scene.picks, self.picks_used
        notice = _(
            "Update {update} has no mistake numbered {point} to correct, so your picks from there on are not used."
        )
        return notice.format(update=used + 1, point=picks[used]) if used < len(picks) else ""


def window(focus: Focus, steps: int, shown: Sequence[Trained[Any]]) -> Ints:
    """The steps to send. A curve is slow to trace, so an edit is answered with only the step on show."""
    if focus.brief and not focus.stretch and any(each.is_curved for each in shown):
        at = min(focus.at, steps)
        return np.arange(max(0, at - 1), min(max(1, at), steps) + 1)
    sizes = (step_bytes(each.data, each.is_curved) + each.learner.drawn_bytes(each.data) for each in shown)
    return focus.window(steps, sum(sizes))


def training_data(scene: Scene, kind: type[TrainingData] = TrainingData) -> TrainingData:
    need_both_classes(scene.points)
    data = kind(scene)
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


def solving_cost(points: Points | TrainingData) -> float:
    """Roughly the multiplications that finding a margin takes, hard or soft."""
    return 100 * points.X.size * points.dimension
