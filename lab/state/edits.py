"""Edits of the points on the plane. The browser draws each edit at once, without waiting for this answer."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from lab import limits
from lab.limits import Refusal
from lab.locale import _
from lab.state.parameters import Range
from lab.state.points import Points
from simulator.arrays import Floats

COORDINATES = Range("x", float, -limits.COORDINATE, limits.COORDINATE)
Row = tuple[float, float, float]  # two coordinates and a label


def rows_of(points: Points) -> Floats:
    return np.column_stack([points.X, points.y])


def edited(rows: Floats, index: int, old: Row | None, new: Row | None) -> Floats | None:
    """Add `new`, remove `old`, or put the one in the other's place. None if `old` is not there.

    An edit may wait behind a paste or a data set. So it names its point by value, and `index` only tells copies apart.
    """
    added = np.empty((0, 3)) if new is None else [[*map(COORDINATES.validate, new[:2]), new[2]]]
    if old is None:
        return np.vstack([rows, added])
    if not len(twins := np.flatnonzero((rows == old).all(axis=1))):
        return None
    at = index if index in twins else twins[0]
    return np.vstack([rows[:at], added, rows[at + 1 :]])


def with_rows(points: Points, rows: Floats) -> Points:
    if len(rows) > max(point_limit(points), len(points.y)):
        raise Refusal(_("The board is full: the limit is {most} points.").format(most=f"{point_limit(points):,}"))
    X, y = np.ascontiguousarray(rows[:, :2]), np.where(rows[:, 2] > 0, 1.0, -1.0)
    return replace(points, X=X, y=y, view=points.view.after_edit(points.X, X), dataset=None)


def point_limit(points: Points) -> int:
    return min(points.loaded + limits.HAND_POINTS, limits.DRAWN_POINTS)


def rules(points: Points) -> dict[str, Any]:
    """For the board: how many points there may be, and how many decimals a click keeps on each axis."""
    decimals = [max(2, 2 - math.floor(math.log10(2 * half))) for half in points.view.half]
    return {"most": point_limit(points), "largest": limits.COORDINATE, "decimals": decimals}
