import pytest
from playwright.sync_api import expect

from scripts.driving import Lab, framed, serving
from tests.sweeps import sampled

BOOK = [
    (1, "(3, 3)", "1", "3x⁽¹⁾ + 3x⁽²⁾ + 1", 1, 7),
    (3, "(2, 2)", "0", "2x⁽¹⁾ + 2x⁽²⁾", 1, 4),
    (3, "(1, 1)", "−1", "x⁽¹⁾ + x⁽²⁾ − 1", 1, 1),
    (3, "(0, 0)", "−2", "−2", 2, 4),
    (1, "(3, 3)", "−1", "3x⁽¹⁾ + 3x⁽²⁾ − 1", 1, 5),
    (3, "(2, 2)", "−2", "2x⁽¹⁾ + 2x⁽²⁾ − 2", 1, 2),
    (3, "(1, 1)", "−3", "x⁽¹⁾ + x⁽²⁾ − 3", 0, 0),
]


def work_through_example_2_1(lab):
    lab.press("Clear")
    expect(lab.story).to_contain_text("Click the plane")
    lab.tick("Whole numbers")
    lab.click(3.1, 2.9)
    lab.click(4, 3)
    expect(lab.story).to_contain_text("Green brush")
    lab.press("Green")
    lab.click(1, 1)
    lab.wait(points=3, steps=7, step=0, ending="converged")
    for step, (point, w, b, line, mistakes, loss) in enumerate(BOOK, 1):
        lab.press("Step")
        lab.wait(step=step)
        expect(lab.story).to_contain_text(f"Point {point} at")
        expect(lab.story.locator(".sum")).to_contain_text(f"= {w}")
        expect(lab.frame.locator(".readouts dd:not(.meaning)")).to_have_text([f"{step} of 7", str(mistakes), str(loss)])
        row = lab.frame.locator("tr[aria-current] td")
        expect(row).to_have_text([str(cell) for cell in (step, point, w, b, line, mistakes, loss)])
    expect(lab.verdict).to_contain_text("w = (1, 1), b = −3")
    lab.choose("Pocket")
    expect(lab.story).to_contain_text("Mistakes fall from 1 to 0")
    lab.choose("Max-margin")
    expect(lab.verdict).to_contain_text("1.4142. The support vectors are points 1 (α = 0.25), 3 (α = 0.25).")
    expect(lab.story).to_contain_text("(0.5, 0.5)")
    expect(lab.story).to_contain_text("b = −2")


def test_example_2_1(lab):
    work_through_example_2_1(lab)


@pytest.mark.sweeps
def test_example_2_1_in_an_iframe_under_the_clouds_base_path(new_page):
    with serving(base="~/+") as server:
        work_through_example_2_1(framed(new_page(), server))


@pytest.mark.parametrize("language", sampled(["en", "zh"], 2))
def test_it_opens_before_a_short_run_with_the_plane_as_the_page(open_lab, language):
    lab = open_lab(f"?lang={language}")
    assert 5 <= int(lab.board.get_attribute("data-steps")) <= 15
    plane = lab.frame.get_by_test_id("plane").bounding_box()
    lab.wait(step=0)
    assert plane["width"] > 1280 / 2
    assert plane["height"] > 720 * 2 / 3
    for part in (".playback", ".brushes"):
        box = lab.frame.locator(part).bounding_box()
        assert box["y"] + box["height"] <= 720


def test_the_language_follows_the_browser_and_the_switch_keeps_the_points(open_lab):
    lab = open_lab(locale="zh-CN")
    expect(lab.board).to_contain_text("一条直线能把红点和绿点分开吗？")
    lab.click(4, 4.5)
    lab.wait(points=13)
    lab.frame.get_by_role("button", name="English").click()
    expect(lab.board).to_contain_text("Can one straight line")
    lab.wait(points=13)


def test_the_chart_follows_the_theme(open_lab):
    lab = open_lab()
    paper = lab.frame.locator(".stage .main-svg").first
    expect(paper).to_have_css("background-color", "rgb(255, 255, 255)")
    lab.frame.get_by_test_id("stMainMenuButton").click()
    lab.frame.get_by_test_id("stMainMenuItem-theme-Dark").click()
    expect(paper).to_have_css("background-color", "rgb(22, 27, 37)")


@pytest.mark.sweeps
def test_a_link_in_another_language_changes_the_menu_with_the_board(open_lab):
    lab = open_lab()
    link = lab.link()
    lab.press("Close", "中文")
    expect(lab.frame.get_by_role("link", name="实验台")).to_be_visible()
    lab.page.goto(link)
    Lab(lab.page).settle()
    expect(lab.board).to_have_attribute("lang", "en")
    expect(lab.frame.get_by_role("link", name="Playground")).to_be_visible()
