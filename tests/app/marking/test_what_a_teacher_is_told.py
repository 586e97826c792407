"""Words and signs that a teacher must not have to guess at."""

import pytest

from lab.marking.accounts import account_in_row
from lab.practice.hand_ins import Answer, HandIn, write_hand_in
from lab.practice.making import assignment
from lab.practice.sets import PracticeSet
from tests.marking import Teacher


def test_a_shown_answer_is_told_from_a_skipped_one():
    answers = Answer(shown=True), Answer(), Answer(("91",), ("91",), True), Answer(shown=True)
    text = write_hand_in(HandIn({"set": "1", "size": "4", "topics": "distance,code-loop"}, "Ada", answers))
    teacher = Teacher("set=1&size=4&topics=distance,code-loop").give({"ada.txt": text})
    assert teacher.row("Ada")["marks"] == ["shown", "blank", "wrong", "shown"]
    (row,) = teacher.grade_book()
    assert (row["Total"], row["Out of"], row["Notes"]) == ("0", "4", "Looked at the answer instead: 1, 4.")


@pytest.mark.parametrize("time", ["2027/1/2 19:30", "2027年1月2日", "1/2/27 7:30:05 PM GMT+8", "46389.8125"])
def test_a_rows_number_and_time_are_no_part_of_an_account(time):
    assert account_in_row(["1", time, "李四", "2024001"]).name == "李四 · 2024001"


def test_a_topic_that_cannot_use_the_teachers_points_says_what_it_needs():
    state = PracticeSet.from_address({"topics": "mistake,trace", "own": "1,1,1;2,2,-1;3,3,1"})
    controls = [control for menu in assignment(state)["choices"] for row in menu.rows for control in row]
    (warning,) = (control.label for control in controls if control.kind == "warning")
    assert "3 to 8 updates" in warning
