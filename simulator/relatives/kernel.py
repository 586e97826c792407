"""The kernel perceptron: the dual form, with a kernel in place of the inner product."""

from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from .. import progress
from ..arrays import Bools, Floats, Ints, labelled_points, points
from ..dual import dual_steps
from ..exact import DRIFT
from ..mistakes import ROUNDING, SCORES_AT_ONCE, line_scores, measured
from ..orders import Order, one_at_a_time
from ..run import Ending, Run
from ..svm.hulls import share_a_spot
from ..svm.kernels import Kernel, kernel_for
from ..training import update_budget, why_unfinished


@dataclass(frozen=True, eq=False, repr=False)
class KernelPerceptronRun(Run):
    picked: Ints  # (T,) the row whose α each update raised by 1
    kernel: Kernel
    X: Floats
    y: Floats
    order: Order
    seed: int

    @property
    def alpha(self) -> Ints:
        return np.bincount(self.picked, minlength=len(self.y))

    @property
    def b(self) -> float:
        return float(self.alpha @ self.y)

    @property
    def biases(self) -> Floats:
        return np.append(0, self.y[self.picked].cumsum())

    @property
    def raised_to(self) -> Ints:
        """(T + 1,) the α of each update's row after it."""
        order, counts = self.picked.argsort(kind="stable"), np.zeros(self.updates + 1, np.intp)
        counts[order + 1] = np.arange(self.updates) - np.searchsorted(self.picked[order], self.picked[order]) + 1
        return counts

    def signed_alphas(self, steps: Ints) -> tuple[Ints, Floats]:
        """The rows that have been corrected by the last of these steps, and their α·y at each."""
        distinct, place = np.unique(steps, return_inverse=True)
        used, columns = np.unique(self.picked[: distinct[-1]], return_inverse=True)
        raised = np.zeros((len(distinct), len(used)))
        np.add.at(raised, (np.searchsorted(distinct, np.arange(distinct[-1]) + 1), columns), 1)
        return used, raised.cumsum(axis=0)[place] * self.y[used]

    def scores_at(self, steps: Ints, X: Floats) -> Floats:
        """Σ α·y·K(xᵢ, x) + b"""
        used, signed = self.signed_alphas(steps)
        if not len(used):
            return np.zeros((len(steps), len(X)))
        lines = np.column_stack([signed, signed.sum(axis=1)])
        blocks = progress.reporting(np.array_split(X, 1 + len(X) * len(used) // SCORES_AT_ONCE))
        return np.hstack([line_scores(lines, self.kernel(some, self.X[used])) for some in blocks])

    def scores(self, X: ArrayLike) -> Floats:
        return np.array(self.scores_at(np.array([self.updates]), points(X, self.X.shape[1]))[0])


def kernel_perceptron(
    X: ArrayLike,
    y: ArrayLike,
    kernel: str = "poly",
    gamma: float = 1,
    degree: int = 2,
    order: str = "cyclic",
    budget: int | None = None,
    seed: int = 0,
    passes: int | None = None,
) -> KernelPerceptronRun:
    """The kernel is "poly" (gamma·x·z + 1)^degree, or "rbf" exp(−gamma·‖x − z‖²)."""
    X, y = labelled_points(X, y)
    inner, picked = kernel_for(X, kernel, gamma, degree), list[int]()
    budget = update_budget(Order(order), budget, passes, len(y))
    gram, pick = inner(X, X), one_at_a_time(order, len(y), seed)
    noise = DRIFT * ROUNDING * np.maximum(gram.max(axis=0), -gram.min(axis=0))

    def noted_pick(wrong: Bools) -> int:
        picked.append(pick.follow(wrong))
        return picked[-1]

    steps = islice(pick.within_passes(dual_steps(gram, y, 1, noted_pick, noise), passes), budget + 1)
    blocks = (np.array([scores for _alpha, scores in group]) for group in progress.in_groups(steps))
    mistakes, losses = measured((block * (np.abs(block) > noise) for block in blocks), y)
    ending = _why_unfinished(X, y, inner) if mistakes[-1] else Ending.CONVERGED
    rows = np.array(picked[: len(mistakes) - 1], np.intp)
    return KernelPerceptronRun(ending, mistakes, losses, rows, inner, X, y, Order(order), seed)


def _why_unfinished(X: Floats, y: Floats, kernel: Kernel) -> Ending:
    """Whether a hyperplane separates the points in feature space. With RBF one does, if no spot has both classes."""
    if kernel.has_few_features(X.shape[1]):
        return why_unfinished(kernel.features(X), y, bias=True)
    if share_a_spot(X, y):
        return Ending.INSEPARABLE
    return Ending.OUT_OF_BUDGET if kernel.name == "rbf" else Ending.UNDECIDED
