"""The layers of weight space. Z has a row y·x for each point, as in `simulator/analysis/weights.py`."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lab.locale import _
from lab.state.box import Box
from lab.state.points import Points
from lab.views import plane, vectors
from lab.views.geometry import Lines
from lab.views.show import Layer, Panel, Trace
from lab.views.style import fill, stroke
from simulator.analysis.weights import directions, losses, sectors
from simulator.arrays import Floats, Ints

MOST_SHADES, SLOPE_SHADES = 7, 22
RECENT = 12  # how many of the walk's steps stay drawn
FAR = 15  # in widths of the view


def weight_plane(view: Box, layers: Sequence[Layer], with_bias: bool = False) -> Panel:
    panel = plane.plane(Points(view=view), layers, _("Weight space"))
    names = ("w", "b") if with_bias else ("w<sub>1</sub>", "w<sub>2</sub>")
    layout = {
        name: axis | {"title": axis["title"] | {"text": text}}
        for (name, axis), text in zip(panel.layout.items(), names, strict=True)
    }
    return replace(panel, layout=layout, kind="weights")


def around_origin(W: Floats, room: float = 1.25) -> Box:
    reach = room * float(np.abs(W).max()) or 1.0
    return Box(-reach, reach, -reach, reach)


def _far(view: Box) -> float:
    return FAR * float(np.abs(view).max())


def _sector_rays(Z: Floats) -> tuple[Floats, Ints]:
    """(sectors, 3, 2): unit vectors to each sector's start, middle and end. And its mistakes."""
    angles, counts = sectors(Z)
    return directions(np.linspace(angles[:-1], angles[1:], 3, axis=1)), counts


def _polygon(outline: Floats, colour: str, opacity: float = 1) -> Trace:
    return Trace(plane.places(outline.reshape(-1, 2)) | fill(colour) | {"opacity": opacity})


def wedge(Z: Floats, view: Box) -> Layer:
    """Every w that makes no mistake. It has no entry in the legend if there is none."""
    fan, counts = _sector_rays(Z)
    outline = np.vstack([[0, 0], *(_far(view) * fan[counts == 0])])
    label = _("no mistakes") if (counts == 0).any() else ""
    return Layer("wedge", label, [_polygon(outline, "glow")], "area amber")


def mistake_shading(Z: Floats, view: Box) -> Layer:
    """Greyer where w makes more mistakes, with the count written on each sector that has room for it."""
    fan, counts = _sector_rays(Z)
    levels = np.unique(np.linspace(1, counts.max(), MOST_SHADES).round())
    traces = [_polygon(_far(view) * fan * (counts >= level)[:, None, None], "shade") for level in levels]
    roomy = np.linalg.norm(fan[:, 0] - fan[:, 2], axis=1) > 0.17
    middles = fan[roomy, 1]
    to_edge = np.where(middles > 0, [view.right, view.top], [-view.left, -view.bottom]) / np.maximum(
        np.abs(middles), 1e-9
    )
    places = 0.88 * to_edge.min(axis=1, keepdims=True) * middles
    traces.append(vectors.words(places[None], [f"<b>{count}</b>" for count in counts[roomy]], "soft", 18))
    return Layer("terraces", _("greyer: more mistakes"), traces, "area faint")


def loss_shading(Z: Floats, view: Box) -> Layer:
    """Greyer where the loss is greater. It is linear in each sector, so each level is a polygon."""
    rays = _sector_rays(Z)[0].reshape(-1, 2)
    steepness, far = losses(Z, rays), _far(view)
    highest = losses(Z, view.centre + view.half * [[1, 1], [1, -1], [-1, 1], [-1, -1]]).max() or 1.0
    traces = []
    for level in np.linspace(0, highest, SLOPE_SHADES + 1)[:-1] + highest / 200:
        inner = rays * level / np.maximum(steepness, level / far)[:, None]
        traces.append(_polygon(np.vstack([inner, far * rays[::-1]]), "shade", 0.33))
    return Layer("slope", _("greyer: greater loss"), traces, "area faint")


def _half_planes(Z: Floats, view: Box) -> Floats:
    return Lines(np.column_stack([Z, np.zeros(len(Z))]), view).side(1)


def _half_plane_style() -> dict[str, object]:
    return stroke("violet", 2.5) | {"fill": "toself", "fillcolor": "@violet-tint"}


def crossed_edge(Z: Floats, view: Box) -> Layer:
    """At each step, the edge of one point's half-plane. A row of zeros draws nothing."""
    ends = Lines(np.column_stack([Z, np.zeros(len(Z))]), view).line()
    trace = Trace(plane.corners(ends) | stroke("violet", 2.5, "dash"), timing="lead")
    return Layer("edge", _("that point's edge"), [trace], "dashes violet")


def half_plane(Z: Floats, view: Box, label: str) -> Layer:
    """At each step, every w that gets one point right."""
    return Layer("half", label, [Trace(plane.corners(_half_planes(Z, view)) | _half_plane_style())], "area violet")


def hover_half_plane(Z: Floats, view: Box) -> Layer:
    shapes = _half_planes(Z, view)
    trace = Trace({"x": shapes[..., 0], "y": shapes[..., 1]} | _half_plane_style(), by_point=True)
    return Layer("pointed", "", [trace], "area violet")


def edges(Z: Floats, view: Box) -> Layer:
    return plane.many_lines(
        np.column_stack([Z, np.zeros(len(Z))]), view, "edges", _("edges of the half-planes"), "faint", 1.5
    )


def dot(W: Floats, name: str = "w", label: str = "w", colour: str = "accent") -> Layer:
    """The weights at each step, as a point."""
    marker = {"size": 15, "color": f"@{colour}", "line": {"color": "@paper", "width": 2}}
    words = {"text": [f"<b>{label}</b>"], "textposition": "top right", "textfont": {"color": f"@{colour}", "size": 21}}
    trace = Trace(plane.corners(W[:, None]) | words | {"mode": "markers+text", "marker": marker}, glides=True)
    return Layer(name, "", [trace], f"dot {colour}")


def walk(path: Floats, steps: Ints, view: Box) -> list[Layer]:
    """PLA's updates head to tail: the recent ones, and the one that is being made."""
    earlier = np.maximum(steps[:, None] - np.arange(RECENT + 1, 0, -1), 0)
    past = vectors.arrows(path[earlier[:, :-1]], path[earlier[:, 1:]], view, "soft", 2)
    now = vectors.arrows(path[np.maximum(steps - 1, 0)], path[steps], view, "accent", 4)
    return [
        Layer("walk", _("earlier updates"), [replace(past, timing="lead")], "arrow soft"),
        Layer("step", _("this update"), [replace(now, timing="lead")], "arrow accent"),
    ]
