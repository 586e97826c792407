"""The points as the browser holds them while they are edited, and back again."""

import math
import re
import unicodedata
from dataclasses import replace
from typing import Any

import numpy as np

from pages.ui import limits
from pages.ui.limits import Refusal
from pages.ui.locale import _
from pages.ui.scene import Points
from simulator.geometry import Box

RED = {"1", "+1", "red", "红", "红色"}
GREEN = {"-1", "0", "green", "绿", "绿色"}


def to_browser(points: Points) -> dict[str, Any]:
    """`about` comes back untouched with each edit, so that undo restores the names and the view with the points."""
    return {
        "rows": np.column_stack([points.X, points.y]).tolist(),
        "about": {name: getattr(points, name) for name in ("view", "features", "classes", "target", "loaded")},
    }


def editing(points: Points) -> dict[str, Any]:
    """How many points there may be, and how many decimals a click keeps on each axis."""
    decimals = [max(2, 2 - math.floor(math.log10(2 * half))) for half in points.view.half]
    return {"most": _room(points), "largest": limits.COORDINATE, "decimals": decimals}


def from_browser(document: dict[str, Any]) -> Points:
    rows, about = np.array(document["rows"], dtype=float).reshape(-1, 3), document["about"]
    X = rows[:, :2]
    return _within_limits(
        Points(
            X,
            np.where(rows[:, 2] > 0, 1.0, -1.0),
            Box(*about["view"]).holding(X) if about.get("view") else Box.around(X),
            tuple(about.get("features", ())),
            tuple(about.get("classes", ())),
            tuple(about.get("target", ())),
            int(about.get("loaded", 0)),
        )
    )


def pasted(points: Points, text: str, at: int, label: int) -> Points:
    """Write lines of "x, y, class" over the rows from `at` on. A line without a class gets `label`."""
    rows = []
    for number, line in enumerate(unicodedata.normalize("NFKC", text).replace("−", "-").lower().splitlines(), 1):
        cells = re.split(r" *[,;\t] *| +", line.strip(" ()\t")) if line.strip(" ,;\t") else []
        try:
            across, up, *rest = cells
            (name,) = rest or [str(label)]
            rows.append([float(across), float(up), 1 if name in RED else dict.fromkeys(GREEN, -1)[name]])
        except (ValueError, KeyError):
            if cells and (rows or re.match(r"[-+.\d]", cells[0])):
                message = _("Line {line} is not two numbers and a class (+1 or −1). Nothing was pasted.")
                raise Refusal(message.format(line=number)) from None
    old = np.column_stack([points.X, points.y])
    table = np.vstack([old[:at], np.reshape(rows, (-1, 3)), old[at + len(rows) :]])
    joined = _within_limits(replace(points, X=table[:, :2], y=table[:, 2]))
    return replace(joined, view=points.view.holding(joined.X) if at else Box.around(joined.X))


def _room(points: Points) -> int:
    return min(points.loaded + limits.HAND_POINTS, limits.DRAWN_POINTS)


def _within_limits(points: Points) -> Points:
    if len(points.y) > _room(points):
        raise Refusal(_("The board is full: the limit is {most} points.").format(most=f"{_room(points):,}"))
    if not (np.abs(points.X) <= limits.COORDINATE).all():
        raise Refusal(_("A coordinate must be a number between −10¹⁵ and 10¹⁵."))
    return points
