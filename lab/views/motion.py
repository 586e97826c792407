"""The vector that an update adds to w, on its way there. `plot/traces.ts` plays its `flight`."""

from dataclasses import replace

import numpy as np

from lab.locale import _
from lab.state.box import Box
from lab.views import shapes
from lab.views.geometry import Lines
from lab.views.plane import corners
from lab.views.show import Layer, Moving, Trace
from lab.views.style import stroke
from simulator.arrays import Bools, Floats

LONGEST = 0.6  # of a vector that has landed, in half-widths of the view


def pull(X: Floats, y: Floats, view: Box, chosen: Bools, lines: Floats, before: Floats, w_arrow: Trace) -> Layer:
    """The vector y·x of the point that each step corrects, which slides onto w.

    It starts between the origin and its point. A step that does not add a multiple of it to w has none.
    """
    rows = chosen.argmax(axis=1)
    X, y = X[rows], y[rows]
    vectors, change = y[:, None] * X, (lines - before)[:, :2]
    arrow = np.stack([w_arrow.plotly[axis].rows for axis in "xy"], axis=-1)
    length, moved, size = (np.linalg.norm(each, axis=1) for each in (vectors, change, lines[:, :2]))
    is_added = (chosen.sum(axis=1) == 1) & ((vectors * change).sum(axis=1) > (1 - 1e-9) * length * moved)
    tails = np.where(y[:, None] > 0, 0.0, X)
    with np.errstate(divide="ignore", invalid="ignore"):
        # w is drawn at a length of its own, and what is added to it lands at that scale.
        drawn = moved * np.linalg.norm(arrow[:, 1] - arrow[:, 0], axis=1) / size
        scale = np.minimum(drawn, LONGEST * view.half[0]) / length
        flight = np.column_stack([arrow[:, 1], scale])
    name = shapes.label_places(tails, tails + vectors, view.centre, view)
    outline = np.concatenate([shapes.arrows(tails, tails + vectors, view), name[:, None]], axis=1)
    outline[~(is_added & np.isfinite(flight).all(axis=1))] = np.nan
    style = stroke("violet", 3) | {"mode": "lines+text", "textfont": {"color": "@violet", "size": 19}}
    places = {"x": Moving(outline[..., 0]), "y": Moving(outline[..., 1]), "flight": Moving(flight)}
    trace = Trace(style | places | {"text": [*[""] * 6, "<b>y·x</b>"]}, timing="lead")
    return Layer("pull", _("y·x, as it is added to w"), [trace], "arrow violet", quiet=True)


def sliding(step: Layer, x: Floats, weights: Floats, view: Box) -> Layer:
    """The side y·x of an update's triangle, which slides there from its point. All is drawn at its true length."""
    change = np.diff(weights, axis=0, prepend=np.nan)
    tails = np.where((change * x).sum(axis=1, keepdims=True) > 0, 0.0, x)
    flight = {"flight": Moving(np.column_stack([weights, np.ones(len(weights))]))}
    trace = Trace(corners(shapes.arrows(tails, tails + change, view)) | stroke("violet", 4) | flight, timing="lead")
    return replace(step, traces=[*step.traces, trace])


def turning(w: Layer, weights: Floats, view: Box) -> Layer:
    """An arrow w from the origin, which turns in time with its line."""
    turn = Lines(np.pad(weights, ((0, 0), (0, 1))), view).turn
    return replace(w, traces=[replace(trace, plotly={**trace.plotly, **turn}, glides=True) for trace in w.traces])
