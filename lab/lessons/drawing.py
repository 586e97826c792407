"""Small pieces from which the cards of several lessons draw their pictures."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from lab.learners.perceptron import PLA, mistakes_curve
from lab.lessons.own_line import WithOwnLine
from lab.locale import _
from lab.numerals import number
from lab.state.box import Box
from lab.state.points import Points
from lab.state.scene import Scene
from lab.views import marks, plane, vectors
from lab.views.geometry import Lines
from lab.views.readouts import fact
from lab.views.show import Focus, Layer, Panel, Show, Trace
from lab.views.style import axis, stroke
from simulator.arrays import Bools, Floats
from simulator.mistakes import is_mistake, line_scores
from simulator.vectors import ScoredLine


def with_points(points: Points, behind: Sequence[Layer], in_front: Sequence[Layer] = (), title: str = "") -> Panel:
    """The plane, with a card's own layers around points that nobody edits."""
    return plane.plane(points, [*behind, *plane.point_layers(replace(points, locked=True)), *in_front], title)


def classifier(points: Points, lines: Floats) -> list[Layer]:
    """A line for each step, with its sides, its arrow w and the rings on its mistakes."""
    lines = np.atleast_2d(lines)
    shapes, wrong = Lines(lines, points.view), is_mistake(line_scores(lines, points.X), points.y)
    rings = mistake_rings(points, wrong)
    return [plane.sides(shapes), plane.line(shapes, _("line")), *plane.normal(shapes, points.X), rings]


def mistake_rings(points: Points, wrong: Bools) -> Layer:
    """Rings around the mistakes. `wrong` is a mask for each step."""
    return marks.mistakes(wrong, _("mistakes")).layer(plane.places(points.X))


def mistake_curve_show(scene: Scene, focus: Focus) -> Show:
    """PLA, with the curve of its mistakes alone."""
    trained = PLA.train(scene)
    show = PLA.show(trained, focus)
    return replace(show, curves=[mistakes_curve(trained.run, show.window)])


def halo(points: Points, row: int) -> Layer:
    chosen = (np.arange(len(points.y)) == row)[None]
    return replace(marks.spotlight(chosen, _("this point")), timing="jump").layer(plane.places(points.X))


def signed_number(value: float) -> str:
    return ("+" if value > 0 else "") + number(value, 3)


def score_tags(points: Points, line: Floats) -> Layer:
    texts = [f"<b>{signed_number(score)}</b>" for score in line_scores(line, points.X)]
    return Layer("scores", _("scores"), [plane.tags(points, texts, "violet", 18)], "bar violet", quiet=True)


def bold_label(place: ArrayLike, text: str, colour: str, size: float = 19) -> Trace:
    """A name or a number at one place."""
    return vectors.words(np.array([[place]], float), [f"<b>{text}</b>"], colour, size)


def your_line(view: Box, line: Floats) -> list[Layer]:
    """The line of the w and b that a person has typed as their answer."""
    return [plane.many_lines(line[None], view, "guess", _("your answer"), "amber", 3, "dash")]


def points_from_rows(rows: ArrayLike, view: Box | None = None) -> Points:
    """An illustration, from rows of two coordinates and a label."""
    table = np.array(rows, float)
    return Points(table[:, :2], table[:, 2], view or Box(), locked=True)


def graph(across: tuple[str, float, float], up: tuple[str, float, float], layers: Sequence[Layer]) -> Panel:
    """A picture of functions. Each axis is its name and its two ends."""
    return Panel("", {"xaxis": axis(across[0], range=across[1:]), "yaxis": axis(up[0], range=up[1:])}, layers, "figure")


def function(x: Floats, y: Floats, name: str, label: str = "", colour: str = "accent") -> Layer:
    return Layer(name, label, [Trace({"x": x, "y": y, **stroke(colour, 4)})], f"line {colour}")


def marked_value(x: float, y: float, left: float, bottom: float) -> Layer:
    """A dot on a function, with dotted lines to the axes."""
    guides = Trace({"x": [x, x, left], "y": [bottom, y, y], **stroke("violet", 2, "dot")})
    dot = Trace({"x": [x], "y": [y], "mode": "markers", "marker": {"size": 16, "color": "@violet"}})
    return Layer("reading", "", [guides, dot], "dot violet")


def moving_points(points: Points, places: Floats) -> list[Layer]:
    """The points, gliding to their places (steps, points, 2)."""
    return [mark.layer(plane.corners(places)) for mark in marks.classes(points, points.y)]


def slideshow(panels: Sequence[Panel], steps: int, **more: Any) -> Show:
    """A show that steps through a few prepared pictures, with no learner behind it."""
    return Show(panels, steps, np.arange(steps + 1), **more)


def drag_show(state: WithOwnLine, _focus: Focus) -> Show:
    """A line for the reader to drag. Its w and b are not shown."""
    points, own = state.points, state.own_line
    wrong = ScoredLine(own.line, points.X, points.y).wrong
    behind, grips = own.layers(arrow_name="")
    rings = mistake_rings(points, wrong[None])
    return Show([with_points(points, [*behind, rings], grips)], readouts=[fact(_("Mistakes"), int(wrong.sum()))])


def mistakes_of(state: WithOwnLine) -> int:
    return int(ScoredLine(state.own_line.line, state.points.X, state.points.y).wrong.sum())
