"""Every part of every page, on every kind of points."""

import json
import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import numpy as np
import pytest

from lab.activities.on_points import OnPoints
from lab.activities.words import lesson_words
from lab.catalogue import BOARDS, LESSONS
from lab.learners import LEARNERS
from lab.locale import LANGUAGES
from tests.course import cases
from tests.sweeps import sweep
from tests.tab import Tab

GUIDE_LINKS = json.loads((Path(__file__).parents[1] / "samples" / "guide-links.json").read_text())
# Code is run on any points, even of one class, and has no story. `tests/app/writing/` tries it on awkward ones.
PARTS = {f"{page.name}/{part.name}": part for page in BOARDS.values() for part in page.parts if page.name != "write"}
ON_POINTS = [name for name, part in PARTS.items() if issubclass(part.state, OnPoints) and name != "compare/experiment"]
# Where no line separates the points, these refuse, with these words. Every other part draws any two classes.
NEED_A_LINE = {"convergence/gap": "no gap to narrow", "margin/jiggle": "No line", "margin/street": "No line"}
ANY_DIMENSION = [
    "/",
    "compare/abreast",
    "convergence/proof",
    "convergence/cycle",
    "multiclass/regions",
    "multiclass/file",
]


def open_part(name, language="en"):
    page, part = name.split("/")
    return Tab(page, language, part=part)


def checked_show(tab):
    """The show, after checking that it can be told at every step and exported."""
    show = tab.show()
    for row in range(min(len(show.window), 40)):
        assert not any(re.search(r"\bnan\b|\binf\b", text.at(row)) for text in show.story)
    if show.table(np.arange(1)):
        assert b"".join(tab.export("csv")).count(b"\n") == show.steps + 2
    return show


def assert_picture(show, name):
    assert (bool(show.panels), show.prompt) == (True, ""), name
    assert show.story or show.grid or show.verdict or name == "practice/why", name


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", PARTS)
def test_each_part_opens_on_a_picture(name, language):
    assert_picture(checked_show(open_part(name, language)), name)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_legend_or_lesson_speaks_of_dark_or_pale_which_a_dark_theme_reverses(language):
    tab = open_part("update/weights", language)
    shadings = [tab.set(shading=shading).show().panels[1].layers[0].label for shading in ("mistakes", "loss")]
    assert len({"", *shadings}) == 3
    for words in [*shadings, *(str(lesson_words(lesson.folder, language)) for lesson in LESSONS)]:
        assert not re.findall(r"\b(?:darker|lighter|pale|deepens)\b|越深|越浅|较浅|加深", words)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_lesson_names_a_menu_which_an_embed_lacks_or_a_place_which_a_phone_changes(language):
    menus = r"[Uu]nder (?:Data|Settings|View)|“(?:数据|设置|视图)”"
    places = r"\bbelow[.,:]|(?<!from )\babove[.,:]|\bBelow\b|under the picture|图下方|下面的|下表"
    for lesson in LESSONS:
        assert not re.findall(f"{menus}|{places}", str(lesson_words(lesson.folder, language))), lesson.name


@pytest.mark.parametrize("name", ON_POINTS)
@pytest.mark.parametrize(("X", "y"), [([], []), ([[1, 1], [2, 3]], [1, 1])], ids=["empty", "one class"])
def test_too_few_classes_get_a_sentence(name, X, y):
    assert re.search("Click|choose", checked_show(open_part(name).place(X, y)).prompt)


@sweep("every", 7, 1)
@pytest.mark.parametrize("case", cases())
def test_on_awkward_points_each_part_draws_or_gives_the_refusal_that_is_expected_of_it(case, every):
    """In the sample, each case takes the next share of the parts, so that every part meets several cases."""
    first = [each.values[0] for each in cases()].index(case) % every
    for name in ON_POINTS[first::every]:
        tab = open_part(name)
        if "budget" in PARTS[name].state.checks():
            tab.set(budget=40)
        show = checked_show(tab.place(case["points"], case["labels"]))
        if name in NEED_A_LINE and not case["separable"]:
            assert NEED_A_LINE[name] in show.prompt, name
        else:
            assert_picture(show, name)


@pytest.mark.parametrize("name", ON_POINTS)
def test_four_features_are_drawn_or_refused_as_the_part_says(name):
    show = checked_show(open_part(name).place(np.eye(4), [1, 1, -1, -1]))
    if name == "check/":  # It has nothing to draw until there is a trace.
        assert_picture(checked_show(open_part(name).place(np.eye(4), [1, 1, -1, -1]).set(trace="1 0 0 0 1")), name)
    elif name in ANY_DIMENSION:
        assert_picture(show, name)
    else:
        assert "two features" in show.prompt


EXTREMES = {"order": "random", "line": [0, 0, 1], "budget": 0}
# These have the setting, but not that value.
NOT_OFFERED = {("pocket/cost", "order"), ("pocket/average", "order"), ("pocket/best", "budget")}


@pytest.mark.parametrize("name", [name for name in ON_POINTS if EXTREMES.keys() & PARTS[name].state.checks().keys()])
def test_a_random_order_no_budget_and_a_zero_line_break_no_part(name):
    tab = open_part(name).data("Warm-up")
    for setting, value in EXTREMES.items():
        if setting in PARTS[name].state.checks():
            tab.set(**{setting: value})
            if (name, setting) in NOT_OFFERED:
                assert (bool(tab.notice), setting in tab.state["settings"]) == (True, False)
            else:
                assert (tab.notice, tab.state["settings"][setting]) == ("", value)
            assert_picture(checked_show(tab), name)


def test_scaling_the_line_moves_the_functional_distance_and_not_the_geometric():
    tab = open_part("distance/distances").data("Li Hang, example 2.1").set(line=[3, 4, -1])
    assert [tab.set(scale=scale).readings()["readouts"] for scale in (1, 0.1)] == [["20", "4", "6"], ["2", "4", "0.6"]]


@pytest.mark.parametrize(("words", "address"), GUIDE_LINKS.items())
def test_each_link_of_the_released_guide_opens_what_it_names(words, address):
    url = urlsplit(address)
    tab = Tab(url.path, **dict(parse_qsl(url.query)))
    assert words == (tab.situation.place.part.label or LEARNERS[tab.situation.state.algorithm].label)
    assert (tab.notice, tab.show().prompt) == ("", "")


def test_a_released_link_to_the_beans_keeps_its_own_points_and_its_first_line():
    code = (
        "eJw9TkGOwjAM_AryhYuDkgJC6leqHgw1pVLqVEmKdoU48KW97WH3sE_hJeu2CI0Sj2fGlm9wDrGnDCUMHE885BjEeDoCwpVj6oJA"
        "WSB4knakljXHot6wcN8Jp7mN04oLSTN1oZOcoLzBKfixF6VVZXa4Q7PVzylMgcbNQo1VgVaxVaivzpKra4RPnTRz3uGrvJnaZ6Y8"
        "Rp72w5FJ1mnlWdp8WX08Hz9_38_Hr57zcnpKadG_Jl3HM8WW9e7qsLG412ec3Vg1fKCGGyidvd__AcyJWRs"
    )
    tab = Tab("lines", s=code)
    assert (tab.notice, tab.state["points"]["columns"][0]) == ("", [-4, 4, -3, 4, 1, 1, -2, -1, 4, -3])
    assert tab.readings()["readouts"] == ["3", "6.1777"]
