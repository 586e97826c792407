"""The Course page and the menu, in Streamlit's page."""

import pytest
from playwright.sync_api import expect

from lab.catalogue import LESSONS
from scripts.driving import Lab
from tests.browser.test_everyone import AXE, PHONE, SERIOUS
from tests.sweeps import sampled


def test_the_keyboard_finds_a_term_and_back_returns_with_the_progress_and_each_page_has_its_title(new_page, server):
    page = new_page()
    page.goto(server.url + "course")
    lessons = page.get_by_test_id("lesson")
    expect(lessons).to_have_count(len(LESSONS))
    expect(page).to_have_title("Course · Perceptron Lab")
    expect(page.locator("[data-testid=stTopNavLink], [data-testid=stTopNavSection]").filter(visible=True)).to_have_text(
        ["Playground", "Course", "Homework", "Teach"], use_inner_text=True
    )
    page.get_by_role("searchbox").press_sequentially("soft margin")
    page.keyboard.press("Enter")
    Lab(page).wait(part="soft")
    expect(page).to_have_title("Which line is best? · Perceptron Lab")
    page.go_back()
    expect(lessons.nth(5).get_by_role("progressbar")).to_have_js_property("value", 1)
    page.get_by_role("button", name="中文").click()
    expect(page).to_have_title("课程 · 感知机实验室")
    page.goto(lessons.nth(5).get_attribute("href"))
    Lab(page).wait(part="soft")


def test_next_takes_the_focus_to_a_lessons_ending_and_on_to_the_next_lesson(open_lab):
    lab = open_lab("distance?part=cases&card=99")
    lab.button("Next").press("Enter")
    expect(lab.frame.get_by_role("heading", name="What you have learnt")).to_be_focused()
    lab.button("Next").press("Enter")
    lab.wait(part="triangle")
    expect(lab.card.locator(":focus")).to_have_count(1)


@pytest.mark.parametrize("theme", sampled(["dark", "light"], 2))
def test_the_map_a_search_and_an_ending_fit_a_phone_and_axe_finds_nothing_serious(new_page, server, theme):
    page = new_page(**PHONE, color_scheme=theme)
    page.goto(server.url + "course?part=margin")
    page.add_script_tag(path=AXE)

    def check(main_thing):
        expect(main_thing).to_be_in_viewport(ratio=1)
        assert page.get_by_test_id("stMain").evaluate("(main) => main.scrollWidth") == 390
        assert page.evaluate(SERIOUS) == []

    check(page.get_by_role("button", name="Next"))
    page.get_by_role("link", name="All the lessons").click()
    check(page.get_by_role("button", name="Start the tour"))
    page.get_by_role("searchbox").fill("gradient")
    check(page.get_by_test_id("found").first)


def test_after_the_tour_the_menu_leads_to_the_map_which_names_the_next_lesson_as_its_tile_does(open_lab):
    lab = open_lab("tour?card=99")
    lab.press("Next")
    expect(lab.frame.get_by_role("heading", name="What you have learnt")).to_be_visible()
    lab.page.get_by_test_id("stTopNavLink").filter(has_text="Course", visible=True).click()
    invitation = lab.frame.locator(".way-in")
    expect(invitation).to_contain_text("1. What is a good line?")
    expect(invitation.get_by_role("link")).to_have_text("Look back at the tour")
