"""The page Write your own PLA, through the engine."""

import json
import random
import re

import numpy as np
import pytest

from lab import limits
from lab.writing.steps import STEPS
from simulator import pla
from tests.app.writing.programs import LOOP, PICKING, POCKET, PREDICT, changed
from tests.sandbox import run_calls
from tests.tab import Tab

NO_BIAS = changed(LOOP, "b += y[i]", "pass")


def question(tab):
    return tab.answer["card"]["question"]


def report(tab):
    return question(tab)["coding"]["report"]


def run(tab, code, tamper=lambda outcomes: outcomes):
    coding = question(tab)["coding"]
    return tab.gesture("run", words=[coding["key"], code, json.dumps(tamper(run_calls(code, coding["calls"])))])


@pytest.fixture
def tab():
    return Tab("write", part="loop")


def test_a_right_run_is_drawn_on_the_students_points_and_can_be_run_again(tab):
    run(tab.add([4, 4.5, 1]), LOOP)
    points, show = tab.situation.points, tab.show()
    book = pla(points.X, points.y)
    assert (report(tab)["ok"], tab.answer["trainedOn"], show.steps) == (True, 13, book.updates)
    assert show.table(show.window)[2].text.values["value"].rows.tolist() == book.weights.tolist()
    assert tab.answer["card"]["marks"] == [0, 0, 0, 1, 0]
    assert not report(run(tab, NO_BIAS))["ok"]
    assert tab.answer["card"]["marks"] == [0, 0, 0, 1, 0]


def test_a_failure_opens_as_its_smallest_case_and_the_students_points_come_back(tab):
    run(tab.add([4, 4.5, 1]), NO_BIAS)
    assert "but not" in question(tab)["reply"]
    assert (report(tab)["looking"], tab.answer["trainedOn"], tab.answer["editing"]) == ("case", 2, None)
    assert (report(tab.gesture("own"))["looking"], tab.answer["trainedOn"]) == ("own", 13)
    assert tab.gesture("case").answer["trainedOn"] == 2


@pytest.mark.parametrize(("language", "advice"), [("en", "no value yet"), ("zh", "还没有定义")])
def test_an_error_names_its_line_in_plain_words_and_in_pythons(language, advice):
    found = report(run(Tab("write", language, part="loop"), "def train(X, y):\n    print('<b>')\n    nothing"))
    assert (found["line"], found["printed"], found["looking"]) == (3, "<b>\n", "")
    assert advice in found["advice"]
    assert found["error"] == "NameError: name 'nothing' is not defined"


def test_a_run_that_was_stopped_shows_its_updates_so_far(tab):
    run(tab, LOOP, lambda outcomes: [outcomes[0] | {"shown": outcomes[0]["shown"][:5], "stopped": "time"}])
    assert (report(tab)["ok"], tab.show().steps, tab.show().ending) == (False, 5, "slow")


@pytest.mark.parametrize(("language", "words"), [("en", "copy your update"), ("zh", "把你的 update 复制")])
def test_an_earlier_steps_function_is_to_be_copied_in(language, words):
    assert words in report(run(Tab("write", language, part="loop"), "def train(X, y): update()"))["advice"]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_pocket_that_holds_the_last_w_is_told_of_copying(language):
    tab = Tab("write", language, part="pocket")
    assert "w.copy()" in report(run(tab, changed(POCKET, "return best", "return w, b")))["details"]
    assert "w.copy()" not in report(run(tab, changed(POCKET, "< fewest", "< fewest and t == 0")))["details"]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_run_that_printed_its_time_away_is_told_of_printing(language):
    tab, noisy = Tab("write", language, part="loop"), changed(LOOP, "clean = True", "clean = not print('x' * 5000)")
    run(tab, noisy, lambda outcomes: [outcomes[0], outcomes[1] | {"printed": "", "stopped": "time"}])
    assert "print" in question(tab)["reply"]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_line_can_break_inside_a_formula(language):
    details = report(run(Tab("write", language, part="loop"), NO_BIAS))["details"]
    assert "←" in details
    assert not re.search(r"\([^)]* [^)]*\)|[←=+] | [←=]", details)


def test_what_is_printed_at_the_top_comes_once_and_not_for_each_point():
    assert report(run(Tab("write", part="predict"), f"print('hello')\n{PREDICT}"))["printed"] == "hello\n"


def test_a_run_counts_only_for_the_points_the_settings_and_the_step_that_it_was_made_on(tab):
    old = question(tab)["coding"]
    for change in (lambda: tab.add([4, 4.5, 1]), lambda: tab.set(on_line="negative"), lambda: tab.go("write")):
        assert report(run(tab, LOOP))
        assert report(change()) is None
        assert "attempt" not in tab.state
    tab.gesture("run", words=[old["key"], LOOP, json.dumps(run_calls(LOOP, old["calls"]))])
    assert "Press Run again" in tab.notice


def test_the_steps_share_their_points_and_lead_to_each_other():
    tab, seen = Tab("write").add([4, 4.5, 1]), []
    while (following := tab.answer["card"]["next"])["page"] == "write":
        seen.append(tab.go(**following).address["part"])
        assert tab.answer["trainedOn"] == 13
    assert seen == [*STEPS[1:]]


def test_the_answer_and_the_hint_come_only_when_asked_for_and_leave_the_run(tab):
    run(tab, NO_BIAS)
    assert (question(tab)["coding"]["solution"], question(tab)["hint"]) == ("", "")
    tab.gesture("reveal").gesture("hint")
    assert (question(tab)["given"], report(tab)["ok"], bool(question(tab)["hint"])) == ([NO_BIAS], False, True)
    assert report(run(tab, question(tab)["coding"]["solution"]))["ok"]


def test_a_link_holds_the_points_and_no_code(tab):
    opened = Tab(None, s=run(tab.add([4, 4.5, 1]), LOOP).link())
    assert (opened.address, opened.answer["trainedOn"]) == ({"page": "write", "part": "loop"}, 13)
    assert (question(opened)["given"], report(opened), opened.answer["card"]["marks"]) == ([], None, [0] * 5)


@pytest.mark.parametrize("step", STEPS)
@pytest.mark.parametrize(("X", "y", "words"), [([], [], "Click"), (np.eye(4), [1, 1, -1, -1], "two features")])
def test_with_no_points_to_run_on_it_says_so_and_still_checks_the_code(step, X, y, words):
    tab = Tab("write", part=step).place(X, y).gesture("reveal")
    assert words in tab.show().prompt
    assert report(run(tab, question(tab)["coding"]["solution"]))["ok"]
    assert not report(run(tab, question(tab)["coding"]["starter"]))["ok"]


def test_a_run_can_be_exported_and_its_offline_page_has_no_editor(tab):
    run(tab, LOOP)
    assert b"".join(tab.export("csv")).count(b"\n") == tab.show().steps + 2
    assert b"cm-content" not in b"".join(tab.export("html"))


def test_the_longest_run_is_kept_in_little_room(tab):
    run(tab.data("Overlapping clouds"), PICKING)
    assert (report(tab)["ok"], tab.show().steps) == (True, 5000)
    assert len(json.dumps(tab.state["attempt"])) < 20_000


def test_whatever_comes_out_of_the_sandbox_is_judged_or_refused():
    stream = random.Random(0)
    odd = [None, True, "<b>", [], [[]], 0, -1, 0.5, 1e308, 10**400, [1e49, -1e49], [1e-320, 0], [[1, 2], 3], {"a": 1}]

    def scrambled(outcomes):
        shown = [[stream.choice(odd), stream.choice(odd)] for _ in range(stream.randrange(3))]
        return [each | {"returned": stream.choice(odd), "shown": shown} for each in outcomes[: stream.randrange(40)]]

    for step in STEPS:
        tab = Tab("write", part=step)
        for _ in range(8):
            assert run(tab, "", scrambled).notice or not report(tab)["ok"]
        key = question(tab)["coding"]["key"]
        for words in (
            [],
            [key, "", "["],
            [key, "", "[" * 10**5],
            [key, "", "[{}]"],
            [key, "#" * (limits.CODE + 1), "[]"],
        ):
            assert tab.gesture("run", words=words).notice


@pytest.mark.parametrize("damage", [{"picks": [99]}, {"row": 99}, {"rate": -1e308}, {"labels": [1] * 99}])
def test_a_damaged_record_counts_as_no_run(tab, damage):
    code, text = run(tab, LOOP).state["attempt"]["given"]
    record = json.loads(text)
    record["own"]["result"] |= damage
    tab.state["attempt"]["given"] = [code, json.dumps(record)]
    assert report(tab.do()) is None
