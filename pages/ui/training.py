"""From a scene to its run, within the app's limits: hold out, standardise, train."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pages.ui import limits
from pages.ui.limits import Refusal
from pages.ui.locale import _
from pages.ui.scene import Points, Scene
from pages.ui.settings import Algorithm, Settings
from simulator import BadPick, Ending, MarginRun, OnLine, PerceptronRun, SoftRun, max_margin, pla, pocket, soft_margin
from simulator.arrays import Bools, Floats, Ints, random_stream
from simulator.features import Scaler, count_mistakes, held_out
from simulator.hulls import EFFORT


@dataclass(frozen=True, eq=False)
class Course:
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
    course: Course
    run: PerceptronRun | MarginRun | SoftRun
    picks_used: int = 0
    inseparable: bool = False  # for a soft margin: the hard one was proved not to exist

    @property
    def ending(self) -> Ending:
        return Ending.INSEPARABLE if self.inseparable else self.run.ending

    @property
    def answer(self) -> Floats:
        """(*w, b) in the points' own units."""
        return np.array(self.course.original_lines(self.run.lines[[self.run.answer]])[0])


def train(scene: Scene) -> Trained:
    course, settings = Course(scene), scene.settings
    if len(set(course.y.tolist())) < 2:
        raise Refusal(_("The training points are all of one class. Hold fewer out for testing, or add some."))
    if settings.algorithm is Algorithm.MAX_MARGIN:
        return _widest(course, settings)
    check_work(course, settings)
    # A point that is held out, or is not there, gets a row that can be no mistake.
    places = {int(row) + 1: place for place, row in enumerate(course.rows)} if settings.picks else {}
    picks = [places.get(point, len(course.y)) for point in settings.picks]
    try:
        return Trained(course, _perceptron(course, picks), len(picks))
    except BadPick as bad:
        # An edit can turn a chosen mistake into a correct point. The picks before it still hold.
        return Trained(course, _perceptron(course, picks[: bad.position]), bad.position)


def _widest(course: Course, settings: Settings) -> Trained:
    """The hard margin if it is asked for and exists. Otherwise the soft one, unless the proof is wanted."""
    try:
        hard = max_margin(course.X, course.y, effort=EFFORT)
    except ValueError:
        raise Refusal(_("The coordinates are too small to work with. Multiply them by a constant.")) from None
    inseparable = hard.ending is Ending.INSEPARABLE
    if settings.proof if inseparable else not settings.C:
        return Trained(course, hard)
    return Trained(course, soft_margin(course.X, course.y, settings.C or 1), inseparable=inseparable)


def check_work(course: Course, settings: Settings) -> None:
    rows, features = course.X.shape
    if settings.budget > (most := min(limits.WORK // (rows * features), limits.PATH // features)):
        message = _("On {rows:,} points with {features:,} features, the limit is {most:,} updates. Lower the budget.")
        raise Refusal(message.format(rows=rows, features=features, most=most))
    if settings.start and len(settings.start) != features + 1:
        message = _("The starting line needs {count} numbers: one weight for each feature, and then b.")
        raise Refusal(message.format(count=features + 1))


def _perceptron(course: Course, picks: list[int]) -> PerceptronRun:
    settings = course.scene.settings
    learner = pocket if settings.algorithm is Algorithm.POCKET else pla
    return learner(
        course.X,
        course.y,
        settings.order,
        settings.rate,
        settings.budget,
        settings.seed,
        start=settings.start or None,
        on_line=settings.on_line,
        picks=picks,
    )
