"""Practice, and Check my PLA."""

import pytest
from playwright.sync_api import expect

from scripts.driving import PASTE, Lab
from simulator import datasets, pla
from simulator.exercises import exercise
from tests.students import printed

COORDINATES_IN_PIECES = r"""() => {
  const broken = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode())
    for (const found of walker.currentNode.data.matchAll(/\([−\d.,\s]+\)/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, found.index);
      range.setEnd(walker.currentNode, found.index + found[0].length);
      broken.push(new Set([...range.getClientRects()].map((box) => box.top)).size > 1);
    }
  return broken;
}"""


@pytest.mark.sweeps
def test_a_student_answers_by_clicking_and_in_fractions_and_a_reload_loses_nothing(open_lab):
    lab = open_lab("practice")
    first, second, third = (exercise(number, 1) for number in range(3))
    reply, readouts = lab.frame.get_by_test_id("reply"), lab.frame.locator(".readouts dd")
    lab.click(*first.X[first.row])
    lab.press("Check")
    expect(reply).to_contain_text("Right.")
    lab.press("Next")
    for name, value in zip(("w₁", "w₂", "b"), (*second.right[0][:2], second.line[2]), strict=True):
        lab.frame.get_by_label(name, exact=True).fill(f"{value:g}")
    lab.press("Check")
    expect(reply).to_contain_text("Did you forget b?")
    expect(lab.frame.get_by_test_id("hint")).to_be_visible()
    lab.press("Show answer")
    expect(reply).to_contain_text("≤ 0: a mistake")
    lab.press("Next")
    distance = lab.card.get_by_label("Distance", exact=True)
    distance.fill(typed := f"{abs(third.scored.scores[0]):g}/5")
    lab.page.reload()
    expect(distance).to_have_value(typed)
    distance.press("Enter")
    expect(readouts).to_have_text(["3 of 12", "right", "2"])


def test_a_teacher_makes_a_set_on_their_points_and_the_student_gets_no_key(example, new_page):
    lab = example
    lab.visit("Practice")
    lab.press("Make an assignment")
    lab.board.get_by_label("Support vectors").uncheck()
    lab.board.get_by_label("Questions that ask why").check()
    lab.press("Use my points")
    expect(lab.board.get_by_role("dialog")).to_contain_text("based on your points")
    lab.press("Close")
    lab.open_card(3)
    page = new_page()
    page.goto(lab.link())
    student = Lab(page)
    expect(student.card).to_contain_text("Set 1, exercise 1")
    student.wait(points=3)
    student.press("Share")
    expect(student.button("Worksheet")).to_be_visible()
    expect(student.button("Answer key").or_(student.button("Make an assignment"))).to_have_count(0)

    sheet, key = (lab.download("From this page", name).decode() for name in ("Worksheet", "Answer key"))
    assert sheet.count("<section>") == key.count("<section>") == 12
    assert ("≤ 0: a mistake" in sheet, "≤ 0: a mistake" in key, "support" in key) == (False, True, False)
    paper = page.context.new_page()
    paper.set_content(key)
    for width in range(420, 800, 20):
        paper.set_viewport_size({"width": width, "height": 720})
        assert set(paper.evaluate(COORDINATES_IN_PIECES)) == {False}


@pytest.mark.sweeps
def test_a_real_programs_output_outlives_a_reload_and_a_long_paste_is_read(open_lab):
    """`tests/app/test_homework.py` has the verdict on every program and slip."""
    lab, output = open_lab("check"), printed("c", "doubled")
    box = lab.frame.get_by_label("Paste what your program printed")
    box.fill(output)
    lab.wait(ending="unknown", step=2)
    expect(lab.verdict).to_be_visible()
    lab.page.reload()
    expect(box).to_have_value(output)
    box.evaluate(PASTE, "3 3 1\n" * 20_000 + "2 2 2")
    lab.wait(ending="bias_sign")
    expect(lab.board).to_contain_text("Rows read: 20,001")


def test_a_paste_replaces_the_last_and_the_keyboard_chooses_other_numbers(open_lab):
    lab = open_lab("check")
    lab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    box = lab.frame.get_by_label("Paste what your program printed")
    box.fill("3 3 0")
    lab.wait(ending="bias_not_updated")
    box.evaluate("(_box, text) => navigator.clipboard.writeText(text)", mended := "1: [3 3] 1\n2: [2 2] 0\n3: [1 1] -1")
    box.press("ControlOrMeta+v")
    expect(box).to_have_value(mended)
    lab.wait(ending="stopped_early")
    numbers = lab.frame.get_by_role("group", name="The numbers that were read")
    numbers.get_by_role("button", name="3: w").first.click()
    expect(numbers).to_contain_text("Now choose b.")
    expect(numbers.locator("button[data-mark=w], button[data-mark=b]")).to_have_count(1)
    lab.wait(ending="stopped_early")
    for key in ("ArrowDown", "ArrowLeft", "Enter"):
        lab.page.keyboard.press(key)
    lab.wait(ending="bias_sign")
    lab.press("Choose for me")
    lab.wait(ending="stopped_early")


def test_a_student_takes_the_playgrounds_points_and_is_offered_their_courses_convention(lab):
    lab.load("Through the origin")
    lab.visit("Check my PLA")
    lab.wait(points=3)
    lab.press("Use my points")
    lab.wait(points=4)
    wedge = datasets.wedge()
    trace = str(pla(wedge.X, wedge.y, bias=False).lines).encode()
    lab.frame.get_by_label("or open it as a file").last.set_input_files(
        {"name": "out.txt", "mimeType": "", "buffer": trace}
    )
    lab.wait(ending="bias_not_updated")
    lab.press("Use that")
    lab.wait(ending="ok")
    expect(lab.verdict).to_contain_text("MIT 6.036 simplified")
