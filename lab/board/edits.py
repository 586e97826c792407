"""The points as the browser holds them while they are edited, and back again."""

import math
import zlib
from dataclasses import replace
from typing import Any

import numpy as np

from lab import limits
from lab.files.saved import ABOUT, checked_points
from lab.limits import Refusal
from lab.locale import _
from lab.state.box import Box
from lab.state.scene import Points


def to_browser(points: Points) -> dict[str, Any]:
    """`about` comes back untouched with each edit, so that undo restores the names and the view with the points."""
    if not points.editable:
        return {"rows": [], "about": {"shelved": _ticket(points)}}
    rows = np.column_stack([points.X, points.y]).tolist()
    return {"rows": rows, "about": {name: getattr(points, name) for name in ABOUT}}


def from_browser(sheet: dict[str, Any], shelf: Points | None) -> Points | None:
    """Points that cannot be edited stay on the server's shelf, and the browser holds only a ticket for them."""
    if "shelved" in sheet["about"]:
        return shelf if shelf and _ticket(shelf) == sheet["about"]["shelved"] else None
    rows = np.array(sheet["rows"], dtype=float).reshape(-1, 3)
    return _within_room(checked_points(rows[:, :2], rows[:, 2], sheet["about"]))


def editing(points: Points) -> dict[str, Any] | None:
    """How many points there may be, and how many decimals a click keeps on each axis."""
    if not points.editable:
        return None
    decimals = [max(2, 2 - math.floor(math.log10(2 * half))) for half in points.view.half]
    return {"most": _room(points), "largest": limits.COORDINATE, "decimals": decimals}


def pasted(points: Points, text: str, at: int, label: int) -> Points:
    """Write the text's rows over those from `at` on. Without a class they get `label`."""
    from lab.files.reading import pasted_points

    rows, old = pasted_points(text, label), np.column_stack([points.X, points.y])
    table = np.vstack([old[:at], rows, old[at + len(rows) :]])
    X = table[:, :2]
    return _within_room(
        replace(points, example="", X=X, y=table[:, 2], view=points.view.holding(X) if at else Box.around(X))
    )


def _ticket(points: Points) -> int:
    return zlib.crc32(points.y.tobytes(), zlib.crc32(np.ascontiguousarray(points.X).data))


def _room(points: Points) -> int:
    return min(points.loaded + limits.HAND_POINTS, limits.DRAWN_POINTS)


def _within_room(points: Points) -> Points:
    if len(points.y) > _room(points):
        raise Refusal(_("The board is full: the limit is {most} points.").format(most=f"{_room(points):,}"))
    return points
