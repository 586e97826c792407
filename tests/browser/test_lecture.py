"""Presenting, a dropped connection, an embedded board, and practice."""

import re

from playwright.sync_api import expect

from scripts.driving import Lab, serving
from simulator.exercises import exercise


def test_presenting_is_larger_starts_locked_and_follows_the_clicker(lab):
    small = lab.frame.get_by_test_id("plane").bounding_box()["width"]
    lab.page.keyboard.press("f")
    expect(lab.frame.get_by_label("Lock editing")).to_be_checked()
    lab.page.wait_for_function(f"document.querySelector('[data-testid=plane]').clientWidth > {small + 20}")
    lab.click(4, 4.5)
    lab.page.keyboard.press("PageUp")
    lab.wait(step=7, points=12)
    lab.press("red points")
    expect(lab.frame.locator(".stage .point[style*='200, 30, 40']")).to_have_count(0)
    lab.page.keyboard.press("?")
    expect(lab.frame.get_by_role("dialog", name="Keys")).to_contain_text("PageDown")
    lab.press("Close")
    lab.drag((1, 2), (2, 2))
    expect(lab.frame.locator(".side .status")).to_contain_text("Press L")
    lab.page.keyboard.press("l")
    lab.click(2, 4.5)
    lab.wait(points=13)
    lab.press("Stop presenting")
    expect(lab.frame.get_by_label("Lock editing")).to_have_count(0)


def test_offline_the_board_says_so_and_plays_on(new_page):
    page = new_page()
    with serving() as server:
        page.goto(server.url)
        lab = Lab(page)
    expect(lab.frame.locator(".side .status")).to_contain_text("Offline")
    lab.press("Start", "Play")
    lab.wait(step=8)  # Long enough for Streamlit's own dialog to come and be sent away.
    lab.press("Back")
    lab.wait(step=7)
    lab.click(4, 4.5)
    with serving(port=server.port):
        lab.wait(points=13)
        expect(lab.frame.locator(".side .status")).not_to_contain_text("Offline")


def test_an_embedded_page_is_the_board_alone(open_lab):
    lab = open_lab("update?embed=true&part=book")
    lab.wait(steps=7)
    expect(lab.frame.locator("[data-testid=stHeader], .toolbar").filter(visible=True)).to_have_count(0)


def test_a_student_answers_by_clicking_and_in_fractions(open_lab):
    lab = open_lab("practice")
    first, second, third, _, support = (exercise(number, 1) for number in range(5))
    lab.click(*first.X[first.row])
    expect(lab.verdict).to_have_text("Right.")
    lab.press("Next")
    for name, value in zip(("w₁", "w₂", "b"), (*second.right[0][:2], second.line[2]), strict=True):
        lab.frame.get_by_label(name, exact=True).fill(f"{value:g}")
    lab.press("Check")
    expect(lab.verdict).to_contain_text("Did you forget b?")
    expect(lab.story).to_contain_text("≤ 0: a mistake")
    lab.press("Next")
    lab.frame.get_by_label("Distance").fill(f"{abs(third.scored.scores[0]):g}/5")
    lab.page.keyboard.press("Enter")
    expect(lab.frame.locator(".readouts dd")).to_have_text(["3 of 12", "right", "2"])
    lab.frame.get_by_label("Distance").fill("abc")
    lab.press("Check")
    expect(lab.frame.locator(".side .status")).to_contain_text("takes one number")
    lab.frame.get_by_label("Distance").click()  # The clicker works from inside a blank, too.
    for _ in range(2):
        lab.page.keyboard.press("PageDown")
    expect(lab.frame.locator(".readouts dd").first).to_have_text("5 of 12")
    for point in support.right[0]:
        lab.click(*support.X[int(point) - 1])
        expect(lab.frame.get_by_role("textbox", name="Point numbers")).to_have_value(re.compile(f"{point:g}"))
    lab.press("Check")
    expect(lab.verdict).to_have_text("Right.")


def test_a_score_outlives_a_reload_and_stays_out_of_links(open_lab):
    lab, first = open_lab("practice"), exercise(0, 1)
    lab.click(*first.X[first.row])
    expect(lab.verdict).to_have_text("Right.")
    lab.page.reload()
    expect(lab.frame.locator(".readouts dd")).to_have_text(["1 of 12", "right", "1"])
    other = open_lab("practice?" + lab.link().partition("?")[2])
    expect(other.frame.locator(".readouts dd")).to_have_text(["1 of 12", "—", "0"])


def test_a_teacher_shares_a_set_and_prints_it_with_a_separate_key(open_lab, new_page):
    lab = open_lab("practice")
    with lab.menu("Make a set") as menu:
        menu.get_by_label("Number of exercises").fill("3")
        lab.page.keyboard.press("Enter")
        expect(lab.frame.locator(".readouts dd").first).to_have_text("1 of 3")
    student = new_page()
    student.goto(lab.link())
    expect(Lab(student).frame.locator(".readouts dd")).to_have_text(["1 of 3", "—", "0"])
    sheet, key = (lab.download("From this page", name).decode() for name in ("Worksheet", "Answer key"))
    assert sheet.count("<section>") == key.count("<section>") == 3
    assert ("≤ 0: a mistake" in sheet, "≤ 0: a mistake" in key) == (False, True)
