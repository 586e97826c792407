"""Logistic regression: P(y = +1 | x) = σ(w·x + b), fitted by gradient descent or by Newton's method.

Each row of Z is z = y·(x, 1), so w ends in b. The loss L is the mean of log(1 + exp(−z·w)).
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from . import progress
from .arrays import Floats, Ints, positive_number, two_class_points, whole_number
from .equations import is_well_conditioned, solve, whitened
from .features import Scaler
from .mistakes import ROUNDING, count_mistakes, in_blocks, line_scores, signed_points, without_noise
from .run import Ending, LinearRun
from .sparse import for_products
from .svm.hulls import separable
from .svm.polishing import without_negligible

FLAT = 1e-12  # the smallest ratio of the Hessian's eigenvalues that rounding does not hide
STEERED = 1e-9  # Below this ratio, rounding shows in the digits of Newton's step.
LEVEL = 1e-8  # A slope or a step that is this small, for the features' size, ends the descent.
NEAR = 1e-3  # If Newton's step moves no score by this much, the loss is within its square of the minimum.
BUDGETS = {"newton": 50, "gradient": 1000}
MOST_NEWTON_STEPS = 500


def sigmoid(scores: Floats) -> Floats:
    with np.errstate(over="ignore"):  # 1 / ∞ is 0, which is right.
        return np.asarray(1 / (1 + np.exp(-scores)))


def mean_loss(margins: Floats) -> Floats:
    """The mean of log(1 + exp(−m)), in a form that cannot overflow."""
    return np.asarray((np.log1p(np.exp(-np.abs(margins))) - np.minimum(margins, 0)).mean(axis=-1))


def gradient(Z: Floats, margins: Floats) -> Floats:
    """∇L. Each point pulls by the probability that is given to its wrong class."""
    return np.asarray(sigmoid(-margins) @ Z / -len(Z))


def hessian(Z: Floats, margins: Floats) -> Floats:
    """H, the mean of σ(m)·σ(−m)·z·zᵀ."""
    weighted = Z.T * np.sqrt(sigmoid(margins) * sigmoid(-margins))
    return np.asarray(weighted @ weighted.T / len(Z))


def gradient_steps(Z: Floats, rate: float) -> Iterator[Floats]:
    """Yield w until the loss is level."""
    w, level = np.zeros(Z.shape[1]), LEVEL * np.abs(Z).max(axis=0)
    while True:
        yield w
        slope = gradient(Z, Z @ w)
        if not np.count_nonzero(np.abs(slope) > level):
            return
        w = w - rate * slope  # the update: w ← w − η·∇L


def safe_rate(X: Floats) -> float:
    """An η up to which no step raises the loss: 2 over a bound on its curvature, ¼ of the mean ‖(x, 1)‖²."""
    return float(8 / ((X**2).sum(axis=1).mean() + 1))


def newton_steps(Z: Floats) -> Iterator[tuple[Floats, float]]:
    """Yield w until it stops moving, with the share of Newton's step that led to it."""
    w, rate, loss = np.zeros(Z.shape[1]), 1.0, np.log(2)
    while True:
        yield w, rate
        margins = Z @ w
        H = hessian(Z, margins)
        step = solve(H, gradient(Z, margins))
        if np.abs(Z @ step).max() < LEVEL:
            return
        if margins.min() > 0 and np.linalg.cond(H, -2) < STEERED:
            return  # Separated points have no minimum, and from here rounding would steer.
        rate, before = 1.0, loss
        while (loss := mean_loss(Z @ (w - rate * step))) > before * (1 + 1e-12):
            rate /= 2
        w = w - rate * step  # the update: w ← w − η·H⁻¹∇L


@dataclass(frozen=True, eq=False, repr=False)
class LogisticRun(LinearRun):
    """`losses` is the mean loss. It has converged only at a minimum, and separable points have none."""

    rates: Floats  # (T,) each update's η. Newton's is 1, halved for as long as the loss would rise.
    is_level: bool  # whether it stopped by itself. Without a minimum, that is where the slope became too small to see.
    _Z: Floats

    @property
    def rises(self) -> Ints:
        """The updates that raised the loss, because η is too large."""
        return np.flatnonzero(self.losses[1:] > self.losses[:-1] * (1 + 1e-9)) + 1

    def gradients(self, steps: Ints) -> Floats:
        """∇L at each of these steps' lines."""
        Z, sizes = self._Z, np.abs(self._Z)
        blocks = (some @ for_products(Z.T, len(some)) for some in in_blocks(self.lines[steps], Z))
        # Far from the line every pull is tiny, so a tiny sum is rounding only if it is small beside its own terms.
        return np.concatenate([without_noise(gradient(Z, margins), -gradient(sizes, margins)) for margins in blocks])

    def directions(self, steps: Ints) -> Floats:
        """What the update into each of these steps took η times of: ∇L, or Newton's H⁻¹∇L. It is 0 at the start."""
        before, after = self.lines[np.maximum(steps - 1, 0)], self.lines[steps]
        return np.asarray(without_noise(before - after, np.abs(before)) / np.append(1, self.rates)[steps, None])


def logistic(
    X: ArrayLike, y: ArrayLike, budget: int | None = None, method: str = "newton", rate: float = 1
) -> LogisticRun:
    """From zero, by the method "newton" (50 updates at most, by default) or "gradient" (1,000), whose η is `rate`."""
    X, y = two_class_points(X, y)
    X = np.asfortranarray(X)  # Most of what follows goes feature by feature.
    if method not in BUDGETS:
        raise ValueError(f'method must be "newton" or "gradient", not {method!r}')
    most = MOST_NEWTON_STEPS if method == "newton" else np.inf
    budget, rate = (
        BUDGETS[method] if budget is None else whole_number(budget, "budget", most),
        positive_number(rate, "rate"),
    )
    return _by_newton(X, y, budget) if method == "newton" else _by_gradient(X, y, budget, rate)


def _by_gradient(X: Floats, y: Floats, budget: int, rate: float) -> LogisticRun:
    Z = signed_points(X, y)
    path = np.array(list(islice(progress.reporting(gradient_steps(for_products(Z), rate)), budget + 2)))
    is_level, path = len(path) <= budget + 1, path[: budget + 1]
    lines = without_noise(path, rate * np.abs(Z).mean(axis=0))
    blocks = (y * line_scores(some, X) for some in in_blocks(lines, X))
    mistakes, losses = map(np.concatenate, zip(*(((m <= 0).sum(axis=1), mean_loss(m)) for m in blocks), strict=True))
    converged = is_level and (_is_at_a_minimum(Z, path[-1]) or _is_least(losses[-1], X, y))
    ending = Ending.CONVERGED if converged else _why_unfinished(X, y, Z @ path[-1])
    return LogisticRun(ending, mistakes, losses, lines, np.full(len(path) - 1, rate), is_level, Z)


def _is_at_a_minimum(Z: Floats, w: Floats) -> bool:
    """Where there is no minimum, Newton's step always moves some score by 1 or more. So a short one proves it near."""
    H = hessian(Z, margins := Z @ w)
    return is_well_conditioned(H) and bool(np.abs(Z @ solve(H, gradient(Z, margins))).max() < NEAR)


def _is_least(loss: float, X: Floats, y: Floats) -> bool:
    """The loss is also level in a long valley, and near a bound that it never reaches. Newton's method can tell."""
    best = _by_newton(X, y, MOST_NEWTON_STEPS)
    return best.ending is Ending.CONVERGED and bool(loss < best.losses[-1] + 1e-6)


def _by_newton(X: Floats, y: Floats, budget: int) -> LogisticRun:
    scaler = Scaler.fitted(X)  # Newton's method is affine invariant, and standardising improves the conditioning.
    # Whitening improves it further where features are nearly collinear.
    Z, sizes, to_standard = whitened(signed_points(scaler.standard(X), y))
    steps = list(islice(progress.reporting(newton_steps(Z)), budget + 2))
    is_level, (path, rates) = len(steps) <= budget + 1, map(np.array, zip(*steps[: budget + 1], strict=True))
    margins, lines = path @ Z.T, without_negligible(scaler.original_lines(path @ to_standard), X)
    # Steps also stop under quasi-complete separation, where the loss goes flat. A true minimum has a regular Hessian.
    flat = FLAT + 10 * ROUNDING * sizes[0] / sizes[-1]
    converged = is_level and margins[-1].min() <= 0 and np.linalg.cond(hessian(Z, margins[-1]), -2) > flat
    ending = Ending.CONVERGED if converged else _why_unfinished(X, y, margins[-1])
    mistakes = count_mistakes(lines, X, y)
    return LogisticRun(ending, mistakes, mean_loss(margins), lines, rates[1:], is_level, signed_points(X, y))


def _why_unfinished(X: Floats, y: Floats, margins: Floats) -> Ending:
    return Ending.unfinished(True if (margins > 1).all() else separable(X, y))
