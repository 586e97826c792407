"""More than three features. No picture can hold the hyperplane, but each point's distance to it is true."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from lab.locale import _
from lab.state.points import Points
from lab.views.marks import Mark
from lab.views.show import Layer, Moving, Panel, Trace
from lab.views.spaces.answers import Answer
from lab.views.style import CLASSES, axis, axis_names, fill, stroke
from simulator.arrays import Bools, Floats
from simulator.features import signed_distances

NAMED_UP_TO = 13
SIDEWAYS = {"nticks": 3, "tickangle": -90}  # Long numbers fit beside the axis only if they run along it.


def strip(
    X: Floats, y: Floats, path: Floats, lines: Floats, marks: Sequence[Mark], street: bool, answer: Answer | None
) -> Panel:
    """Across, the signed distance. The height only spreads the points out, red above and green below."""
    some = path[np.linspace(0, len(path) - 1, 30).astype(int)]
    extents = np.nan_to_num(np.abs(signed_distances(some, X)).max(axis=1))
    reach = 1.1 * max(extents[-1], np.quantile(extents, 0.75)) or 1.0
    # Where w = 0 there is no hyperplane, and every point is wholly on the side that b says, or on neither.
    exists = lines[:, :-1].any(axis=1, keepdims=True)
    across = np.where(exists, np.clip(signed_distances(lines, X), -reach, reach), reach * np.sign(lines[:, -1:]))
    layers = []
    if street:
        norms = np.linalg.norm(lines[:, :-1], axis=1, keepdims=True)
        walls = {"x": Moving(np.array([1, 1, -1, -1]) / np.where(norms > 0, norms, np.nan)), "y": [-2, 2, 2, -2]}
        trace = Trace(walls | stroke("ink", 2, "dash"), glides=True)
        layers.append(Layer("street", _("margin boundaries"), [trace], "dashes ink"))
    layers.append(_wall("hyperplane", np.asarray(exists), answer))
    return _strip(_("signed distance to the hyperplane"), across, reach, y, layers, marks)


def score_strip(scores: Floats, y: Floats, marks: Sequence[Mark], answer: Answer | None) -> Panel:
    """With no hyperplane there is no distance. Each step's scores are scaled alike, so that the axis holds still."""
    largest = np.abs(scores).max(axis=1, keepdims=True)
    across, wall = scores / np.where(largest > 0, largest, 1), _wall("boundary", largest > 0, answer)
    return _strip(_("score, as a share of the largest"), across, 1.1, y, [wall], marks)


def _wall(shape: Literal["hyperplane", "boundary"], exists: Bools, answer: Answer | None) -> Layer:
    plain = _("hyperplane") if shape == "hyperplane" else _("boundary")
    name, label, colour = (answer.name, answer.shape(shape), "amber") if answer else ("line", plain, "ink")
    wall = Trace({"x": [0, 0], "y": [-2, 2], **stroke(colour, 4)}, only=Moving(np.repeat(exists, 2, axis=1)))
    return Layer(name, label, [wall], f"line {colour}")


def _strip(title: str, across: Floats, reach: float, y: Floats, layers: list[Layer], marks: Sequence[Mark]) -> Panel:
    halves = [
        {"x": [0, label * 2 * reach, label * 2 * reach, 0], "y": [-2, -2, 2, 2], "fillcolor": f"@{colour}-tint"}
        for label, colour, _symbol in CLASSES
    ]
    sides = Layer("sides", _("sides"), [Trace(h | {"mode": "none", "fill": "toself"}) for h in halves], "sides ink")
    places = {"x": Moving(across.astype(np.float32)), "y": y * (0.1 + 0.85 * (np.arange(len(y)) * 0.618034 % 1))}
    layout = {
        "xaxis": axis(title, range=[-1.02 * reach, 1.02 * reach]),
        "yaxis": axis("", range=[-1.05, 1.05], showticklabels=False, showgrid=False, zeroline=False),
    }
    return Panel("", layout, [sides, *layers, *(mark.layer(places) for mark in marks)], "figure")


def bars(points: Points, path: Floats, lines: Floats, pla_lines: Floats | None, answer: Answer | None = None) -> Panel:
    """A bar chart of the weights. PLA's are drawn beside those of another answer."""
    count, most = points.dimension, float(np.abs(path[:, :-1]).max()) or 1.0
    places = np.arange(1, count + 1)

    def layer(name: str, label: str, colour: str, weights: Floats, left: float, right: float) -> Layer:
        x = (places[:, None] + [left, left, right, right]).ravel()
        y = (weights[:, :-1, None] * [0, 1, 1, 0]).reshape(len(weights), -1).astype(np.float32)
        style = {"x": x, "y": Moving(y), **fill(colour)}
        return Layer(name, label, [Trace(style, glides=True)], f"bar {colour}")

    if pla_lines is None or not answer:
        layers = [layer("normal", "w", "accent", lines, -0.35, 0.35)]
    else:
        layers = [
            layer(answer.name, answer.shape("w"), "amber", lines, -0.4, 0),
            layer("normal", _("PLA's w"), "accent", pla_lines, 0, 0.4),
        ]
    named = bool(points.features) and count <= NAMED_UP_TO
    names = (
        {"tickvals": places, "ticktext": axis_names(points), "tickangle": 0} if named else {"dtick": -(-count // 10)}
    )
    layout = {
        "meta": "names along x" if named else "",  # The board fits them to the screen.
        "xaxis": axis("" if named else _("feature"), range=[0.4, count + 0.6], showgrid=False, **names),
        "yaxis": axis("w", range=[-1.25 * most, 1.1 * most], **(SIDEWAYS if not 0.1 <= most < 100 else {"nticks": 5})),
    }
    return Panel("", layout, layers, "figure")
