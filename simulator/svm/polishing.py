"""The soft margin's last step. An interior-point method only approaches the optimum; polishing solves for it.

Without it a best w of 0 would be 1e-6, and a point that belongs on the line would be on one side of it by chance.
"""

import numpy as np

from .. import progress
from ..arrays import Bools, Floats

NEGLIGIBLE = 1e-9  # of a score, in the soft margin's own unit: the margin boundaries are at ±1
NEAR_BOUNDARY = (1e-4, 1e-6, 1e-8)


def objective(Z: Floats, w: Floats, C: float) -> float:
    """½‖w‖² + C·Σξ. Each row of Z is y·(x, 1), and w ends in b."""
    return float(w[:-1] @ w[:-1] / 2 + C * np.maximum(1 - Z @ w, 0).sum())


def polish(Z: Floats, w: Floats, C: float) -> Floats:
    """Guess the active set from w, and solve for it exactly. Return w itself if no guess does as well."""
    beyond = Z @ w - 1
    for near in progress.reporting(NEAR_BOUNDARY):
        on, inside = np.abs(beyond) <= near, beyond < -near
        better = _solve_active_set(Z, w, C, on, inside)
        after = Z @ better - 1
        keeps_sides = (np.abs(after[on]) < NEGLIGIBLE).all() and (after * beyond > 0)[~on].all()
        if keeps_sides and objective(Z, better, C) <= objective(Z, w, C) * (1 + NEGLIGIBLE):
            return better
    return w


def _solve_active_set(Z: Floats, w: Floats, C: float, on: Bools, inside: Bools) -> Floats:
    """Minimise ½‖w‖² + C·Σ(1 − z·w) over the points inside the street, subject to z·w = 1 for those on a boundary."""
    pull = C * Z[inside].sum(axis=0)
    if not on.any():
        return np.append(pull[:-1], w[-1])
    w = w + np.linalg.lstsq(Z[on], 1 - Z[on] @ w)[0]
    _, sizes, directions = np.linalg.svd(np.linalg.qr(Z[on], mode="r"))
    free = directions[np.count_nonzero(sizes > 1e-12 * sizes[0]) :]  # the null space of the active constraints
    gradient = np.append(w[:-1], 0) - pull
    return np.asarray(w - np.linalg.lstsq(free[:, :-1] @ free[:, :-1].T, free @ gradient)[0] @ free)


def middle_bias(X: Floats, y: Floats, line: Floats) -> float:
    """For a given w the slack is least over a range of b, often one value. Take its middle, as LIBSVM does."""
    touching = np.sort(y - X @ line[:-1])  # the b that would put each point on its boundary
    reds = int((y > 0).sum())  # The slack's slope in b starts at −reds, and rises by 1 at each of those.
    return float(touching[reds - 1 : reds + 1].mean())


def without_negligible(lines: Floats, X: Floats) -> Floats:
    """Set to 0 each weight, and b, if it moves no score by more than the solver's accuracy."""
    return np.where(np.abs(lines) * np.append(np.abs(X).max(axis=0), 1) > NEGLIGIBLE, lines, 0.0)


def through_ties(line: Floats, X: Floats) -> Floats:
    """Move the line exactly through the points whose scores are negligible. Entries that are 0 stay 0."""
    scores, moving = X @ line[:-1] + line[-1], line != 0
    ties = np.abs(scores) <= NEGLIGIBLE
    rows = np.column_stack([X[ties], np.ones(ties.sum())]) * moving
    return np.asarray(line - moving * np.linalg.lstsq(rows, scores[ties], rcond=NEGLIGIBLE)[0]) if ties.any() else line
