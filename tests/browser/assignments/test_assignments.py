"""From the teacher's choices to the student's hand-in."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lab.practice.hand_ins import Answer, read_hand_ins
from lab.practice.sets import PracticeSet
from scripts.driving import Lab


def saved(lab):
    with lab.page.expect_download() as download:
        lab.press("Save the file")
    (hand_in,) = read_hand_ins(Path(download.value.path()).read_text(encoding="utf-8"))
    return download.value.suggested_filename, hand_in


def test_a_student_traces_a_run_corrects_their_name_and_hands_it_in(open_lab):
    address = "?set=3&size=2&topics=trace&course=lin&each=true&reveal=false&student=true&card=1"
    lab = open_lab(f"practice{address}")
    lab.board.get_by_label("Your name or ID").fill("Li Wie")
    lab.press("Begin")
    cells = PracticeSet.from_link(address).for_student("Li Wie").question.answers()["right"]
    for place, cell in enumerate(cells):
        lab.board.get_by_label(f"Update {place // 4 + 1}, {('Point', 'w₁', 'w₂', 'b')[place % 4]}").fill(cell)
    expect(lab.button("Show answer")).to_have_count(0)
    expect(lab.board.locator(".parts > *")).to_have_count(0)
    lab.press("Next", "Finish")
    expect(lab.board.locator(".handed small")).to_have_text(["Has an answer", "Not answered"])
    lab.board.get_by_label("Your name or ID").fill("Li Wei")
    name, hand_in = saved(lab)
    assert (name, hand_in.name, hand_in.drawn_for) == ("perceptron-hand-in-Li-Wei.txt", "Li Wei", "Li Wie")
    assert (hand_in.answers[0].last[: len(cells)], hand_in.answers[1]) == (cells, Answer())
    lab.board.locator(".handed button").first.click()
    lab.wait_for_card(1)
    lab.press("Check")
    expect(lab.board.get_by_test_id("reply")).to_contain_text("Right.")
    assert "Li" not in lab.page.url
    for name, status in (("Bob", "Not answered"), ("Li Wei", "Has an answer")):
        lab.press("Change name")
        lab.board.get_by_label("Your name or ID").fill(name)
        lab.press("I am another student: give me my own numbers")
        expect(lab.board.locator(".student")).to_contain_text(name)
        lab.press("Hand in")
        expect(lab.board.locator(".handed small").first).to_have_text(status)
        lab.press("Close")


@pytest.mark.sweeps
def test_the_work_on_a_teachers_link_outlives_a_reload_and_its_tab(open_lab, new_page):
    teacher = open_lab("practice?topics=distance&size=2")
    teacher.press("Make an assignment")
    teacher.board.get_by_label("Code: Predict a label").check()
    teacher.board.get_by_label("Different numbers for each student").check()
    teacher.press("Preview as a student")
    expect(teacher.board.get_by_label("Your name or ID")).to_be_visible()
    teacher.press("End preview", "Get the link")
    field = teacher.board.get_by_label("Give your students this link")
    expect(field).to_have_value(re.compile("code-predict&each=true&student=true"))
    expect(teacher.board.get_by_text("works only on this computer")).not_to_contain_text("lecture")
    link = field.input_value()
    teacher.press("Open Mark")
    expect(teacher.page).to_have_url(re.compile(r"/mark\?.*code-predict&each=true"))

    page = new_page()
    page.goto(link)
    lab = Lab(page)
    lab.board.get_by_label("Your name or ID").fill("Ada")
    lab.press("Begin")
    lab.board.get_by_label("Distance", exact=True).fill("91")
    lab.press("Next")
    lab.board.get_by_label("Your code").fill("typed = 1")
    expect(lab.board.get_by_label("Your code")).to_have_text("typed = 1")
    page.reload()
    lab = Lab(page)
    expect(lab.board.get_by_test_id("unrun")).to_be_visible()
    lab.press("Hand in")
    expect(lab.board.locator(".handed small")).to_have_text(["Has an answer", "Written, but not run"])
    expect(lab.board.get_by_text("Some answers need another look")).to_be_visible()
    ada = saved(lab)[1]
    assert [answer.last for answer in ada.answers] == [("91",), ("typed = 1",)]

    page.goto("about:blank")
    other = page.context.new_page()
    other.goto(link)
    lab = Lab(other)
    lab.press("Hand in")
    assert saved(lab)[1] == ada


def test_show_answer_asks_a_student_first_and_then_leaves_the_question_alone(open_lab):
    lab = open_lab("practice?size=1&topics=distance&student=true&card=1")
    for reply, status in (("dismiss", "Not answered"), ("accept", "Shown, so not your own")):
        lab.page.once("dialog", lambda asked, reply=reply: getattr(asked, reply)())
        lab.press("Show answer", "Hand in")
        expect(lab.board.locator(".handed small")).to_have_text([status])
        expect(lab.board.locator(".handed .missing")).to_have_count(int(reply == "dismiss"))
        lab.press("Close")


def test_marks_first_screen_leads_to_making_an_assignment(open_lab):
    lab = open_lab("mark")
    lab.button("No set yet? Go to Practice, and press “Make an assignment”").click()
    expect(lab.page.get_by_role("button", name="Make an assignment", exact=True)).to_be_visible()
