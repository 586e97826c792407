"""Write your own PLA, with the real editor and the real sandbox."""

import re

import pytest
from playwright.sync_api import expect

from scripts.driving import Lab
from tests.app.writing.programs import LOOP, PREDICT, changed
from tests.browser.everyone.test_keyboard import tab_to
from tests.browser.site.test_site import lose_the_network, wait_until_kept
from tests.browser.test_everyone import AXE, PHONE, faults_in
from tests.sites import built, serving_site

SWEEPS = pytest.mark.sweeps
NO_BIAS = changed(LOOP, "b += y[i]", "print('<b>bold</b>')")


def expect_code(lab, code):
    expect(lab.editor.locator(".cm-line")).to_have_text(code.split("\n"))


def expect_verdict(verdict, ok, words=""):
    expect(verdict).to_have_attribute("data-ok", str(ok).lower())
    expect(verdict).to_contain_text(words)


def test_a_student_writes_the_loop_mends_it_and_watches_it_learn(open_lab):
    lab = open_lab("write?part=loop")
    expect(lab.page.get_by_role("textbox", name="Your code")).to_contain_text("def train(X, y):")
    lab.click(4, 4.5)
    lab.wait(points=13)

    expect_verdict(lab.run_code(changed(LOOP, "b += y[i]", "b += z")), False, "NameError: name 'z' is not defined")
    expect(lab.editor.locator(".faulty")).to_have_text("b += z")

    expect_verdict(lab.run_code(NO_BIAS), False, "but not")
    lab.wait(points=2, step=1)
    expect(lab.board.locator(".printed")).to_have_text("<b>bold</b>")
    lab.press("Back to my points")
    lab.wait(points=13)

    verdict = lab.run_code(LOOP)
    expect_verdict(verdict, True)
    lab.wait(ending="ok", step=lab.board.get_attribute("data-steps"))
    lab.press("Undo")
    lab.wait(points=12)
    expect_code(lab, LOOP)
    expect(verdict).to_be_hidden()


def test_code_outlives_other_cards_starting_again_a_reload_and_its_tab(open_lab, server):
    lab = open_lab("write")
    lab.editor.fill(PREDICT)
    lab.open_card(4)
    lab.editor.fill("first = 1")
    lab.press("Show answer", "Start again")
    expect(lab.board.get_by_test_id("answer")).to_contain_text("def train")
    expect(lab.editor).to_contain_text("def train")
    lab.editor.fill("second = 2")
    lab.press("Start again")
    lab.page.reload()
    lab = Lab(lab.page)
    for code in ("second = 2", "first = 1"):
        lab.press("Bring my code back")
        expect_code(lab, code)

    other = lab.page.context.new_page()
    lab.page.goto("about:blank")
    other.goto(f"{server.url}write?part=predict")
    expect_code(lab := Lab(other), PREDICT)
    expect(lab.board.get_by_test_id("verdict")).to_be_hidden()


@SWEEPS
def test_a_loop_that_never_ends_is_stopped_with_its_updates_on_show(open_lab):
    lab = open_lab("write?part=loop")
    lab.run_code(LOOP)
    lab.editor.fill(changed(LOOP, "return w, b", "while True: pass"))
    lab.press("Run")
    verdict = lab.board.get_by_test_id("verdict")
    expect(verdict).to_contain_text("ran for too long", timeout=600_000)
    lab.wait(steps=8, points=12)
    expect_verdict(lab.run_code("def train(X, y):\n    while True: print('again')"), False, "too much output")
    expect_verdict(lab.run_code(LOOP), True)


@SWEEPS
def test_the_keyboard_alone_indents_runs_and_leaves_the_editor(open_lab):
    lab = open_lab("write")
    expect(lab.editor).to_be_visible()
    lab.board.focus()
    tab_to(lab, lab.editor)
    lab.page.keyboard.press("ControlOrMeta+a")
    lab.page.keyboard.type("def predict(w, b, x):\nreturn 1 if w @ x + b > 0 else -1")
    for key in ("Tab", "Shift+Tab", "ControlOrMeta+Enter"):
        lab.page.keyboard.press(key)
    expect(lab.board.get_by_test_id("verdict")).to_have_attribute("data-ok", "true", timeout=600_000)
    assert lab.editor.inner_text() == PREDICT
    lab.page.keyboard.press("Escape")
    lab.page.keyboard.press("Tab")
    expect(lab.button("Run")).to_be_focused()


@SWEEPS
@pytest.mark.parametrize(("theme", "device"), [("light", PHONE), ("dark", {})])
def test_axe_finds_nothing_serious_and_the_picture_is_in_sight_after_a_run(open_lab, theme, device):
    lab, faults = open_lab("write?part=loop", color_scheme=theme, **device), []
    lab.page.add_script_tag(path=AXE)
    lab.press("Hint", "Show answer")
    for code in (NO_BIAS, "def train(X, y): # a note\n    return 'text' + 1"):
        expect(lab.run_code(code)).to_be_in_viewport()
        expect(lab.frame.get_by_test_id("plane")).to_be_in_viewport(ratio=0.9)
        faults += faults_in(lab, code)
    assert faults == []


@SWEEPS
def test_on_a_laptop_the_editor_stays_whole_beside_printing_and_beside_the_answer(open_lab):
    lab = open_lab("write?part=loop", viewport={"width": 1280, "height": 720})
    lab.run_code(changed(LOOP, "clean = False", "clean = print(w, b)"))
    expect(lab.board.locator(".readouts")).to_be_in_viewport(ratio=0.99)
    expect(lab.board.locator(".code-editor")).to_be_in_viewport(ratio=0.99)
    lab.press("Show answer")
    expect(lab.board.get_by_test_id("answer")).to_be_in_viewport(ratio=0.99)
    expect(lab.board.locator(".code-editor")).to_be_in_viewport(ratio=0.99)


@SWEEPS
def test_python_that_cannot_be_loaded_is_told_and_can_be_tried_again(open_lab):
    lab = open_lab("write")
    lab.page.route(runtime := re.compile("runtime.json"), lambda route: route.abort())
    lab.editor.fill(PREDICT)
    lab.press("Run")
    verdict = lab.board.get_by_test_id("verdict")
    expect(verdict).to_contain_text("Python could not be loaded")
    lab.page.unroute(runtime)
    lab.press("Try again")
    expect(verdict).to_have_attribute("data-ok", "true", timeout=600_000)


@SWEEPS
def test_after_one_visit_to_any_page_of_the_site_code_runs_with_no_network(new_page, tmp_path):
    with serving_site(tmp_path) as site:
        (page := new_page()).goto(site.url)
        wait_until_kept(lab := Lab(page), built())
        lose_the_network(lab, site)
        page.goto(f"{site.url}write?part=loop")
        expect_verdict(Lab(page).run_code(LOOP), True)
