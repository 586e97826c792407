"""Novikoff's theorem, measured: from a zero start with η = 1, PLA makes at most (R/γ)² updates."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Ints, labelled_points
from ..mistakes import signed_points
from ..orders import Order
from ..run import Ending
from ..svm.hulls import EFFORT
from ..svm.margin import max_margin
from ..training import PerceptronRun


@dataclass(frozen=True, eq=False)
class Bound:
    """All of it is about ŵ = (w, b) and x̂ = (x, 1). So γ is not the geometric margin, unless there is no bias."""

    radius: float  # R = max ‖x̂‖
    gamma: float  # the least y·ŵ*·x̂; 0 if no line separates the points
    best: Floats  # ŵ*, the unit vector with the largest γ

    @property
    def updates(self) -> float:
        return (self.radius / self.gamma) ** 2 if self.gamma else np.inf

    def measure(self, lines: Floats) -> tuple[Floats, Floats, Floats]:
        """For each ŵ: ŵ·ŵ*, ‖ŵ‖², and the cosine between them (NaN at ŵ = 0). With no bias, b is left out."""
        lines = lines[:, : len(self.best)]
        along, squared = lines @ self.best, (lines**2).sum(axis=1)
        return along, squared, along / np.sqrt(np.where(squared > 0, squared, np.nan))

    def guarantees(self, steps: Ints) -> tuple[Floats, Floats, Floats]:
        """The proof's bounds on those three after t updates: at least tγ, at most tR², at least √t·γ/R."""
        t = steps.astype(float)
        return t * self.gamma, t * self.radius**2, np.sqrt(t) * self.gamma / self.radius


def novikoff(X: ArrayLike, y: ArrayLike, bias: bool = True) -> Bound:
    """With no bias the line passes through the origin, and R and γ are measured without the constant 1."""
    Z = signed_points(*labelled_points(X, y), bias)
    # The widest street between the rows and their mirror images passes through the origin, as ŵ* must.
    widest = max_margin(np.vstack([Z, -Z]), np.repeat([1, -1], len(Z)), effort=EFFORT)
    gamma = widest.margin if widest.ending is Ending.CONVERGED else 0.0
    return Bound(float(np.linalg.norm(Z, axis=1).max()), gamma, widest.w * gamma)


def find_cycle(run: PerceptronRun, order: Order) -> tuple[int, int] | None:
    """The first two steps from which PLA does the same thing for ever, if the run has them."""
    if order in (Order.RANDOM, Order.RESHUFFLED):  # Chance has a say at every turn.
        return None
    seen: dict[tuple[float, ...], int] = {}
    # The same line and the same next pick: the order then goes on from the same place too.
    for t, state in enumerate(map(tuple, np.column_stack([run.lines[:-1], run.picked]).tolist())):
        if state in seen:
            return seen[state], t
        seen[state] = t
    return None


def with_gap(X: Floats, y: Floats, shares: Floats, bias: bool = True) -> list[Floats]:
    """For each share, the classes slid towards each other until that share of their margin is left."""
    widest = max_margin(X, y) if bias else max_margin(np.vstack([X, -X]), np.append(y, -y))
    inward = np.outer(y, widest.w) * widest.margin**2
    return [X - (1 - share) * inward for share in shares]
