"""Work outlives its tab, and a write that fails is told."""

import re

import pytest
from playwright.sync_api import expect

from scripts.driving import Lab
from simulator.exercises import exercise
from tests.browser.test_keeping import assert_pressed, cell, large_table, open_course_file
from tests.browser.test_lectures import ask, choose, says, write
from tests.sweeps import sampled
from tests.tab import Tab

BLOCKED = """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("Access is denied.", "SecurityError") } });
}"""
FILL_UP = """() => {
  for (let size = 2 ** 22, count = 0; size >= 1; )
    try { localStorage.setItem(`filler ${count++}`, "x".repeat(size)) } catch { size /= 2 }
}"""


@pytest.fixture
def new_tab(new_page, server):
    """Opens tabs in one browser, whose first stays empty so that the others can be closed."""
    first = new_page()

    def new_tab(path="", closing=None):
        if closing:
            closing.page.close()
        page = first.context.new_page()
        page.goto(server.url + path)
        return Lab(page)

    return new_tab


def notice(lab):
    return lab.frame.get_by_test_id("keeping")


def test_a_new_tab_has_the_points_the_card_its_answers_and_the_language(new_tab):
    lab = new_tab("update?part=book&card=2")
    for name, value in zip(("w₁", "w₂", "b"), "331", strict=True):
        cell(lab, name).fill(value)
    lab.press("Check")
    expect(lab.frame.get_by_test_id("reply")).to_contain_text("Right.")
    lab.open_card(4)
    lab = new_tab(closing=lab)
    lab.choose("Pocket")
    for x in (2, 3, 4):
        lab.click(x, 4.5)
    lab = new_tab(closing=lab)  # with no wait, so the last click has had neither an answer nor a save
    lab.wait(points=15)
    assert_pressed(lab, "Pocket")
    lab.press("Undo")
    lab.wait(points=14)
    lab.press("中文")
    expect(lab.board).to_have_attribute("lang", "zh")
    lab = new_tab("update?part=book", closing=lab)
    lab.wait_for_card(4)
    lab.open_card(2)
    expect(cell(lab, "b")).to_have_value("1")
    expect(lab.board).to_have_attribute("lang", "zh")


@pytest.mark.sweeps
def test_a_link_wins_and_undo_brings_the_work_back(new_tab):
    lab = new_tab()
    lab.click(4, 4.5)
    for _ in range(2):
        lab = new_tab(f"?s={Tab().data('XOR').link()}", closing=lab)
        lab.wait(points=4)
        expect(lab.frame.locator(".side .status")).to_contain_text("Undo brings back")
        lab.press("Undo")
        lab.wait(points=13)


@pytest.mark.sweeps
def test_two_tabs_keep_their_own_work_and_recent_work_has_both(new_tab):
    lab, other = new_tab(), new_tab()
    other.load("XOR")
    lab.click(4, 4.5)
    lab.wait(points=13)
    for each, points in [(lab, 13), (other, 4)]:
        each.page.reload()
        Lab(each.page).wait(points=points)
    other.page.close()
    lab = new_tab(closing=lab)
    lab.wait(points=13)
    notice(lab).get_by_role("button", name="Recent work").click()
    rows = lab.frame.get_by_role("dialog").locator("li b")
    expect(rows).to_have_text(["Playground (points: 13)", "Playground (points: 4)"])
    rows.last.click()
    lab.wait(points=4)
    new_tab(closing=lab).wait(points=4)


@pytest.mark.sweeps
def test_start_afresh_hides_the_points_and_the_score_and_loses_neither(new_tab):
    lab = new_tab("practice?set=7")
    lab.click(*exercise(0, 7).X[exercise(0, 7).row])
    lab.press("Check")
    expect(lab.frame.locator(".readouts dd").last).to_have_text("1")
    lab = new_tab(closing=lab)
    lab.click(4, 4.5)
    lab.wait(points=13)  # Recent work gives the count of the last answer.
    lab = new_tab(closing=lab)
    lab.wait(points=13)
    notice(lab).get_by_role("button", name="Start afresh").dblclick()
    lab.wait(points=12)
    expect(lab.button("Undo")).to_be_disabled()
    lab = new_tab("practice?set=7", closing=lab)
    expect(lab.frame.locator(".readouts dd").last).to_have_text("0")
    lab.press("Recent work")
    lab.frame.get_by_role("button", name="Playground (points: 13)").click()
    lab.wait(points=13)
    lab = new_tab("practice?set=7", closing=lab)
    expect(lab.frame.locator(".readouts dd").last).to_have_text("1")
    other = new_tab()
    other.wait(points=13)
    lab.page.once("dialog", lambda question: question.accept())
    lab.press("Forget my work")
    expect(lab.frame.locator(".readouts dd").last).to_have_text("0")
    other.wait(points=12)
    lab = new_tab(closing=lab)
    lab.wait(points=12)
    lab.press("Recent work")
    expect(lab.frame.get_by_role("dialog")).not_to_contain_text("13)")


@pytest.mark.sweeps
def test_a_large_file_outlives_its_tab_a_restart_and_a_year(new_page, network):
    page = new_page()
    page.goto(network.url)
    lab = Lab(page)
    lab.set("Budget of updates", 30)
    lab.open("large.csv", large_table())
    lab.wait(points=30_000, steps=30)
    page.clock.install(time=page.evaluate("Date.now() / 1000 + 365 * 24 * 3600"))
    page.goto("about:blank")
    for _ in range(2):  # The first visit tidies up.
        network.restart()
        (tab := page.context.new_page()).goto(network.url)
        Lab(tab).wait(points=30_000, steps=30)
        tab.close()


@pytest.mark.sweeps
def test_with_site_data_blocked_the_board_works_says_so_and_saves_a_file(new_page, network):
    page = new_page(own_profile=True)
    page.add_init_script(BLOCKED)
    page.goto(network.url)
    lab = Lab(page)
    open_course_file(lab, "sonar.csv")
    lab.wait(points=208)
    network.restart()
    lab.choose("Pocket")
    expect(lab.verdict).to_contain_text("The pocket's answer")
    expect(notice(lab)).to_contain_text("not keeping your work")
    with page.expect_download() as download:
        lab.press("Save these points")
    assert len(Tab().open(download.value.path().read_bytes(), "scene.json").situation.state.points.y) == 208
    page.goto(network.url + "update?part=book&card=2&embed=true")
    cell(Lab(page), "b").click()
    page.keyboard.type("1")
    expect(notice(lab)).to_be_in_viewport(ratio=1)


@pytest.mark.sweeps
def test_a_score_that_a_full_storage_refuses_is_told_and_kept_once_there_is_room(new_tab):
    lab = new_tab("practice?set=7")
    lab.page.evaluate(FILL_UP)
    lab.click(*exercise(0, 7).X[exercise(0, 7).row])
    lab.press("Check")
    expect(notice(lab)).to_contain_text("not keeping your work")
    expect(notice(lab)).to_be_in_viewport(ratio=1)
    expect(lab.frame.locator(".readouts dd").last).to_have_text("1")
    lab.page.evaluate("localStorage.clear()")
    lab.press("Next")
    expect(notice(lab)).to_be_hidden()
    expect(new_tab("practice?set=7", closing=lab).frame.locator(".readouts dd").last).to_have_text("1")


@pytest.mark.parametrize(
    "where", sampled(["the teacher's tab", "another tab", "another tab, with the teacher's closed"], 3)
)
def test_forgetting_ends_a_live_class_and_leaves_it(new_tab, new_page, where):
    teacher = new_tab("lecture?card=2")
    teacher.wait_for_card(2)
    ask(teacher, "A choice of my own")
    write(teacher, "Options", "Yes\nNo")
    expect(teacher.frame.get_by_test_id("fetched")).to_contain_text("Ready")
    teacher.press("Start a class")
    joining = teacher.frame.get_by_test_id("joining")
    expect(joining).to_have_attribute("data-link", re.compile("join="))
    pages = [teacher.page.context.new_page(), new_page()]
    for page in pages:
        page.goto(joining.get_attribute("data-link"))
    teacher.press("Go on (PageDown)")
    teacher.page.keyboard.press("f")
    same_browser, phone = map(Lab, pages)
    for student in (same_browser, phone):
        choose(student, "Yes")
        says(student, "Your answer is counted.")

    teacher.page.keyboard.press("f")
    lab = teacher if where == "the teacher's tab" else new_tab(closing=teacher if "closed" in where else None)
    lab.page.once("dialog", lambda question: question.accept())
    lab.press("Forget my work")
    says(phone, "This class has ended.")
    says(phone, "is counted.")
    expect(same_browser.button("Join")).to_be_visible()
    expect(same_browser.frame.get_by_label("Yes", exact=True)).to_be_hidden()
    lab.page.wait_for_function("!Object.keys(localStorage).join().includes('perceptron-lab')", polling=100)
