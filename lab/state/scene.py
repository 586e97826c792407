"""A scene is what a learner is given: points, and the settings of its training."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated

import numpy as np

from lab import limits
from lab.limits import Refusal
from lab.locale import N_, _
from lab.numerals import number
from lab.resources import jobs
from lab.state.encoding import fitted_on, product_names
from lab.state.parameters import (
    BUDGETS,
    HeldOut,
    ListOf,
    OneOf,
    OrNone,
    Parameters,
    PointNumbers,
    Range,
    Rate,
    Seed,
    SplitSeed,
    Switch,
)
from lab.state.points import Points
from simulator import OnLine, Order
from simulator.arrays import Bools, Floats, Ints, random_stream
from simulator.conventions import Convention
from simulator.features import Scaler, count_monomials, holdout_mask, polynomial
from simulator.mistakes import count_mistakes
from simulator.training import BUDGET

COST_OF_A_PRODUCT = 30  # Making one takes about as long as this many multiplications.
LARGEST_TO_STANDARDISE = 1e45
PASSES = Range(N_("Budget of passes"), int, 1, limits.UPDATES)
WEIGHTS = Range(N_("Starting line: w, then b"), float, -limits.COORDINATE, limits.COORDINATE)


@dataclass(frozen=True)
class Scene(Parameters):
    points: Points = field(default_factory=Points)
    test: Points | None = None  # from a second file
    order: Annotated[Order, OneOf(Order)] = Order.CYCLIC
    rate: Rate = 1.0
    budget: Annotated[int | None, OrNone(BUDGETS)] = None  # None leaves it to the passes, or else to the usual budget
    passes: Annotated[int | None, OrNone(PASSES)] = None
    seed: Seed = 0
    on_line: Annotated[OnLine, OneOf(OnLine)] = OnLine.MISTAKE
    start: Annotated[tuple[float, ...], ListOf(WEIGHTS)] = ()  # (*w, b); empty for zero
    picks: PointNumbers = ()
    through_origin: Switch = False  # PLA and pocket then keep b at 0.
    x0: Annotated[float, Range(N_("Constant feature x₀"), float, -1e6, 1e6)] = 1.0
    exact: Switch = True  # False lets rounding decide a tie, as it does in scikit-learn.
    standardize: Switch = False
    holdout: HeldOut = 0.0
    split_seed: SplitSeed = 0
    C: Annotated[float, Range(N_("Price of slack C"), float, 0, 1e6)] = 0.0  # 0 asks for the hard margin
    proof: Switch = False  # Where there is no hard margin, show why, and not the soft one.
    # Of the polynomial features, or of the kernel. None is 1 for features and 2 for a kernel.
    degree: Annotated[int | None, OrNone(Range(N_("Degree"), int, 1, limits.DEGREE))] = None
    kernel: Annotated[str, OneOf(["poly", "rbf"])] = "poly"
    gamma: Annotated[float, Range("gamma", float, 1e-6, 1e6)] = 1.0
    method: Annotated[str, OneOf(["newton", "gradient"])] = "newton"  # of logistic regression
    least_squares_start: Switch = False  # in place of `start`
    by_example: Switch = False  # A step is then one visit, even if it changes nothing.
    folds: Annotated[int | None, OrNone(Range(N_("Folds"), int, 2, limits.FOLDS))] = None
    confusion: Switch = False  # whether the confusion matrix stands beside the picture

    @property
    def budget_without_passes(self) -> int:
        return BUDGET if self.budget is None else self.budget

    @property
    def convention(self) -> Convention:
        how = self.order, self.on_line, not self.through_origin, self.x0, self.rate, self.start or None
        return Convention(*how, self.passes, self.budget, self.exact)


@dataclass(frozen=True, eq=False)
class TrainingData:
    """A scene's points as the learner gets them."""

    scene: Scene

    @cached_property
    def points(self) -> Points:
        """All of the scene's rows, with no word or category that only the held-out ones have."""
        return fitted_on(self.scene.points, self.rows) if self.holdout_share else self.scene.points

    @property
    def holdout_share(self) -> float:
        """A test file makes it needless to hold points out."""
        return 0 if self.scene.test else self.scene.holdout

    @property
    def key(self) -> Hashable:
        """All that X and y are made from, for keys in the cache."""
        scene, points = self.scene, self.scene.points
        powers = self.degree > 1 and (self.degree, scene.exact)
        return points.digest, points.one_hot, self.holdout_share, scene.split_seed, scene.standardize, powers

    @property
    def degree(self) -> int:
        return self.scene.degree or 1

    @cached_property
    def dimension(self) -> int:
        """How many features the learner gets."""
        if self.degree > 1:
            self.check_degree()
        return count_monomials(self.points.dimension, self.degree)

    @property
    def names(self) -> tuple[str, ...]:
        """Those features' names; empty for x⁽¹⁾, x⁽²⁾, …"""
        if self.degree == 1:
            return self.points.features
        self.check_degree()
        return product_names(self.points, self.degree)

    @cached_property
    def is_test(self) -> Bools:
        """Which of the scene's points are kept for testing."""
        return holdout_mask(len(self.scene.points.y), self.holdout_share, self.scene.split_seed)

    @cached_property
    def rows(self) -> Ints:
        """The scene's row of each training point."""
        return np.flatnonzero(~self.is_test)

    @cached_property
    def scaler(self) -> Scaler | None:
        return Scaler.fitted(self.to_features(self.points.X[self.rows])) if self.scene.standardize else None

    @cached_property
    def X(self) -> Floats:
        return self.to_training_units(self.points.X[self.rows] if self.is_test.any() else self.points.X)

    @cached_property
    def y(self) -> Floats:
        return self.points.y[self.rows]

    @cached_property
    def test(self) -> tuple[Floats, Floats] | None:
        if other := self.scene.test:
            return self.to_training_units(other.X), other.y
        return (
            (self.to_training_units(self.points.X[self.is_test]), self.points.y[self.is_test])
            if self.is_test.any()
            else None
        )

    @cached_property
    def drawn(self) -> Ints:
        """The scene's rows that are in the picture: all of them, or a seeded sample."""
        count = len(self.points.y)
        if count <= limits.DRAWN_POINTS:
            return np.arange(count)
        return np.sort(random_stream(0).permutation(count)[: limits.DRAWN_POINTS])

    def to_features(self, X: Floats) -> Floats:
        if self.degree == 1:
            return X
        jobs.defer_if_heavy(COST_OF_A_PRODUCT * len(X) * self.dimension)
        return polynomial(X, self.degree, self.scene.exact)

    def check_degree(self) -> None:
        """Refuse polynomial features that would be past a limit, before any is made."""
        degree, features = self.degree, count_monomials(self.points.dimension, self.degree)
        both = [points.X for points in (self.points, self.scene.test) if points]
        if features > limits.FEATURES:
            message = _("Degree {degree} would make {count:,} features, and the limit is {most:,}. Lower the degree.")
            raise Refusal(message.format(degree=degree, count=features, most=limits.FEATURES))
        if (cells := features * max(map(len, both))) > limits.CELLS:
            message = _(
                "Degree {degree} would make {count:,} cells (rows × features), and the limit is {most:,}. "
                "Lower the degree."
            )
            raise Refusal(message.format(degree=degree, count=cells, most=limits.CELLS))
        largest = max(float(np.abs(X).max(initial=0)) for X in both) ** degree
        if largest > (most := LARGEST_TO_STANDARDISE if self.scene.standardize else limits.COORDINATE):
            message = (
                _("Degree {degree} would make numbers past the limit of ±{most}. Lower the degree.")
                if largest > LARGEST_TO_STANDARDISE
                else _("Degree {degree} would make numbers past the limit of ±{most}. Lower it, or standardise.")
            )
            raise Refusal(message.format(degree=degree, most=number(most)))

    def to_training_units(self, X: Floats) -> Floats:
        """From rows like the scene's points to rows like `X`."""
        return self.scaler.standard(self.to_features(X)) if self.scaler else self.to_features(X)

    def to_original_units(self, Z: Floats) -> Floats:
        return self.scaler.original(Z) if self.scaler else Z

    def original_lines(self, lines: Floats) -> Floats:
        return self.scaler.original_lines(lines) if self.scaler else lines

    def test_mistakes(self, lines: Floats) -> Ints:
        assert self.test
        distinct, place = np.unique(lines, axis=0, return_inverse=True)  # A pocket holds one line for many steps.
        return count_mistakes(distinct, *self.test, self.scene.on_line)[place.ravel()]
