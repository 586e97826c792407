"""Three features: a scene that can be turned, with the plane and w."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from lab.locale import _
from lab.state.points import Points
from lab.views.marks import Mark
from lab.views.show import Layer, Moving, Panel, Trace
from lab.views.spaces.answers import Answer
from lab.views.spaces.cube import Cube
from lab.views.style import arrow_names, axis_names, stroke
from simulator.arrays import Floats

FAN = {"i": [0, 0, 0, 0], "j": [1, 2, 3, 4], "k": [2, 3, 4, 5]}


def scene(
    points: Points,
    X: Floats,
    last: Floats,
    planes: Floats,
    pla_lines: Floats | None,
    answer: Answer | None,
    marks: Sequence[Mark],
    street: bool,
) -> Panel:
    cube = Cube.around(X)
    if pla_lines is None or not answer:
        layers = [Layer("line", _("plane"), _plane_traces(cube, planes, "ink"), "box ink")]
    else:
        layers = [
            Layer(answer.name, answer.shape("plane"), _plane_traces(cube, planes, "amber"), "box amber"),
            Layer("line", _("PLA's plane"), [_outline(cube, pla_lines, "ink")], "box ink"),
        ]
    if street:
        walls = [_outline(cube, planes - [0, 0, 0, level], "faint", "dash") for level in (1, -1)]
        layers.append(Layer("street", _("margin boundaries"), walls, "dashes faint"))
    arrows = cube.arrows(planes if pla_lines is None else pla_lines)
    name, meaning = arrow_names("w" if pla_lines is None else _("PLA's w"), cube.one_to_one)
    label = {"mode": "text", "text": [f"<b>{name}</b>"], "textfont": {"color": "@accent", "size": 22}}
    traces = [Trace(_corners(arrows) | stroke("accent", 9)), Trace(_corners(arrows[:, 1:2]) | label)]
    layers.append(Layer("normal", meaning, traces, "arrow accent"))
    places = {"type": "scatter3d", "x": X[:, 0], "y": X[:, 1], "z": X[:, 2]}
    return Panel(
        "", _layout(cube, last, axis_names(points)), [*layers, *(mark.layer(places) for mark in marks)], "scene"
    )


def _layout(cube: Cube, last: Floats, names: list[str]) -> dict[str, Any]:
    look = {"gridcolor": "@edge", "zeroline": False, "showspikes": False, "nticks": 6, "tickfont": {"size": 12}}
    axes = {
        f"{letter}axis": look | {"title": {"text": name}, "range": [centre - 1.02 * half, centre + 1.02 * half]}
        for letter, name, centre, half in zip("xyz", names, cube.centre, cube.half, strict=True)
    }
    camera = {"eye": dict(zip("xyz", cube.eye(last), strict=True)), "center": {"x": 0, "y": 0, "z": -0.12}}
    return {"scene": axes | {"aspectmode": "cube", "hovermode": False, "camera": camera}}


def _corners(shapes: Floats) -> dict[str, Any]:
    return {"type": "scatter3d", **{letter: Moving(shapes[..., index]) for index, letter in enumerate("xyz")}}


def _outline(cube: Cube, planes: Floats, colour: str, dash: str = "solid") -> Trace:
    return Trace(_corners(cube.sections(planes)[:, [0, 1, 2, 3, 4, 5, 0]]) | stroke(colour, 5, dash))


def _plane_traces(cube: Cube, planes: Floats, colour: str) -> list[Trace]:
    section = cube.sections(planes)
    shrunk = np.where(np.isnan(section), cube.centre, section)  # A mesh cannot have gaps, so it shrinks to a point.
    mesh = _corners(shrunk) | FAN | {"type": "mesh3d", "color": f"@{colour}", "opacity": 0.25, "flatshading": True}
    return [Trace(mesh), _outline(cube, planes, colour)]
