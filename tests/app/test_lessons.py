"""Every part of every lesson, on every kind of points."""

import re
import runpy
from dataclasses import replace
from pathlib import Path
from unittest import mock

import numpy as np
import pytest

from lab.board import wire
from lab.files import tables
from lab.locale import LANGUAGES
from lab.playground.comparison import side_by_side
from lab.playground.single import or_prompt
from lab.state import presets
from lab.state.box import Box
from lab.state.scene import Points, Scene
from lab.state.settings import Settings
from lab.views.show import Focus
from pages.frame.lesson import Part, prose
from pages.frame.routing import LESSONS
from pages.frame.session import Visit
from simulator import datasets
from tests.course import cases


def parts_of(name):
    with mock.patch("pages.frame.lesson.lesson") as lesson:
        runpy.run_path(str(Path(__file__).parents[2] / "pages" / f"{name}.py"))
    return lesson.call_args.args[1:]


PARTS = {f"{name}-{part.name}": part for name in LESSONS for part in parts_of(name)}
PARTS["compare"] = Part("abreast", "", side_by_side, datasets.warm_up)
ON_READERS_POINTS = [name for name, part in PARTS.items() if part.example]


def shown(name, points, **settings):
    """The show, after checking that it can be sent, told at every step and exported."""
    show = or_prompt(PARTS[name].show, Visit("en", Scene(points, Settings().changed(**settings))), Focus())
    wire.encode(show)
    for row in range(min(len(show.window), 40)):
        assert not any(re.search(r"\bnan\b|\binf\b", text.at(row)) for text in show.story)
    if columns := show.table(np.arange(1)):
        assert tables.steps_csv(columns, 1)
    return show


def points_of(X, y):
    X = np.array(X, float).reshape(len(y), -1) if len(y) else np.empty((0, 2))
    return Points(X, np.array(y, float), Box.around(X) if X.shape[1] == 2 else Box())


@pytest.mark.parametrize("name", PARTS)
def test_each_part_opens_on_a_picture(name):
    show = shown(name, presets.example(PARTS[name].example or datasets.warm_up))
    assert show.panels
    assert not show.prompt


@pytest.mark.parametrize("name", ON_READERS_POINTS)
@pytest.mark.parametrize(("X", "y"), [([], []), ([[1, 1], [2, 3]], [1, 1])], ids=["empty", "one class"])
def test_too_few_classes_get_a_sentence(name, X, y):
    assert re.search("Click|choose", shown(name, points_of(X, y)).prompt)


@pytest.mark.parametrize("case", cases())
def test_awkward_points_break_no_part(case):
    for name in ON_READERS_POINTS:
        show = shown(name, points_of(case["points"], case["labels"]), budget=40)
        assert show.prompt or show.story or show.grid or show.verdict, name


@pytest.mark.parametrize("name", ON_READERS_POINTS)
def test_other_dimensions_orders_and_a_zero_line_break_no_part(name):
    wide = shown(name, points_of(np.eye(4), [1, 1, -1, -1]))
    assert "two features" in wide.prompt or name in ("compare", "convergence-proof", "convergence-cycle")
    for order in ("batch", "random"):
        assert shown(name, presets.generated(datasets.warm_up), order=order, line=[0, 0, 1], budget=0).panels


def test_scaling_the_line_moves_the_functional_distance_and_not_the_geometric():
    points = replace(presets.generated(datasets.example_2_1))
    figures = [shown("distance-distances", points, line=[3, 4, -1], scale=scale).readouts for scale in (1, 0.1)]
    assert [[figure.text.at(0) for figure in some] for some in figures] == [["20", "4", "6"], ["2", "4", "0.6"]]


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("name", LESSONS)
def test_each_part_has_prose_and_two_or_three_things_to_try(name, code):
    sections = prose(name, code)
    assert list(sections) == [part.name for part in parts_of(name)]
    assert all(words.strip() and tries.count("- ") in (2, 3) for words, tries in sections.values())
