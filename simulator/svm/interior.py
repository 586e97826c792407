"""The soft-margin problem, by a primal-dual interior-point method (Mehrotra's predictor and corrector).

    minimise ½‖w‖² + C·Σξ   subject to   y(w·x + b) = 1 − ξ + surplus,   ξ ≥ 0,   surplus ≥ 0

At the optimum α·surplus = 0 and (C − α)·ξ = 0 for every point (complementary slackness). Each step follows the central
path: it drives those products towards 0 together, while all four factors stay positive.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from .. import progress
from ..arrays import Floats

USUAL_STEPS = 20
ROWS_AT_ONCE = 128


class Iterate(NamedTuple):
    w: Floats  # ending in b
    positives: Floats  # four rows: α, C − α, the surplus and the slack ξ

    @property
    def gap(self) -> float:
        """The duality gap, which bounds how far the objective is from its minimum."""
        return float((self.positives[:2] * self.positives[2:]).sum())

    def towards(self, direction: "Iterate") -> "Iterate":
        """A full step, shortened by the fraction-to-the-boundary rule so that every factor stays positive."""
        length = min(1.0, 0.995 / max(float((-direction.positives / self.positives).max()), 1e-9))
        return Iterate(self.w + length * direction.w, self.positives + length * direction.positives)


def interior_steps(Z: Floats, C: float) -> Iterator[Iterate]:
    """Yield ever better iterates. Each row of Z is y·(x, 1)."""
    now = Iterate(np.zeros(Z.shape[1]), np.outer([C / 2, C / 2, 1, 2], np.ones(len(Z))))
    penalised = np.append(np.ones(Z.shape[1] - 1), 0)  # b is not regularised
    Z = np.asfortranarray(Z)  # With no BLAS, as in a browser, sums over the points are 8 times faster by column.
    for step in count():
        yield now
        alpha, room, surplus, slack = now.positives
        diagonal = 1 / (surplus / alpha + slack / room)
        # The n equations of the points reduce to d + 1, which is what makes many points cheap.
        system = np.diag(penalised) + _weighted_products(Z, diagonal)
        predicted = _newton(Z, now, penalised, diagonal, system, aim=0.0)
        centre = (now.towards(predicted).gap / now.gap) ** 3 * now.gap / (2 * len(Z))
        aim = centre - predicted.positives[:2] * predicted.positives[2:]
        after = now.towards(_newton(Z, now, penalised, diagonal, system, aim))
        if step >= USUAL_STEPS and after.gap > now.gap:  # The corrector can cycle. A plain step to the centre cannot.
            after = now.towards(_newton(Z, now, penalised, diagonal, system, aim=now.gap / (4 * len(Z))))
        now = after


def _weighted_products(Z: Floats, diagonal: Floats) -> Floats:
    """ZᵀDZ, a few rows at a time. It is symmetric, so what is left of each block is copied from above it."""
    products = np.empty((Z.shape[1], Z.shape[1]))
    for start in progress.reporting(range(0, len(products), ROWS_AT_ONCE)):
        rows = slice(start, start + ROWS_AT_ONCE)
        products[rows, :start] = products[:start, rows].T
        products[rows, start:] = (Z.T[rows] * diagonal) @ Z[:, start:]
    return products


def _newton(
    Z: Floats, now: Iterate, penalised: Floats, diagonal: Floats, system: Floats, aim: Floats | float
) -> Iterate:
    """Newton's direction for the KKT conditions, with both complementarity products set to `aim`."""
    alpha, room, surplus, slack = now.positives
    first, second = aim - now.positives[:2] * now.positives[2:]
    wanted = 1 + surplus - slack - Z @ now.w + first / alpha - second / room
    dw = np.linalg.solve(system, Z.T @ (alpha + diagonal * wanted) - penalised * now.w)
    da = diagonal * (wanted - Z @ dw)
    return Iterate(dw, np.array([da, -da, (first - surplus * da) / alpha, (second + slack * da) / room]))
