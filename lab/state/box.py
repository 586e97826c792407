"""The part of the plane that is in view."""

from typing import NamedTuple

import numpy as np

from simulator.arrays import Bools, Floats

MOST_SKEW = 6.0  # data that is more oblong than this would be a sliver on 1:1 axes
STRAY = 2.5  # A point that makes the view this many times wider is far from the rest.
NEAR = 2.5  # A wide picture shows about this many half-widths to each side of the centre.


class Box(NamedTuple):
    """The part of the plane that is always in view. It is drawn as a square, and an oblong picture shows more."""

    left: float = -5.0
    right: float = 5.0
    bottom: float = -5.0
    top: float = 5.0

    @classmethod
    def around(cls, X: Floats) -> "Box":
        """The default view if it suits the points, and otherwise one fitted to them."""
        suits = (len(X) < 2 or np.ptp(X, axis=0).max() >= 2) and cls().contains(X).all()
        return cls() if suits else cls.fitted(X)

    @classmethod
    def fitted(cls, X: Floats) -> "Box":
        spans, middle = np.ptp(X, axis=0), (X.min(axis=0) + X.max(axis=0)) / 2
        if spans.max() <= MOST_SKEW * spans.min() or not spans.all():
            spans[:] = spans.max() or 4.0
        half = np.maximum(spans * (1.0 if len(X) <= 6 else 0.6), 1e-9 * np.abs(middle) + 1e-12)
        return cls(*np.column_stack([middle - half, middle + half]).ravel().tolist())

    @property
    def centre(self) -> Floats:
        return np.array([(self.left + self.right) / 2, (self.bottom + self.top) / 2])

    @property
    def half(self) -> Floats:
        return np.array([(self.right - self.left) / 2, (self.top - self.bottom) / 2])

    @property
    def one_to_one(self) -> bool:
        """Whether both axes have one scale, so that right angles look right."""
        across, up = self.half.tolist()
        return bool(abs(across - up) <= 1e-6 * up)

    def contains(self, X: Floats, times: float = 1) -> Bools:
        """Which points are in the box, or in one so many times as wide."""
        return np.asarray((np.abs(X - self.centre) <= times * self.half * (1 + 1e-9)).all(axis=-1))

    def expand_to(self, X: Floats) -> "Box":
        """This view if every point is near it, so that a click beside the box moves nothing. Otherwise a fitted one."""
        return self if self.contains(X, NEAR).all() else Box.fitted(X)

    def after_edit(self, old: Floats, new: Floats) -> "Box":
        """The view after an edit. It grows to hold the points, and shrinks when a far one has come back or gone."""
        if min(len(old), len(new)) > 2 and self != Box():
            before, after = Box.fitted(old), Box.around(new)
            if (before.half > STRAY * after.half).any() and (np.ptp(old, axis=0) > STRAY * np.ptp(new, axis=0)).any():
                return after
        return self.expand_to(new)
