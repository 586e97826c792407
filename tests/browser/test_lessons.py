import pytest
from playwright.sync_api import expect

from lab.catalogue import BOARDS
from tests.course import course_file


def readouts(lab):
    return lab.frame.locator(".readouts dd")


def training_file(lab):
    return lab.frame.get_by_role("group", name="Training file").locator("input[type=file]")


@pytest.mark.sweeps
def test_each_page_fits_a_projector_in_chinese(open_lab):
    lab = open_lab("?lang=zh")
    for page in BOARDS.values():
        lab.turn_to(page.name, page.parts[0].name)
        expect(lab.button("分享")).to_be_visible()
        for part in lab.frame.locator(".stage, .side, .brushes, .playback").filter(visible=True).all():
            box = part.bounding_box()
            assert box["y"] + box["height"] <= 720, page.name


def test_compare_and_an_experiment_on_an_uploaded_file(lab_at):
    lab = lab_at("compare", "abreast")
    lab.open("hw1_15_train.dat", course_file("hw1_15_train.dat").read_bytes())
    expect(lab.frame.locator(".side .grid tbody tr").first).to_contain_text("PLA450")
    expect(lab.frame.locator(".side .grid")).to_contain_text("0.076374")
    lab.part("Experiment", "Runs done: 200 of 200")
    with lab.page.expect_download() as download:
        lab.press("Download CSV")
    assert len(download.value.path().read_text().splitlines()) == 201


def test_every_alpha_is_written_when_a_jump_brings_it_from_zero(lab_at):
    lab = lab_at("update", "dual", "free")
    lab.load("Warm-up")  # With this many points, an α of 0 is left blank.
    lab.wait(points=12)
    for step in (0, 3):
        lab.frame.get_by_label("Position in the run").fill(str(step))
        lab.wait(step=step)
    expect(lab.frame.locator(".stage .textpoint").filter(has_text="α")).to_have_text(["α = 1"] * 3)


def test_margin_only_a_point_that_enters_the_street_moves_the_line(lab_at):
    lab = lab_at("margin", "jiggle", "free")
    expect(lab.frame.locator(".side .grid tbody tr").first.locator("td").nth(2)).to_have_text("0")
    lab.part("Confidence", "at the probe")
    lab.press("End")
    lab.drag((0.5, 1), (4, 4))
    expect(readouts(lab).last).to_have_text("1")
    lab.part("Widest street", "Least functional")
    lab.drag((3, 2.5), (4, 4))
    expect(lab.button("Undo")).to_be_enabled()
    expect(readouts(lab).last).to_have_text("0.76822")
    lab.drag((4, 4), (1, 1))
    lab.settle()
    assert 0 < float(readouts(lab).last.inner_text()) < 0.76822


@pytest.mark.sweeps
def test_bayes_the_sms_collection_by_uploading_its_two_files(open_lab):
    lab = open_lab("bayes")
    lab.part("Your file", "Trained on")
    training_file(lab).set_input_files(course_file("ds6_train.tsv"))
    with lab.menu("Files") as menu:
        menu.locator("input[type=file]").set_input_files(course_file("ds6_test.tsv"))
        expect(readouts(lab)).to_have_text(["547 of 558", "546 of 558"])
    expect(lab.story).to_contain_text("1,716")
    expect(lab.frame.locator(".stage .textpoint")).to_contain_text(["claim", "won", "prize", "tone", "urgent!"])
    lab.part("Bins", "Bins for each")
    lab.page.reload()
    lab.part("Your file", "547 of 558")


def test_bayes_a_typed_row_of_a_wide_table_is_classified_as_the_chosen_classes(lab_at):
    lab = lab_at("bayes", "file", "free")
    rows = [",".join([*(str(10 * (k % 3) + (k + j) % 31 / 50) for j in range(1, 51)), "abc"[k % 3]]) for k in range(30)]
    training_file(lab).set_input_files({"name": "wide.csv", "mimeType": "", "buffer": "\n".join(rows).encode()})
    lab.press("Classify a new row")
    lab.frame.get_by_label("Red (+1)").select_option(label="c (rows: 10)")
    expect(lab.story).to_contain_text("called “the rest”")
    typed = lab.frame.get_by_label("The new row", exact=True)
    typed.fill(", ".join(["20.3"] * 50))
    typed.press("Enter")
    expect(lab.story).to_contain_text("called “c”")
