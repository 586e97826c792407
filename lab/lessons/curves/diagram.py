"""A network's diagram. An edge is as thick as its weight is large."""

import numpy as np

from lab.locale import _
from lab.numerals import number
from lab.views.plane import corners, places
from lab.views.show import Layer, Moving, Panel, Trace
from lab.views.style import fill
from lab.views.vectors import words
from simulator import NetworkRun
from simulator.arrays import Ints

LABELLED_UP_TO = 4


def diagram(run: NetworkRun, steps: Ints) -> Panel:
    W, v = run.hidden_weights, run.output_weights
    units = W.shape[1]
    inputs, output = np.array([[0, 0.72], [0, 0.28]]), np.array([[2, 0.5]])
    hidden = np.column_stack([np.ones(units), 1 - (np.arange(units) + 0.5) / units])
    tails = np.vstack([np.tile(inputs, (units, 1)), hidden])
    tips = np.vstack([np.repeat(hidden, 2, axis=0), np.tile(output, (units, 1))])
    every = np.column_stack([W[:, :, :2].reshape(len(W), -1), v[:, :-1]])
    weights = every[steps]
    thickness = 0.002 + 0.016 * np.abs(weights) / np.abs(every).max()
    outline = np.stack([tails, tips, tips, tails, np.nan * tails], axis=1)
    edges = outline + thickness[..., None, None] * np.array([[0, 1], [0, 1], [0, -1], [0, -1], [0, 0]])
    layers = []
    for colour, label, chosen in (("accent", _("weight > 0"), weights > 0), ("amber", _("weight < 0"), weights <= 0)):
        shapes = np.where(chosen[..., None, None], edges, np.nan).reshape(len(steps), -1, 2).astype(np.float32)
        trace = Trace(corners(shapes) | {**fill(colour), "opacity": 0.5})
        layers.append(Layer(f"edges {colour}", label, [trace], f"line {colour}"))
    if units <= LABELLED_UP_TO:
        share = np.repeat([0.76, 0.36], [2 * units, units])[:, None]
        spots = tails + share * (tips - tails) + np.array([0, 0.025])
        text = Moving([[number(weight, 2) for weight in row] for row in weights.round(2)])
        layers.append(Layer("weights", "", [words(spots[None], text, "ink", 15)]))
    names = ["z<sup>(1)</sup>", "z<sup>(2)</sup>", *(f"a<sub>{unit + 1}</sub>" for unit in range(units)), "h"]
    marker = {"size": 38, "color": "@well", "line": {"color": "@ink", "width": 2}}
    nodes = Trace(
        places(np.vstack([inputs, hidden, output])) | {"mode": "markers+text", "marker": marker, "text": names}
    )
    layout = {"xaxis": {"range": [-0.2, 2.2], "visible": False}, "yaxis": {"range": [0, 1], "visible": False}}
    return Panel(_("The network"), layout, [*layers, Layer("nodes", "", [nodes])], "bars")
