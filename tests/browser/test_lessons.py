import pytest
from playwright.sync_api import expect

from lab.catalogue import PAGES
from scripts.driving import Lab
from tests.course import course_file


def readouts(lab):
    return lab.frame.locator(".readouts dd")


@pytest.mark.parametrize(("language", "share"), [("en", "Share"), ("zh", "分享")])
def test_each_page_fits_a_projector(open_lab, language, share):
    lab = open_lab(f"?lang={language}")
    for page in PAGES.values():
        lab.turn_to(page.name, page.parts[0].name)
        expect(lab.button(share)).to_be_visible()
        for part in lab.frame.locator(".stage, .side, .brushes, .playback").filter(visible=True).all():
            box = part.bounding_box()
            assert box["y"] + box["height"] <= 720, page.name


def test_lines_beans_a_line_by_hand_and_credit(open_lab):
    lab = open_lab("lines")
    for name, shape, mistakes in [("+ mass", "a line", 2), ("+ smoothness", "a plane", 0)]:
        lab.press(name)
        expect(readouts(lab)).to_have_text([shape, f"{mistakes} of 24"])
    lab.part("Your own line", "Distance sum")
    lab.drag((-0.48, 0.6), (0, -4.5))
    expect(readouts(lab).first).to_have_text("6")
    for name, value in [("w₁", "1"), ("w₂", "1"), ("b", "-1")]:
        lab.frame.get_by_label(name, exact=True).fill(value)
    expect(lab.story).to_contain_text("No mistakes")
    lab.frame.get_by_label("Let PLA start").check()
    expect(lab.story).to_contain_text("The start: w = (1, 1), b = −1.")
    lab.part("Credit cards", "Weighted score")
    lab.click(6, 4)
    expect(lab.story).to_contain_text("−0.5 × 1 + 1 × 6 + (−1) × 4 = 1.5 > 0")


def test_distance_scaling_changes_only_the_functional_distance(open_lab):
    lab = open_lab("distance")
    lab.click(3, 1)
    expect(readouts(lab).first).to_have_text("5.5")
    geometric = readouts(lab).nth(1).inner_text()
    lab.slide("Scale", 10)
    expect(readouts(lab).first).to_have_text("55")
    expect(readouts(lab).nth(1)).to_have_text(geometric)


def test_update_the_readers_picks_reach_the_books_other_line(open_lab):
    lab = open_lab("update")
    lab.part("You pick", "Start over")
    lab.wait(points=3)
    for step, point in enumerate((1, 3, 3, 3, 2, 3, 3, 3, 1, 3, 3), 1):
        lab.click(*{1: (3, 3), 2: (4, 3), 3: (1, 1)}[point])
        lab.wait(step=step)
    expect(lab.verdict).to_contain_text("w = (2, 1), b = −5")
    lab.part("Batch", "12 ✓")
    expect(lab.frame.locator(".side .grid")).to_contain_text("(3, 1)")
    lab.part("Dual form", "Gram matrix")
    expect(lab.frame.locator(".side .grid tbody tr")).to_have_text(["1218216", "2021257", "35672"])
    lab.part("Example 2.1", "each check")
    lab.frame.get_by_label("each check").check()
    lab.wait(steps=20)


def test_convergence_shows_the_bound_the_gap_and_the_cycle(open_lab):
    lab = open_lab("convergence")
    expect(readouts(lab)).to_have_text(["7 of 7", "117", "5.1, 0.471"])
    lab.part("A narrowing gap", "Share of the gap")
    lab.slide("Share of the gap", 0.6)
    lab.wait(steps=11)
    lab.part("When no line exists", "A cycle of 4")


def test_pocket_noise_flips_labels_and_can_be_undone(open_lab):
    lab = open_lab("pocket")
    expect(readouts(lab).last).to_have_text("4")
    lab.frame.get_by_role("button", name="Add noise").click()
    expect(lab.button("Reset")).to_be_enabled()
    lab.press("Undo")
    expect(readouts(lab)).to_have_text(["100 of 100", "30", "5", "4"])
    expect(lab.button("Reset")).to_be_disabled()
    lab.part("A misreading", "Going back has stalled")


def test_points_travel_when_asked_into_a_lesson_and_back_and_a_lessons_link_opens_its_part(lab, new_page):
    lab.click(4, 4.5)
    lab.wait(points=13)
    lab.visit("3.")
    lab.part("Dual form", "Gram matrix")
    lab.wait(points=3)
    lab.press("Use my points")
    lab.wait(points=13)
    lab.click(2, 4.5)
    lab.wait(points=14)
    other = new_page()
    other.goto(lab.link())
    Lab(other).wait(points=14)
    expect(other.get_by_test_id("board")).to_contain_text("Gram matrix")
    lab.press("Close", "To playground")
    expect(lab.tool("Max-margin")).to_be_visible()
    lab.wait(points=14)
    lab.press("Undo")
    lab.wait(points=13)


def test_compare_and_an_experiment_on_an_uploaded_file(open_lab):
    lab = open_lab("compare")
    lab.open("hw1_15_train.dat", course_file("hw1_15_train.dat").read_bytes())
    expect(lab.frame.locator(".side .grid tbody tr").first).to_contain_text("PLA450")
    expect(lab.frame.locator(".side .grid")).to_contain_text("0.076374")
    lab.part("Experiment", "Runs done: 200 of 200")
    with lab.page.expect_download() as download:
        lab.press("Download CSV")
    assert len(download.value.path().read_text().splitlines()) == 201


def test_a_lesson_leads_to_its_text_and_on_to_the_next(open_lab):
    lab = open_lab("lines")
    lab.frame.get_by_role("button", name="Read").click()
    expect(lab.frame.get_by_role("heading", name="Sorting beans")).to_be_in_viewport()
    for onward, words in [("Next: Your own line", "Distance sum"), ("Next: Credit cards", "Weighted score")]:
        lab.frame.get_by_role("button", name=onward).click()
        expect(lab.board.get_by_text(words, exact=True)).to_be_in_viewport()
    lab.frame.get_by_role("button", name="Next lesson").click()
    expect(lab.frame.get_by_text("Functional distance", exact=True)).to_be_in_viewport()


def test_a_change_of_part_leaves_nothing_to_undo(open_lab):
    lab = open_lab("update")
    lab.part("Dual form", "Gram matrix")
    lab.wait(points=3)
    expect(lab.button("Undo")).to_be_disabled()


def test_every_alpha_is_written_when_a_jump_brings_it_from_zero(open_lab):
    lab = open_lab("update?part=dual")
    for step in (0, 3):
        lab.frame.get_by_label("Position in the run").fill(str(step))
        lab.wait(step=step)
    expect(lab.frame.locator(".stage .textpoint").filter(has_text="α")).to_have_text(["α = 1", "α = 2"])
