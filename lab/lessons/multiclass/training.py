"""Points of several classes as the learner gets them, and its run on them. The command line shares this."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np

from lab.learners.perceptron_runs import COST_OF_AN_UPDATE, budget_of, check_work
from lab.limits import Refusal
from lab.locale import _
from lab.resources.cache import remembered
from lab.state.scene import TrainingData
from simulator import MulticlassRun, multiclass
from simulator.arrays import Floats, Ints


@dataclass(frozen=True, eq=False)
class ClassData(TrainingData):
    """The scene's own labels are not used. A class is its place among `class_names`."""

    classes: Ints  # of every row of the scene's points
    class_names: list[str]
    test_classes: Ints  # and of its test file's

    @cached_property
    def labels(self) -> Ints:
        """The training points' classes."""
        return self.classes[self.rows]

    @cached_property
    def unseen(self) -> tuple[Floats, Ints] | None:
        """The test points, with their classes."""
        return self.test and (self.test[0], self.test_classes if self.scene.test else self.classes[self.is_test])

    @property
    def run_key(self) -> tuple[object, ...]:
        scene = self.scene
        return self.key, self.classes.tobytes(), scene.order, budget_of(self), scene.seed, scene.passes

    def check(self) -> None:
        if not len(self.classes):
            raise Refusal(_("Click the plane to place points of two or more classes, or choose a data set."))
        if not np.ptp(self.classes):
            raise Refusal(_("Now choose another brush and place a point. It takes two classes or more."))
        if not len(self.labels) or not np.ptp(self.labels):
            raise Refusal(_("The training points are all of one class. Hold fewer out for testing, or add some."))
        check_work(self)


@dataclass(frozen=True, eq=False)
class TrainedClasses:
    data: ClassData
    run: MulticlassRun

    @property
    def names(self) -> list[str]:
        """Of the classes that have a w, which are those that the training points have."""
        return [self.data.class_names[place] for place in self.run.classes]

    @cached_property
    def test_mistakes(self) -> Ints:
        """At each step."""
        unseen = self.data.unseen
        assert unseen
        test = self.data.scene.test
        key = "test mistakes", self.data.run_key, test and test.digest, unseen[1].tobytes()
        cost = self.run.updates * (unseen[0].size + COST_OF_AN_UPDATE)
        return remembered(key, lambda: self.run.mistakes_on(*unseen), cost)

    def predicted(self, X: Floats, steps: Ints) -> Ints:
        """(steps, n): the class of each of these rows, in training units, at each step of a window."""
        places = islice(self.run.predictions(X, int(steps[0])), len(steps))
        return np.asarray(self.run.classes[np.array([*places])])

    def in_original_units(self, lines: Floats) -> Floats:
        return self.data.original_lines(lines.reshape(-1, lines.shape[-1])).reshape(lines.shape)


def train(data: ClassData) -> TrainedClasses:
    data.check()
    scene = data.scene

    def make() -> MulticlassRun:
        return multiclass(data.X, data.labels, scene.order, budget_of(data), scene.seed, scene.passes)

    cost = budget_of(data) * (2 * len(data.labels) * data.dimension + COST_OF_AN_UPDATE)
    return TrainedClasses(data, remembered((multiclass, data.run_key), make, cost))
