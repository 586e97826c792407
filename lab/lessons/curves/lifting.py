"""The cards on which a line fails, and a new feature lifts the points until a plane succeeds."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.lessons.drawing import drag_show, moving_points, points_from_rows, slideshow, with_points
from lab.lessons.own_line import WithOwnLine
from lab.locale import N_, _
from lab.numerals import number
from lab.questions import Choice, Numbers
from lab.state.box import Box
from lab.state.points import Points
from lab.views import marks, plane
from lab.views.fields import Field
from lab.views.geometry import Lines
from lab.views.show import Focus, Grid, Layer, Moving, Panel, Show, Trace
from lab.views.style import stroke
from simulator.analysis.weights import directions
from simulator.arrays import Floats
from simulator.svm.lifting import HEIGHTS

SPOKES = directions(np.radians(np.arange(0, 360, 30)))
RING = Points(
    np.vstack([SPOKES[::2] * [1.3, 1.1], SPOKES[1::4] * 0.4, SPOKES * np.tile([3.4, 4], 6)[:, None]]).round(1),
    np.repeat([1.0, -1], [9, 12]),
)
XOR = replace(points_from_rows([(3, 3, -1), (-3, 3, 1), (-3, -3, -1), (3, -3, 1)]), locked=False)
ROW, ROW_HEIGHT = (
    points_from_rows([(x, 0, 1 if abs(x) < 2 else -1) for x in (-4, -3, -1.5, 0, 1, 3, 4)], Box(-5, 5, -2, 18)),
    6,
)
RING_HEIGHT = 6  # of the flat plane that separates the lifted ring
QUESTION_POINT = np.array([2.0, -1])


def parabola_show(_state: Activity, focus: Focus) -> Show:
    """A number line is bent into a parabola, and then cut."""
    steps, x, along = focus.all_of(2), ROW.X[:, 0], np.linspace(-5, 5, 41)
    risen = np.minimum(steps, 1)
    bent = Trace({"x": along, "y": Moving(np.outer(risen, along**2)), **stroke("faint", 2)}, glides=True)
    cutting = Lines(np.outer(steps == 2, [0, -1, ROW_HEIGHT]), ROW.view)
    places = np.stack([np.tile(x, (len(steps), 1)), np.outer(risen, x**2)], axis=-1)
    layers = [
        plane.sides(cutting),
        Layer("bent", "", [bent], "line faint"),
        plane.line(cutting, _("line")),
        *moving_points(ROW, places),
    ]
    table = Grid(_("Points"), ["x", *map(number, x)], [["x²", *map(number, x**2)]])
    return slideshow([plane.plane(replace(ROW, features=("x", "x²")), layers)], len(steps) - 1, grid=table)


def _heights(X: Floats) -> Floats:
    return HEIGHTS["radius"](*X.T)


def bowl_show(_state: Activity, _focus: Focus) -> Show:
    """The ring rises into a bowl, and then a flat plane cuts it."""
    X, heights = RING.X, _heights(RING.X)
    places = {
        "type": "scatter3d",
        "x": Moving(X[None, :, 0]),
        "y": Moving(X[None, :, 1]),
        "z": Moving(np.outer([0, 1, 1], heights)),
    }
    outline = {
        "x": Moving(np.outer([np.nan, np.nan, 1], [-5, 5, 5, -5])),
        "y": [-5, -5, 5, 5],
        "z": [RING_HEIGHT] * 4,
        "i": [0, 0],
        "j": [1, 2],
        "k": [2, 3],
    }
    sheet = Trace(outline | {"type": "mesh3d", "color": "@ink", "opacity": 0.3})
    layers = [
        Layer("line", _("plane"), [sheet], "box ink"),
        *(mark.layer(places) for mark in marks.classes(RING, RING.y)),
    ]
    look = {"gridcolor": "@edge", "zeroline": False, "showspikes": False, "nticks": 5, "tickfont": {"size": 12}}
    spans = {"x": ("x⁽¹⁾", -5, 5), "y": ("x⁽²⁾", -5, 5), "z": (_("height"), -1, 1.1 * heights.max())}
    axes = {f"{name}axis": look | {"title": {"text": title}, "range": ends} for name, (title, *ends) in spans.items()}
    camera = {"eye": {"x": 1.5, "y": -1.7, "z": 0.35}, "center": {"x": 0, "y": 0, "z": -0.12}}
    return slideshow(
        [Panel("", {"scene": axes | {"aspectmode": "cube", "hovermode": False, "camera": camera}}, layers, "scene")], 2
    )


def boundary_show(points: Points, scores: Callable[[Floats], Floats], _state: Activity, _focus: Focus) -> Show:
    """Points with the boundary on which a score made of new features is 0."""
    new = marks.new_points(plane.places(QUESTION_POINT[None]), [""])
    return Show([with_points(points, Field(points.view, lambda spots: scores(spots)[None], 80).regions(), [new])])


def facts() -> Facts:
    height = _heights(QUESTION_POINT[None])[0]
    row = {"level": ROW_HEIGHT, "red": (ROW.X[ROW.y > 0, 0] ** 2).max(), "green": (ROW.X[ROW.y < 0, 0] ** 2).min()}
    return row | {
        "plane": RING_HEIGHT,
        "x": QUESTION_POINT,
        "x1": QUESTION_POINT[0],
        "x2": QUESTION_POINT[1],
        "height": height,
    }


circle_show = partial(boundary_show, RING, lambda spots: RING_HEIGHT - _heights(spots))
product_show = partial(boundary_show, XOR, lambda spots: -HEIGHTS["product"](*spots.T))
DRAGGING = "sides line normal mistakes grips readouts"
CARDS: list[Card[Any]] = [
    Card("ring", drag_show, WithOwnLine(RING), DRAGGING, question=Choice("yes no", "no")),
    Card("xor", drag_show, WithOwnLine(XOR), DRAGGING),
    Card("square", parabola_show),
    Card(
        "height",
        circle_show,
        shows="new",
        question=Numbers(
            [N_("height")],
            _heights(QUESTION_POINT[None]),
            {"sign": QUESTION_POINT[0] ** 2 - QUESTION_POINT[1] ** 2, "sum": QUESTION_POINT.sum()},
        ),
    ),
    Card("lift", bowl_show),
    Card("circle", circle_show, shows="sides line"),
    Card("product", product_show, shows="red", reveals="sides line", question=Choice("sum squares product", "product")),
]
