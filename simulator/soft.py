"""`soft_margin`: the support vector machine, with a price C on each point's slack, and with kernels."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal, overload

import numpy as np
from numpy.typing import ArrayLike

from . import progress
from .arrays import Bools, Floats, Ints, both_classes, points, positive, whole
from .interior import Iterate, interior_steps
from .mistakes import count_mistakes, is_mistake, line_scores, signed_points
from .polishing import NEGLIGIBLE, middle_bias, objective, polished, through_ties, without_negligible
from .run import Ending, LinearRun, Run

MOST_STEPS, UNRECORDED_STEPS = 150, 10
ON_BOUNDARY = 1e-6  # of y(w·x + b) = 1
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
        """Every row on a margin boundary or past it."""
        return np.flatnonzero(self.alpha)


@dataclass(frozen=True, eq=False, repr=False)
class SoftRun(Supported, LinearRun):
    _X: Floats
    _y: Floats

    def wrong(self, steps: Ints, rows: Ints | slice = slice(None)) -> Bools:
        """Which rows are mistakes at each of these steps."""
        return is_mistake(line_scores(self.lines[steps], self._X[rows]), self._y[rows])

    @property
    def margin(self) -> float:
        """1/‖w‖, the distance to each margin boundary."""
        return 1 / float(np.linalg.norm(self.w)) if self.w.any() else np.inf


@dataclass(frozen=True, eq=False, repr=False)
class KernelRun(Supported):
    kernel: Kernel
    X: Floats
    lines: Floats  # (T + 1, n + 1): a coefficient for each row of X, which acts as α·y does, and then b

    @property
    def biases(self) -> Floats:
        return self.lines[:, -1]

    def scores(self, X: ArrayLike) -> Floats:
        return np.array(self.scores_at(np.array([self.updates]), points(X, self.X.shape[1]))[0])

    def scores_at(self, steps: Ints, X: Floats) -> Floats:
        return line_scores(self.lines[steps], self.kernel(X, self.X))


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
        lines, found = _solve(X - centre, y, C)
        lines[:, -1] -= lines[:, :-1] @ centre
        return SoftRun(**_classifiers(lines, X, y), **found, _X=X, _y=y)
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
    roots, directions = np.sqrt(sizes[real]), directions[:, real]
    lines, found = _solve(directions * roots, y, C)
    # The kernel's rows times these give the same scores as Φw. α·y would too, but with a steep kernel it loses them.
    lines = np.column_stack([lines[:, :-1] / roots @ directions.T, lines[:, -1]])
    return KernelRun(**_classifiers(lines, gram, y), **found, kernel=inner, X=X)


def _solve(X: Floats, y: Floats, C: float) -> tuple[Floats, dict[str, Any]]:
    """Each step's (*w, b), and what both kinds of run record."""
    Z = signed_points(X, y)
    path, last = _search(Z, C)
    lines = np.array([step.w for step in path])
    lines[-1] = polished(Z, last.w, C)
    lines[-1, -1] = middle_bias(X, y, lines[-1])
    lines = without_negligible(lines, X)
    losses, beyond = np.array([objective(Z, line, C) for line in lines]), Z @ lines[-1] - 1
    # Complementary slackness: α is 0 outside the street, and C inside it.
    alpha = np.select([beyond > ON_BOUNDARY, beyond < -ON_BOUNDARY], [0, C], last.positives[0].clip(max=C))
    ending = Ending.CONVERGED if last.gap <= CLOSE_ENOUGH * losses[-1] else Ending.UNDECIDED
    slack = np.where(beyond < -ON_BOUNDARY, -beyond, 0)
    return lines, {"ending": ending, "losses": losses, "C": C, "alpha": alpha, "slack": slack}


def _search(Z: Floats, C: float) -> tuple[list[Iterate], Iterate]:
    """The steps until the objective has settled, and the best iterate of all.

    Where slack makes up nearly all of the objective, w has not settled by then. So a few more steps go unrecorded.
    """
    steps, path = interior_steps(Z, C), []
    # Very near the optimum the equations can become singular. By then the gap says whether that was near enough.
    with (
        suppress(np.linalg.LinAlgError, FloatingPointError),
        np.errstate(over="raise", divide="raise", invalid="raise"),
    ):
        for best in islice(steps, MOST_STEPS):
            progress.report()
            path.append(best)
            if best.gap <= CLOSE * objective(Z, best.w, C):
                break
        for _ in range(UNRECORDED_STEPS):
            if best.gap <= CLOSE_ENOUGH * (best.w[:-1] @ best.w[:-1]) or not _is_better(Z, C, now := next(steps), best):
                break
            best = now
    return path, best


def _is_better(Z: Floats, C: float, new: Iterate, old: Iterate) -> bool:
    return new.gap < old.gap and objective(Z, new.w, C) <= objective(Z, old.w, C) * (1 + CLOSE_ENOUGH)


def _classifiers(lines: Floats, X: Floats, y: Floats) -> dict[str, Any]:
    """The lines as a run keeps them, and the mistakes that those very lines make."""
    lines[:, -1] *= np.abs(lines[:, -1]) > NEGLIGIBLE
    lines[-1] = through_ties(lines[-1], X)
    return {"lines": lines + 0.0, "mistakes": count_mistakes(lines, X, y)}
