"""From a scene to its run, within the app's limits: hold out, standardise, train."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lab import limits
from lab.limits import Refusal
from lab.locale import _
from lab.state.scene import Points, Scene
from lab.state.settings import Algorithm, Settings
from simulator import BadPick, Ending, MarginRun, OnLine, PerceptronRun, SoftRun, max_margin, pla, pocket, soft_margin
from simulator.arrays import Bools, Floats, Ints, random_stream
from simulator.features import Scaler, count_mistakes, held_out
from simulator.hulls import EFFORT


@dataclass(frozen=True, eq=False)
class TrainingData:
    """A scene's points as the learner gets them."""

    scene: Scene

    @property
    def points(self) -> Points:
        return self.scene.points

    @cached_property
    def held(self) -> Bools:
        """Which of the scene's points are kept for testing. A test file makes that needless."""
        settings = self.scene.settings
        return held_out(len(self.points.y), 0 if self.scene.test_points else settings.holdout, settings.split_seed)

    @cached_property
    def rows(self) -> Ints:
        """The scene's row of each training point."""
        return np.flatnonzero(~self.held)

    @cached_property
    def scaler(self) -> Scaler | None:
        return Scaler.fitted(self.points.X[self.rows]) if self.scene.settings.standardize else None

    @cached_property
    def X(self) -> Floats:
        return self.as_trained(self.points.X[self.rows] if self.held.any() else self.points.X)

    @cached_property
    def y(self) -> Floats:
        return self.points.y[self.rows]

    @cached_property
    def test(self) -> tuple[Floats, Floats] | None:
        if other := self.scene.test_points:
            return self.as_trained(other.X), other.y
        return (self.as_trained(self.points.X[self.held]), self.points.y[self.held]) if self.held.any() else None

    @cached_property
    def drawn(self) -> Ints:
        """The scene's rows that are in the picture: all of them, or a seeded sample."""
        count = len(self.points.y)
        if count <= limits.DRAWN_POINTS:
            return np.arange(count)
        return np.sort(random_stream(0).permutation(count)[: limits.DRAWN_POINTS])

    def as_trained(self, X: Floats) -> Floats:
        return self.scaler.standard(X) if self.scaler else X

    def as_given(self, Z: Floats) -> Floats:
        return self.scaler.original(Z) if self.scaler else Z

    def original_lines(self, lines: Floats) -> Floats:
        return self.scaler.original_lines(lines) if self.scaler else lines

    def test_mistakes(self, lines: Floats) -> Ints:
        assert self.test
        settings = self.scene.settings
        rule = OnLine.MISTAKE if settings.algorithm is Algorithm.MAX_MARGIN else settings.on_line
        return count_mistakes(lines, *self.test, rule)


@dataclass(frozen=True)
class Trained:
    data: TrainingData
    run: PerceptronRun | MarginRun | SoftRun
    picks_used: int = 0
    inseparable: bool = False  # for a soft margin: the hard one was proved not to exist

    @property
    def ending(self) -> Ending:
        return Ending.INSEPARABLE if self.inseparable else self.run.ending

    @property
    def answer(self) -> Floats:
        """(*w, b) in the points' own units."""
        return np.array(self.data.original_lines(self.run.lines[[self.run.answer]])[0])


def train(scene: Scene) -> Trained:
    data, settings = TrainingData(scene), scene.settings
    if len(set(data.y.tolist())) < 2:
        raise Refusal(_("The training points are all of one class. Hold fewer out for testing, or add some."))
    if settings.algorithm is Algorithm.MAX_MARGIN:
        return _widest(data, settings)
    check_work(data, settings)
    # A point that is held out, or is not there, gets a row that can be no mistake.
    places = {int(row) + 1: place for place, row in enumerate(data.rows)} if settings.picks else {}
    picks = [places.get(point, len(data.y)) for point in settings.picks]
    try:
        return Trained(data, _perceptron(data, picks), len(picks))
    except BadPick as bad:
        # An edit can turn a chosen mistake into a correct point. The picks before it still hold.
        return Trained(data, _perceptron(data, picks[: bad.position]), bad.position)


def _widest(data: TrainingData, settings: Settings) -> Trained:
    """The hard margin if it is asked for and exists. Otherwise the soft one, unless the proof is wanted."""
    try:
        hard = max_margin(data.X, data.y, effort=EFFORT)
    except ValueError:
        raise Refusal(_("The coordinates are too small to work with. Multiply them by a constant.")) from None
    inseparable = hard.ending is Ending.INSEPARABLE
    if settings.proof if inseparable else not settings.C:
        return Trained(data, hard)
    return Trained(data, soft_margin(data.X, data.y, settings.C or 1), inseparable=inseparable)


def check_work(data: TrainingData, settings: Settings) -> None:
    rows, features = data.X.shape
    if settings.budget > (most := min(limits.WORK // (rows * features), limits.PATH // features)):
        message = _("On {rows:,} points with {features:,} features, the limit is {most:,} updates. Lower the budget.")
        raise Refusal(message.format(rows=rows, features=features, most=most))
    if settings.start and len(settings.start) != features + 1:
        message = _("The starting line needs {count} numbers: one weight for each feature, and then b.")
        raise Refusal(message.format(count=features + 1))


def _perceptron(data: TrainingData, picks: list[int]) -> PerceptronRun:
    settings = data.scene.settings
    learner = pocket if settings.algorithm is Algorithm.POCKET else pla
    return learner(
        data.X,
        data.y,
        settings.order,
        settings.rate,
        settings.budget,
        settings.seed,
        start=settings.start or None,
        on_line=settings.on_line,
        picks=picks,
    )
