"""Curves over the steps of a run, with the current step marked."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from lab.views.show import Layer, Moving, Panel, Trace
from lab.views.style import axis, stroke
from simulator.arrays import Floats, Ints

DOTTED_UP_TO = 60
MOST_BUCKETS = 1100


def curves(title: str, x_title: str, layers: Sequence[Layer]) -> Panel:
    layout = {
        "xaxis": axis(x_title, zeroline=False, showgrid=False, ticklabelstandoff=7),
        "yaxis": axis("", rangemode="tozero", nticks=4, exponentformat="SI", minexponent=2),
    }
    return Panel(title, layout, layers, "curve")


def curve(
    values: ArrayLike, window: Ints, colour: str = "accent", label: str = "", stairs: bool = False, marked: bool = True
) -> Layer:
    """One value a step, with a gap at each NaN. Step 0 is hollow: nothing has been learned there."""
    y = np.asarray(values, dtype=float)
    x = _outline(y)
    path = stroke(colour, 3 if len(y) <= DOTTED_UP_TO or stairs else 1.2)
    path["opacity"] = 1 if len(y) <= 300 or stairs else 0.6
    path["line"]["shape"] = "hv" if stairs else "linear"
    if len(y) <= DOTTED_UP_TO and marked and not stairs:
        path |= {"mode": "lines+markers", "marker": {"size": 7}}
    hollow = {"size": 10, "color": "@paper", "line": {"color": f"@{colour}", "width": 2}}
    here = {"symbol": "circle-open", "size": 18, "color": "@ink", "line": {"width": 3}}
    cursor = {"x": Moving(window[:, None]), "y": Moving(y[window, None]), "mode": "markers", "marker": here}
    traces = [
        Trace({"x": x, "y": y[x], **path, "cliponaxis": False}, timing="past"),
        Trace({"x": x[:1], "y": y[:1], "mode": "markers", "marker": hollow, "cliponaxis": False}),
        Trace({**cursor, "cliponaxis": False}),
    ]
    return Layer(f"curve {colour}", label, traces if marked else traces[:1], f"line {colour}")


def step_markers(steps: Ints, values: ArrayLike, colour: str, label: str) -> Layer:
    """Stars on a curve, at these steps."""
    marker = {"symbol": "star", "size": 15, "color": f"@{colour}", "line": {"color": "@ink", "width": 1}}
    style = {"x": steps, "y": np.asarray(values)[steps], "mode": "markers", "marker": marker, "cliponaxis": False}
    return Layer("moments", label, [Trace(style, timing="past")], f"star {colour}")


def _outline(y: Floats) -> Ints:
    """The steps to draw: all of them or, where a pixel holds many, the lowest and highest of each stretch."""
    size = -(-len(y) // MOST_BUCKETS)
    if size == 1:
        return np.arange(len(y))
    buckets = np.nan_to_num(y[: len(y) // size * size]).reshape(-1, size)
    starts = size * np.arange(len(buckets))
    return np.unique(np.r_[0, starts + buckets.argmin(axis=1), starts + buckets.argmax(axis=1), len(y) - 1])
