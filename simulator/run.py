"""What every learner returns: the record of its steps."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Floats, Ints, points
from .mistakes import line_scores


class Ending(StrEnum):
    CONVERGED = "converged"
    OUT_OF_BUDGET = "out_of_budget"  # a separating line exists, but the learner had not reached one
    INSEPARABLE = "inseparable"  # proved by a point that lies in both classes' convex hulls
    UNDECIDED = "undecided"  # the data is too large to check

    @classmethod
    def unfinished(cls, separable: bool | None) -> "Ending":
        """The ending of a run that did not converge. Only a check of the data decides it, never a spent budget."""
        return {True: cls.OUT_OF_BUDGET, False: cls.INSEPARABLE, None: cls.UNDECIDED}[separable]


@dataclass(frozen=True, eq=False, repr=False)
class Run(ABC):
    """A path of T steps. Its arrays have T + 1 rows, with the start at index 0."""

    ending: Ending
    mistakes: Ints
    losses: Floats

    @property
    def updates(self) -> int:
        return len(self.mistakes) - 1

    @property
    def answer(self) -> int:
        """The step whose classifier is the result."""
        return self.updates

    def answers(self, steps: Ints) -> Ints:
        """The same, had the run been stopped at each of these steps."""
        return steps

    @abstractmethod
    def scores_at(self, steps: Ints, X: Floats) -> Floats:
        """(steps, n): the scores of each of these steps' own classifier."""

    @abstractmethod
    def scores(self, X: ArrayLike) -> Floats:
        """The answer's signed score for each row: positive means +1."""


@dataclass(frozen=True, eq=False, repr=False)
class LinearRun(Run):
    """A path of hyperplanes w·x + b = 0."""

    lines: Floats  # (T + 1, d + 1): w and then b at each step

    @property
    def weights(self) -> Floats:
        return self.lines[:, :-1]

    @property
    def biases(self) -> Floats:
        return self.lines[:, -1]

    @property
    def w(self) -> Floats:
        return np.array(self.weights[self.answer])

    @property
    def b(self) -> float:
        return float(self.biases[self.answer])

    @property
    def distance_sums(self) -> Floats:
        """The mistakes' total distance to the hyperplane; NaN where w = 0 and there is none."""
        norms = np.sqrt(np.einsum("ij,ij->i", self.weights, self.weights))  # with no copy of a long path
        return self.losses / np.where(norms > 0, norms, np.nan)

    def scores_at(self, steps: Ints, X: Floats) -> Floats:
        return line_scores(self.lines[steps], X)

    def scores(self, X: ArrayLike) -> Floats:
        return line_scores(self.lines[self.answer], points(X, self.weights.shape[1]))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.ending}, updates={self.updates}, w={self.w.tolist()}, b={self.b})"
