"""Phones, keyboards, screen readers and reduced motion."""

import re

import pytest
from playwright.sync_api import expect

from lab.board.assets import WEB
from lab.catalogue import PAGES
from tests.sweeps import sampled, sweep

AXE = WEB / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
TABLET = PHONE | {"viewport": {"width": 820, "height": 1180}}
SWEEPS = pytest.mark.sweeps
SERIOUS = """async () => (await axe.run()).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 200)}`))"""


def swipe(lab, start, end):
    finger = lab.page.context.new_cdp_session(lab.page)
    for share in range(9):
        x, y = (a + (b - a) * share / 8 for a, b in zip(start, end, strict=True))
        kind = "touchMove" if share else "touchStart"
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.mark.parametrize("device", sampled([PHONE, TABLET], 2), ids=["phone", "tablet"])
def test_a_finger_places_and_drags_and_the_page_still_scrolls(open_lab, device):
    lab = open_lab(**device)
    assert lab.frame.locator(".stage .chart").bounding_box()["width"] > 0.93 * device["viewport"]["width"]
    lab.page.touchscreen.tap(*lab.pixel(4, 4.5))
    lab.wait(points=13)
    swipe(lab, lab.pixel(4, 4.5), lab.pixel(-2, -1))
    lab.wait(ending="inseparable")
    swipe(lab, lab.pixel(-4.5, -4.5), lab.pixel(-4.5, 2))
    lab.page.wait_for_function("document.querySelector('[data-testid=stMain]').scrollTop > 50")
    lab.wait(points=13)


def faults_in(lab, where):
    lab.page.wait_for_function("!document.getAnimations().some(({ playState }) => playState === 'running')")
    return [f"{where}: {fault}" for fault in lab.page.evaluate(SERIOUS)]


def visit(lab, page):
    lab.turn_to(page.name, page.parts[0].name)
    expect(lab.page).to_have_title(re.compile(re.escape(page.title)) if page.name else re.compile("Perceptron"))


@pytest.mark.parametrize("device", [pytest.param(PHONE, id="phone"), pytest.param({}, id="laptop", marks=SWEEPS)])
@pytest.mark.parametrize("theme", sampled(["light", "dark"], 2))
def test_no_page_overflows_and_axe_finds_nothing_serious(open_lab, theme, device):
    lab, faults = open_lab(**device, color_scheme=theme), []
    lab.page.add_script_tag(path=AXE)
    for page in PAGES.values():
        visit(lab, page)
        assert lab.frame.get_by_test_id("stMain").evaluate("(main) => main.scrollWidth <= innerWidth"), page.name
        faults += faults_in(lab, page.name)
    assert faults == []


@pytest.mark.parametrize("theme", sampled(["dark", "light"], 2))
@sweep("pages", [""], list(PAGES))
def test_axe_finds_nothing_serious_in_a_menu(open_lab, theme, pages):
    lab, faults = open_lab(color_scheme=theme), []
    lab.page.add_script_tag(path=AXE)
    for name in pages:
        visit(lab, PAGES[name])
        for opener in lab.board.locator(".menu > button").filter(visible=True).all():
            opener.click()
            faults += faults_in(lab, f"{name}, {opener.get_attribute('aria-label')}")
            lab.page.keyboard.press("Escape")
    assert faults == []


@pytest.mark.parametrize("theme", sampled(["light", "dark"], 2))
def test_axe_finds_nothing_serious_in_a_dialog_or_after_an_answer(open_lab, theme):
    lab, faults = open_lab(color_scheme=theme), []
    lab.page.add_script_tag(path=AXE)
    lab.load("Fisher's iris")
    lab.show_arithmetic()
    faults += faults_in(lab, "the end of a run")
    for name in ("Share", "Keys", "Recent work"):
        lab.press(name)
        expect(lab.frame.get_by_role("dialog")).to_be_visible()
        faults += faults_in(lab, name)
        lab.page.keyboard.press("Escape")
    lab.offer("book.csv", b"3,3,1\n4,3,1\n1,1,-1\n")
    expect(lab.button("Train on these points")).to_be_enabled()
    faults += faults_in(lab, "Open file")
    lab.page.keyboard.press("Escape")
    visit(lab, PAGES["lines"])
    for name in ("Check", "Hint", "Show answer"):
        lab.press(name)
        lab.settle()
        faults += faults_in(lab, name)
    assert faults == []


def test_tab_reaches_the_controls_with_a_visible_focus_and_each_step_is_announced(lab):
    lab.button("Play").focus()
    for _ in range(3):
        lab.page.keyboard.press("Tab")
    expect(lab.button("Step")).to_be_focused()
    expect(lab.button("Step")).to_have_css("outline-style", "solid")
    lab.page.keyboard.press("Space")
    lab.wait(step=1)
    expect(lab.frame.locator("[aria-live=polite]").filter(has_text="point 1", visible=True).first).to_be_visible()


@pytest.mark.parametrize(("motion", "glides"), [("reduce", False), ("no-preference", True)])
def test_the_line_glides_unless_motion_is_reduced(lab, request, motion, glides):
    lab.page.emulate_media(reduced_motion=motion)
    request.addfinalizer(lambda: lab.page.emulate_media(reduced_motion="no-preference"))
    lab.press("End", "Back")
    lab.wait(step=7)
    lab.frame.locator(".stage .canvas").evaluate(
        """(canvas) => {
          window.poses = new Set();
          const note = () => poses.add(String(canvas.data.find((trace) => trace.line?.width === 4).x));
          (window.observer = new MutationObserver(note)).observe(canvas, { attributes: true, subtree: true });
        }"""
    )
    lab.press("Step")
    expect(lab.verdict).to_have_css("opacity", "0")
    expect(lab.verdict).to_have_css("opacity", "1")
    assert (lab.page.evaluate("observer.disconnect(), poses.size") > 2) == glides
