"""What a teacher gets for a class's hand-ins: the table, one student's answer, and the grade book."""

from dataclasses import replace

import numpy as np
import pytest

from lab.practice.hand_ins import Answer, read_hand_ins, write_hand_in
from lab.practice.sets import PracticeSet
from lab.resources import cache
from tests.marking import Teacher, hand_in, moodle_zip
from tests.tab import Tab

SET = "set=7&size=6"
UPDATE, DISTANCE = 2, 3


def with_signs_changed(link, name, number):
    exercise = PracticeSet.from_link(link).for_student(name).recipe.item(number - 1).exercise
    x, y, line = exercise.X[exercise.row], exercise.y[exercise.row], exercise.line
    return tuple(f"{value:g}" for value in line - y * np.append(x, 1))


def test_the_last_answer_gets_the_mark_and_the_first_names_the_mistake():
    slip, right = with_signs_changed(SET, "", UPDATE), read_hand_ins(hand_in(SET, "x"))[0].answers[UPDATE - 1].last
    texts = {
        "Ada": hand_in(SET, "Ada"),
        "Bob": hand_in(SET, "Bob", {UPDATE: slip, DISTANCE: ()}),
        "Cy": hand_in(SET, "Cy", {UPDATE: Answer(slip, right), DISTANCE: ("two",)}),
    }
    teacher = Teacher(SET).give({"class.zip": moodle_zip(texts)})
    table = teacher.table()
    assert [row["marks"][1:3] for row in table["rows"]] == [["right", "right"], ["wrong", "blank"], ["right", "wrong"]]
    assert teacher.totals() == [("Ada", 6), ("Bob", 4), ("Cy", 5)]
    assert [column["right"] for column in table["columns"]] == [3, 2, 1, 3, 3, 3]
    commonest = table["mistakes"][0]
    assert (commonest["number"], commonest["count"], commonest["example"]) == (UPDATE, 2, teacher.row("Bob")["key"])
    assert "sign" in commonest["words"].lower()

    answer = teacher.look("Bob", UPDATE)
    assert answer["marking"]["paper"]["given"] == "w₁ = {}, w₂ = {}, b = {}".format(*slip).replace("-", "−")
    assert "guess" in [layer["name"] for layer in answer["show"]["panels"][0]["layers"]]
    assert commonest["words"] in teacher.look("Cy", UPDATE)["marking"]["paper"]["first"]


def test_a_friends_answers_are_wrong_where_each_student_has_their_own_numbers():
    link = "set=7&size=4&topics=update&each=true"
    (adas,) = read_hand_ins(hand_in(link, "Ada"))
    borrowed = {"bob": replace(adas, name="Bob"), "cy": replace(adas, name="Cy", drawn_for="Ada"), "ada": adas}
    teacher = Teacher(link).give({path: write_hand_in(each) for path, each in borrowed.items()})
    assert teacher.totals() == [("Ada", 4), ("Bob", 0), ("Cy", 4)]
    assert teacher.row("Cy")["notes"] == ["Marked on the numbers of “Ada”."]


def test_a_file_that_claims_the_teachers_set_is_marked_against_that_set():
    (own,), (other,) = (read_hand_ins(hand_in(f"set={number}&size=4&topics=update", "Eve")) for number in (7, 8))
    forged = write_hand_in(replace(other, address=own.address, answers=other.answers * 3))
    assert Teacher("set=7&size=4&topics=update").give({"eve.txt": f"Score: 4 of 4\n{forged}"}).totals() == [("Eve", 0)]


def test_damaged_duplicate_and_wrong_set_files_are_named_and_the_rest_are_marked():
    ada, bob = hand_in(SET, "Ada"), hand_in(SET, "Bob")
    unknown = write_hand_in(replace(read_hand_ins(bob)[0], address={"topics": "juggling"}))
    files = {"ada.txt": ada, "ada (1).txt": ada, "bob.txt": bob[:90] + bob[100:], "essay.txt": "Sorry!", "new": unknown}
    teacher = Teacher(SET).give(files | {"cy.txt": hand_in("set=8&size=6", "Cy"), "dee.pdf": b"%PDF-1.4"})
    assert teacher.totals() == [("Ada", 6)]
    reasons = teacher.left_out()
    assert reasons.pop("ada (1).txt") == "This is a copy of ada.txt."
    assert reasons.pop("cy.txt").startswith("This hand-in, from Cy, is for another set. Set 8.")
    assert "damaged" in reasons.pop("bob.txt")
    assert "no hand-in" in reasons.pop("essay.txt")
    assert "PDF" in reasons.pop("dee.pdf")
    assert "another set" in reasons.pop("new")
    assert not reasons


def test_two_hand_ins_under_one_name_are_both_marked_and_say_so():
    teacher = Teacher(SET).give({"a": hand_in(SET, "Ada Lee"), "b": hand_in(SET, "ADA  LEE", {DISTANCE: ()})})
    assert [(row["Total"], row["File"]) for row in teacher.grade_book()] == [("6", "a"), ("5", "b")]
    assert all(row["Notes"].startswith("2 hand-ins have this name") for row in teacher.grade_book())


def test_a_copy_from_another_account_does_not_push_out_the_original():
    teacher = Teacher(SET).give({"class.zip": moodle_zip(dict.fromkeys(["Abe", "Zoe"], hand_in(SET, "Zoe")))})
    assert [(row["Account"], bool(row["Notes"])) for row in teacher.grade_book()] == [("Abe", True), ("Zoe", True)]


def test_a_link_with_show_answer_put_back_is_pointed_out():
    teacher = Teacher(f"{SET}&reveal=false")
    teacher.give({"a": hand_in(SET, "Ada"), "b": hand_in(f"{SET}&reveal=false", "Bob")})
    assert [row["notes"] for row in teacher.table()["rows"]] == [["Their link had Show answer."], []]


def test_files_can_be_added_and_removed_and_outlive_the_engine():
    teacher = Teacher(SET).give({"a": hand_in(SET, "Ada")}).give({"b": hand_in(SET, "Bob")})
    teacher.give({"b": hand_in(SET, "Bob")})
    cache.clear()
    assert (teacher.totals(), teacher.left_out()) == ([("Ada", 6), ("Bob", 6)], {})
    teacher.gesture("remove", words=teacher.answer["marking"]["files"][0][:1])
    assert teacher.totals() == [("Bob", 6)]
    assert teacher.go("mark", set="8").answer["marking"]["files"] == []


def test_the_address_of_a_set_opens_its_marking_and_a_bad_one_is_refused():
    assert Tab("mark", set="7", size="6", student="true").activity == Teacher(SET).activity
    assert Tab("mark").answer["marking"]["set"] == ""
    assert "juggling" in Tab("mark", topics="juggling").notice
    assert "not the link" in Tab("mark").ask("set of a link", link="https://example.org/")["problem"]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_name_or_path_becomes_a_formula_and_excel_reads_chinese(language):
    names = ["李雷", "=1+1", "+1", "-1", "@SUM(A1)", 'a";=1+1', "<img src=x>"]
    teacher = Teacher(SET, language).give({f"\r={name}.txt": hand_in(SET, name) for name in names})
    assert teacher.ask("grade book", **teacher.subject)["bytes"].startswith(b"\xef\xbb\xbf")
    rows = [[*row.values()] for row in teacher.grade_book()]
    assert sorted(row[0].replace("'", "") for row in rows) == sorted(names)
    pieces = [piece.strip() for row in rows for cell in row for piece in cell.split(";")]
    assert not [piece for piece in pieces if piece.startswith(("=", "+", "-", "@"))]


@pytest.mark.parametrize("given", [("",), ("x",) * 9, ("1e999", "nan", "0"), ("0", "0", "0"), ("-1",), ("99",), ("²",)])
def test_any_answer_to_any_question_is_marked_and_can_be_looked_at(given):
    link = "set=7&size=14&topics=mistake,update,distance,margin,support,pocket,trace,why"
    teacher = Teacher(link).give({"a": hand_in(link, "Ada", dict.fromkeys(range(1, 15), given))})
    assert teacher.row("Ada")["marks"] == ["wrong" if given[0] else "blank"] * 14
    for number in range(1, 15):
        assert teacher.look("Ada", number)["show"]["panels"]


def test_a_trace_is_shown_an_update_to_a_line():
    link = "set=7&size=1&topics=trace"
    teacher = Teacher(link).give({"a": hand_in(link, "Ada", {1: ("1", "2", "3", "4", "2", "5", "", "-7", "", "")})})
    lines = teacher.look("Ada", 1)["marking"]["paper"]["given"].splitlines()
    assert lines == ["Point = 1, w₁ = 2, w₂ = 3, b = 4", "Point = 2, w₁ = 5, b = −7"]


def test_equally_common_mistakes_keep_the_order_of_the_questions():
    link, wrong = "set=7&size=3&topics=distance", {"Ada": [2, 3], "Bob": [1, 3]}
    files = {name: hand_in(link, name, dict.fromkeys(numbers, ("99",))) for name, numbers in wrong.items()}
    assert [mistake["number"] for mistake in Teacher(link).give(files).table()["mistakes"]] == [3, 1, 2]


def test_the_convention_is_named_and_so_is_the_line_beside_their_answer():
    link = "set=7&size=2&topics=update,trace"
    lins = f"{link}&course=lin"
    teacher = Teacher(lins).give({"a": hand_in(lins, "Ada"), "b": hand_in(link, "Bob")})
    assert "As in Li Hang" in teacher.left_out()["b"]
    for number, label in enumerate(["given line", "right line"], 1):
        answer = teacher.look("Ada", number)
        assert "As in Lin" in answer["marking"]["set"]
        assert "As in Lin" in answer["marking"]["paper"]["ask"]
        assert label in [layer["label"] for layer in answer["show"]["panels"][0]["layers"]]
