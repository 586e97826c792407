from playwright.sync_api import expect

from lab.catalogue import BOARDS
from scripts.driving import Lab
from tests.course import course_file


def readouts(lab):
    return lab.frame.locator(".readouts dd")


def test_each_page_fits_a_projector_in_chinese(open_lab):
    lab = open_lab("?lang=zh")
    for page in BOARDS.values():
        lab.turn_to(page.name, page.parts[0].name)
        expect(lab.button("分享")).to_be_visible()
        for part in lab.frame.locator(".stage, .side, .brushes, .playback").filter(visible=True).all():
            box = part.bounding_box()
            assert box["y"] + box["height"] <= 720, page.name


def test_distance_scaling_changes_only_the_functional_distance(open_lab):
    lab = open_lab("distance?card=99")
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


def test_pocket_noise_flips_labels_and_can_be_undone(open_lab):
    lab = open_lab("pocket?step=100")
    expect(readouts(lab).last).to_have_text("4")
    lab.frame.get_by_role("button", name="Add noise").click()
    expect(lab.button("Reset")).to_be_enabled()
    lab.press("Undo")
    expect(readouts(lab)).to_have_text(["100 of 100", "30", "5", "4"])
    expect(lab.button("Reset")).to_be_disabled()


def test_points_travel_when_asked_into_a_lesson_and_back_and_a_lessons_link_opens_its_part(lab, new_page):
    lab.click(4, 4.5)
    lab.wait(points=13)
    lab.visit("3.")
    lab.part("Dual form", "G(i, 1)")
    lab.wait(points=3)
    lab.press("Use my points")
    lab.wait(points=13)
    lab.click(2, 4.5)
    lab.wait(points=14)
    other = new_page()
    other.goto(lab.link())
    Lab(other).wait(points=14)
    expect(other.get_by_test_id("board")).to_contain_text("G(i, 1)")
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


def test_every_alpha_is_written_when_a_jump_brings_it_from_zero(open_lab):
    lab = open_lab("update?part=dual&card=99")
    for step in (0, 3):
        lab.frame.get_by_label("Position in the run").fill(str(step))
        lab.wait(step=step)
    expect(lab.frame.locator(".stage .textpoint").filter(has_text="α")).to_have_text(["α = 1", "α = 2"])
