from string import Formatter

import numpy as np
import pytest

from lab import limits
from lab.board import wire
from lab.learners import LEARNERS
from lab.locale import language
from lab.playground.single import playground_show
from lab.playground.state import Playground
from lab.state import presets
from lab.state.box import Box
from lab.state.points import Points
from lab.views.show import Focus
from simulator import datasets
from tests.course import cases


def show_of(X, y, focus=None, **settings):
    X = np.array(X, float).reshape(-1, 2)
    return playground_show(
        Playground(Points(X, np.array(y, float), Box.around(X))).with_settings(**settings), focus or Focus()
    )


def template_at(text, step):
    return text.variants[text.choice.rows[step] if text.choice else 0]


@pytest.mark.parametrize("algorithm", LEARNERS)
@pytest.mark.parametrize("case", cases())
def test_awkward_points_give_a_whole_show(case, algorithm):
    show = show_of(case["points"], case["labels"], algorithm=algorithm)
    if algorithm not in ("kernel", "logistic", "least-squares"):  # These can finish where no line separates.
        assert (show.ending == "inseparable") != case["separable"]
    assert all(template_at(show.story[0], row) for row in range(len(show.window)))
    wire.encode({"show": show})


@pytest.mark.parametrize("code", ["en", "zh"])
@pytest.mark.parametrize("settings", [{}, {"order": "batch", "rate": 0.5}, *({"algorithm": a} for a in LEARNERS)])
def test_every_placeholder_has_its_value(code, settings):
    data, token = datasets.moons(), language.set(code)
    show = show_of(data.X, data.y, **settings)
    language.reset(token)
    for text in [*show.story, *(figure.text for figure in [*show.readouts, *show.table(show.window)])]:
        for step in range(len(show.window)):
            assert {name for _, name, _, _ in Formatter().parse(template_at(text, step)) if name} <= text.values.keys()


@pytest.mark.parametrize("algorithm", LEARNERS)
@pytest.mark.parametrize(
    ("X", "y", "words"), [([], [], "Click the plane"), ([1, 1], [1], "Green"), ([1, 1, 2, 2], [-1, -1], "Red")]
)
def test_too_few_classes_get_a_prompt(X, y, words, algorithm):
    assert words in show_of(X, y, algorithm=algorithm).prompt


def test_a_line_outside_the_view_is_said_to_be():
    show = show_of([[1, 1], [2, 2]], [1, -1], start=[1, 0, 99])
    assert template_at(show.story[-1], 0) == "The line is now at the edge of the picture, or beyond it."


def test_picks_that_an_edit_has_spoilt_are_named_and_the_run_goes_on():
    show = show_of([[3, 3], [4, 3], [1, 1]], [1, 1, -1], picks=[1, 2])
    assert ("Update 2 has no mistake numbered 2" in show.notice, show.steps) == (True, 7)


@pytest.mark.parametrize("at", [0, 51_234, 100_000])
def test_a_window_of_a_long_run_holds_its_step_and_is_about_2_mb(at):
    data = datasets.overlapping_clouds(1000)
    show = show_of(data.X, data.y, Focus(at), budget=min(100_000, at + 5000), algorithm="pocket")
    assert {max(at - 1, 0), at} <= set(show.window)
    assert len(wire.encode({"show": show})) < 1.15 * limits.WINDOW_BYTES


@pytest.mark.parametrize("name", presets.FIXED | presets.SEEDED)
def test_every_data_set_is_in_its_view(name):
    points = presets.generate((presets.FIXED | presets.SEEDED)[name])
    assert points.view.expand_to(points.X) == points.view


@pytest.mark.parametrize(
    "values",
    [{"rate": 0}, {"rate": float("nan")}, {"budget": 100_001}, {"seed": 1.5}, {"order": []}, {"picks": 3}, {"x": 1}],
)
def test_a_bad_setting_is_refused(values):
    with pytest.raises(limits.Refusal):
        Playground().with_settings(**values)


def test_the_last_window_fills_a_page_of_the_step_table():
    assert Focus(1000).window(1000, limits.WINDOW_BYTES).tolist() == [*range(950, 1001)]
