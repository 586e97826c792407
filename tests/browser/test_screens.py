"""On a projector and on a phone, the board's parts keep clear of each other and stay in sight."""

import pytest
from playwright.sync_api import expect

from lab.files.scenes import Saved, to_code
from lab.state import presets
from simulator import datasets

FAULTS = """(board) => {
  const parts = [...board.querySelectorAll(".toolbar > *, .stage, .side > *, .brushes > *, .playback > *")]
    .map((part) => [part.className || part.tagName, part.getBoundingClientRect(), part])
    .filter(([, box]) => box.width && box.height);
  const meet = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 2;
  const outside = (box) => box.top < 0 || box.bottom > innerHeight || box.right > innerWidth;
  const spills = (part) => part.scrollWidth > part.clientWidth + 1;
  return [
    ...parts.flatMap(([name, box], index) => [
      ...(outside(box) ? [`${name} is out of sight`] : []),
      ...parts.slice(0, index).filter(([, other]) => meet(box, other)).map(([other]) => `${name} meets ${other}`),
    ]),
    ...[...board.querySelectorAll(".side :is(dd, .grid)")].filter(spills).map((part) => `${part.textContent} spills`),
  ];
}"""
# No line separates these, and some are held out, so every control and the longest numbers are on show.
CROWDED = to_code(Saved(settings={"holdout": 0.3}, points=presets.generated(datasets.overlapping_clouds, size=100)))
ADDRESSES = {
    "playground": f"?s={CROWDED}",
    "compare": f"compare?s={CROWDED}",
    "embedded": f"compare?s={CROWDED}&embed=true",
    "challenges": "practice?part=challenges",
    "numbers": "curves?part=numbers",
}


def phone(width, height):
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


@pytest.mark.parametrize("name", ADDRESSES)
def test_nothing_overlaps_on_a_projector_or_while_presenting(open_lab, name):
    lab = open_lab(ADDRESSES[name])
    assert lab.board.evaluate(FAULTS) == []
    lab.page.keyboard.press("f")
    expect(lab.button("Stop presenting")).to_be_visible()
    assert lab.board.evaluate(FAULTS) == []


@pytest.mark.parametrize(("address", "size"), [("", (844, 390)), ("compare", (390, 844)), ("compare", (820, 1180))])
def test_play_is_in_sight_together_with_the_picture(open_lab, address, size):
    lab = open_lab(address, **phone(*size))
    lab.frame.get_by_test_id("plane").first.evaluate("(plane) => plane.scrollIntoView({ block: 'center' })")
    expect(lab.frame.get_by_test_id("plane").first).to_be_in_viewport(ratio=1)
    expect(lab.button("Play")).to_be_in_viewport()


def test_on_a_phone_the_drawer_closes_and_the_plane_stays_under_the_finger(open_lab):
    lab = open_lab(**phone(390, 844))
    lab.frame.get_by_test_id("stExpandSidebarButton").click()
    lab.frame.get_by_role("link", name="Why add").click()
    lab.wait(points=6)
    expect(lab.frame.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")
    before = lab.pixel(3, -4)
    lab.page.touchscreen.tap(*before)
    expect(lab.button("Reset")).to_be_enabled()
    assert lab.pixel(3, -4) == before
