"""Sorting beans: by hand, by machine, and with more features."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.learners.perceptron import PLA
from lab.lessons.drawing import drag_show, halo, mistakes_of, with_points
from lab.lessons.own_line import WithOwnLine
from lab.locale import N_, _
from lab.questions import RIGHT, WRONG, Choice, Goal
from lab.state import presets
from lab.state.box import Box
from lab.state.parameters import Range
from lab.state.points import Points
from lab.state.scene import Scene, TrainingData
from lab.views import marks, plane
from lab.views.controls import Control
from lab.views.readouts import fact, out_of
from lab.views.show import Focus, Layer, Moving, Show, Text, Trace, cases, say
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
    return Show(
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


@cache
def _sorted_beans(count: int) -> tuple[Floats, Floats, Floats]:
    data = datasets.beans()
    return data.X[:, :count], data.y, best_hyperplane(data.X[:, :count], data.y).round(2)


BEANS = presets.example(datasets.ten_beans)
ODD_ONE_IN = replace(BEANS, X=np.vstack([BEANS.X, [3, 1.5]]), y=np.append(BEANS.y, -1))
EXAMPLE_ROW, NEW_BEAN = 5, np.array([1.0, 1])  # the row of the bean that the words describe, and a bean with no label


def one_bean(_state: Activity, _focus: Focus) -> Show:
    across, up = BEANS.X[EXAMPLE_ROW]
    guides = Trace({"x": [across, across, -5], "y": [-5, up, up], **stroke("accent", 2, "dot")})
    return Show([with_points(BEANS, [Layer("guides", "", [guides], "dashes accent"), halo(BEANS, EXAMPLE_ROW)])])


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
    trained = PLA.train(Scene(replace(BEANS, locked=True)))
    show = PLA.show(trained, focus)
    panel = with_layers(show.main_panel, [], [marks.new_points(plane.places(NEW_BEAN[None]), ["<b>?</b>"])])
    return replace(show, panels=[panel], story=plain_story(trained.run, show.window))


def grade_line(state: WithOwnLine) -> str:
    return {0: RIGHT, len(BEANS.y): "backwards"}.get(mistakes_of(state), WRONG)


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


CARDS: list[Card[Any]] = [
    Card(
        "drag",
        drag_show,
        WithOwnLine(BEANS),
        "sides line normal mistakes grips readouts",
        question=Goal(grade_line, {"line": [3, 2, -2]}, {"backwards": {"line": [-3, -2, 2]}, WRONG: {}}),
    ),
    Card("features", one_bean),
    Card("machine", pla_show, shows="sides line mistakes spotlight numbers story"),
    Card("new", pla_show, shows="sides line new", steps=(5, 5), question=Choice("red green none", "red")),
    Card("separable", drag_show, WithOwnLine(ODD_ONE_IN, (3, 2, -2)), question=Choice("yes no", "no")),
    Card("one", beans, Beans(1), "sides line mistakes"),
    Card("two", beans, Beans(2), "sides line mistakes"),
    Card("three", beans, Beans(3), "line", question=Choice("two three four", "three")),
]
