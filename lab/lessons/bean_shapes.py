"""Beans that look like beans. They are shapes in the plane's own units, and so are the rings around them.

Each layer keeps its markers, unseen, as its first trace. A lecture reads there which points the layer marks.
"""

from dataclasses import replace

import numpy as np

from lab.state.box import Box
from lab.views import plane, vectors
from lab.views.show import Layer, Moving, Panel, Show, Trace
from lab.views.style import stroke
from simulator.analysis.weights import directions
from simulator.arrays import Bools, Floats

TURN = np.linspace(0, 2 * np.pi, 41)
RINGS = {"mistakes": (1.25, "ink", None), "spotlight": (1.42, "accent", "@halo")}  # in half-lengths of the longest bean
UNSEEN = {"size": 46, "opacity": 0}  # The browser keeps words clear of markers, and knows nothing of shapes.


def _kidney(width: float, dent: float) -> Floats:
    """An oval of half-length 1, with a dent in its lower side."""
    x, y = directions(TURN).T
    return np.column_stack([x, width * y + dent * (y < 0) * np.exp(-((x / 0.4) ** 2)) - 0.4 * dent * x**2])


# A red bean is slim, and lies flat. A green one is a broad bean, and stands on end.
OUTLINES = {"red": 1.05 * _kidney(0.67, 0.32), "green": _kidney(0.88, 0.27) @ [[0, 1.05], [-1, 0]]}
EYES = {"red": [(-0.14, -0.2), (0.14, -0.2)], "green": [(0.42, -0.2), (0.38, 0), (0.42, 0.2)]}


def as_beans(show: Show, to_scale: bool = True) -> Show:
    """The points of its planes, drawn as beans. To scale, a bean is longer to the right and plumper further up."""
    return replace(show, panels=[_panel(each, to_scale) if each.kind == "plane" else each for each in show.panels])


def bean(colour: str, centres: Floats, halves: Floats, tilts: Floats, edge: float = 1.5) -> list[Trace]:
    """Beans of one colour, as a body, an eye and a shine. `halves` is each one's half length and half width."""
    body = OUTLINES[colour]
    shine = 0.66 * (body[11:16] if colour == "red" else body[2:8])

    def placed(outline: Floats) -> dict[str, Floats]:
        turned = (outline * halves[:, None]) @ [1, 1j] * np.exp(1j * tilts)[:, None]
        return _strokes(centres[:, None] + np.stack([turned.real, turned.imag], axis=-1))

    return [
        Trace(placed(body) | stroke(f"{colour}-edge", edge) | {"fill": "toself", "fillcolor": f"@{colour}"}),
        Trace(placed(np.array(EYES[colour])) | stroke(f"{colour}-edge", 1.4 * edge)),
        Trace(placed(shine) | stroke("paper", 1.4 * edge) | {"opacity": 0.6}),
    ]


def _panel(panel: Panel, to_scale: bool) -> Panel:
    view = Box(*panel.layout["xaxis"]["range"], *panel.layout["yaxis"]["range"])
    count = next(len(layer.traces[0].plotly["x"]) for layer in panel.layers if layer.name == "red")
    size = view.half[0] * (0.085 if count <= 12 else 0.045 if count <= 40 else 0.04)

    def redrawn(layer: Layer) -> Layer:
        if layer.name in ("red", "green"):
            return replace(layer, traces=[_unseen(layer.traces[0]), *_beans(layer, view, size, to_scale)])
        if layer.name in RINGS:
            return replace(layer, traces=[_unseen(layer.traces[0]), _rings(layer, size)])
        if layer.name == "new":
            return replace(layer, traces=_unlabelled(layer.traces[0], size), swatch="ring violet")
        if layer.name == "sorted":  # The new bean, once it has been called red. It covers the unlabelled one.
            inside = bean("red", _centres(layer.traces[0]), np.full((1, 2), 0.74 * size), np.zeros(1))
            return replace(layer, traces=[_unlabelled(layer.traces[0], size)[0], *inside])
        if layer.name in ("numbers", "scores"):
            return replace(layer, traces=[_tags(layer.traces[0])])
        return layer

    return replace(panel, layers=[*map(redrawn, panel.layers)])


def _beans(layer: Layer, view: Box, size: float, to_scale: bool) -> list[Trace]:
    centres, shown = _marked(layer.traces[0])
    shares = (centres - view.centre) / view.half if to_scale else np.zeros_like(centres)
    tilts = 0.35 * np.sin(centres @ [7, 11])  # as if they had been scattered
    traces = bean(layer.name, centres, size * (0.84 + 0.2 * shares), tilts, 1.5 if len(centres) <= 40 else 1)
    return [_only(trace, shown) for trace in traces]


def _unseen(markers: Trace) -> Trace:
    return replace(markers, plotly=markers.plotly | {"marker": UNSEEN})


def _rings(layer: Layer, size: float) -> Trace:
    (centres, shown), (radius, colour, fill) = _marked(layer.traces[0]), RINGS[layer.name]
    style = stroke(colour, 2.5) | ({"fill": "toself", "fillcolor": fill} if fill else {})
    outlines = _strokes(centres[:, None] + radius * size * directions(TURN))
    return _only(Trace(outlines | style, timing=layer.traces[0].timing), shown)


def _unlabelled(new: Trace, size: float) -> list[Trace]:
    """A bean with no label has neither class's shape."""
    ovals = _strokes(_centres(new)[:, None] + size * directions(TURN) * [1, 0.75])
    names = vectors.words(_centres(new)[None], new.plotly["text"], "violet", 17)
    return [Trace(ovals | stroke("violet", 2.5) | {"fill": "toself", "fillcolor": "@paper"}), names]


def _tags(tags: Trace) -> Trace:
    return replace(tags, plotly=tags.plotly | {"marker": UNSEEN, "textposition": "top center"})


def _centres(markers: Trace) -> Floats:
    return np.column_stack([markers.plotly["x"], markers.plotly["y"]])


def _marked(markers: Trace) -> tuple[Floats, Bools]:
    """The points that ever have this marker, and at each step which of them have."""
    assert markers.only
    shown = np.asarray(markers.only.rows)
    return _centres(markers)[shown.any(axis=0)], shown[:, shown.any(axis=0)]


def _strokes(outlines: Floats) -> dict[str, Floats]:
    """Outlines (shapes, corners, 2) as one trace's x and y, with a gap after each."""
    return plane.places(np.concatenate([outlines, np.nan * outlines[:, :1]], axis=1).reshape(-1, 2))


def _only(trace: Trace, shown: Bools) -> Trace:
    corners = len(trace.plotly["x"]) // max(1, shown.shape[1])
    return replace(trace, only=Moving(np.repeat(shown, corners, axis=1)))
