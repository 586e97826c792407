"""A reply is true of the answer that was given, and an answer that is partly right is told so."""

import numpy as np
import pytest

from lab.activities.activity import Activity
from lab.lessons.lines import beans
from lab.lessons.own_line import WithOwnLine
from lab.questions import MIXED, RIGHT, WRONG, Numbers, Pick
from lab.questions.numbers import ROUGH
from tests.app.test_cards import ASKING, CARDS, checked, opened, question_in


def told(name, answer):
    question = question_in(checked(opened(name), answer))
    return f"{question['verdict']} {question['reply']}"


@pytest.mark.parametrize(
    ("name", "answer", "start"),
    [
        ("convergence/proof/gamma", ["2"], "Partly right. That is one of them."),
        ("convergence/proof/gamma", ["4"], "Partly right. That is one of them."),
        ("convergence/proof/gamma", ["1", "4"], "Partly right. At least one of your points does not belong."),
        ("convergence/proof/gamma", ["1"], "Not quite."),
        *(
            ("convergence/proof/bound", [typed], "Partly right. That is the bound.")
            for typed in ("12.8", "12.7", "12.75", "12.76", "12.755", "625/49")
        ),
        ("pocket/average/mean", ["2.2", "0.2"], "Partly right. That is close"),
        ("update/book/first", ["3", "3", "0"], "Partly right. The weights are right"),
        ("update/book/first", ["3", "4", "1"], "Partly right. Some of your numbers"),
        ("update/book/first", ["-3", "-3", "-1"], "Not quite. You have subtracted."),
        ("convergence/proof/bound", ["3.6"], "Not quite. That is <"),
        ("convergence/proof/bound", ["12.9"], "Not quite. Work through it"),
        ("digits/learning/error", ["5/179"], "Not quite. That divides by the number of training"),
    ],
)
def test_an_answer_is_told_how_much_of_it_is_right(name, answer, start):
    assert told(name, answer).startswith(start)


def test_any_one_of_several_right_points_is_partly_right_on_every_card():
    questions = {name: CARDS[name][-1].question for name in ASKING}
    rights = {name: each.answers()[RIGHT] for name, each in questions.items() if isinstance(each, Pick)}
    parts = [
        (name, point)
        for name, right in rights.items()
        for point in right
        if len(right) > 1 and not questions[name].prediction
    ]
    assert {told(name, [point])[:13] for name, point in parts} == {"Partly right."}


@pytest.mark.parametrize(
    ("right", "typed", "outcome"),
    [
        (0.4, "40%", RIGHT),
        (3 / 7, "42.9%", RIGHT),
        (2 / 3, "0.66", RIGHT),
        (2**0.5, "1.4", RIGHT),
        (-(2**0.5), "-1.4", RIGHT),
        (2**0.5, "1.5", WRONG),
        (0.25, "0.2", WRONG),
        (1 / 6, "0.2", ROUGH),
        ([13 / 6, 1 / 6], "2.2 0.2", ROUGH),
        ([13 / 6, 1 / 6], "2.2 0.17", RIGHT),
        (1 / 36, "2.8%", RIGHT),
        (1 / 36, "0", WRONG),
        (3.04, "3", WRONG),
        (3, "2.9", WRONG),
        (1.25, "1.2", "slip"),
        ([2, 2, 0], "2 2 1", MIXED),
        ([2, 2, 0], "1 1 1", WRONG),
    ],
)
def test_a_number_may_be_a_percentage_or_rounded_to_two_digits(right, typed, outcome):
    given = tuple(typed.split())
    assert Numbers(given, right, {"slip": 1.2}).mark(given, Activity()) == outcome


@pytest.mark.parametrize(
    ("threshold", "words"),
    [
        (1.5, "Raise the threshold"),
        (2, "Right."),
        (4.5, "Right."),
        (5, "Lower it a little"),
        (7, "Lower the threshold"),
    ],
)
def test_the_bank_is_sent_towards_a_fair_threshold_from_either_side(threshold, words):
    assert words in told("lines/credit/threshold", {"threshold": threshold})


@pytest.mark.parametrize("degrees", range(0, 360, 20))
def test_turning_the_beans_line_as_the_replies_say_ends_where_a_slide_is_enough(degrees):
    def outcome(degrees):
        w = np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])
        return beans.grade_line(WithOwnLine(beans.BEANS, (*w, -w @ [9, 1])))

    first, turned = outcome(degrees), 0
    while (now := outcome(degrees + turned)) == first and now.endswith("clockwise"):
        turned += 5 if now == "anticlockwise" else -5
    assert (now, abs(turned) < 180) == ("slide", True)
