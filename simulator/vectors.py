"""Perpendiculars, angles, convex polygons, and one line scored against points. A line is (*w, b)."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .arrays import Bools, Floats
from .mistakes import is_mistake, line_scores


def feet(line: Floats, X: Floats) -> Floats:
    """The foot of the perpendicular from each point."""
    w = line[:-1]
    return np.asarray(X - np.multiply.outer(X @ w + line[-1], w) / (w @ w))


def degrees_between(a: Floats, b: Floats) -> Floats:
    """Row by row; NaN where either is zero."""
    lengths = np.linalg.norm(a, axis=-1) * np.linalg.norm(b, axis=-1)
    return np.asarray(
        np.degrees(np.arccos(np.clip((a * b).sum(axis=-1) / np.where(lengths > 0, lengths, np.nan), -1, 1)))
    )


def convex_hull(X: Floats) -> Floats:
    """The hull's corners in order, by Andrew's monotone chain. The first is repeated at the end."""
    points = sorted(X.tolist())

    def chain(ordered: list[list[float]]) -> list[list[float]]:
        kept: list[list[float]] = []
        for x, y in ordered:
            while len(kept) > 1:
                (ax, ay), (bx, by) = kept[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):  # a left turn
                    break
                kept.pop()
            kept.append([x, y])
        return kept

    return np.array(chain(points) + chain(points[::-1])[1:])


@dataclass(frozen=True, eq=False)
class ScoredLine:
    """One hyperplane (*w, b) against labelled points. Distances are NaN where w = 0."""

    line: Floats
    X: Floats
    y: Floats

    @cached_property
    def scores(self) -> Floats:
        return line_scores(self.line, self.X)

    @property
    def norm(self) -> float:
        return float(np.linalg.norm(self.line[:-1]))

    @property
    def wrong(self) -> Bools:
        return is_mistake(self.scores, self.y)

    @property
    def distances(self) -> Floats:
        return np.abs(self.scores) / (self.norm or np.nan)

    @property
    def loss(self) -> float:
        return float(np.abs(self.scores[self.wrong]).sum())

    @property
    def distance_sum(self) -> float:
        return self.loss / (self.norm or np.nan)


def clip_polygon(polygon: list[tuple[float, float]], line: Floats) -> list[tuple[float, float]]:
    """The part of a convex polygon on a line's positive side."""
    u, v, b = line.tolist()
    kept = []
    for (x0, y0), (x1, y1) in zip(polygon, polygon[1:] + polygon[:1], strict=True):
        here, there = u * x0 + v * y0 + b, u * x1 + v * y1 + b
        if here >= 0:
            kept.append((x0, y0))
        if (here >= 0) != (there >= 0):
            share = here / (here - there)
            kept.append((x0 + share * (x1 - x0), y0 + share * (y1 - y0)))
    return kept
