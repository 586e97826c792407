"""Marks on points, in any space. `places` is a trace's coordinates: x and y, and for a 3-D scene z and its type."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from lab.locale import _
from lab.state.points import Points
from lab.state.presets import display_name
from lab.views.show import Layer, Moving, Trace
from lab.views.style import CLASSES, point_size
from simulator.arrays import Bools


@dataclass(frozen=True)
class Mark:
    name: str
    label: str
    swatch: str
    marker: dict[str, Any]
    where: Bools  # (steps, points), or one row for every step
    timing: Literal["jump", "lead"] = "jump"
    quiet: bool = False

    def layer(self, places: dict[str, Any]) -> Layer:
        style = {**places, "mode": "markers", "marker": self.marker, "cliponaxis": False}
        if "z" in places:
            # A scene draws markers larger, and has no triangles.
            symbol = self.marker.get("symbol", "circle").replace("triangle-up", "diamond")
            style["marker"] = self.marker | {"symbol": symbol, "size": 0.5 * self.marker["size"]}
            if self.timing == "lead":  # Nor does it show a see-through halo well.
                style["marker"] |= {"symbol": "circle-open", "color": "@accent", "size": 0.7 * self.marker["size"]}
        gliding = isinstance(places["x"], Moving)
        trace = Trace(style, only=Moving(self.where), timing=self.timing, glides=gliding)
        swatch = self.swatch.replace("triangle ", "diamond ") if "z" in places else self.swatch
        return Layer(self.name, self.label, [trace], swatch, quiet=self.quiet)


def classes(points: Points, y: np.ndarray) -> list[Mark]:
    """The points themselves, whose labels are y."""
    marks = []
    for index, (label, colour, symbol) in enumerate(CLASSES):
        edge = {"color": f"@{colour}-edge", "width": 1.2 if len(y) <= 300 else 0.5}
        marker = {"symbol": symbol, "size": _size(label, len(y)), "color": f"@{colour}", "line": edge}
        name = (
            f"{display_name(points.classes[index])[:24]} ({'+1' if label > 0 else '−1'})"
            if points.classes
            else (_("red points"), _("green points"))[index]
        )
        marks.append(
            Mark(
                colour,
                name,
                f"{'dot' if label > 0 else 'triangle'} {colour}",
                marker,
                (y == label)[None],
                quiet=not points.classes,
            )
        )
    return marks


def new_points(places: dict[str, Any], text: Any) -> Layer:
    """New points, which have no class yet. Their words stand above them."""
    marker = {"symbol": "square", "size": 16, "color": "@paper", "line": {"color": "@violet", "width": 3.5}}
    words = {"text": text, "textposition": "top center", "textfont": {"color": "@violet", "size": 19}}
    trace = Trace(places | words | {"mode": "markers+text", "marker": marker, "cliponaxis": False})
    return Layer("new", _("new point"), [trace], "box violet")


def test_points(y: np.ndarray, is_test: Bools) -> list[Mark]:
    """Test points are hollow. Where they are among the scene's points, these cover their middles."""
    marks = []
    for label, colour, symbol in CLASSES if is_test.any() else ():
        marker = {"symbol": symbol, "size": _size(label, len(y)), "color": "@paper"}
        marker["line"] = {"color": f"@{colour}-edge", "width": 1}
        marks.append(Mark("held", _("test points"), "hollow red", marker, (is_test & (y == label))[None]))
    return marks


def mistakes(wrong: Bools, label: str) -> Mark:
    count = wrong.shape[1]
    return Mark("mistakes", label, "ring ink", _ring("circle-open", "ink", point_size(count) * 1.8, count), wrong)


def support(rows: Bools) -> Mark:
    marker = _ring("square-open", "violet", point_size(rows.shape[1]) * 1.2 + 10, 1)
    return Mark("support", _("support vectors"), "box violet", marker, rows)


def answer_points(rows: Bools) -> Mark:
    """The points that a person has picked as their answer."""
    marker = _ring("square-open", "amber", point_size(rows.shape[1]) * 1.2 + 16, 1) | {"line": {"width": 4}}
    return Mark("guess", _("your answer"), "box amber", marker, rows)


def spotlight(chosen: Bools, label: str) -> Mark:
    """A halo on the points that each step is about. It appears before the line moves."""
    marker = {
        "size": point_size(chosen.shape[1]) * 1.8 + 9,
        "color": "@halo",
        "line": {"color": "@accent", "width": 1.5},
    }
    return Mark("spotlight", label, "halo accent", marker, chosen, "lead")


def _size(label: int, count: int) -> float:
    return point_size(count) * (1 if label > 0 else 1.15)


def _ring(symbol: str, colour: str, size: float, count: int) -> dict[str, Any]:
    return {"symbol": symbol, "size": size, "color": f"@{colour}", "line": {"width": 2 if count <= 300 else 1}}
