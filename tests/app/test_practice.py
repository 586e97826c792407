import re
from urllib.parse import parse_qsl

import numpy as np
import pytest

from lab.lectures.ballots import ballot_of
from lab.lectures.cards import LectureCard
from lab.lectures.staging import Staged
from lab.limits import Refusal
from lab.numerals import parse_numbers
from scripts.tab import VIEWED
from simulator.exercises import exercise
from tests.tab import Tab


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("7/5", [1.4]),
        ("− 3 / 4", [-0.75]),
        ("１。５，２", [1.5, 2]),
        ("(1, -2) 3", [1, -2, 3]),
        ("2√4/8", [0.5]),
        ("sqrt(9)", [3]),
    ],
)
def test_numbers_as_students_type_them(text, numbers):
    assert parse_numbers(text) == numbers


@pytest.mark.parametrize("text", ["1/0", "two", "√-1", "1//2"])
def test_what_is_no_number_is_refused(text):
    with pytest.raises(Refusal):
        parse_numbers(text)


def answer(tab, *words):
    return tab.gesture("answer", words=[f"{word:g}" if isinstance(word, float) else word for word in words]).gesture(
        "check"
    )


def question(tab):
    return tab.answer["card"]["question"]


def onward(tab):
    return tab.go(**tab.answer["card"]["next"])


def test_a_finished_set_names_what_to_look_at_again_and_another_set_starts_afresh():
    tab = Tab("practice", size="3").gesture("pick", exercise(0, 1).X[exercise(0, 1).row]).gesture("check")
    onward(answer(onward(tab), "99", "99", "99")).gesture("reveal")
    assert tab.readings()["story"] == ["The set is done. Look again at: 2, 3."]
    assert (tab.answer["card"]["marks"], tab.answer["card"]["next"]) == ([1, -1, -1], None)
    assert tab.go("practice", set="2").readings()["readouts"] == ["1 of 12", "—", "0"]
    assert tab.go("practice", topics="mistake").readings()["readouts"] == ["1 of 12", "—", "0"]
    assert question(tab.go("practice", set="1", size="3", card="2"))["given"] == ["99"] * 3


@pytest.mark.parametrize("number", range(5))
def test_an_answer_is_called_partly_right_just_when_some_of_it_is(number):
    def verdict(place, *numbers):
        return question(answer(Tab("practice", set=str(number), card=str(place + 1)), *map(float, numbers)))["verdict"]

    for place in (0, 4):  # Find a mistake, and the support vectors.
        right = sorted({point for each in exercise(place, number).right for point in each})
        other = min(set(range(1, 7)) - set(right))
        picks = [other], [right[0], other], [*right, other], right
        assert [verdict(place, *pick) for pick in picks] == ["Not quite.", "Partly right.", "Partly right.", "Right."]
    assert verdict(4, exercise(4, number).right[0][0]) == "Partly right."
    w = exercise(1, number).right[-1][:2]
    assert [verdict(1, *w, 99), verdict(1, 99, 99, 99)] == ["Partly right.", "Not quite."]


def test_a_new_pick_replaces_the_last_where_one_point_is_asked_for_and_joins_it_where_all_are():
    def after_two_picks(place):
        first, second = exercise(place, 1).X[:2]
        asked = question(Tab("practice", card=str(place + 1)).gesture("pick", first).gesture("pick", second))
        return asked["form"], asked["given"]

    assert [after_two_picks(0), after_two_picks(4)] == [("point", ["2"]), ("many", ["1", "2"])]


def test_the_answer_that_is_shown_for_any_one_mistake_is_the_one_that_is_worked():
    number = next(number for number in range(99) if len(exercise(0, number).right) > 1)
    shown = question(Tab("practice", set=str(number)).gesture("reveal"))
    assert shown["given"] == [str(exercise(0, number).row + 1)]


def test_only_the_first_try_scores_and_what_cannot_be_read_is_no_try():
    tab = answer(Tab("practice", card="3"), "abc")
    assert ("takes one number" in tab.notice, tab.answer["progress"]) == (True, {})
    answer(answer(tab, "99"), exercise(2, 1).right[0][0])
    assert (question(tab)["verdict"], tab.answer["progress"]) == ("Right.", {"2": -1})
    assert (question(tab.do({"kind": "reset"}))["done"], tab.answer["progress"]) == (False, {"2": -1})


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("place", range(6))
def test_a_wrong_answer_is_drawn_and_gets_a_hint_before_the_solution(place, language):
    tab, made = Tab("practice", language, set="7", card=str(place + 1)), exercise(place, 7)
    before = {layer.name for layer in tab.show().main_panel.layers}
    wrong = made.slips[-1][0] if made.slips else made.right[0][:1]
    missed = question(answer(tab, *map(float, wrong)))
    assert {layer.name for layer in tab.show().main_panel.layers} - before == {"guess"}
    assert (missed["done"], bool(missed["hint"]), bool(missed["reply"])) == (False, True, True)
    solution = question(answer(tab, *map(float, made.right[-1])))
    assert (solution["right"], solution["reply"] != missed["reply"]) == (True, True)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_each_question_that_asks_why_has_one_right_option_and_a_reply_to_the_others(language):
    questions, places = set(), set()
    for card in range(1, 13):
        tab = Tab("practice", language, part="why", card=str(card))
        options = [field["name"] for field in question(tab)["fields"]]
        replies = [question(answer(tab, name)) for name in sorted(options)]
        assert [each["right"] for each in replies] == [False, False, True]
        assert len({each["reply"] for each in replies}) == 3
        questions.add(replies[0]["ask"])
        places.add(options.index("true"))
    assert (len(questions), places) == (12, {0, 1, 2})


def test_a_set_keeps_to_its_topics_and_so_do_its_questions_that_ask_why():
    tab = Tab("practice", topics="why,update,mistake", size="36")
    items = [tab.situation.state.recipe.item(place) for place in range(36)]
    assert {item.exercise.kind for item in items} == {"mistake", "update"}
    assert [item.reason for item in items if item.reason] == ["mistake-1", "update-1", "mistake-2", "update-2"]
    assert not re.search("support|margin|pocket", b"".join(tab.export("answer-key.html")).decode().split("<h1>")[1])


def test_the_six_kinds_in_any_order_are_the_released_set():
    tab = Tab("practice", set="7", topics="pocket,support,margin,distance,update,mistake")
    assert "topics" not in tab.address
    assert all((tab.situation.state.recipe.item(place).exercise.X == exercise(place, 7).X).all() for place in range(12))


@pytest.mark.parametrize("name", ["Li Hang, example 2.1", "Warm-up", "XOR", "AND", "Li Hang, exercise 7.2"])
def test_a_set_on_a_teachers_points_uses_them_or_says_that_it_cannot(name):
    playground = Tab().data(name)
    own = playground.ask("points for a set", **playground.subject)["text"]
    state, theirs = Tab("practice", own=own).situation.state, playground.situation.state.points
    assert {"mistake", "update", "distance"}.isdisjoint(state.recipe.left_out)
    assert ("margin" in state.recipe.left_out) == (name == "XOR")
    for place in range(12):
        made = state.recipe.item(place).exercise
        rows, known = ({*map(tuple, np.column_stack([each.X, each.y]))} for each in (made, theirs))
        assert (rows <= known) == (made.kind not in state.recipe.left_out)
        assert question(answer(Tab("practice", own=own, card=str(place + 1)), *map(float, made.right[0])))["right"]


@pytest.mark.parametrize("own", ["x", "1,2", "1,1,1;2,2,1;3,3,1", "1,1,1;2,2,-1;nan,3,1", "1,1,1;2,2,-1;0.123,3,1"])
def test_points_that_make_no_set_are_refused(own):
    tab = Tab("practice", own=own)
    assert (bool(tab.notice), "own" in tab.address) == (True, False)


def test_a_students_link_names_the_set_opens_at_its_start_and_has_no_key():
    teacher = answer(Tab("practice", set="7", size="8", topics="update,why", card="3"), "1", "2", "3")
    assert teacher.link() == "?part=exercises&set=7&size=8&topics=update,why&student=true&card=1&lang=en"
    student = Tab("practice", **dict(parse_qsl(teacher.link()[1:])))
    assert student.answer["card"]["title"] == "Set 7, exercise 1"
    assert [list(tab.show().downloads) for tab in (teacher, student)] == [
        ["worksheet.html", "answer-key.html"],
        ["worksheet.html"],
    ]
    assert (
        "no such file" in student.ask("export", **student.subject, **VIEWED, what="answer-key.html", piece=0)["problem"]
    )


@pytest.mark.parametrize("number", ["-1", "abc", "1.5", "99999999999"])
def test_an_address_with_a_bad_set_number_says_so(number):
    tab = Tab("practice", set=number)
    assert ("“Set number” takes whole numbers" in tab.notice, tab.address["set"]) == (True, "1")


SOLUTIONS = [
    [(3, 3, 1), (4, 4, 1), (1, 1, -1), (2, 2, -1)],
    [(side * 3, k, side) for k in (0, 1, -1, 2, -2) for side in (1, -1)],
    [(0, 0, 1), (1, 1, -1), (2, 2, 1)],
    [(0, 1, 1), (1, 1, 1), (2, 1, 1), (0, -1, -1), (2, -1, -1)],
    [(0, 0, 1), (2, 0, -1), (0, 2, -1), (-2, 0, -1), (0, -2, -1), (1.5, 1.5, -1)],
]


@pytest.mark.parametrize("number", range(1, 6))
def test_each_challenge_can_be_met_and_is_not_met_at_the_start(number):
    for rows, met in [(SOLUTIONS[number - 1], True), ([(3, 3, 1), (4, 3, 1), (1, 1, -1)], False)]:
        table = np.array(rows, float)
        tab = Tab("practice", part="challenges").place(table[:, :2], table[:, 2]).set(challenge=number)
        assert tab.show().verdict.good == met


def test_an_exercise_in_a_lecture_asks_its_question_and_accepts_each_right_answer():
    number = next(number for number in range(50) if len(exercise(1, number).right) == 2)
    tab = answer(Tab("practice", set=str(number), card="2"), "1", "2", "3")
    (card,) = tab.ask("capture", **tab.subject, **VIEWED, eye=[])["cards"]
    staged = Staged(LectureCard.read(card))
    assert ("score" in card["state"]["settings"], "next w and b" in staged.words.html("ask", {})) == (False, True)
    tally = ballot_of(staged).tally([tuple(map(float, vote)) for vote in [*exercise(1, number).right, (0, 0, 0)]])
    assert [row.right for row in tally.rows] == [True, True, False]
