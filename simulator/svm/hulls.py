"""The nearest points of the two classes' convex hulls, by Wolfe's active-set method.

The widest street lies across the shortest segment between the hulls. If the hulls meet, no line separates them.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from .. import progress
from ..arrays import Floats, Ints
from ..mistakes import ROUNDING

EFFORT = 6e9  # multiplications, about two seconds. Counted and not timed, so that every machine gives one answer.


class Segment(NamedTuple):
    """A segment from q in the negative hull to p in the positive hull."""

    rows: Ints  # the working points
    shares: Floats  # their weights in p or in q: each class's add up to 1
    span: Floats  # p − q


def hull_steps(X: Floats, y: Floats) -> Iterator[Segment]:
    """Yield ever shorter segments between the two hulls. The last one's bisector is the max-margin line."""
    red, green = y.argmax(), y.argmin()
    segment = Segment(np.array([red, green]), np.ones(2), X[red] - X[green])
    size = np.abs(X).max(axis=0)
    while True:
        yield segment
        rows, shares, span = segment
        # The margin boundaries pass through p and q, perpendicular to p − q. How far inside them is each point?
        height = X @ span
        at_p, at_q = height[rows[y[rows].argmax()]], height[rows[y[rows].argmin()]]
        depth = np.where(y > 0, at_p - height, height - at_q)
        depth[rows] = 0
        deepest = depth.argmax()
        if depth[deepest] <= ROUNDING * (size @ np.abs(span)):
            return  # The street is empty, or the hulls meet and it has no width.
        segment = shortest_segment(X, y, np.append(rows, deepest), np.append(shares, 0))


def shortest_segment(X: Floats, y: Floats, rows: Ints, shares: Floats) -> Segment:
    """The shortest segment between the working points' hulls, without the points that it does not need.

        minimise ‖p − q‖²,  where  p = Σ λ·x over the red points  and  q = Σ λ·x over the green points,
        subject to  Σ λ = 1 in each class,  and every share λ ≥ 0.

    Without λ ≥ 0 this is least squares, with an answer λ*. If some λ* is negative, move to λ + t(λ* − λ) with
    t = min λ/(λ − λ*) over those points. That is the longest step that keeps λ ≥ 0, and it makes one share 0.
    """
    while True:
        wanted, span = _between_affine_hulls(X[rows], y[rows])  # λ*
        if (wanted >= 0).all():
            needed = wanted > 0
            return Segment(rows[needed], wanted[needed], span)
        falling = np.flatnonzero(wanted < 0)
        t = shares[falling] / (shares[falling] - wanted[falling])
        shares = np.maximum(shares + t.min() * (wanted - shares), 0)
        rows, shares = np.delete(rows, falling[t.argmin()]), np.delete(shares, falling[t.argmin()])


def _between_affine_hulls(X: Floats, y: Floats) -> tuple[Floats, Floats]:
    """The shares and span of the shortest segment between the classes' affine hulls, where shares may be negative."""
    red, green = y.argmax(), y.argmin()
    shares, span = np.ones(len(y)), X[red] - X[green]
    others = np.array([i for i in range(len(y)) if i not in (red, green)], dtype=np.intp)
    if not len(others):
        return shares, span
    positive = y[others] > 0
    edges = (y[others, None] * (X[others] - X[np.where(positive, red, green)])).T
    # Householder QR is accurate on badly scaled features only if the rows are sorted by decreasing size.
    by_size = np.argsort(-np.abs(edges).max(axis=1))
    Q, R = np.linalg.qr(edges[by_size])
    along = np.linalg.solve(R, -Q.T @ span[by_size])
    shares[others] = along
    shares[red] -= along[positive].sum()
    shares[green] -= along[~positive].sum()
    # What is left of the span is perpendicular to every edge. Projecting again removes the rounding error.
    for _ in range(3):
        span[by_size] -= Q @ (Q.T @ span[by_size])
    # Edges that span the whole space make the affine hulls meet.
    return shares, span if len(others) < len(span) else 0 * span


def search(X: Floats, y: Floats, effort: float) -> tuple[list[Segment], bool | None]:
    """Run `hull_steps` within an effort. Return its segments, and whether a line exists (None if still open)."""
    # Below this a gap is only the rounding of the input: (0.3, 0.3) is on the segment from (0.1, 0.1) to (0.5, 0.5).
    tolerance = ROUNDING * np.abs(X).max(axis=0)
    X = X - X.mean(axis=0)
    segments: list[Segment] = []
    seen = set()
    for segment in hull_steps(X, y):
        progress.report()
        rows, shares, span = segment
        # The proof that the hulls meet is the point itself, p = q. Solving for it loses a few more digits.
        if (np.abs((shares * y[rows]) @ X[rows]) <= tolerance * len(rows) * (1 if span.any() else 1000)).all():
            return [*segments, segment._replace(span=0 * span)], False
        if not span.any():
            break
        if (working := frozenset(rows.tolist())) in seen:
            break  # Rounding has brought the search back to where it was.
        seen.add(working)
        segments.append(segment)
        effort -= 3 * X.size + 2 * X.shape[1] * len(rows) ** 2
        if effort < 0:
            break
    height = X @ segments[-1].span
    return segments, True if height[y > 0].min() > height[y < 0].max() else None


def share_a_spot(X: Floats, y: Floats) -> bool:
    """Whether a point of each class stands on one spot. Two short messages often do, and the search would be long."""
    red, green = (map(bytes, np.ascontiguousarray(X[y == label] + 0.0)) for label in (1, -1))  # −0 + 0 is 0.
    return not set(red).isdisjoint(green)


def separable(X: Floats, y: Floats, effort: float = EFFORT) -> bool | None:
    """Whether some hyperplane has each class strictly on its own side; None if the effort does not settle it."""
    if y.min() == y.max():
        return True
    if share_a_spot(X, y):
        return False
    # Rescaling a feature does not affect separability, and improves the conditioning. Powers of two are exact.
    return search(np.ldexp(X, -np.frexp(np.ptp(X, axis=0))[1]), y, effort)[1]
