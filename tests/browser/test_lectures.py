"""Presenting, and a teacher's own lecture, with a live class and with no server."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.driving import Lab, serving
from tests.browser.test_screens import phone

SMALLEST_TYPE = """(board) => Math.min(...[...board.querySelectorAll("*:not(math *, sup, sub, tspan)")]
  .filter((part) => part.checkVisibility({ visibilityProperty: true }))
  .filter((part) => [...part.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
  .map((part) => Number.parseFloat(getComputedStyle(part).fontSize)))"""
CLASS_LINES = """({ data }) =>
  (data.find((trace) => trace.opacity === 0.8)?.x ?? []).filter(Number.isFinite).length / 2"""
FITS = """(slide) => {
  const { scrollHeight, clientHeight, scrollWidth, clientWidth } = slide.querySelector(".slide-words");
  return scrollHeight <= clientHeight + 1 && scrollWidth <= clientWidth + 1;
}"""
MOVABLE_CLOCK = "{ const { now } = Date; window.skipped = 0; Date.now = () => now() + skipped; }"


def write(lab, name, text):
    lab.frame.locator(".editor").get_by_role("textbox", name=re.compile(f"^{name}")).fill(text)


def ask(lab, kind):
    lab.frame.locator(".editor").get_by_label("Question", exact=True).select_option(label=kind)


def add(lab, count):
    lab.settle()
    lab.press("More actions", "Add to lecture")
    expect(lab.frame.locator(".added")).to_contain_text(f"Its cards: {count}.")


def go_to(lab, number):
    lab.frame.locator(".outline li button").nth(number - 1).click()
    lab.wait_for_card(number)


def clicks(lab, count=1, key="PageDown"):
    for _ in range(count):
        lab.page.keyboard.press(key)


def saved(lab, name):
    with lab.menu("File"), lab.page.expect_download() as download:
        lab.press(name)
    return Path(download.value.path())


def three_cards(lab):
    """A short run with words, a line to draw, and a choice, all on the teacher's own points."""
    lab.press("Clear")
    for brush, spots in (("Red", [(3, 3), (4, 1)]), ("Green", [(-2, -1), (-1, -3)])):
        lab.press(brush)
        for spot in spots:
            lab.click(*spot)
    lab.wait(points=4, steps=1)
    lab.press("Start")
    add(lab, 1)
    lab.press("End")
    add(lab, 2)
    lab.press("Go to the lecture")
    lab.wait_for_card(2)
    ask(lab, "Draw a line")
    lab.press("New card")
    lab.wait_for_card(3)
    ask(lab, "A choice of my own")
    write(lab, "Options", "Yes\nNo")
    lab.frame.get_by_label("Right answer").select_option(label="No")
    go_to(lab, 1)
    write(lab, "Title", "<b>One</b> update")
    write(lab, "Words", "Add $y x$ <img src=x onerror=alert(1)>")
    expect(lab.card.locator(".words math")).to_have_count(1)
    expect(lab.frame.get_by_test_id("fetched")).to_contain_text("Ready")


@pytest.mark.sweeps
def test_a_lecture_is_built_presented_to_three_phones_over_a_restart_and_played_offline(
    far_lab, network, new_page, tmp_path
):
    lab = far_lab
    three_cards(lab)
    offline = saved(lab, "Save as an offline page").rename(tmp_path / "lecture.html")
    lab.page.keyboard.press("f")
    lab.page.mouse.move(600, 300)
    lab.press("Start a class")
    joining = lab.frame.get_by_test_id("joining")
    expect(joining).to_have_attribute("data-link", re.compile("join="))
    phones = [new_page(**phone(390, 664)) for _ in range(3)]
    for page in phones[:2]:
        page.goto(joining.get_attribute("data-link"))
    phones[2].goto(f"{network.url}class")
    phones[2].get_by_label("Class code").fill(lab.frame.get_by_test_id("short-code").inner_text().lower())
    phones[2].get_by_role("button", name="Join", exact=True).click()
    expect(joining).to_contain_text("Phones in the class: 3")

    clicks(lab, 3)  # past the code, to the mistake, and through its update
    lab.wait(step=1, held="false")
    expect(lab.card).to_contain_text("<b>One</b> update")
    assert lab.board.evaluate(SMALLEST_TYPE) >= 24
    clicks(lab)
    lab.wait_for_card(2)
    students, count = [Lab(page) for page in phones], lab.frame.get_by_test_id("count")
    for place, student in enumerate(students[:2]):
        student.drag((-3, 3 + place), (3, -3))
        expect(student.frame.get_by_test_id("vote")).to_contain_text("counted")
    expect(count).to_contain_text("Answered: 2 of 3")
    network.restart()
    students[2].drag((-4, 2), (4, 2))
    expect(count).to_contain_text("Answered: 3 of 3", timeout=60_000)
    canvas = lab.frame.locator(".stage .canvas")
    assert canvas.evaluate(CLASS_LINES) == 0
    clicks(lab)
    # Their lines have 68% and 80% of the widest margin, and the third has a mistake.
    expect(lab.frame.get_by_test_id("tally").locator("b")).to_have_text(["1", "1", "1"])
    assert canvas.evaluate(CLASS_LINES) == 3
    clicks(lab)
    for each in (lab, students[0]):
        expect(each.card).to_contain_text("keeps furthest from")
    assert canvas.evaluate(CLASS_LINES) == 3

    clicks(lab)
    students[0].frame.get_by_label("No", exact=True).check()
    expect(count).to_contain_text("Answered: 1 of 3")
    clicks(lab, 2)
    expect(lab.frame.get_by_test_id("tally").locator("b")).to_have_text(["0", "1 ✓"])
    clicks(lab, key="PageUp")
    expect(count).to_contain_text("closed")
    lab.page.mouse.move(500, 300)
    lab.press("Ask again")
    expect(count).to_contain_text("Answered: 0 of 3")
    expect(students[0].frame.get_by_label("No", exact=True)).not_to_be_checked()
    students[0].frame.get_by_label("Yes", exact=True).check()
    expect(count).to_contain_text("Answered: 1 of 3")
    clicks(lab)
    expect(lab.frame.get_by_test_id("tally")).to_contain_text("0 (was 1)")
    lab.page.keyboard.press("Escape")
    assert ",3,a narrower margin,1" in saved(lab, "Download the counts as CSV").read_text()

    page = new_page(offline=True)
    page.goto(offline.as_uri())
    alone = Lab(page)
    expect(alone.card).to_contain_text("<img src=x")
    clicks(alone, 4)
    expect(alone.card).to_contain_text("keeps furthest from")
    clicks(alone)
    for option, verdict in (("Yes", "Not quite."), ("No", "Right.")):
        alone.frame.get_by_label(option, exact=True).check()
        alone.press("Check")
        expect(alone.frame.get_by_test_id("reply")).to_contain_text(verdict)


@pytest.mark.sweeps
def test_a_presented_card_keeps_its_ink_and_spotlights_a_point(open_lab):
    lab = open_lab("update?part=book&card=2")
    add(lab, 1)
    lab.press("Go to the lecture")
    expect(lab.card).to_have_attribute("data-cards", "1")
    lab.page.keyboard.press("f")
    lab.page.keyboard.press("?")
    lab.page.keyboard.press("Escape")
    expect(lab.board).to_have_class(re.compile("presenting"))
    for start in ((0, 3), (0, 4)):
        lab.drag(start, (1, 4))
    lab.page.keyboard.press("Control+z")
    expect(lab.frame.locator(".overlay polyline")).to_have_count(1)
    clicks(lab)
    expect(lab.frame.get_by_test_id("reply")).to_be_visible()
    lab.click(3, 3)
    expect(lab.frame.get_by_test_id("spotlight")).to_have_text("w·x + b = 0")
    clicks(lab)
    expect(lab.frame.get_by_test_id("spotlight")).to_have_text("w·x + b = 19")
    lab.page.reload()
    expect(lab.frame.locator(".overlay polyline")).to_have_count(1)


@pytest.mark.sweeps
def test_the_ready_made_lecture_runs_on_the_clicker_with_no_network_in_type_of_the_usual_size(new_page, network):
    page = new_page()
    page.goto(f"{network.url}lecture?card=16")
    lab = Lab(page)
    lab.page.reload()
    lab.wait_for_card(16)
    go_to(lab, 1)
    expect(lab.frame.get_by_test_id("fetched")).to_contain_text("Ready")
    network.go_offline()
    lab.page.keyboard.press("f")
    seen, cards = [], int(lab.card.get_attribute("data-cards"))
    while len(set(seen)) < cards and len(seen) < 200:
        seen.append(lab.card.get_attribute("data-card"))
        clicks(lab)
        lab.frame.evaluate("new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve)))")
        assert (lab.card.evaluate(FITS), lab.card.evaluate(SMALLEST_TYPE) >= 24) == (True, True), seen[-1]
    assert [*dict.fromkeys(seen)] == [str(number + 1) for number in range(cards)]
    expect(lab.frame.locator(".stage > img")).to_be_visible()


def test_cards_are_moved_and_undone_and_a_damaged_file_leaves_the_lecture_alone(lab_at):
    lab = lab_at("margin", "jiggle")
    lab.press("Share", "All the cards of this part", "Go to the lecture")
    titles = lab.frame.locator(".outline li")
    lab.press("Move down", "Copy the card", "Move down", "Move up", "Remove the card", "Undo")
    wanted = ["1. Room for error", "2. Three perfect lines", "3. Three perfect lines", "4. Make the street wide"]
    expect(titles).to_have_text(wanted)
    contents = saved(lab, "Save as a file").read_bytes()
    chooser = lab.frame.locator(".toolbar input[type=file]")
    chooser.set_input_files({"name": "cut.json", "mimeType": "", "buffer": contents[:-9]})
    expect(lab.frame.locator(".notices")).to_contain_text("cut off")
    expect(titles).to_have_text(wanted)
    chooser.set_input_files({"name": "whole.json", "mimeType": "", "buffer": contents})
    expect(lab.frame.get_by_label("Lectures").locator("option")).to_have_count(3)
    other = lab.page.context.new_page()
    other.goto(lab.page.url)
    expect(other.locator(".outline li")).to_have_text(wanted)
    other.get_by_role("button", name="Remove the card").click()
    expect(titles).to_have_count(3)
    other.close()


def says(phone_lab, words):
    expect(phone_lab.frame.get_by_test_id("vote")).to_contain_text(words, timeout=60_000)


def choose(phone_lab, option):
    phone_lab.frame.get_by_label(option, exact=True).check()


def duplicate(lab):
    """A window that a page opens gets a copy of its `sessionStorage`, as a duplicated tab does."""
    with lab.page.expect_popup() as opened:
        lab.page.evaluate("void window.open(location.href)")
    return opened.value


@pytest.mark.sweeps
def test_no_counted_answer_is_lost_to_a_stray_key_a_duplicate_a_reload_or_an_outage(new_page, network):
    page = new_page()
    page.add_init_script(MOVABLE_CLOCK)
    page.goto(f"{network.url}lecture?card=2")
    lab = Lab(page)
    lab.wait_for_card(2)
    ask(lab, "A choice of my own")
    write(lab, "Options", "Yes\nNo")
    lab.frame.get_by_label("Right answer").select_option(label="No")
    write(lab, "Options", "Maybe\nYes\nNo")
    expect(lab.frame.get_by_label("Right answer").locator(":checked")).to_have_text("No")
    expect(lab.frame.get_by_test_id("fetched")).to_contain_text("Ready")
    lab.press("Start a class")
    joining, count = lab.frame.get_by_test_id("joining"), lab.frame.get_by_test_id("count")
    expect(joining).to_have_attribute("data-link", re.compile("join="))
    pages = [new_page(**phone(390, 664)) for _ in range(3)]
    for each in pages:
        each.add_init_script(MOVABLE_CLOCK)
        each.goto(joining.get_attribute("data-link"))
    lab.press("Go on (PageDown)")
    lab.page.keyboard.press("f")
    leaver, early, late = map(Lab, pages)
    for student in (leaver, late):
        choose(student, "Yes")
        says(student, "Your answer is counted.")
    leaver.page.goto(network.url + "_stcore/health")

    clicks(lab, key="PageUp")
    says(late, "The next question")
    clicks(lab)
    expect(count).to_contain_text("Answered: 2 of")
    expect(late.frame.get_by_label("Yes", exact=True)).to_be_checked()
    twin = duplicate(lab)
    expect(twin.get_by_role("button", name="Resume the class").first).to_be_visible()
    twin.close()
    lab.page.reload()
    expect(count).to_contain_text("Answered: 2 of")

    network.running.close()
    says(early, "cannot be reached")
    choose(early, "No")
    lab.page.evaluate("skipped = 30_000")
    lab.press("Show the class's answers")
    expect(count).to_contain_text(re.compile("The question is closed.*cannot be reached"))
    lab.press("End the class")  # It asks first, and Playwright says no.
    says(late, "cannot be reached")
    late.page.evaluate("skipped = 60_000")
    choose(late, "Maybe")
    network.restart()
    says(early, "Your answer is counted.")
    says(late, "Your last answer was not counted. The one before it is counted")
    expect(late.frame.get_by_label("Yes", exact=True)).to_be_checked()
    expect(lab.frame.get_by_test_id("tally").locator("b")).to_have_text(["0", "2", "1"])
    lab.page.once("dialog", lambda dialog: dialog.accept())
    lab.press("End the class")
    says(early, "This class has ended.")
    says(late, "earlier question was not counted. The answer that you gave to it before that is counted.")
    assert re.search(r",3,Yes,2,No,[\d :-]+ \w{6}", saved(lab, "Download the counts as CSV").read_text())


@pytest.mark.sweeps
def test_a_lectures_undo_outlives_a_reload_and_a_deleted_one_comes_back_from_the_bin(open_lab):
    lab = open_lab("margin")
    lab.page.evaluate("void (navigator.storage.persist = async () => (window.askedToKeep = true))")
    lab.press("Share", "All the cards of this part", "Go to the lecture")
    lab.button("Remove the card").dblclick()
    titles, lectures = lab.frame.locator(".outline li"), lab.frame.get_by_label("Lectures")
    expect(titles).to_have_count(2)
    assert lab.page.evaluate("askedToKeep")
    for title in ("The perceptron in 45 minutes", "My lecture"):
        lectures.select_option(label=title)
    lab.page.reload()
    lab.press("Undo")
    expect(titles).to_have_count(3)
    other = Lab(duplicate(lab))
    lab.press("File", "Delete this lecture")
    expect(lectures.locator("option")).to_have_count(1)
    expect(other.frame.get_by_test_id("fetched")).to_contain_text("deleted in another tab")
    expect(lab.board).to_contain_text("In the bin: “My lecture”. Days left: 30.")
    lab.press("Restore")
    expect(titles).to_have_count(3)
    expect(other.frame.get_by_test_id("fetched")).to_contain_text("Ready")
    with lab.page.expect_download() as download:
        lab.press("Keep a backup file")
    assert len(json.loads(Path(download.value.path()).read_bytes())["cards"]) == 3


def test_presenting_is_larger_starts_locked_and_follows_the_clicker(lab):
    small = lab.frame.get_by_test_id("plane").bounding_box()["height"]
    lab.page.keyboard.press("f")
    expect(lab.frame.get_by_label("Lock editing")).to_be_checked()
    lab.page.wait_for_function(f"document.querySelector('[data-testid=plane]').clientHeight > {small + 20}")
    lab.click(4, 4.5)
    clicks(lab)
    lab.wait(step=1, points=12)
    lab.press("red points")
    expect(lab.frame.locator(".stage .point[style*='200, 30, 40']")).to_have_count(0)
    lab.page.keyboard.press("?")
    expect(lab.frame.get_by_role("dialog", name="Keys")).to_contain_text("PageDown")
    lab.press("Close")
    lab.drag((1, 2), (2, 2))
    expect(lab.frame.locator(".side .status")).to_contain_text("Press L")
    lab.page.keyboard.press("l")
    expect(lab.button("Erase")).to_be_visible()  # The brushes come back, and move the plane.
    lab.settle()
    lab.click(2, 4.5)
    lab.wait(points=13)
    lab.press("Stop presenting")
    expect(lab.frame.get_by_label("Lock editing")).to_have_count(0)


@pytest.mark.sweeps
def test_a_presenter_keeps_the_full_screen_from_a_lessons_ending_to_the_next_lesson(open_lab):
    lab = open_lab("pocket?part=average&card=7")
    lab.press("Present")
    lab.page.wait_for_function("document.fullscreenElement")
    for button, there in (("Next", ".course"), (None, "[data-testid=card]")):
        lab.press(button) if button else clicks(lab)
        expect(lab.board.locator(there)).to_be_visible()
        lab.settle()
        expect(lab.board).to_have_class(re.compile("presenting"))
        assert lab.page.evaluate("Boolean(document.fullscreenElement)")


def test_offline_the_board_says_so_and_plays_on(new_page):
    page = new_page()
    with serving() as server:
        page.goto(server.url)
        lab = Lab(page)
    expect(lab.frame.locator(".side .status")).to_contain_text("Offline")
    lab.press("Start", "Play")
    lab.wait(step=8)  # Long enough for Streamlit's own dialog to come and be sent away.
    lab.press("Back")
    lab.wait(step=7)
    lab.click(4, 4.5)
    with serving(port=server.port):
        lab.wait(points=13)
        expect(lab.frame.locator(".side .status")).not_to_contain_text("Offline")


@pytest.mark.sweeps
def test_a_runs_offline_page_names_its_algorithm(lab, new_page, tmp_path):
    lab.press("Pocket")
    lab.link()
    (tmp_path / "run.html").write_bytes(lab.download("The whole run", "Offline page"))
    (page := new_page(offline=True, **phone(390, 664))).goto((tmp_path / "run.html").as_uri())
    expect(page.get_by_role("heading", level=1)).to_contain_text("Pocket")
    expect(Lab(page).button("Play")).to_be_in_viewport(ratio=1)


@pytest.mark.sweeps
def test_an_embedded_page_is_the_board_alone(open_lab):
    lab = open_lab("update?embed=true&part=book")
    lab.wait(steps=7)
    expect(lab.frame.locator("[data-testid=stHeader], .parts > *, .details").filter(visible=True)).to_have_count(0)


def test_a_board_with_too_much_data_for_a_card_is_added_as_an_image(open_lab):
    lab = open_lab("")
    rows = (",".join(map(str, [row % 2, *[row % 7] * 60, 2 * (row % 2) - 1])) for row in range(200))
    lab.open("wide.csv", "\n".join(rows).encode())
    lab.press("Add to lecture")
    expect(lab.frame.locator(".added")).to_contain_text("it shows a picture of this step")
    lab.press("Go to the lecture")
    expect(lab.frame.locator(".slide-image img").first).to_have_js_property("complete", True)
