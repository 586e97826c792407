"""`soft_margin`: the support vector machine, with a price C on each point's slack, and with kernels."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal, overload

import numpy as np
from numpy.typing import ArrayLike

from .. import progress
from ..arrays import Bools, Floats, Ints, points, positive_number, two_class_points
from ..mistakes import count_mistakes, is_mistake, line_scores, signed_points
from ..run import Ending, LinearRun, Run
from .hulls import EFFORT
from .interior import Iterate, interior_steps
from .kernels import Kernel, factor_gram, kernel_for
from .margin import max_margin
from .polishing import NEGLIGIBLE, middle_bias, objective, polish, through_ties, without_negligible

MOST_STEPS, UNRECORDED_STEPS = 150, 10
ON_BOUNDARY = 1e-6  # of y(w·x + b) = 1
CLOSE, CLOSE_ENOUGH = 1e-12, 1e-7  # the duality gap, as a share of the objective
CERTIFIED = 1e-5  # the same for the final check, which must allow for `ON_BOUNDARY`
EPSILON = float(np.finfo(np.float64).eps)


@dataclass(frozen=True, eq=False, repr=False)
class SvmRun(Run):
    """`losses` is the objective ½‖w‖² + C·Σξ at each step."""

    C: float
    alpha: Floats  # (n,) from 0 to C
    slack: Floats  # (n,) ξ = max(0, 1 − y·score)

    @property
    def support(self) -> Ints:
        """Every row on a margin boundary or past it."""
        return np.flatnonzero(self.alpha)


@dataclass(frozen=True, eq=False, repr=False)
class SoftRun(SvmRun, LinearRun):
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
class KernelRun(SvmRun):
    kernel: Kernel
    X: Floats
    lines: Floats  # at each step, a weight for each of `kernel.terms`, and then b

    @property
    def biases(self) -> Floats:
        return self.lines[:, -1]

    def scores(self, X: ArrayLike) -> Floats:
        return np.array(self.scores_at(np.array([self.updates]), points(X, self.X.shape[1]))[0])

    def scores_at(self, steps: Ints, X: Floats) -> Floats:
        return line_scores(self.lines[steps], self.kernel.terms(X, self.X))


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
    (X, y), C = two_class_points(X, y), positive_number(C, "C")
    if kernel == "linear":
        return SoftRun(**_on_features(X, y, C), _X=X, _y=y)
    if kernel not in ("poly", "rbf"):
        raise ValueError(f'kernel must be "linear", "poly" or "rbf", not {kernel!r}')
    inner = kernel_for(X, kernel, gamma, degree)
    solve = _on_features if inner.has_few_features(X.shape[1]) else _on_gram
    return KernelRun(**solve(inner.terms(X, X), y, C), kernel=inner, X=X)


def _on_features(X: Floats, y: Floats, C: float) -> dict[str, Any]:
    centred = X - X.mean(axis=0)
    for lines, losses, alpha in _solutions(X, y, C):
        cleaned, signed = _clean_lines(lines, X), _feasible_multipliers(alpha, y)
        w, of_alpha = cleaned[-1, :-1], np.abs(signed @ centred) + EPSILON * np.abs(signed) @ np.abs(centred)
        lower_bound = np.abs(signed).sum() - of_alpha @ of_alpha / 2
        result = {"losses": losses, "alpha": alpha} | _certify(cleaned, X, y, C, float(w @ w), lower_bound)
        if result["ending"] is Ending.CONVERGED:
            break
    return result


def _on_gram(gram: Floats, y: Floats, C: float) -> dict[str, Any]:
    """With the Gram matrix factored as ΦΦᵀ, the linear soft margin on the rows of Φ solves the kernel's problem."""

    def squared_norm(coefficients: Floats) -> float:
        rounding = EPSILON * np.abs(coefficients) @ np.abs(gram) @ np.abs(coefficients)
        return float(coefficients @ gram @ coefficients + rounding)

    features, to_coefficients = factor_gram(gram)
    lines, losses, alpha = _solve(features, y, C)
    # The kernel's rows times these give the same scores as Φw. α·y would too, but with a steep kernel it loses them.
    lines = _clean_lines(np.column_stack([lines[:, :-1] @ to_coefficients.T, lines[:, -1]]), gram)
    signed = _feasible_multipliers(alpha, y)
    size, lower_bound = squared_norm(lines[-1, :-1]), np.abs(signed).sum() - squared_norm(signed) / 2
    return {"losses": losses, "alpha": alpha} | _certify(lines, gram, y, C, size, lower_bound)


def _certify(lines: Floats, terms: Floats, y: Floats, C: float, size: float, lower_bound: float) -> dict[str, Any]:
    """Check the duality gap of the returned classifier itself, whose ‖w‖² is `size`.

    By weak duality no objective is below Σα − ½‖Σα·y·x‖², so a classifier that meets that bound is optimal.
    Callers widen the gap by their possible rounding error.
    """
    margins = y * line_scores(lines[-1], terms)
    slack = np.where(margins < 1 - ON_BOUNDARY, 1 - margins, 0)
    primal = size / 2 + C * slack.sum()
    ending = Ending.CONVERGED if abs(primal - lower_bound) <= CERTIFIED * primal else Ending.UNDECIDED
    return {"lines": lines, "mistakes": count_mistakes(lines, terms, y), "ending": ending, "C": C, "slack": slack}


def _feasible_multipliers(alpha: Floats, y: Floats) -> Floats:
    """α·y, with the heavier class scaled down so that the sum is 0, as the dual demands."""
    red, green = alpha[y > 0].sum(), alpha[y < 0].sum()
    return np.asarray(alpha * np.where(y > 0, green, -red) / (max(red, green) or 1))


def _solve(X: Floats, y: Floats, C: float) -> tuple[Floats, Floats, Floats]:
    """Each step's (*w, b) and objective, and the last one's α."""
    centre = X.mean(axis=0)
    X = X - centre
    Z = signed_points(X, y)
    path, last = _search(Z, C)
    lines = np.array([step.w for step in path])
    lines[-1] = polish(Z, last.w, C)
    lines[-1, -1] = middle_bias(X, y, lines[-1])
    lines = without_negligible(lines, X)
    losses, beyond = np.array([objective(Z, line, C) for line in lines]), Z @ lines[-1] - 1
    # A steep kernel's objective can be far smaller than C times the rounding of a point on a boundary.
    losses[-1] = lines[-1, :-1] @ lines[-1, :-1] / 2 - C * beyond[beyond < -ON_BOUNDARY].sum()
    # Complementary slackness: α is 0 outside the street, and C inside it.
    alpha = np.select([beyond > ON_BOUNDARY, beyond < -ON_BOUNDARY], [0, C], last.positives[0].clip(max=C))
    lines[:, -1] -= lines[:, :-1] @ centre
    return lines, losses, alpha


def _solutions(X: Floats, y: Floats, C: float) -> Iterator[tuple[Floats, Floats, Floats]]:
    """Candidate solutions: the interior-point method's, and then the hard margin, which is optimal if no α exceeds C.

    On features of very different sizes, as a steep kernel's are, the hard margin's method keeps more digits.
    """
    lines, losses, alpha = _solve(X, y, C)
    yield lines, losses, alpha
    hard = max_margin(X, y, effort=EFFORT)
    if not hard.mistakes[-1] and hard.alpha.max() <= C:
        yield np.vstack([lines, hard.lines[-1]]), np.append(losses, hard.w @ hard.w / 2), hard.alpha


def _search(Z: Floats, C: float) -> tuple[list[Iterate], Iterate]:
    """The steps until the objective has settled, and the best iterate of all.

    Where slack makes up nearly all of the objective, w has not settled by then. So a few more steps go unrecorded.
    """
    steps, path = progress.reporting(interior_steps(Z, C)), []
    # Very near the optimum the equations can become singular. By then the gap says whether that was near enough.
    with (
        suppress(np.linalg.LinAlgError, FloatingPointError),
        np.errstate(over="raise", divide="raise", invalid="raise"),
    ):
        for best in islice(steps, MOST_STEPS):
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


def _clean_lines(lines: Floats, X: Floats) -> Floats:
    """Set each negligible b to 0, and move the last line exactly through the points whose scores are negligible."""
    lines[:, -1] *= np.abs(lines[:, -1]) > NEGLIGIBLE
    lines[-1] = through_ties(lines[-1], X)
    return lines + 0.0
