"""Geometry for pictures in three dimensions: a box around the points, and where planes cut it."""

from dataclasses import dataclass
from itertools import combinations, product

import numpy as np

from lab.state.box import MOST_SKEW
from lab.views.geometry import ARROW
from simulator.arrays import Floats

CORNERS = np.array(list(product((-1.0, 1.0), repeat=3)))
EDGES = np.array([pair for pair in combinations(CORNERS, 2) if np.abs(pair[0] - pair[1]).sum() == 2])


@dataclass(frozen=True, eq=False)
class Cube:
    """The part of space in view. In its own coordinates it is [−1, 1]³."""

    centre: Floats
    half: Floats

    @classmethod
    def around(cls, X: Floats) -> "Cube":
        spans = np.ptp(X, axis=0)
        spans[spans == 0] = spans.max() or 1
        if spans.max() <= MOST_SKEW * spans.min():
            spans[:] = spans.max()
        return cls((X.min(axis=0) + X.max(axis=0)) / 2, 0.6 * spans)

    @property
    def one_to_one(self) -> bool:
        return bool(np.ptp(self.half) == 0)

    def eye(self, plane: Floats) -> Floats:
        """A place to look from that shows this plane nearly edge on, and so shows what it separates."""
        usual, normal = np.array([1.5, -1.6, 0.7]), plane[:3] * self.half
        eye = usual - 0.85 * normal * (usual @ normal) / (normal @ normal or 1)
        return np.asarray(2.6 * eye / np.linalg.norm(eye))

    def sections(self, planes: Floats) -> Floats:
        """(k, 6, 3): the corners, in order, of each plane (*w, b) inside the box. NaN if it misses."""
        w, b = planes[:, :3] * self.half, planes[:, :3] @ self.centre + planes[:, 3]
        first, second = (w @ EDGES[:, end].T + b[:, None] for end in (0, 1))
        cut = (first > 0) != (second > 0)
        share = np.divide(first, first - second, out=np.zeros_like(first), where=cut)
        hits = EDGES[:, 0] + share[..., None] * (EDGES[:, 1] - EDGES[:, 0])
        count = cut.sum(axis=1, keepdims=True)
        spokes = hits - ((hits * cut[..., None]).sum(axis=1) / np.maximum(count, 1))[:, None]
        u = np.cross(w, np.eye(3)[np.abs(w).argmin(axis=1)])
        angles = np.arctan2((spokes * np.cross(w, u)[:, None]).sum(axis=2), (spokes * u[:, None]).sum(axis=2))
        # A section has three to six corners. The last is repeated to make six.
        order = np.take_along_axis(np.where(cut, angles, np.inf).argsort(axis=1), np.minimum(range(6), count - 1), 1)
        corners = np.take_along_axis(hits, order[..., None], axis=1)
        return np.where(count[..., None] > 0, self.centre + self.half * corners, np.nan)

    def arrows(self, planes: Floats) -> Floats:
        """(k, 5, 3): a stroke along w from the middle of each section, with its head. It stays inside the box."""
        section = (self.sections(planes) - self.centre) / self.half
        foot, normal = (
            (section[:, 0] + section[:, 2] + section[:, 4] + section.sum(axis=1) / 2) / 6,
            planes[:, :3] * self.half,
        )
        with np.errstate(divide="ignore", invalid="ignore"):
            normal = normal / np.linalg.norm(normal, axis=1, keepdims=True)
            room = np.abs((np.where(normal < 0, -1, 1) - foot) / normal).min(axis=1, keepdims=True)
        shaft, barb = np.minimum(2 * ARROW, 0.9 * room) * normal, 0.15 * np.minimum(room, 0.5) * (section[:, 0] - foot)
        tip, neck = foot + shaft, foot + 0.75 * shaft
        return np.asarray(self.centre + self.half * np.stack([foot, tip, neck + barb, tip, neck - barb], axis=1))
