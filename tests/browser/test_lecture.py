"""Presenting, a dropped connection, and an embedded board."""

import pytest
from playwright.sync_api import expect

from scripts.driving import Lab, serving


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


@pytest.mark.sweeps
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
