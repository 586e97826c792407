"""On a projector and on a phone, the board's parts keep clear of each other and stay in sight."""

from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from lab.files.scenes import SavedScene, to_code
from lab.state import presets
from simulator import datasets
from tests.sweeps import sampled

FAULTS = (Path(__file__).parent / "support/faults.js").read_text().strip().rstrip(";")
SCREENS = [(1366, 620), (760, 620), (390, 664), (844, 390), (1280, 720)]
# No line separates these, and some are held out, so every control and the longest numbers are on show.
CROWDED = to_code(SavedScene(settings={"holdout": 0.3}, points=presets.generate(datasets.overlapping_clouds, size=100)))
ADDRESSES = {
    "playground": f"?s={CROWDED}",
    "compare": f"compare?s={CROWDED}",
    "embedded": f"compare?s={CROWDED}&embed=true",
    "challenges": "practice?part=challenges",
    "numbers": "curves?part=numbers&card=99",
}


def phone(width, height):
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


def check_every_screen(lab):
    drawn = "(chart) => Math.abs(chart.querySelector('.main-svg').clientWidth - chart.clientWidth) <= 1"
    for width, height in SCREENS:
        lab.page.set_viewport_size({"width": width, "height": height})
        lab.frame.wait_for_function(f"[...document.querySelectorAll('.chart:has(.main-svg)')].every({drawn})")
        lab.settle()
        assert (width, height, lab.board.evaluate(FAULTS, width > 900)) == (width, height, [])


@pytest.mark.parametrize("name", sampled(ADDRESSES, 4))
def test_nothing_overlaps_on_any_screen_or_while_presenting(open_lab, name):
    lab = open_lab(ADDRESSES[name])
    check_every_screen(lab)
    lab.page.keyboard.press("f")
    expect(lab.button("Stop presenting")).to_be_visible()
    lab.settle()
    assert lab.board.evaluate(FAULTS, True) == []


def test_long_names_and_long_numbers_fit_their_axes(lab):
    X = np.random.RandomState(0).normal(size=(40, 6)) * 4000
    head = "bill_length_mm,bill_depth_mm,flipper_length_mm,body_mass_g,企鹅的翅膀长度,year,class\n"
    lab.open(
        "p.csv",
        (head + "".join(f"{','.join(map(str, x.round()))},{k % 2}\n" for k, x in enumerate(X)))
        .replace("class", "y")
        .encode(),
    )
    lab.wait(points=40)
    check_every_screen(lab)


@pytest.mark.sweeps
def test_presenting_sideways_keeps_play_and_the_exit_in_reach(open_lab):
    lab = open_lab(f"?s={CROWDED}", **phone(844, 390))
    lab.press("Present")
    for part in (lab.button("Play"), lab.button("Stop presenting"), lab.frame.get_by_test_id("plane")):
        expect(part).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("address", "size"), sampled([("", (844, 390)), ("compare", (390, 844)), ("compare", (820, 1180))], 3)
)
def test_play_is_in_sight_together_with_the_picture(open_lab, address, size):
    lab = open_lab(address, **phone(*size))
    lab.frame.get_by_test_id("plane").first.evaluate("(plane) => plane.scrollIntoView({ block: 'center' })")
    expect(lab.frame.get_by_test_id("plane").first).to_be_in_viewport(ratio=1)
    expect(lab.button("Play")).to_be_in_viewport()


def expect_in_sight(lab, *parts):
    """Whole, and with nothing over it."""
    on_top = """(part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      return [top + 3, bottom - 3].every((y) => part.contains(document.elementFromPoint((left + right) / 2, y)));
    }"""
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)
        assert part.evaluate(on_top), part


@pytest.mark.parametrize("address", sampled(["", "?embed=true", "?lang=zh"], 2))
def test_as_it_runs_all_that_matters_is_in_sight_on_every_screen_with_one_filled_button(open_lab, address):
    lab = open_lab(address)
    lab.frame.locator(".playback input").fill("3")
    for width, height in [(1366, 620), (1280, 720), (760, 620), (390, 664)]:
        lab.page.set_viewport_size({"width": width, "height": height})
        lab.settle()
        parts = [".play", ".in-top .segments", ".brushes .segments", ".title", ".readouts", ".curves .surface"]
        expect_in_sight(lab, *map(lab.board.locator, [*parts, ".stage"]))
        expect(lab.board.locator(".primary").filter(visible=True)).to_have_count(1)


def test_on_a_phone_check_and_its_reply_and_a_refusal_are_in_sight_under_the_picture(lab_at):
    lab = lab_at("update", "book", 2, **phone(390, 664))
    plane = lab.frame.get_by_test_id("plane")
    expect_in_sight(lab, lab.button("Check"), lab.button("Next"), plane)
    for field in lab.card.get_by_role("textbox").all():
        field.fill("9")
    lab.press("Check")
    expect_in_sight(lab, lab.frame.get_by_test_id("reply"), lab.button("Check"), plane)
    lab.card.get_by_role("textbox").first.fill("nine")
    lab.press("Check")
    expect_in_sight(lab, lab.board.locator(".status.problem"), plane)


def test_on_a_phone_the_drawer_closes_and_the_plane_stays_under_the_finger(lab_at):
    lab = lab_at(**phone(390, 844))
    lab.frame.get_by_test_id("stExpandSidebarButton").click()
    lab.frame.get_by_role("link", name="Course").click()
    lab.frame.get_by_test_id("lesson").filter(has_text="Why add").click()
    lab.wait(part="triangle")
    expect(lab.frame.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")
    lab.free_play()
    before = lab.pixel(3, -4)
    lab.page.touchscreen.tap(*before)
    expect(lab.rare("Reset")).to_be_enabled()
    assert lab.pixel(3, -4) == before


def test_on_a_phone_a_new_control_does_not_move_the_plane_and_no_coordinate_lingers(lab_at):
    lab = lab_at(**phone(390, 844))
    lab.choose("Max-margin")
    expect(lab.frame.get_by_label("Price of slack C")).to_be_visible()
    before = lab.pixel(-2.5, -1)
    lab.drag((3, 1), (-2.5, -1))
    expect(lab.frame.get_by_label("Show why no hard margin exists")).to_be_attached()
    assert lab.pixel(-2.5, -1) == before
    lab.page.touchscreen.tap(*lab.pixel(4, 4))
    expect(lab.frame.locator(".coordinates")).to_be_empty()


def test_on_a_phone_a_cards_curve_comes_into_sight_as_its_run_plays(lab_at):
    lab = lab_at("tour", "tour", 11, **phone(390, 664))
    lab.press("Show answer", "Pause", "Start", "Step")
    expect_in_sight(lab, lab.frame.get_by_test_id("curve"), lab.frame.get_by_test_id("plane"))
