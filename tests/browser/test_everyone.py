"""Phones, keyboards, screen readers and reduced motion."""

import pytest
from playwright.sync_api import expect

from lab.board.assets import WEB
from lab.catalogue import BOARDS
from tests.sweeps import sampled

AXE = WEB / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
TABLET = PHONE | {"viewport": {"width": 820, "height": 1180}}
SERIOUS = """async () => (await axe.run(".board")).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""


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


@pytest.mark.parametrize(("theme", "pages"), sampled([("light", slice(0, None, 2)), ("dark", slice(1, None, 2))], 2))
def test_nothing_overflows_a_phone_and_axe_finds_nothing_serious(open_lab, theme, pages):
    lab = open_lab(**PHONE, color_scheme=theme)
    lab.page.add_script_tag(path=AXE)
    for page in list(BOARDS.values())[pages]:
        lab.turn_to(page.name, page.parts[0].name)
        assert lab.frame.get_by_test_id("stMain").evaluate("(main) => main.scrollWidth") == 390, page.name
        assert lab.frame.get_by_test_id("stMainMenuButton").bounding_box()["x"] < 365
        assert lab.page.evaluate(SERIOUS) == [], page.name


def test_axe_finds_nothing_serious_in_the_menus_and_the_file_dialog(lab):
    lab.page.add_script_tag(path=AXE)
    lab.load("Fisher's iris")
    for name in ("Data", "Settings"):
        with lab.menu(name):
            assert lab.page.evaluate(SERIOUS) == []
    lab.offer("book.csv", b"3,3,1\n4,3,1\n1,1,-1\n")
    expect(lab.button("Train on these points")).to_be_enabled()
    assert lab.page.evaluate(SERIOUS) == []


def test_tab_reaches_the_controls_with_a_visible_focus_and_each_step_is_announced(lab):
    lab.button("Start").focus()
    lab.page.keyboard.press("Enter")
    for _ in range(3):
        lab.page.keyboard.press("Tab")
    expect(lab.button("Step")).to_be_focused()
    expect(lab.button("Step")).to_have_css("outline-width", "3px")
    lab.page.keyboard.press("Space")
    lab.wait(step=1)
    expect(lab.frame.locator("[aria-live=polite]").filter(has_text="Point 1 at")).to_be_visible()


@pytest.mark.parametrize(("motion", "glides"), [("reduce", False), ("no-preference", True)])
def test_the_line_glides_unless_motion_is_reduced(lab, request, motion, glides):
    lab.page.emulate_media(reduced_motion=motion)
    request.addfinalizer(lambda: lab.page.emulate_media(reduced_motion="no-preference"))
    lab.press("Back")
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
