"""What a student hands in, and what a course's site may do to it."""

import base64
import csv
import gzip
import html
import io
import json
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest

from lab.limits import Refusal
from lab.practice.hand_ins import Answer, HandIn, find_hand_ins, read_hand_ins, write_hand_in
from lab.practice.sets import PracticeSet
from tests.sandbox import run_calls
from tests.tab import Tab

CODE = "def train(X, y):\n\tif 1 < 2 and \"a\" > '&amp;':  # 权重\n\t\treturn\n"
ONE = HandIn({"set": "7"}, "李 O'Brien <b>", (Answer(("1",), ("2",)), Answer(), Answer((CODE,), (CODE,))))
TEXT = write_hand_in(ONE)


def in_csv(*cells):
    table = io.StringIO()
    csv.writer(table).writerows([["Name", "Response"], *(["a <b", cell, "c > d"] for cell in cells)])
    return table.getvalue()


def as_html(text):
    return "".join(f'<p dir="ltr" style="a: 1">{line.replace(" ", "&nbsp;")}<br /></p>' for line in text.splitlines())


FORMS = {
    "as it is": str,
    "CRLF and a byte order mark": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "HTML": as_html,
    "HTML, escaped again": lambda text: html.escape(as_html(text)),
    "wrapped": lambda text: "\n> ".join(textwrap.wrap(text, 13)),
    "typeset": lambda text: f"Here is my “hand-in”: “{text.replace('-', '–')}” Thank you!",
    "lower case": str.lower,
    "a CSV cell": in_csv,
    "JSON": lambda text: json.dumps({"body": as_html(text) + "\n"}).replace("<", "\\u003c"),
    "a workbook's cell": lambda text: text.replace("\n", "_x000D_\n"),
}


@pytest.mark.parametrize("form", FORMS)
def test_the_text_survives_a_courses_form(form):
    assert read_hand_ins(FORMS[form](TEXT)) == [ONE]


def test_no_lost_or_changed_letter_gives_another_hand_in():
    for place in range(len(TEXT)):
        for damaged in (TEXT[:place] + TEXT[place + 1 :], f"{TEXT[:place]}Q{TEXT[place + 1 :]}"):
            (found,) = find_hand_ins(damaged)
            assert isinstance(found, Refusal) or found == ONE


def test_a_damaged_hand_in_loses_none_of_the_others():
    other = replace(ONE, name="Ada")
    text = in_csv(TEXT[:90], TEXT, TEXT[90:], write_hand_in(other), TEXT[:90])
    assert [found if isinstance(found, HandIn) else "damaged" in str(found) for found in find_hand_ins(text)] == [
        *(True, ONE, True, other, True)
    ]
    with pytest.raises(Refusal):
        read_hand_ins(text)


def wrapped(contents, version=1):
    """As the docs describe it."""
    letters = base64.b32encode(gzip.compress(contents.encode())).decode().rstrip("=")
    return f"BEGIN PERCEPTRON HAND-IN {version}\n{letters}\nEND PERCEPTRON HAND-IN"


def test_only_a_well_formed_hand_in_of_a_known_version_is_read():
    good = {"address": {}, "name": "A\u202e\nB", "answers": [], "score": 12}
    assert read_hand_ins(wrapped(json.dumps(good))) == [HandIn({}, "A B", ())]
    changes = [{"name": " "}, {"name": "x" * 101}, {"answers": [{}] * 37}, {"answers": [3]}, {"more": "x" * 10**6}]
    for contents in ["[" * 5000, *(json.dumps(good | change) for change in changes)]:
        with pytest.raises(Refusal, match="damaged"):
            read_hand_ins(wrapped(contents))
    with pytest.raises(Refusal, match="later release"):
        read_hand_ins(wrapped(json.dumps(good), 2))


@pytest.mark.parametrize(
    ("name", "part"), [("李 伟", "李-伟"), ("../../a.exe", "a-exe"), ("=1+2\u202e<b>", "1-2-b"), ("é" * 99, "é" * 50)]
)
def test_a_files_name_has_only_the_letters_and_digits_of_the_students(name, part):
    assert replace(ONE, name=name).file_name == f"perceptron-hand-in-{part}.txt"


def test_the_first_format_still_opens_and_gets_the_same_marks():
    (sample,) = read_hand_ins((Path(__file__).parents[1] / "samples/hand-in-1.txt").read_text(encoding="utf-8"))
    state = PracticeSet.from_address(sample.address).for_hand_in(sample)
    assert (sample.name, sample.drawn_for, state.course) == ("李伟 Li Wei", "Li Wie", "lin")
    assert [answer.shown for answer in sample.answers[:2]] == [True, False]
    *by_hand, (code,) = (answer.last for answer in sample.answers)
    assert [state.outcome_at(place, given) for place, given in enumerate(by_hand)] == ["right"] * 13
    assert state.outcome_at(1, sample.answers[1].first) == "sign"
    assert state.question_at(13).judge(run_calls(code, state.question_at(13).calls())) == "right"


def hand_in(tab, name="Ada", code=None):
    """As the browser asks for it. `code` stands in the last card's editor."""
    names = [f"{tab.activity.partition('#')[0]}#{number + 1}" for number in range(len(tab.answer["card"]["marks"]))]
    cards = [{"state": tab.states.get(name), "actions": []} for name in names]
    cards[-1] |= {} if code is None else {"code": code}
    return tab.ask("hand in", address=tab.address, name=name, cards=cards)


@pytest.mark.parametrize(
    ("steps", "first", "last", "status"),
    [
        ("hint", "", "", "unanswered"),
        ("91", "91", "91", "answered"),
        ("91 _", "", "", "unanswered"),
        ("x check", "x", "x", "unfinished"),
        ("x check 91 check 92 check 93", "91", "93", "answered"),
        ("91 check 92 check", "91", "92", "wrong"),
        ("91 check reset hint", "91", "91", "wrong"),
        ("91 check reset 92", "91", "92", "answered"),
        ("reveal", "", "", "shown"),
        ("x reveal", "x", "x", "earlier"),
        ("reveal reveal reset 91 check", "", "", "shown"),
        ("91 check 92 reveal reset 93 check", "91", "92", "earlier"),
    ],
)
def test_a_hand_in_has_the_students_own_first_and_last_answers(steps, first, last, status):
    tab = Tab("practice", topics="distance", size="2", student="true")
    for step in steps.split():
        if step == "reset":
            tab.do({"kind": "reset"})
        elif step in ("check", "hint", "reveal"):
            tab.gesture(step)
        else:
            tab.gesture("answer", words=[step.replace("_", " ")])
    made = hand_in(tab.go(**tab.answer["card"]["next"]))
    assert [question["status"] for question in made["questions"]] == [status, "unanswered"]
    own = Answer(tuple(first.split()), tuple(last.split()), "reveal" in steps)
    assert read_hand_ins(made["text"]) == [
        HandIn({"set": "1", "size": "2", "topics": "distance"}, "Ada", (own, Answer()))
    ]


def test_code_is_handed_in_without_its_run_and_not_after_its_answer_was_shown():
    def handed(code):
        return read_hand_ins(hand_in(tab, code=code)["text"])[0].answers[0]

    tab, ran = Tab("practice", topics="code-predict"), "def predict(w, b, x): return 1"
    coding = tab.answer["card"]["question"]["coding"]
    assert [handed(coding["starter"]), handed("typed")] == [Answer(), Answer(("typed",), ("typed",))]
    tab.gesture("run", words=[coding["key"], ran, json.dumps(run_calls(ran, coding["calls"]))])
    assert [handed(None), handed("typed")] == [Answer((ran,), (ran,)), Answer((ran,), ("typed",))]
    solution = tab.gesture("reveal").answer["card"]["question"]["coding"]["solution"]
    tab.gesture("run", words=[coding["key"], solution, json.dumps(run_calls(solution, coding["calls"]))])
    assert (tab.answer["card"]["question"]["right"], handed(solution)) == (True, Answer((ran,), (ran,), True))


def test_a_corrected_name_keeps_the_numbers_and_the_answers():
    tab = Tab("practice", topics="update", size="1", each="true", student="true", who="Li Wie")
    tab.gesture("answer", words=tab.situation.state.question.answers()["right"])
    assert (hand_in(tab, "LI  WIE")["drawnFor"], hand_in(tab, " ")["text"]) == ("", "")
    (read,) = read_hand_ins(hand_in(tab, "Li Wei")["text"])
    state = PracticeSet.from_address(read.address).for_hand_in(read)
    assert (read.name, read.drawn_for, state.outcome_at(0, read.answers[0].last)) == ("Li Wei", "Li Wie", "right")


def test_code_is_called_wrong_only_if_that_very_code_was_run():
    def statuses(*codes):
        return [hand_in(tab, code=code)["questions"][0]["status"] for code in codes]

    tab, wrong = Tab("practice", topics="code-predict"), "def predict(w, b, x): return 1"
    coding, right = tab.answer["card"]["question"]["coding"], tab.situation.state.question.solution
    assert statuses(wrong, right) == ["unrun", "unrun"]
    for code, expected in ((wrong, ["wrong", "unrun"]), (right, ["unrun", "answered"])):
        tab.gesture("run", words=[coding["key"], code, json.dumps(run_calls(code, coding["calls"]))])
        assert statuses(wrong, right) == expected
