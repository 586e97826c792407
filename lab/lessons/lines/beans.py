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
from lab.views.show import Focus, Layer, Moving, Show, Text, Trace, cases, say
from lab.views.sketches import boxes, label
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
START, GOOD = (-1, -4, 22), (3, -3, 0)  # a poor line for the reader to mend, and one with no mistakes
BACKWARDS = (-3, 3, 0)  # the good line, with its sides swapped
GRIP = (3, 3)  # a spot on the good line from which its arrow meets no bean
# From zero, the first lines would pass the beans by. From here, PLA turns its line a little at a time.
BY_MACHINE = Scene(BEANS, start=(3, -15, 0))


def drag_beans(state: WithOwnLine, focus: Focus) -> Show:
    return as_beans(drag_show(state, focus))


def one_bean(_state: Activity, _focus: Focus) -> Show:
    """Each of the bean's coordinates leads to the instrument that measured it."""
    (length, mass), points = BEANS.X[EXAMPLE_ROW], replace(BEANS, view=Box(-4.6, 10.4, -4.6, 10.4))
    across = Trace({"x": [length, length], "y": [-2.9, mass], **stroke("violet", 2.5, "dot")})
    up = Trace({"x": [-0.9, length], "y": [mass, mass], **stroke("amber", 2.5, "dot")})
    layers = [
        Layer("length", "", [*_ruler(length), across], "dashes violet"),
        Layer("mass", "", [*_balance(mass), up], "dashes amber"),
        replace(halo(BEANS, EXAMPLE_ROW), quiet=True),
    ]
    return as_beans(Show([with_points(points, layers)]))


def _ruler(length: float) -> list[Trace]:
    """It lies under the axis, with its reading straight below that length."""
    millimetre, marked = 0.4, np.arange(11)
    places = length + millimetre * (marked - length)
    ticks = [(x, y) for x in places for y in (-2.9, -3.2, np.nan)]
    half = millimetre * length / 2
    return [
        boxes([(places[5], -3.65)], (12 * millimetre, 1.5), "violet", "well"),
        Trace(plane.places(np.array(ticks)) | stroke("violet", 1.5)),
        label((places[5], -3.8), f"<b>{number(length)} mm</b>", "violet", 16),
        *bean("red", np.array([[length - half, -1.95]]), np.array([[0.95, 0.8]]) * half, np.zeros(1), edge=2),
    ]


def _balance(mass: float) -> list[Trace]:
    x = -2.65
    return [
        boxes([(x, mass + 0.95)], (3, 0.14), "amber", "amber"),
        boxes([(x, mass + 0.75)], (0.5, 0.3), "amber", "amber"),
        boxes([(x, mass)], (3.5, 1.2), "amber", "amber-tint"),
        label((x, mass), f"<b>{number(mass)} cg</b>", "amber-text", 16),
        *bean("red", np.array([[x, mass + 1.75]]), np.array([[1.3, 1.1]]), np.zeros(1), edge=2),
    ]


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
    new = marks.new_points(plane.places(NEW_BEAN[None]), ["<b>?</b>"])
    panel = with_layers(show.main_panel, [], [new, replace(new, name="sorted", label="")])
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
        "x": x,
        "x1": x[0],
        "x2": x[1],
        "odd": len(ODD_ONE_IN.y),
    }


def _fewest(count: int) -> int:
    X, y, line = _sorted_beans(count)
    return int(ScoredLine(line, X, y).wrong.sum())


MISSES = {"backwards": BACKWARDS, "slide": (3, -3, 9), "anticlockwise": START, "clockwise": (4, 1, -25)}
CARDS: list[Card[Any]] = [
    Card(
        "drag",
        drag_beans,
        WithOwnLine(BEANS, BACKWARDS, GRIP),
        "sides line normal mistakes grips readouts",
        question=Goal(
            grade_line, {"line": GOOD, "pivot": GRIP}, {name: {"line": line} for name, line in MISSES.items()}
        ),
    ),
    Card("features", one_bean, shows="length mass spotlight"),
    Card("machine", pla_show, shows="sides line mistakes spotlight numbers story"),
    Card(
        "new",
        pla_show,
        shows="sides line new",
        reveals="sorted",
        steps=(5, 5),
        question=Choice("red green none", "red"),
    ),
    Card("separable", drag_beans, WithOwnLine(ODD_ONE_IN, GOOD, GRIP), question=Choice("yes no", "no")),
    Card("one", beans, Beans(1), "sides line mistakes"),
    Card("two", beans, Beans(2), "sides line mistakes"),
    Card("three", beans, Beans(3), "line", question=Choice("two three four", "three")),
]
