"""`max_margin`: turn the segments of `hulls.py` into lines, margins and multipliers."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .. import progress
from ..arrays import Bools, Floats, Ints, two_class_points
from ..mistakes import ROUNDING, is_mistake, without_noise
from ..run import Ending, LinearRun
from .hulls import Segment, search

TOLERANCE = 1e-6  # on y(w·x + b) ≥ 1, for a run to count as converged
ON_BOUNDARY = 1e-9
SMALLEST_SPAN = 1e-100  # below it, 1/‖p − q‖² overflows


@dataclass(frozen=True, eq=False, repr=False)
class MarginRun(LinearRun):
    """Step 0 has no line. Each later step has the bisector of a segment between the two hulls.

    Where the hulls meet there is no answer: w, b, `margin` and `alpha` are 0, and `witness` is the proof.
    """

    margins: Floats  # (T + 1,) the least y(w·x + b)/‖w‖, negative while there are mistakes; NaN with no line
    bounds: Floats  # (T + 1,) half the segment's length, which no line's margin can exceed
    ends: Floats  # (T + 1, 2, d) the segment's ends: p in the positive hull, then q in the negative
    working: tuple[Ints, ...]  # the rows that p and q are made of
    shares: tuple[Floats, ...]  # and their weights, which add up to 1 in each class
    added: Ints  # (T + 1,) the row that joined them; −1 at steps 0 and 1
    alpha: Floats  # (n,) the dual solution: w = Σ α·y·x
    support: Ints  # every row with y(w·x + b) = 1. If more touch the boundary than are needed, some have α = 0.
    _X: Floats
    _y: Floats

    @property
    def margin(self) -> float:
        """The geometric margin 1/‖w‖, half of the street's width."""
        return 0.0 if self.ending is Ending.INSEPARABLE else float(self.margins[-1])

    @property
    def witness(self) -> Floats | None:
        """A point in both hulls, if there is one."""
        return self.ends[-1, 0] if self.ending is Ending.INSEPARABLE else None

    def wrong(self, steps: Ints, rows: Ints | slice = slice(None)) -> Bools:
        """Which rows are mistakes at each of these steps."""
        return np.array([is_mistake(_scores(self._X, self.weights[t], self.ends[t]), self._y)[rows] for t in steps])


def max_margin(X: ArrayLike, y: ArrayLike, *, effort: float = np.inf) -> MarginRun:
    """Minimise ½‖w‖² subject to y(w·x + b) ≥ 1, or prove that no line satisfies it.

    `effort` bounds the number of multiplications. A run that it cuts short has not converged.
    """
    X, y = two_class_points(X, y)
    searched, exists = search(X, y, effort)
    if exists is not False and np.abs(searched[-1].span).max() < SMALLEST_SPAN:
        raise ValueError("X is too small in size: multiply it by a constant")
    d = X.shape[1]
    bridges = [Segment(np.empty(0, np.intp), np.empty(0), np.zeros(d)), *searched]

    ends = np.array([[(shares * (y[rows] == c)) @ X[rows] for c in (1, -1)] for rows, shares, _ in bridges])
    ends = without_noise(ends, np.abs(X).max(axis=0))
    spans = np.array([bridge.span for bridge in bridges])
    lengths = np.linalg.norm(spans, axis=1)
    # The bisector, scaled so that p scores +1 and q scores −1.
    stretch = np.divide(2, lengths**2, out=np.zeros_like(lengths), where=lengths > 0)
    weights = spans * stretch[:, None]
    weights[(np.abs(weights) * np.ptp(X, axis=0) < ROUNDING) & (np.abs(spans) < ROUNDING * lengths[:, None])] = 0
    terms = weights * ends.mean(axis=1)
    biases = without_noise(-terms.sum(axis=1), np.abs(terms).sum(axis=1) + 1)

    facts = []
    for w, pair in progress.reporting(zip(weights, ends, strict=True)):
        scores = _scores(X, w, pair)
        functional = y * scores + 0.0
        facts.append((functional.min(), is_mistake(scores, y).sum(), -np.minimum(functional, 0).sum() + 0.0))
    least, mistakes, losses = np.array(facts).T

    # Far from the origin, X itself is too coarse to meet a fixed tolerance.
    noise = ROUNDING * float(np.abs(X).max(axis=0) @ np.abs(weights[-1]))
    is_feasible = not mistakes[-1] and least[-1] >= 1 - TOLERANCE - noise
    # No margin exceeds ‖p − q‖/2, so the line is the best if the span that it was made from really is p − q.
    tolerance = ROUNDING * len(searched[-1].rows) * np.abs(X).max(axis=0)
    is_best = (np.abs(ends[-1, 0] - ends[-1, 1] - spans[-1]) <= TOLERANCE * lengths[-1] + tolerance).all()
    converged = bool(exists) and is_feasible and is_best
    alpha = np.zeros(len(y))
    alpha[searched[-1].rows] = without_noise(searched[-1].shares, 1.0) * stretch[-1]
    ends[0] = lengths[0] = np.nan
    return MarginRun(
        ending=Ending.CONVERGED if converged else Ending.unfinished(exists),
        mistakes=mistakes.astype(np.intp),
        losses=losses,
        lines=np.column_stack([weights, biases]),
        margins=np.where(stretch > 0, least * lengths / 2, np.nan),
        bounds=lengths / 2,
        ends=ends,
        working=tuple(bridge.rows for bridge in bridges),
        shares=tuple(bridge.shares for bridge in bridges),
        added=np.array([-1, -1, *(bridge.rows[-1] for bridge in searched[1:])]),
        alpha=alpha,
        support=np.flatnonzero((alpha > 0) | (np.abs(functional - 1) <= ON_BOUNDARY + noise)),
        _X=X,
        _y=y,
    )


def _scores(X: Floats, w: Floats, ends: Floats) -> Floats:
    """Each w·x + b, measured from the segment's middle, where no large b has to cancel."""
    if not w.any():
        return np.zeros(len(X))
    return without_noise((X - ends.mean(axis=0)) @ w, 1 + np.abs(w) @ np.abs(ends).sum(axis=0))
