import pytest
from playwright.sync_api import expect

from tests.course import course_file


def readouts(lab):
    return lab.frame.locator(".readouts dd")


def test_margin_only_a_point_that_enters_the_street_moves_the_line(open_lab):
    lab = open_lab("margin?card=99")
    expect(lab.frame.locator(".side .grid tbody tr").first.locator("td").nth(2)).to_have_text("0")
    lab.part("Confidence", "at the probe")
    lab.press("End")
    lab.drag((0.5, 1), (4, 4))
    expect(readouts(lab).last).to_have_text("1")
    lab.part("Widest street", "Least functional")
    lab.drag((3, 2.5), (4, 4))
    expect(lab.button("Reset")).to_be_enabled()
    expect(readouts(lab).last).to_have_text("0.76822")
    lab.drag((4, 4), (1, 1))
    expect(readouts(lab).last).not_to_have_text("0.76822")


def test_the_soft_margin_of_ngs_exercise_in_the_playground(lab):
    lab.open("ex6data1.txt", course_file("ex6data1.txt").read_bytes())
    lab.choose("Max-margin")
    lab.slide("Price of slack C", 1)
    expect(lab.story).to_contain_text("w = (1.4067, 2.1332)")
    expect(lab.story).to_contain_text("Number of support vectors: 12.")


def test_curves_a_lift_a_kernel_and_a_network_that_gets_stuck(open_lab):
    lab = open_lab("curves?card=99")
    expect(lab.story).to_contain_text("a plane separates")
    lab.press("u·v")
    expect(lab.story).to_contain_text("no plane separates")
    lab.part("Kernels", "Number of support vectors")
    lab.press("polynomial")
    expect(lab.story).to_contain_text("+ 1)^3")
    lab.part("Network", "Hidden units")
    lab.slide("Hidden units", 1)
    lab.settle()
    lab.press("End")
    expect(lab.verdict).to_contain_text("Stuck")
    lab.part("In numbers", "Backward")


def test_bayes_a_typed_message_and_the_books_fractions(open_lab):
    lab = open_lab("bayes?card=99")
    lab.frame.get_by_role("textbox", name="Type a message").fill("see you at lunch")
    expect(readouts(lab)).to_have_text(["ham", "ham"])
    lab.part("Example 4.1", "= 1/45")
    lab.frame.get_by_role("group", name="λ").get_by_role("button", name="1").click()
    expect(lab.story).to_contain_text("= 8/135")
    lab.frame.get_by_label("Smooth the prior too").check()
    expect(lab.story).to_contain_text("10/17 × 4/12 × 2/12 = 5/153")


@pytest.mark.sweeps
def test_bayes_the_sms_collection_by_uploading_its_two_files(open_lab):
    lab = open_lab("bayes")
    lab.part("Your file", "Trained on")
    with lab.menu("Files") as menu:
        training, test = (menu.locator("input[type=file]").nth(place) for place in (0, 1))
        training.set_input_files(course_file("ds6_train.tsv"))
        test.set_input_files(course_file("ds6_test.tsv"))
        expect(readouts(lab)).to_have_text(["547 of 558", "546 of 558"])
    expect(lab.story).to_contain_text("1,716")
    expect(lab.frame.locator(".stage .textpoint")).to_contain_text(["claim", "won", "prize", "tone", "urgent!"])
    lab.part("Bins", "Bins for each")
    lab.page.reload()
    lab.part("Your file", "547 of 558")
