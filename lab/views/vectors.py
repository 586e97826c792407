"""Layers for the lessons: vectors at their true length, perpendiculars, grips, and words at points."""

from typing import Any

import numpy as np

from lab.locale import _
from lab.state.box import Box
from lab.views import shapes
from lab.views.plane import corners
from lab.views.show import Layer, Moving, Trace
from lab.views.style import stroke
from simulator.arrays import Floats
from simulator.vectors import feet


def arrows(tails: Floats, tips: Floats, view: Box, colour: str, width: float = 4, dash: str = "solid") -> Trace:
    """One arrow, or several, at each step."""
    strokes = shapes.arrows(tails, tips, view)
    return Trace(corners(strokes.reshape(len(strokes), -1, 2)) | stroke(colour, width, dash))


def arc(first: Floats, second: Floats, view: Box, colour: str, radius: float) -> Trace:
    """The angle between two vectors from the origin, at each step."""
    return Trace(corners(shapes.arcs(first, second, radius * view.half[0])) | stroke(colour, 3))


def words(places: Floats, text: Any, colour: str, size: float = 20) -> Trace:
    """Text at places (steps, count, 2). It is ours, so it may hold Plotly's markup."""
    return Trace(corners(places) | {"mode": "text", "text": text, "textfont": {"color": f"@{colour}", "size": size}})


def named_arrow(name: str, label: str, colour: str, tails: Floats, tips: Floats, away_from: Floats, view: Box) -> Layer:
    """A vector at each step, with its label beside it."""
    place = shapes.label_places(tails, tips, away_from, view)[:, None]
    return Layer(
        name, label, [arrows(tails, tips, view, colour), words(place, [f"<b>{label}</b>"], colour)], f"arrow {colour}"
    )


def perpendiculars(line: Floats, X: Floats, name: str, label: str, colour: str, width: float = 2.5) -> Layer:
    """A segment from each point to its foot on one line."""
    strokes = np.stack([X, feet(line, X), np.full_like(X, np.nan)], axis=1).reshape(-1, 2)
    trace = Trace({"x": strokes[:, 0], "y": strokes[:, 1], **stroke(colour, width)})
    return Layer(name, label, [trace], f"line {colour}")


def grips(handles: dict[str, Floats]) -> Layer:
    """A diamond on each handle that is one spot."""
    spots = np.array([spot for spot in handles.values() if spot.ndim == 1])
    marker = {"symbol": "diamond", "size": 19, "color": "@amber", "line": {"color": "@ink", "width": 2}}
    trace = Trace({"x": Moving(spots[None, :, 0]), "y": Moving(spots[None, :, 1]), "mode": "markers", "marker": marker})
    return Layer("grips", _("grips"), [trace], "diamond amber", quiet=True, handles=handles)
