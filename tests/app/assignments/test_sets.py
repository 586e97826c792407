"""The exercises of an assignment, against answers worked in exact fractions."""

import hashlib
import json
import re
from fractions import Fraction
from pathlib import Path
from urllib.parse import parse_qsl

import numpy as np
import pytest

from lab.limits import Refusal
from lab.practice.names import seed_for
from lab.practice.sets import PracticeSet
from scripts.tab import VIEWED
from simulator.exercises import WITH_A_LINE
from simulator.vectors import feet
from tests.sweeps import sampled, sweep
from tests.tab import Tab

BOOK = "3,3,1;4,3,1;1,1,-1"
UNIT = "0.1,0.2,-1;0.3,0.1,-1;0.2,0.45,-1;0.8,0.9,1;0.7,0.6,1;0.95,0.55,1"
MARKS = "34,78,-1;30,43,-1;35,72,-1;60,86,1;79,75,1;45,56,-1;61,95,1;75,46,1;76,87,1;20,43,-1"
# For each course: whether the search goes on after an update, whether sign(0) is −1, and whether there is a b.
COURSES = {
    "li-hang": (False, False, True),
    "default": (True, False, True),
    "lin": (True, True, True),
    "mit-6.036": (True, False, True),
    "mit-6.036-simplified": (True, False, False),
    "scikit-learn": (True, False, True),
}
RELEASED = json.loads((Path(__file__).parents[1] / "samples/released-sets.json").read_text(encoding="utf-8"))


def made(**address):
    return PracticeSet.from_address({name: str(value) for name, value in address.items()})


def exercises(state):
    return [state.recipe.item(place).exercise for place in range(state.count)]


def digest(state, place):
    def rounded(values):
        return [round(float(value), 6) + 0.0 for value in values]

    one, reason = state.recipe.item(place)
    options = state.question_at(place).options.split() if reason else []
    numbers = [*map(rounded, (one.X.ravel(), one.y, one.line)), [*map(rounded, one.right)]]
    return hashlib.sha256(json.dumps([one.kind, *numbers, reason, options]).encode()).hexdigest()[:6]


@pytest.mark.parametrize("released", sampled(RELEASED, 2), ids=lambda released: str(released["address"])[:60])
def test_a_released_address_gives_the_set_that_it_gave(released):
    """The sample has a digest of each exercise as the release made it."""
    state = PracticeSet.from_address(released["address"])
    assert [digest(state, place) for place in range(state.count)] == released["exercises"].split()


@sweep("numbers", range(1, 3), range(3, 40))
@pytest.mark.parametrize("own", [BOOK, UNIT, MARKS])
def test_a_new_set_repeats_no_exercise_and_differs_from_the_released_one_only_from_its_first_repeat(own, numbers):
    for number in numbers:
        old, new = (made(set=number, size=18, own=own, distinct=flag) for flag in ("", "true"))
        before, after = ([digest(state, place) for place in range(18)] for state in (old, new))
        repeat = next((place for place in range(18) if before[place] in before[:place]), 18)
        assert (len(set(after)), after[:repeat]) == (18, before[:repeat])


def test_a_new_set_of_reasons_ends_when_it_has_asked_them_all():
    assert [made(topics="why", size=36, distinct=flag).count for flag in ("", "true")] == [36, 12]


class ByHand:
    """PLA as a student works it."""

    def __init__(self, exercise, course):
        self.goes_on, self.zero_is_negative, self.has_b = COURSES[course]
        self.rows = [(*map(self.exact, x), int(y)) for x, y in zip(exercise.X, exercise.y, strict=True)]
        self.line = tuple(map(self.exact, exercise.line))

    def exact(self, value):
        return Fraction(value).limit_denominator(100)

    def scores(self, line):
        return [line[0] * p + line[1] * q + line[2] for p, q, _y in self.rows]

    def mistakes(self, line):
        pairs = enumerate(zip(self.scores(line), (row[2] for row in self.rows), strict=True))
        return [i for i, (s, y) in pairs if ((1 if s > 0 else -1) != y if self.zero_is_negative else y * s <= 0)]

    def updated(self, line, i):
        p, q, y = self.rows[i]
        return line[0] + y * p, line[1] + y * q, line[2] + y * self.has_b

    def run(self, budget):
        line, last, steps = (0, 0, 0), -1, []
        while (wrong := self.mistakes(line)) and len(steps) < budget:
            last = next((i for i in wrong if i > last and self.goes_on), wrong[0])
            steps.append((last, line := self.updated(line, last)))
        return steps

    def typed(self, line):
        return tuple(map(str, line[: 2 + self.has_b]))

    def answers(self, kind):
        wrong, length = self.mistakes(self.line), float(self.line[0] ** 2 + self.line[1] ** 2) ** 0.5
        if kind == "mistake":
            return [(str(i + 1),) for i in wrong]
        if kind == "update":
            return [self.typed(self.updated(self.line, i)) for i in wrong]
        if kind == "pocket":
            lines = [(0, 0, 0), *(line for _i, line in self.run(3))]
            return [self.typed(min(lines, key=lambda line: len(self.mistakes(line))))]
        if kind == "trace":
            return [tuple(cell for i, line in self.run(99) for cell in (str(i + 1), *self.typed(line)))]
        sizes = [abs(score) / length for score in self.scores(self.line)]
        return [(f"{sizes[0] if kind == 'distance' else min(sizes):.10f}",)]


@sweep("numbers", [5], range(6, 30))
@pytest.mark.parametrize("own", ["", BOOK, UNIT])
@pytest.mark.parametrize("course", COURSES)
def test_every_answer_is_the_one_that_the_courses_convention_gives_by_hand(course, own, numbers):
    for number in numbers:
        topics = "mistake,update,distance,margin,pocket,trace"
        state = made(set=number, course=course, own=own, topics=topics, distinct="true")
        for place, one in enumerate(exercises(state)):
            answers = ByHand(one, course).answers(one.kind)
            assert [state.outcome_at(place, given) for given in answers] == ["right"] * len(one.right)
            assert COURSES[course][2] or one.line[2] == 0


TABLE = "1 3 3 1  3 2 2 0  3 1 1 -1  3 0 0 -2  1 3 3 -1  3 2 2 -2  3 1 1 -3"  # Li Hang's table 2.1


def check(tab, *words):
    return tab.gesture("answer", words=words).gesture("check").answer["card"]["question"]


@pytest.mark.parametrize(
    ("course", "cells", "reply"),
    [
        ("li-hang", TABLE, "Update 7: point 3 is a mistake, with a score of 2."),
        ("li-hang", "1 3 3 1  3 2 2 0", "update 3. The run is not over"),
        ("li-hang", f"{TABLE} 3 0 0 -4", "update 8. The run should have ended"),
        ("li-hang", "2 4 3 1", "update 1. That point is a mistake, but another comes first"),
        ("li-hang", "1 3 3 1  2 7 6 2", "update 2. The point that you chose is already on its own side"),
        ("li-hang", "1 3 3 1  9 2 2 0", "update 2. No point has that number"),
        ("li-hang", "1 3 3 1  3 4 4 2", "update 2. Check your signs"),
        ("li-hang", "1 3 3 0", "update 1. Did you forget b"),
        ("li-hang", "1 3 3 1  3 2 1 0", "update 2. The point is right, but"),
        ("lin", "3 -1 -1 -1", "update 1. A green point exactly on the line is no mistake"),
    ],
)
def test_a_trace_is_told_its_first_wrong_update_and_the_slip(course, cells, reply):
    asked = check(Tab("practice", topics="trace", own=BOOK, course=course), *cells.split(), "", " ", "", "")
    assert (reply in asked["reply"], asked["right"]) == (True, cells == TABLE)


def test_a_half_filled_row_is_no_try():
    tab = Tab("practice", topics="trace", own=BOOK)
    check(tab, "1", "3", "", "")
    assert ("leave none half empty" in tab.notice, tab.answer["progress"]) == (True, {})


def paper(tab, what="answer-key.html"):
    return b"".join(tab.export(what)).decode().split("<h1>")[1]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_course_with_no_b_is_never_asked_for_one_and_lins_is_never_given_the_other_test(language):
    def all_words(course):
        topics = "mistake,update,distance,margin,support,pocket,trace,why"
        tab, words = Tab("practice", language, course=course, topics=topics, size="13"), []
        for number in range(1, 14):
            card = tab.go(**tab.address | {"card": str(number)}).gesture("hint").answer["card"]
            shown = tab.gesture("reveal").answer["card"]["question"]
            words += [card["question"]["hint"], shown["ask"], shown["reply"], *(f["label"] for f in shown["fields"])]
            assert ("MIT 6.036" in card["words"]) == ("mit" in course)
        return re.sub("<[^>]*>", " ", " ".join([*words, paper(tab).split("<section>", 1)[1]]))

    usual = all_words("li-hang")
    assert (bool(re.search(r"\bb\b", usual)), "≤ 0" in usual) == (True, True)
    assert not re.search(r"\bb\b", all_words("mit-6.036-simplified"))
    assert "≤ 0" not in all_words("lin")


@pytest.mark.parametrize("course", COURSES)
def test_right_code_converges_on_the_points_that_a_coding_step_opens_with(course):
    state = made(topics="code-loop", course=course)
    assert state.recipe.convention.run(state.question.points.X, state.question.points.y).mistakes[-1] == 0


def test_a_topic_that_needs_b_is_not_offered_without_it():
    def offered(course):
        return set(Tab("practice", course=course).answer["card"]["assignment"]["choices"][0]["rows"][0][0]["options"])

    assert offered("lin") - offered("mit-6.036-simplified") == {"support", "why"}


@pytest.mark.parametrize("own", [UNIT, MARKS])
def test_a_teachers_points_fill_the_card_and_the_worksheet_and_their_line_is_in_sight(own):
    state = made(own=own, topics="mistake,update,distance,pocket", size=8)
    for item in map(state.recipe.item, range(8)):
        view, one = item.points.view, item.exercise
        assert view.one_to_one
        assert view.contains(one.X).all()
        assert one.kind not in WITH_A_LINE or view.contains(feet(one.line, one.X)).any()
        assert np.ptp(one.X, axis=0).max() > view.half[0] / 2
    for picture in re.findall("<svg.*?</svg>", paper(Tab("practice", **state.address()), "worksheet.html")):
        places = np.array(re.findall(r'<text x="([-\d.]+)" y="([-\d.]+)">', picture), float)
        assert 2.5 < np.ptp(places, axis=0).max() < 10
        assert picture.count('font-size=".4"') >= 4


def test_a_name_gives_the_same_numbers_however_it_is_typed_and_in_every_release():
    spellings = ["José Işık", " josé  ışık ", "JOSE\u0301 IS\u0327IK", "Ｊｏｓé\u3000İşık", "José\u200bIşık"]
    assert len({seed_for(7, name) for name in spellings}) == 1
    assert seed_for(7, "Li Wei") == int(hashlib.sha256(b"7 liwei").hexdigest()[:8], 16)
    state = made(set=7, each="true", size=1)
    assert len({digest(state.for_student(name), 0) for name in ("Li Wei", "Li Wen", "李伟", "007", "7")}) == 5
    assert len({digest(made(set=7).for_student(name), 0) for name in ("Li Wei", "Li Wen")}) == 1


def test_the_link_holds_every_choice_and_no_name_and_the_student_is_asked_for_one_first():
    choices = {"topics": "update,code-loop", "own": BOOK, "distinct": "true", "course": "lin", "each": "true"}
    teacher = Tab("practice", **choices, reveal="false", who="Li Wei")
    fields = dict(parse_qsl(teacher.link()[1:]))
    assert (fields.items() >= choices.items(), fields["reveal"], "who" in fields) == (True, "false", False)
    assert PracticeSet.from_link(f"https://example.org/practice{teacher.link()}").fingerprint == (
        teacher.situation.state.fingerprint
    )
    student = Tab("practice", **fields).gesture("answer", words=["1"])
    card = student.answer["card"]
    assert (card["question"], card["assignment"]["asksName"], "attempt" in student.state) == (None, True, False)
    assert student.go("practice", **fields, who="0042").address["who"] == "0042"
    assert student.answer["card"]["question"]["form"] == "blanks"


def test_sets_that_ask_other_questions_have_other_fingerprints():
    changes = [{}, {"set": 2}, {"size": 11}, {"topics": "trace"}, {"own": BOOK}, {"course": "lin"}, {"each": "true"}]
    assert len({made(**change).fingerprint for change in [*changes, {"own": BOOK, "distinct": "true"}]}) == 8
    assert made(reveal="false", student="true", course="li-hang").fingerprint == PracticeSet.from_link("1").fingerprint


@pytest.mark.parametrize("text", ["", "hello", "https://example.org/", "?set=x", "?course=mine", "http://["])
def test_what_is_no_link_to_a_set_is_refused(text):
    with pytest.raises(Refusal):
        PracticeSet.from_link(text)


@pytest.mark.parametrize("topic", ["update", "trace", "why", "code-loop"])
def test_the_engine_shows_no_answer_once_a_teacher_has_turned_that_off(topic):
    tab = Tab("practice", topics=topic, reveal="false", student="true")
    before = tab.answer["card"]["question"]
    assert "turned off Show answer" in tab.gesture("reveal").notice
    assert (tab.answer["card"]["question"], before["canReveal"], list(tab.show().downloads)) == (
        before,
        False,
        ["worksheet.html"],
    )
    assert "turned off Show answer" in tab.ask("capture", **tab.subject, **VIEWED, eye=[])["problem"]


def test_coding_steps_come_last_and_paper_has_their_starters_or_their_solutions():
    assert made(topics="code-loop,update,code-predict", size=4).plan == [
        "update",
        "update",
        "code-predict",
        "code-loop",
    ]
    tab = Tab("practice", topics="code-update", each="true", who="<b>Li</b>")
    sheet, key = paper(tab, "worksheet.html"), paper(tab)
    assert [text.count("<section>") for text in (sheet, key)] == [1, 1]
    assert [("def update(" in text, "y * x" in text, "<b>Li" in text) for text in (sheet, key)] == [
        (True, False, False),
        (True, True, False),
    ]
