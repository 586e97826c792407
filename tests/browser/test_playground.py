import pytest
from playwright.sync_api import expect

from scripts.driving import framed, serving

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
    lab.wait(points=3, steps=7, step=7, ending="converged")
    lab.press("Start")
    for step, (point, w, b, line, mistakes, loss) in enumerate(BOOK, 1):
        lab.press("Step")
        lab.wait(step=step)
        expect(lab.story).to_contain_text(f"Point {point} at")
        expect(lab.story.locator(".sum")).to_contain_text(f"= {w}")
        expect(lab.frame.locator(".readouts dd")).to_have_text([f"{step} of 7", str(mistakes), str(loss)])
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


@pytest.mark.parametrize("language", ["en", "zh"])
def test_it_opens_on_a_short_run_that_fits_a_projector(open_lab, language):
    lab = open_lab(f"?lang={language}")
    assert 5 <= int(lab.board.get_attribute("data-steps")) <= 15
    plane = lab.frame.get_by_test_id("plane").bounding_box()
    assert plane["width"] == plane["height"] >= 400
    for part in (".playback", ".brushes"):
        box = lab.frame.locator(part).bounding_box()
        assert box["y"] + box["height"] <= 720


def test_iris(lab):
    lab.load("Fisher's iris")
    lab.wait(points=100, ending="converged")
    with lab.menu("Data") as menu:
        menu.get_by_label("Red (+1)").select_option("virginica")
        lab.wait(ending="inseparable")
    expect(lab.verdict).to_contain_text("A separate check, not PLA")


def test_max_margin_shows_why_no_line_exists_and_offers_pocket(lab):
    lab.load("XOR")
    lab.choose("Max-margin")
    expect(lab.verdict).to_contain_text("No line helps: the best soft margin has w = 0")
    lab.frame.get_by_label("Show why no hard margin exists").check()
    expect(lab.story).to_contain_text("(0.5, 0.5) = 0.5·x₂ + 0.5·x₃ = 0.5·x₁ + 0.5·x₄")
    lab.press("Try pocket")
    expect(lab.verdict).to_contain_text("The pocket's answer")
    expect(lab.tool("Pocket")).to_have_attribute("aria-pressed", "true")


def test_settings_retrain_and_a_bad_one_is_explained(example):
    with example.menu("Settings") as menu:
        expect(menu.get_by_label("Budget of updates")).to_have_value("1000")
        picks = menu.get_by_label("Points to correct first")
        picks.fill("1,3,3,3,2,3,3,3,1,3,3")
        picks.press("Enter")
        expect(example.verdict).to_contain_text("w = (2, 1), b = −5")
        picks.fill("one")
        picks.press("Enter")
        expect(menu).to_contain_text("“one” is not a list of numbers")
        for start, words in [("1, 2", "needs 3 numbers"), ("", "for PLA and pocket.")]:
            menu.get_by_label("Starting line").fill(start)
            menu.get_by_label("Starting line").press("Enter")
            expect(menu).to_contain_text(words)
    example.wait(steps=11)


def test_the_language_follows_the_browser_and_the_switch_keeps_the_points(open_lab):
    lab = open_lab(locale="zh-CN")
    expect(lab.verdict).to_contain_text("收敛")
    lab.click(4, 4.5)
    lab.wait(points=13)
    lab.frame.get_by_role("button", name="English").click()
    expect(lab.verdict).to_contain_text("Converged")
    lab.wait(points=13)


def test_the_algorithms_own_source_is_on_the_page(lab):
    lab.frame.get_by_text("The code that ran").click()
    expect(lab.frame.locator(".source pre")).to_contain_text("w = w + rate * y[i] * X[i]")
    lab.choose("Max-margin")
    expect(lab.frame.locator(".source pre")).to_contain_text("def shortest_segment")


def test_the_chart_follows_the_theme(lab):
    paper = lab.frame.locator(".stage .main-svg").first
    expect(paper).to_have_css("background-color", "rgb(255, 255, 255)")
    lab.frame.get_by_test_id("stMainMenuButton").click()
    lab.frame.get_by_test_id("stMainMenuItem-theme-Dark").click()
    expect(paper).to_have_css("background-color", "rgb(17, 21, 29)")
