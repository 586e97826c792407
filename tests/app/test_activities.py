"""One thing and then another: no activity changes another, and new data brings nothing along from the old."""

import base64
import json
import zlib

import numpy as np
import pytest

from lab.activities.on_points import PLAYGROUND
from lab.catalogue import LESSONS
from tests.course import course_file
from tests.tab import Tab

BOOK = b"3,3,1\n4,3,1\n1,1,-1\n"


def unpacked(code):
    return zlib.decompress(base64.urlsafe_b64decode(code + "==")).decode()


def data_menu(tab):
    menu = next(tool for tool in tab.answer["tools"] if tool["label"] == "Data")
    return {
        control["name"]: control["value"] for row in menu["rows"] for control in row if control["does"] == "dataset"
    }


def test_a_link_holds_nothing_that_was_typed_on_another_page():
    tab = Tab("bayes").set(message="my secret", messages="spam, secret plan\nham, hello\n" * 30)
    assert "my secret" in unpacked(tab.link())
    for page, part in [("", ""), ("check", ""), ("bayes", "zero")]:
        assert "secret" not in unpacked(tab.go(page, part=part).link())


def test_a_link_that_is_too_long_blames_what_made_it_so():
    words = " ".join(map(str, np.random.RandomState(0).randint(10**9, size=900)))
    assert Tab("bayes").set(message=words).link().startswith("This text needs more")
    assert Tab().data("Moons", size=2000).link().startswith("These points need more")


def test_a_link_holds_no_files():
    tab = Tab("bayes", part="file")
    file = tab.upload(b"a, x\nb, y\na, x\nb, y", "private.txt")
    assert "private" not in unpacked(tab.set(train=file).link())


@pytest.mark.parametrize(
    ("page", "part", "task", "following"),
    [
        ("margin", "confidence", lambda tab: tab.add([-3, -3, 1]), ("margin", "street")),
        ("curves", "lift", lambda tab: tab.data("XOR"), ("curves", "kernels")),
        ("curves", "network", lambda tab: tab.set(rate=50), ("curves", "numbers")),
        ("convergence", "cycle", lambda tab: tab.do({"kind": "clear"}), ("pocket", "best")),
        ("lines", "hand", lambda tab: tab.set(line=[0, 0, 1]), ("distance", "cases")),
        ("compare", "abreast", lambda tab: tab.set(order="random", seed=3), ("update", "dual")),
        ("compare", "abreast", lambda tab: tab.set(order="random"), ("pocket", "misreading")),
    ],
)
def test_doing_one_parts_task_leaves_the_next_on_its_example(page, part, task, following):
    tab = Tab(page, part=part)
    before = tab.state
    assert task(tab).state != before
    assert tab.go(following[0], part=following[1]).readings() == Tab(following[0], part=following[1]).readings()


def test_reset_restores_all_of_a_part_and_is_offered_whenever_anything_differs():
    changes = {
        "line": [1, 2, 3],
        "picks": [1],
        "scale": 2,
        "gap": 0.35,
        "order": "first",
        "message": "hi",
        "dimension": 2,
    }
    for lesson in LESSONS:
        for part in lesson.parts:
            tab = Tab(lesson.name, part=part.name)
            start = tab.state
            actions = [{"kind": "set", "values": {name: value}} for name, value in changes.items()]
            for action in [*actions, {"kind": "edit", "index": 0, "old": None, "new": [1, 2, 1]}]:
                assert tab.do(action).answer["tools"][0]["enabled"] == (tab.state != start)
                assert tab.do({"kind": "reset"}).state == start


def test_a_lesson_names_an_order_that_is_not_the_usual_one():
    tab = Tab("update", part="dual")
    assert tab.chips() == []
    assert tab.set(order="random").chips() == ["the order is random"]


def test_points_travel_only_when_they_are_copied_with_the_edits_that_still_wait():
    tab = Tab().data("XOR")
    waiting = {"kind": "edit", "index": 4, "old": None, "new": [2, 2, 1]}
    copy = {"kind": "copy", "from": {"address": PLAYGROUND["address"], "state": tab.state, "actions": [waiting]}}
    assert tab.go("update", part="dual").answer["trainedOn"] == 3
    assert tab.do(copy).answer["trainedOn"] == 5


def test_the_experiment_says_when_it_is_standardised():
    tab = Tab("compare", part="experiment").open(course_file("hw1_15_train.dat").read_bytes()).set(runs=10)
    for standardize in (False, True):
        show = tab.set(standardize=standardize).show()
        assert any("standardised" in chip for chip in tab.chips()) == standardize
        switches = [control for control in show.controls if control.name == "standardize" and control.kind != "chip"]
        assert [switch.value for switch in switches] == [standardize]


def test_the_experiment_runs_on_a_file_that_is_opened_after_its_size_was_moved():
    tab = Tab("compare", part="experiment").set(fresh_size=50, runs=10).open(BOOK)
    assert tab.readings()["grid"][1][0] == "Training error: PLA"


def test_a_data_set_drops_the_files_test_share_picks_and_units():
    tab = Tab().open(BOOK * 4, testing="split").set(standardize=True, picks=[1], order="first")
    assert tab.answer["trainedOn"] == 9
    readings = tab.data("XOR").readings()
    assert (tab.answer["trainedOn"], readings["ending"], tab.state["settings"]) == (
        4,
        "inseparable",
        {"order": "first"},
    )


def test_a_data_set_drops_the_test_file():
    tab = Tab()
    assert "test" in tab.open(BOOK, testing="file", test_file=tab.upload(BOOK)).state
    assert "test" in tab.add([2, 2, 1]).state
    assert "test" not in tab.data("XOR").state


def test_a_lesson_offers_no_button_for_a_setting_that_it_lacks():
    assert Tab().data("XOR").show().verdict.offer == "Try pocket"
    for page, part in [("update", "dual"), ("practice", "challenges")]:
        assert Tab(page, part=part).data("XOR").show().verdict.offer == ""
    assert Tab("update").data("XOR").show().verdict.offer == "Bring in b"


def test_a_refusal_is_told_once_and_stops_no_other_action():
    tab = Tab("update", part="pick").gesture("pick", [5, -1])
    assert "Only a mistake" in tab.notice
    assert tab.do().notice == ""
    tab = Tab().do(*({"kind": "set", "values": values} for values in ({"budget": -1}, {"seed": 3})))
    assert ("Budget of updates" in tab.notice, tab.state["settings"]) == (True, {"seed": 3})


def test_a_scene_file_leaves_the_language_alone_and_a_link_brings_its_own():
    english = Tab().set(order="first")
    tab = Tab(language="zh").open(b"".join(english.export("scene")))
    assert (tab.language, tab.state["settings"]) == ("zh", {"order": "first"})
    assert (Tab("", "zh", s=english.link()).language, Tab("", "zh", s=english.link(), lang="zh").language) == (
        "en",
        "zh",
    )


def test_the_data_menu_shows_only_the_set_that_is_on_the_board():
    assert data_menu(Tab().data("Moons", size=100)) == {"name": "Moons", "size": 100, "noise": 0.2, "seed": 0}
    assert data_menu(Tab().data("Moons").do({"kind": "clear"})) == {"name": None}
    assert data_menu(Tab().data("Moons").add([0, 0, 1])) == {"name": None}
    assert data_menu(Tab("convergence").data("Moons").do({"kind": "reset"})) == {"name": "Li Hang, example 2.1"}


def test_an_edit_that_waited_behind_a_data_set_moves_no_other_point():
    tab = Tab()
    move = {"kind": "edit", "index": 0, "old": [2.5, -3.5, -1], "new": [4, 4, -1]}
    assert tab.do({"kind": "dataset", "values": {"name": "XOR"}}, move).state == Tab().data("XOR").state


def test_visitors_with_the_same_numbers_never_see_each_others_names():
    for name in ("alice", "bobby"):
        tab = Tab().open(f"{name},b,class\n".encode() + BOOK, f"{name}.csv")
    assert "alice" not in json.dumps(tab.answer, default=str)
    assert "bobby" in json.dumps(tab.answer["show"])
