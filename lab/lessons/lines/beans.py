"""Sorting beans: by hand, by machine, and with more features."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.learners.perceptron import PLA
from lab.lessons.bean_shapes import as_beans, bean
from lab.lessons.drawing import drag_show, halo, mistakes_of, with_points
from lab.lessons.own_line import WithOwnLine
from lab.lessons.states import illustration
from lab.locale import N_, _
from lab.numerals import number
from lab.questions import RIGHT, Choice, Goal
from lab.state.box import Box
from lab.state.parameters import Range
from lab.state.points import Points
from lab.state.scene import Scene, TrainingData
from lab.views import marks, plane
from lab.views.controls import Control
from lab.views.readouts import fact, out_of
from lab.views.show import Focus, Layer, Moving, Panel, Show, Text, Trace, cases, say
from lab.views.sketches import boxes, label, labels, sketch
from lab.views.spaces import Picture, main_panel, with_layers
from lab.views.style import stroke
from simulator import PerceptronRun, datasets
from simulator.analysis.fewest import best_hyperplane
from simulator.arrays import Floats, Ints
from simulator.vectors import ScoredLine


@dataclass(frozen=True)
class Beans(Activity):
    dimension: Annotated[int, Range(N_("Features"), int, 1, 3)] = 1


def beans(state: Beans, _focus: Focus) -> Show:
    count = state.dimension
    names = (_("diameter (mm)"), _("mass (10 mg)"), _("smoothness"))[:count]
    X, y, line = _sorted_beans(count)
    points = Points(X, y, Box.fitted(X) if count == 2 else Box(), names, locked=True)
    scored = ScoredLine(line, X, y)
    picture = Picture(line[None], line[None], [marks.mistakes(scored.wrong[None], _("mistakes"))])
    shape = [_("a point"), _("a line"), _("a plane")][count - 1]
    panel = main_panel(TrainingData(Scene(points)), picture)
    show = Show(
        [replace(panel, layers=[replace(layer, shown=layer.name != "normal") for layer in panel.layers])],
        readouts=[
            fact(_("The hyperplane is"), shape),
            out_of(_("Fewest mistakes"), int(scored.wrong.sum()), len(y)),
        ],
        story=[
            say(_("A bean is called red when this sum of its features is positive:")),
            say("{line:linear} > 0", "sum", line=line),
            say(
                _("No hyperplane on these features does better.")
                if scored.wrong.any()
                else _("Now every bean is sorted.")
            ),
        ],
        controls=[
            Control(
                "dimension", _("Sort by"), count, "choice", [1, 2, 3], [_("diameter"), _("+ mass"), _("+ smoothness")]
            )
        ],
        points=points,
        still=True,
    )
    return as_beans(show, to_scale=False)


@cache
def _sorted_beans(count: int) -> tuple[Floats, Floats, Floats]:
    data = datasets.beans()
    return data.X[:, :count], data.y, best_hyperplane(data.X[:, :count], data.y).round(2)


BEANS = illustration(datasets.ten_beans)
ODD_ONE_IN = replace(BEANS, X=np.vstack([BEANS.X, [7, 3]]), y=np.append(BEANS.y, -1))
EXAMPLE_ROW, NEW_BEAN = 5, np.array([7.0, 4])  # the row of the bean that the words describe, and a bean with no label
START, GOOD = (-1, -4, 22), (3, -3, 0)  # the line that the reader is given, and one with no mistakes
# From zero, the first lines would pass the beans by. From here, PLA turns its line a little at a time.
BY_MACHINE = Scene(BEANS, start=(3, -15, 0))


def drag_beans(state: WithOwnLine, focus: Focus) -> Show:
    return as_beans(drag_show(state, focus))


def one_bean(_state: Activity, _focus: Focus) -> Show:
    length, mass = BEANS.X[EXAMPLE_ROW]
    across = Trace({"x": [length, length], "y": [0, mass], **stroke("violet", 2.5, "dot")})
    up = Trace({"x": [0, length], "y": [mass, mass], **stroke("amber", 2.5, "dot")})
    guides = [Layer("length", "", [across], "dashes violet"), Layer("mass", "", [up], "dashes amber")]
    show = as_beans(Show([with_points(BEANS, [*guides, halo(BEANS, EXAMPLE_ROW)])]))
    return replace(show, panels=[*show.panels, _measuring(length, mass)])


def _measuring(length: float, mass: float) -> Panel:
    """One bean on a ruler, and on a balance."""
    zero, millimetre, marked = 1.5, 0.7, np.arange(11)
    ticks = [[(zero + millimetre * mark, y) for y in (7, 6.65, np.nan)] for mark in marked]
    ruler = [
        boxes([(5, 6.4)], (8, 1.2), "violet", "well"),
        Trace(plane.places(np.reshape(ticks, (-1, 2))) | stroke("violet", 1.5)),
        labels([(zero + millimetre * mark, 6.2) for mark in marked[::2]], [*map(str, marked[::2])], "violet", 15),
        Trace({"x": [zero + millimetre * length] * 2, "y": [7, 9], **stroke("violet", 2.5, "dot")}),
        label((8.6, 8.3), f"<b>{number(length)} mm</b>", "violet"),
    ]
    balance = [
        boxes([(5, 2.1)], (5, 0.2), "amber", "amber"),
        boxes([(5, 1.85)], (0.8, 0.3), "amber", "amber"),
        boxes([(5, 0.95)], (6, 1.5), "amber", "amber-tint"),
        label((5, 0.95), f"<b>{number(mass)}</b> × 10 mg", "amber-text"),
    ]
    half = millimetre * length / 2
    centres, halves = np.array([[zero + half, 8.3], [5, 3.2]]), np.outer([1, 0.76], [half, 0.65 * half])
    return sketch(
        [
            Layer("length", "", ruler, "dashes violet"),
            Layer("mass", "", balance, "dashes amber"),
            Layer("red", "", bean("red", centres, halves, np.zeros(2), edge=2.5), "dot red"),
        ]
    )


def plain_story(run: PerceptronRun, steps: Ints) -> list[Text]:
    """PLA's run in words, with no arithmetic."""
    values = {"point": Moving(np.r_[0, run.picked + 1][steps]), "count": Moving(run.mistakes[steps])}
    return [
        cases(
            (steps > 0, _("Point {point} is a mistake, so PLA picks it.")),
            (run.lines[0].any(), _("Mistakes on this starting line: {now}.")),
            (True, _("There is no line yet, so every point counts as a mistake.")),
            now=run.mistakes[0],
            **values,
        ),
        cases(
            (
                (steps > 0) & (run.mistakes[steps] == 0),
                _("The line moves to help it. No mistake is left, so PLA stops."),
            ),
            (steps > 0, _("The line moves to help it. Mistakes now: {count}.")),
            style="late",
            **values,
        ),
    ]


def pla_show(_state: Activity, focus: Focus) -> Show:
    trained = PLA.train(BY_MACHINE)
    show = PLA.show(trained, focus)
    panel = with_layers(show.main_panel, [], [marks.new_points(plane.places(NEW_BEAN[None]), ["<b>?</b>"])])
    return as_beans(replace(show, panels=[panel], story=plain_story(trained.run, show.window)))


def grade_line(state: WithOwnLine) -> str:
    """If there are mistakes, what the line needs next: a slide where that is enough, and otherwise a turn."""
    points, w = state.points, state.own_line.line[:2]
    if (mistakes := mistakes_of(state)) in (0, len(points.y)):
        return "backwards" if mistakes else RIGHT
    along = points.X @ w
    if along[points.y > 0].min() > along[points.y < 0].max():
        return "slide"
    return "anticlockwise" if w[0] * GOOD[1] > w[1] * GOOD[0] else "clockwise"


def facts() -> Facts:
    x = BEANS.X[EXAMPLE_ROW]
    fewest = {f"mistakes{count}": _fewest(count) for count in (1, 2, 3)}
    return fewest | {
        "count": len(BEANS.y),
        "bean": EXAMPLE_ROW + 1,
        "x": x,
        "x1": x[0],
        "x2": x[1],
        "odd": len(ODD_ONE_IN.y),
    }


def _fewest(count: int) -> int:
    X, y, line = _sorted_beans(count)
    return int(ScoredLine(line, X, y).wrong.sum())


MISSES = {"backwards": (-3, 3, 0), "slide": (3, -3, 9), "anticlockwise": START, "clockwise": (4, 1, -25)}
CARDS: list[Card[Any]] = [
    Card(
        "drag",
        drag_beans,
        WithOwnLine(BEANS, START),
        "sides line normal mistakes grips readouts",
        question=Goal(grade_line, {"line": GOOD}, {name: {"line": line} for name, line in MISSES.items()}),
    ),
    Card("features", one_bean),
    Card("machine", pla_show, shows="sides line mistakes spotlight numbers story"),
    Card("new", pla_show, shows="sides line new", steps=(5, 5), question=Choice("red green none", "red")),
    Card("separable", drag_beans, WithOwnLine(ODD_ONE_IN, GOOD), question=Choice("yes no", "no")),
    Card("one", beans, Beans(1), "sides line mistakes"),
    Card("two", beans, Beans(2), "sides line mistakes"),
    Card("three", beans, Beans(3), "line", question=Choice("two three four", "three")),
]
