import numpy as np
import pytest

from lab.limits import Refusal
from lab.numerals import typed_numbers
from lab.practice.challenges import challenge
from lab.practice.drills import drill
from lab.state.scene import Points, Scene
from lab.state.settings import Settings
from lab.views.show import Focus
from pages.frame.session import Visit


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
    visit = Visit("en")
    visit.set(set_size=3, score=[1, -1, -1])
    assert drill(visit, Focus()).hint == "The set is done. Look again at: 2, 3."
    visit.set(set_seed=2)
    assert drill(visit, Focus()).readouts[-1].text.at(0) == "0"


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
        visit = Visit("en", Scene(Points(table[:, :2], table[:, 2]), Settings(challenge=number)))
        assert challenge(visit, Focus()).verdict.good == met
