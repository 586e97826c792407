"""What a lecture needs to know of any board's picture, and the still of it that goes to phones."""

from dataclasses import replace
from typing import Any

import numpy as np

from lab.activities.on_points import OnPoints
from lab.state.box import Box
from lab.state.points import Points
from lab.views import images, plane
from lab.views.show import Grid, Layer, Moving, Panel, Show, Spots, Trace
from simulator.arrays import Floats
from simulator.mistakes import line_scores

MOST_SCORES = 60_000


def layer_of(panel: Panel, name: str) -> Layer | None:
    return next((layer for layer in panel.layers if layer.name == name), None)


def with_points_drawn(show: Show, state: OnPoints) -> Show:
    """The board draws editable points from its own copy, which a lecture's card does not have."""

    def drawn(trace: Trace) -> Trace:
        if not trace.source:
            return trace
        rows = state.rows
        style = trace.plotly | plane.places(rows)
        if trace.source == "numbers":
            return Trace(style | {"text": [str(row + 1) for row in range(len(rows))]})
        return Trace(style, only=Moving(rows[None, :, 2] == trace.source))

    def whole(layer: Layer) -> Layer:
        return replace(layer, traces=[*map(drawn, layer.traces)])

    return replace(show, panels=[replace(panel, layers=[*map(whole, panel.layers)]) for panel in show.panels])


def points_in(show: Show) -> Points | None:
    """Those of the main picture, if it is a plane in which they stay still."""
    if not show.panels or (panel := show.main_panel).kind != "plane" or not (red := layer_of(panel, "red")):
        return None
    trace, axes = red.traces[0], [panel.layout[name] for name in ("xaxis", "yaxis")]
    if isinstance(trace.plotly["x"], Moving) or trace.only is None or "tickvals" in axes[1]:
        return None
    X, y = np.column_stack([trace.plotly["x"], trace.plotly["y"]]), np.where(trace.only.rows[0], 1.0, -1.0)
    return Points(X, y, Box(*axes[0]["range"], *axes[1]["range"]), locked=True) if len(y) else None


def lines_in(show: Show) -> Floats | None:
    """The classifier at each row of the window."""
    sides = layer_of(show.main_panel, "sides")
    return None if sides is None or sides.lines is None else np.broadcast_to(sides.lines(), (len(show.window), 3))


def shares_of(points: Points) -> Floats:
    """Where the points are, as shares of the picture from its top left."""
    return np.asarray(0.5 + (points.X - points.view.centre) / points.view.half * [0.5, -0.5])


def with_spots(show: Show, scored: bool) -> Show:
    """What the board needs to spotlight a point that is clicked."""
    if not (points := points_in(show)):
        return show
    lines, spots = lines_in(show), Spots(shares=shares_of(points))
    if scored and lines is not None and len(lines) * len(points.y) <= MOST_SCORES:
        spots["scores"] = Moving(line_scores(lines, points.X).round(9))
    return replace(show, spots=spots)


def still(show: Show, row: int, on_mistake: bool) -> Show:
    """One step of the show, without the other steps or the hidden layers, which could give the answer away."""

    def at(value: Any, lead: bool = False) -> Any:
        if not isinstance(value, Moving):
            return value
        place = min(row + (on_mistake and lead), len(value.rows) - 1)
        return Moving(value.rows[place : place + 1])

    def trace(old: Trace) -> Trace:
        lead = old.timing == "lead"
        return Trace({name: at(value, lead) for name, value in old.plotly.items()}, at(old.only, lead))

    def panel(old: Panel) -> Panel:
        layers = [
            Layer(
                layer.name,
                layer.label,
                [trace(each) for each in layer.traces if not each.by_point],
                layer.swatch,
                quiet=layer.quiet,
                strip=layer.strip and images.strip_at(layer.strip, row, on_mistake),
            )
            for layer in old.layers
            if layer.shown
        ]
        return Panel(old.title, old.layout, layers, old.kind)

    grid = show.grid and Grid(
        show.grid.title,
        show.grid.head,
        [[cell if isinstance(cell, str) else cell.at(row) for cell in cells] for cells in show.grid.rows],
    )
    return with_spots(Show([*map(panel, show.panels)], grid=grid, caption=show.caption, still=True), scored=False)
