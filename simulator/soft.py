"""`soft_margin`: the support vector machine, with a price C on each point's slack, and with kernels."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal, overload

import numpy as np
from numpy.typing import ArrayLike

from . import progress
from .arrays import Floats, Ints, both_classes, points, positive, whole
from .interior import Iterate, interior_steps
from .run import Ending, LinearRun, Run

MOST_STEPS = 150
CLOSE, CLOSE_ENOUGH = 1e-12, 1e-7  # the duality gap, as a share of the objective


@dataclass(frozen=True)
class Kernel:
    name: str
    gamma: float
    degree: int

    def __call__(self, A: Floats, B: Floats) -> Floats:
        """The inner product, in the kernel's feature space, of each row of A with each row of B."""
        if self.name == "poly":
            return np.asarray((self.gamma * A @ B.T + 1) ** self.degree)
        A, B = A - B[0], B - B[0]  # Distances are the same, and lose fewer digits, near the origin.
        squared = (A**2).sum(axis=1)[:, None] + (B**2).sum(axis=1) - 2 * A @ B.T
        return np.asarray(np.exp(-self.gamma * np.maximum(squared, 0)))


@dataclass(frozen=True, eq=False, repr=False)
class Supported(Run):
    """`losses` is the objective ½‖w‖² + C·Σξ at each step."""

    C: float
    alpha: Floats  # (n,) from 0 to C
    slack: Floats  # (n,) ξ = max(0, 1 − y·score)

    @property
    def support(self) -> Ints:
        return np.flatnonzero(self.alpha)


@dataclass(frozen=True, eq=False, repr=False)
class SoftRun(Supported, LinearRun):
    @property
    def margin(self) -> float:
        """1/‖w‖, the distance to each margin boundary."""
        return 1 / float(np.linalg.norm(self.w)) if self.w.any() else np.inf


@dataclass(frozen=True, eq=False, repr=False)
class KernelRun(Supported):
    kernel: Kernel
    X: Floats
    coefficients: Floats  # (T + 1, n): α·y
    biases: Floats

    def scores(self, X: ArrayLike) -> Floats:
        return np.array(self.scores_at(np.array([self.updates]), points(X, self.X.shape[1]))[0])

    def scores_at(self, steps: Ints, X: Floats) -> Floats:
        return self.coefficients[steps] @ self.kernel(X, self.X).T + self.biases[steps, None]


@overload
def soft_margin(X: ArrayLike, y: ArrayLike, C: float = 1) -> SoftRun: ...
@overload
def soft_margin(
    X: ArrayLike, y: ArrayLike, C: float, kernel: Literal["poly", "rbf"], gamma: float = 1, degree: int = 2
) -> KernelRun: ...
def soft_margin(
    X: ArrayLike, y: ArrayLike, C: float = 1, kernel: str = "linear", gamma: float = 1, degree: int = 2
) -> SoftRun | KernelRun:
    """Minimise ½‖w‖² + C·Σξ. The kernel is "linear", "poly" (gamma·x·z + 1)^degree, or "rbf" exp(−gamma·‖x − z‖²)."""
    (X, y), C = both_classes(X, y), positive(C, "C")
    if kernel == "linear":
        centre = X.mean(axis=0)
        lines, _alphas, found = _solve(X - centre, y, C)
        lines[:, -1] -= lines[:, :-1] @ centre
        return SoftRun(lines=lines, **found)
    if kernel not in ("poly", "rbf"):
        raise ValueError(f'kernel must be "linear", "poly" or "rbf", not {kernel!r}')
    inner = Kernel(kernel, positive(gamma, "gamma"), whole(degree, "degree", 10))
    with np.errstate(over="ignore"):
        gram = inner(X, X)
    if not gram.max() < 1e100:
        raise ValueError("X must be smaller for this kernel: standardise it")
    # Factor the Gram matrix as ΦΦᵀ. The linear soft margin on the rows of Φ then solves the kernel's problem.
    sizes, directions = np.linalg.eigh(gram)
    real = sizes > 1e-15 * sizes[-1]
    lines, alphas, found = _solve(directions[:, real] * np.sqrt(sizes[real]), y, C)
    return KernelRun(kernel=inner, X=X, coefficients=alphas * y, biases=lines[:, -1], **found)


def _solve(X: Floats, y: Floats, C: float) -> tuple[Floats, Floats, dict[str, Any]]:
    """Each step's (*w, b) and α, and what both kinds of run record."""
    Z = y[:, None] * np.column_stack([X, np.ones(len(X))])
    path: list[Iterate] = []
    facts = []
    # Very near the optimum the equations can become singular. By then the gap says whether that was near enough.
    with (
        suppress(np.linalg.LinAlgError, FloatingPointError),
        np.errstate(over="raise", divide="raise", invalid="raise"),
    ):
        for now in islice(interior_steps(Z, C), MOST_STEPS):
            progress.report()
            margins = Z @ now.w
            objective = now.w[:-1] @ now.w[:-1] / 2 + C * np.maximum(1 - margins, 0).sum()
            path.append(now)
            facts.append((np.count_nonzero(margins <= 0), objective))
            if now.gap <= CLOSE * objective:
                break
    lines, alphas = np.array([step.w for step in path]), np.array([step.positives[0] for step in path])
    mistakes, objectives = np.array(facts).T

    # Complementary slackness: α·surplus = 0 and (C − α)·ξ = 0. Set the smaller factor of each product to 0.
    alpha, room, surplus, slack = path[-1].positives
    alphas[0], alphas[-1] = 0, np.where(alpha < surplus * alpha.max(), 0, np.where(room < slack * C, C, alpha))
    lines[-1, :-1] *= np.abs(lines[-1, :-1]) * np.abs(X).max(axis=0) > 1e-9
    if not ((alphas[-1] > 0) & (alphas[-1] < C)).any():
        lines[-1, -1] = _middle_bias(y - X @ lines[-1, :-1], (alphas[-1] == 0) == (y > 0), lines[-1, -1])
    margins = Z @ lines[-1]
    mistakes[-1] = np.count_nonzero(margins <= 1e-9)
    ending = Ending.CONVERGED if path[-1].gap <= CLOSE_ENOUGH * objectives[-1] else Ending.UNDECIDED
    found = {"ending": ending, "mistakes": mistakes.astype(np.intp), "losses": objectives, "C": C, "alpha": alphas[-1]}
    return lines, alphas, found | {"slack": np.where(alphas[-1] == C, np.maximum(1 - margins, 0), 0)}


def _middle_bias(touching: Floats, is_floor: np.ndarray, b: float) -> float:
    """With no point held on a boundary, a range of b is optimal. Take its middle, as LIBSVM does."""
    if is_floor.all() or not is_floor.any():
        return b
    middle = float(touching[is_floor].max() + touching[~is_floor].min()) / 2
    return middle if abs(middle) > 1e-9 else 0.0


def four_losses(margins: Floats) -> dict[str, Floats]:
    """What each learner charges for a functional margin. The logistic loss is in bits, so that it passes through 1."""
    return {
        "zero_one": (margins <= 0) * 1.0,
        "perceptron": np.maximum(-margins, 0),
        "hinge": np.maximum(1 - margins, 0),
        "logistic": np.logaddexp(0, -margins) / np.log(2),
    }
