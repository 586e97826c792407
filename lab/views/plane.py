"""The layers of the plane. `lines` is always (k, 3): one (w₁, w₂, b) for each step of the window."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lab.locale import _
from lab.state.box import Box
from lab.state.points import Points
from lab.views import marks
from lab.views.geometry import Lines
from lab.views.show import Layer, Moving, Panel, Trace
from lab.views.style import CLASSES, arrow_names, axis, axis_names, fill, stroke
from simulator.arrays import Bools, Floats
from simulator.vectors import convex_hull

NUMBERED_UP_TO = 30


def plane(points: Points, layers: Sequence[Layer], title: str = "") -> Panel:
    """The axes, with these layers from back to front."""
    view, names = points.view, axis_names(points)
    across, up = axis(names[0], range=[view.left, view.right]), axis(names[-1], range=[view.bottom, view.top])
    if points.dimension == 1:
        up = axis("", range=[view.bottom, view.top], tickvals=[], zerolinewidth=3)
    elif len(points.y):
        # A point can lie beside the box, and a narrow picture must then show more than the box.
        across["include"], up["include"] = np.column_stack([points.X.min(axis=0), points.X.max(axis=0)]).tolist()
    return Panel(title, {"xaxis": across, "yaxis": up}, layers)


def places(X: Floats) -> dict[str, Any]:
    """A trace's x and y, where they never change."""
    return {"x": X[:, 0], "y": X[:, 1]}


def corners(shapes: NDArray[Any]) -> dict[str, Moving]:
    """A trace's x and y from one shape for each step, (k, corners, 2)."""
    return {"x": Moving(shapes[..., 0]), "y": Moving(shapes[..., 1])}


def numbers(points: Points) -> list[Layer]:
    """Each point's number, while they are few."""
    if len(points.y) > NUMBERED_UP_TO or points.dimension != 2:
        return []
    trace = tags(points, [str(row + 1) for row in range(len(points.y))])
    if points.editable:
        style = {name: value for name, value in trace.plotly.items() if name not in ("x", "y", "text")}
        trace = Trace(style, source="numbers")
    return [Layer("numbers", _("numbers"), [trace], "bar faint", quiet=True)]


def tags(points: Points, texts: Any, colour: str = "ink", size: float = 15) -> Trace:
    """Our own words beside each point, where there is room. An unseen marker holds them clear of the rings."""
    unseen = {"size": 34, "opacity": 0}
    style = {"mode": "markers+text", "marker": unseen, "textposition": "middle right", "cliponaxis": False}
    return Trace(style | places(points.X) | {"text": texts, "textfont": {"color": f"@{colour}", "size": size}})


def point_layers(points: Points) -> list[Layer]:
    """The points with their numbers. Those that can be edited are drawn as the browser holds them."""
    layers = numbers(points)
    if not points.editable:
        return layers + [mark.layer(places(points.X)) for mark in marks.classes(points, points.y)]
    for mark, (label, _colour, _symbol) in zip(marks.classes(points, points.y), CLASSES, strict=True):
        trace = Trace({"mode": "markers", "marker": mark.marker, "cliponaxis": False}, source=label)
        layers.append(Layer(mark.name, mark.label, [trace], mark.swatch, quiet=mark.quiet))
    return layers


def sides(lines: Lines) -> Layer:
    traces = [
        Trace(
            {**corners(lines.side(label)), **fill(f"{colour}-tint"), **lines.turn},
            glides=True,
        )
        for label, colour, _symbol in CLASSES
    ]
    return Layer("sides", _("sides"), traces, "sides ink", quiet=True, lines=lambda: lines.lines)


def line(lines: Lines, label: str, name: str = "line", colour: str = "ink", width: float = 4) -> Layer:
    trace = Trace(corners(lines.line()) | stroke(colour, width) | lines.turn, glides=True)
    return Layer(name, label, [trace], f"line {colour}")


def threshold(lines: Floats, view: Box) -> Layer:
    """On a number line the hyperplane is one point. It is marked just under the line, clear of the data."""
    x = -lines[:, 2:] / np.where(lines[:, :1] != 0, lines[:, :1], np.nan)
    marker = {"symbol": "arrow-up", "size": 26, "color": "@ink"}
    spot = {"x": Moving(x), "y": [-0.04 * view.half[1]], "mode": "markers", "marker": marker}
    return Layer("line", _("threshold"), [Trace(spot, glides=True)], "triangle ink")


def many_lines(
    lines: Floats, view: Box, name: str, label: str, colour: str, width: float, dash: str = "solid"
) -> Layer:
    """Several lines at once, the same at every step."""
    ends = Lines(lines, view).line()
    strokes = np.concatenate([ends, np.nan * ends[:, :1]], axis=1).reshape(-1, 2)
    swatch = f"{'line' if dash == 'solid' else 'dashes'} {colour}"
    return Layer(name, label, [Trace(places(strokes) | stroke(colour, width, dash))], swatch)


def previous_line(before: Lines) -> Layer:
    trace = Trace(corners(before.line()) | stroke("faint", 2, "dash"), timing="lead")
    return Layer("ghost", _("previous line"), [trace], "dashes faint")


def normal(lines: Lines, X: Floats, name: str = "w") -> list[Layer]:
    """The arrow w. On axes of different scales w would not look perpendicular, so the arrow only shows its side."""
    name, meaning = arrow_names(name, lines.box.one_to_one)
    arrow, place = lines.arrow(avoid=X if len(X) <= NUMBERED_UP_TO else X[:0], letters=len(name))
    label = {
        "mode": "text",
        "text": [f"<b>{name}</b>"],
        "textfont": {"color": "@accent", "size": 22 if len(name) <= 2 else 16},
    }
    traces = [
        Trace(corners(arrow) | stroke("accent", 4) | lines.turn, glides=True),
        Trace(corners(place) | label | lines.turn, glides=True),
    ]
    return [Layer("normal", meaning, traces, "arrow accent")]


def target(points: Points) -> list[Layer]:
    """The line that gave the labels, if one did. It stays hidden until it is asked for."""
    if not points.target:
        return []
    layer = many_lines(np.array([points.target]), points.view, "target", _("target line"), "violet", 3.5, "dot")
    return [replace(layer, shown=False)]


def street(lines: Floats, view: Box) -> Layer:
    """The margin boundaries w·x + b = ±1, and the street between them."""
    upper, lower = (Lines(lines - [0, 0, level], view).line() for level in (1, -1))
    outline = corners(np.concatenate([upper, lower[:, ::-1]], axis=1)) | Lines(lines, view).turn
    trace = Trace({**outline, **stroke("ink", 2, "dash"), "fill": "toself", "fillcolor": "@street"}, glides=True)
    return Layer("street", _("margin boundaries"), [trace], "dashes ink")


def hull_traces(X: Floats, y: Floats, when: Bools) -> list[Trace]:
    """Each class's convex hull, at the steps where `when` holds."""
    traces = []
    for label, colour, _symbol in CLASSES:
        hull = convex_hull(X[y == label])
        style = {"x": hull[:, 0], "y": hull[:, 1], "fill": "toself", "fillcolor": f"@{colour}-hull"}
        traces.append(Trace(style | stroke(f"{colour}-edge", 2), only=Moving(np.outer(when, np.ones(len(hull), bool)))))
    return traces
