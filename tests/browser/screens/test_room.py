"""What matters most of a run is in sight on a small screen, with no scrolling."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_screens import expect_in_sight, phone


def test_on_a_phone_the_verdict_stands_clear_of_the_pinned_bar(lab):
    lab.page.set_viewport_size({"width": 390, "height": 664})
    for algorithm in ("PLA", "Pocket"):
        lab.choose(algorithm)
        lab.go_to_end()
        expect(lab.verdict).to_be_visible()
        verdict, bar = lab.verdict.bounding_box(), lab.board.locator(".playback").bounding_box()
        assert verdict["y"] + verdict["height"] <= bar["y"]


def test_weight_space_and_its_arithmetic_fit_a_small_laptop_at_every_step(lab):
    lab.page.set_viewport_size({"width": 1366, "height": 620})
    lab.weight_space()
    lab.go_to_end()
    lab.show_arithmetic()
    for step in range(4, -1, -1):
        lab.wait(step=step)
        assert lab.board.locator(".reading").evaluate("(words) => words.scrollHeight - words.clientHeight") == 0
        lab.page.keyboard.press("ArrowLeft")


def test_on_a_phone_an_exercises_table_stays_in_sight_with_the_reply(open_lab):
    lab = open_lab("practice?card=2", **phone(390, 664))
    for blank in lab.card.get_by_role("textbox").all():
        blank.fill("77")
    lab.press("Check")
    for part in (lab.card.get_by_test_id("hint"), lab.card.locator(".grid table")):
        expect(part).to_be_in_viewport(ratio=0.95)


def test_on_a_phone_the_count_of_mistakes_is_in_sight_while_the_line_is_dragged(open_lab):
    expect(open_lab("tour?card=2", **phone(390, 664)).card.locator(".readouts")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("address", "part"), [("digits?part=shifting", ".question .bar"), ("pocket?part=average&card=2&lang=zh", ".fields")]
)
def test_on_a_phone_the_picture_gives_way_to_the_question(open_lab, address, part):
    lab = open_lab(address, **phone(390, 664))
    expect_in_sight(lab, lab.card.locator(part), lab.card.locator(".title"))


def test_on_a_phone_the_picture_stays_in_sight_with_free_plays_last_control(open_lab):
    lab = open_lab("digits?part=shifting&card=99", **phone(390, 664))
    remedy = lab.board.get_by_label("Remedy", exact=True)
    remedy.evaluate("(control) => control.scrollIntoView()")
    expect_in_sight(lab, remedy, lab.board.locator(".stage"))
