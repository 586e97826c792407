"""A third feature made from the first two, so that a plane in space can be a curve in the plane."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..features import Scaler
from ..mistakes import is_mistake, line_scores
from ..run import Ending
from .margin import max_margin
from .soft import soft_margin

# Each is a function of the standardised features u and v.
HEIGHTS: dict[str, Callable[[Floats, Floats], Floats]] = {
    "product": lambda u, v: u * v,
    "radius": lambda u, v: u**2 + v**2,
    "cube": lambda u, _v: u**3,
}


@dataclass(frozen=True, eq=False)
class Lift:
    height: str
    scaler: Scaler
    plane: Floats  # (*w, b) in the lifted space
    separates: bool

    def transform(self, X: Floats) -> Floats:
        return _with_height(self.scaler.standard(X), self.height)

    def scores(self, X: Floats) -> Floats:
        return line_scores(self.plane, self.transform(X))


def lift(X: Floats, y: Floats, height: str | None = None) -> Lift:
    """The max-margin plane over a height or, if there is none, a soft one. By default the height that does best."""
    if height is None:
        return min(
            (lift(X, y, name) for name in HEIGHTS), key=lambda candidate: int(is_mistake(candidate.scores(X), y).sum())
        )
    scaler = Scaler.fitted(X)
    lifted = _with_height(scaler.standard(X), height)
    hard = max_margin(lifted, y)
    separates = hard.ending is Ending.CONVERGED
    return Lift(height, scaler, (hard if separates else soft_margin(lifted, y, 100)).lines[-1], separates)


def _with_height(Z: Floats, height: str) -> Floats:
    return np.column_stack([Z, HEIGHTS[height](*Z.T)])
