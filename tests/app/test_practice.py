import numpy as np
import pytest

from lab.limits import Refusal
from lab.numerals import typed_numbers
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
    assert typed_numbers(text) == numbers


@pytest.mark.parametrize("text", ["1/0", "two", "√-1", "1//2"])
def test_what_is_no_number_is_refused(text):
    with pytest.raises(Refusal):
        typed_numbers(text)


def test_a_finished_set_names_what_to_look_at_again_and_another_set_starts_afresh():
    tab = Tab("practice", size="3")
    tab.gesture("pick", exercise(0, 1).X[exercise(0, 1).row])
    tab.gesture("next").gesture("answer 1", words=["99"] * 3).gesture("next").gesture("answer 2", words=["99"])
    assert tab.show().hint == "The set is done. Look again at: 2, 3."
    assert tab.answer["progress"] == {"0": 1, "1": -1, "2": -1}
    assert tab.go("practice", set="2").told()["readouts"] == ["1 of 12", "—", "0"]
    assert tab.go("practice", set="1", size="3").told()["readouts"] == ["3 of 3", "wrong", "1"]


def test_only_the_first_try_scores_and_what_cannot_be_read_is_no_try():
    tab = Tab("practice").gesture("next").gesture("next").gesture("answer 2", words=["abc"])
    assert ("takes one number" in tab.notice, tab.answer["progress"]) == (True, {})
    tab.gesture("answer 2", words=["99"]).gesture("answer 2", words=[str(exercise(2, 1).right[0][0])])
    assert (tab.told()["verdict"], tab.answer["progress"]) == ("Right.", {"2": -1})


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
