"""The page Mark, from a teacher's link to the grade book."""

import csv
import io
from base64 import b64decode
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lab.practice.sets import PracticeSet
from scripts.driving import Lab
from scripts.hand_ins import hand_in, moodle_zip
from tests.browser.test_everyone import AXE, PHONE, faults_in

LOOP = "set=7&size=1&topics=code-loop"
SOLUTION = PracticeSet.from_link(LOOP).question_at(0).solution
ONE_CORE = 'Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 })'
DROP = """(zone, [name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
SLOW = {"timeout": 180_000}  # A Python has to start.


def give(lab, contents, name="class.zip"):
    lab.board.locator("input[multiple]").set_input_files({"name": name, "mimeType": "", "buffer": contents})


def row(lab, name):
    return lab.page.get_by_test_id("student").filter(has=lab.button(name))


def expect_total(lab, name, total):
    expect(row(lab, name).locator(".total")).to_have_text(total, **SLOW)


def saved(lab, button):
    with lab.page.expect_download() as download:
        lab.press(button)
    return Path(download.value.path()).read_bytes()


def grade_book(lab):
    return list(csv.DictReader(io.StringIO(saved(lab, "CSV for the grade book").decode("utf-8-sig"))))


def test_a_zip_a_folder_and_a_dropped_file_are_marked_and_an_answer_opens(open_lab, tmp_path):
    link, name = "set=7&size=3&each=true", "<b>李雷</b>"
    lab = open_lab("mark")
    lab.page.get_by_label("The link that you gave").fill(f"https://example.org/practice?{link}&student=true")
    lab.press("Use this set")
    give(lab, moodle_zip({"Li": hand_in(link, name, {3: ("99",)}), "Cy": hand_in("8", "Cy")}))
    expect_total(lab, name, "2 / 3")
    expect(lab.page.get_by_test_id("leftOut")).to_contain_text("Cy_102_assignsubmission_file")

    (tmp_path / "late").mkdir()
    (tmp_path / "late" / "ada.txt").write_text(hand_in(link, "Ada"))
    lab.board.locator("input[webkitdirectory]").set_input_files(tmp_path / "late")
    expect_total(lab, "Ada", "3 / 3")
    lab.board.locator(".hand-ins").evaluate(DROP, ["bob.txt", hand_in(link, "Bob")])
    expect_total(lab, "Bob", "3 / 3")
    lab.press("Remove bob.txt")
    expect(lab.page.get_by_test_id("student")).to_have_count(2)
    assert [(each["Name or ID"], each["Total"]) for each in grade_book(lab)] == [(name, "2"), ("Ada", "3")]

    row(lab, name).get_by_label("Question 3: wrong").click()
    outcome = lab.page.get_by_test_id("theirAnswer")
    expect(outcome).to_contain_text("Distance = 99")
    lab.press("Next student")
    expect(outcome).to_contain_text("Their answer: right")
    lab.press("All students")
    lab.page.get_by_label("Find a student").fill("ADA")
    expect(lab.page.get_by_test_id("student")).to_have_count(1)


@pytest.mark.sweeps
def test_from_a_teachers_link_through_a_students_code_to_the_grade_book(open_lab, new_page):
    teacher = open_lab("practice?set=7&size=2&topics=distance,code-update&each=true", worker=True)
    teacher.press("Make an assignment", "Get the link")
    field = teacher.board.locator("dialog[open] input[readonly]")
    expect(field).not_to_have_value("")
    link = field.input_value()

    (page := new_page()).goto(link)
    page.get_by_label("Your name or ID").fill("李雷")
    page.get_by_role("button", name="Begin").click()
    student = Lab(page)
    (distance,), _board = (theirs := PracticeSet.from_link(link).for_student("李雷")).question_at(0).solved((), theirs)
    page.get_by_label("Distance", exact=True).fill(distance)
    student.press("Check")
    expect(page.get_by_test_id("reply")).to_contain_text("Right.")
    student.press("Next")
    page.get_by_label("Your code").fill("def update(w, b, x, y): return w + y * x, b + y")
    student.press("Run")
    expect(student.verdict).to_have_attribute("data-ok", "true", **SLOW)
    student.press("Hand in")
    handed_in = saved(student, "Save the file")

    sent = []
    tap = teacher.page.context.new_cdp_session(teacher.page)
    tap.on("Network.webSocketFrameSent", lambda frame: sent.append(frame["response"]["payloadData"]))
    tap.send("Network.enable")
    teacher.press("Open Mark")
    expect(teacher.button("Choose files")).to_be_visible()
    give(teacher, moodle_zip({"Lei Li": handed_in.decode()}))
    expect_total(teacher, "李雷", "1 / 1")
    teacher.press("Mark")
    expect_total(teacher, "李雷", "2 / 2")
    assert sent
    assert not [frame for frame in map(b64decode, sent) if b"upload" in frame or b"class.zip" in frame]

    teacher.page.reload()
    expect_total(teacher, "李雷", "2 / 2")
    assert [(each["Account"], each["Total"]) for each in grade_book(teacher)] == [("Lei Li", "2")]
    row(teacher, "李雷").get_by_label("Question 2: right").click()
    expect(teacher.page.get_by_role("group", name="Their code")).to_contain_text("return w + y * x, b + y")


TAMPERING = """import builtins, numpy
builtins.range = lambda *_ends: []
numpy.zeros = lambda _size: numpy.array([9.0, 9.0])
print("tampered")
"""


# Two cores, and the first program that is sent to a sandbox never gets to run, as if its neighbour had taken both.
STARVING = """Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
const { postMessage } = MessagePort.prototype;
MessagePort.prototype.postMessage = function (...sent) {
  if (window === top && String(sent[0]).includes("def train") && !window.starved) window.starved = true;
  else postMessage.apply(this, sent);
}"""


def open_with_code(new_page, server, codes, machine=ONE_CORE):
    """On one core the students run one after another, in the order of their names."""
    (page := new_page()).add_init_script(machine)
    page.goto(f"{server.url}mark?{LOOP}")
    give(lab := Lab(page), moodle_zip({name: hand_in(LOOP, name, {1: (code,)}) for name, code in codes.items()}))
    return lab


@pytest.mark.sweeps
def test_code_that_tampers_with_python_and_numpy_leaves_the_next_students_mark_unchanged(new_page, server):
    lab = open_with_code(new_page, server, {"Abe": TAMPERING + SOLUTION, "Bob": SOLUTION})
    expect_total(lab, "Abe", "0 / 0")
    lab.press("Mark")
    expect_total(lab, "Abe", "0 / 1")
    expect_total(lab, "Bob", "1 / 1")
    lab.press("Abe")
    expect(lab.page.get_by_role("group", name="What it printed")).to_contain_text("tampered")


@pytest.mark.sweeps
def test_code_that_ran_out_of_time_beside_anothers_is_run_again_alone(new_page, server):
    lab = open_with_code(new_page, server, {"Abe": f"{SOLUTION}\n# mine", "Bob": SOLUTION}, STARVING)
    expect_total(lab, "Abe", "0 / 0")
    lab.press("Mark")
    for name in ("Abe", "Bob"):
        expect_total(lab, name, "1 / 1")
    assert lab.page.evaluate("window.starved")


@pytest.mark.sweeps
def test_cancel_keeps_what_was_run_and_leaves_the_rest_unmarked(new_page, server):
    endless = {f"Zed {number}": f"while {number}: pass" for number in range(1, 200)}
    lab = open_with_code(new_page, server, {"Ada": SOLUTION} | endless)
    lab.press("Mark")
    expect(lab.board.locator(".of-code progress")).not_to_have_attribute("value", "0", **SLOW)
    lab.press("Cancel")
    expect_total(lab, "Ada", "1 / 1")
    expect(lab.button("Mark")).to_be_enabled()
    assert [grade_book(lab)[-1][column] for column in ("Total", "Out of", "Not marked")] == ["0", "0", "1"]


@pytest.mark.sweeps
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_table_and_an_answer_fit_a_phone_and_axe_finds_nothing_serious(open_lab, theme):
    link = "set=7&size=12&topics=update,distance,code-update"
    lab = open_lab(f"mark?{link}", **PHONE, color_scheme=theme)
    lab.page.add_script_tag(path=AXE)
    texts = {"Ada": hand_in(link, "Ada", {1: (), 2: ("99",)}), "Bob": hand_in(link, "Ada"), "Cy": "Sorry"}
    give(lab, moodle_zip(texts))
    for button, where in (
        ("Question 2: wrong", "the table"),
        ("Question 12: not marked", "an answer"),
        ("Mark", "code"),
    ):
        expect(lab.button(button).first).to_be_visible()
        lab.settle()
        assert lab.frame.get_by_test_id("stMain").evaluate("(main) => main.scrollWidth <= innerWidth"), where
        assert faults_in(lab, where) == []
        lab.button(button).first.click()


@pytest.mark.sweeps
def test_a_test_cases_caption_covers_none_of_its_picture(open_lab):
    link = "set=7&size=1&topics=code-predict"
    lab = open_lab(f"mark?{link}")
    give(lab, hand_in(link, "Ada", {1: ("def predict(w, b, x): return 1",)}).encode(), "ada.txt")
    lab.press("Ada", "Mark")
    caption = lab.board.locator(".caption")
    expect(caption).to_contain_text("A test case", **SLOW)
    box = caption.bounding_box()
    assert box["y"] + box["height"] <= lab.board.locator(".stage .chart").bounding_box()["y"]
