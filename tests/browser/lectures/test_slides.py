"""The slide editor: thumbnails, overflow, images, ink, the speaker's window and printing."""

import base64
import io
import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from lab import limits
from scripts.driving import Lab
from tests.browser.test_everyone import AXE, SERIOUS
from tests.browser.test_lectures import FITS, clicks, go_to, saved, write
from tests.browser.test_screens import phone

NAME = "0a" * 16
SVG = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><image href="https://example.org/a.png"/></svg>'
RUN = {"page": "update", "part": "book", "card": "first"}


def picture(size=(40, 30), kind="PNG", mode="RGB"):
    made = io.BytesIO()
    (Image.effect_noise(size, 60).convert(mode) if mode == "RGB" else Image.new(mode, size)).save(made, kind)
    return made.getvalue()


def words(title, **more):
    return {"picture": "none", "title": title} | more


def with_image(name=NAME):
    return {"picture": "image", "image": name, "alt": "Mark I", "title": "Photo"}


def give(field, contents, name="given"):
    field.set_input_files({"name": name, "mimeType": "", "buffer": contents})


def offer(lab, *cards, images=None, version=2):
    packed = {name: base64.b64encode(contents).decode() for name, contents in (images or {}).items()}
    document = {"format": "perceptron-lab lecture", "version": version, "title": "T", "cards": cards, "images": packed}
    give(lab.frame.locator(".toolbar input[type=file]"), json.dumps(document).encode())


def opened(lab, *cards, **more):
    offer(lab, *cards, **more)
    expect(lab.card).to_have_attribute("data-cards", str(len(cards)))
    lab.wait_for_card(1)
    return lab


def shows_image(lab, width):
    expect(lab.card.get_by_role("img", name="Mark I")).to_have_js_property("naturalWidth", width)


def type_size(lab):
    return lab.card.locator(".words").evaluate("(words) => parseFloat(getComputedStyle(words).fontSize)")


@pytest.fixture
def editor(open_lab):
    return open_lab("lecture?card=2")


def middle(lab, number):
    box = lab.frame.locator(".outline li").nth(number - 1).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_card_is_dragged_into_place_and_that_is_one_undo(editor):
    lab, titles = opened(editor, *map(words, "ABC")), editor.frame.locator(".outline li")
    lab.page.mouse.move(*middle(lab, 1))
    lab.page.mouse.down()
    lab.page.mouse.move(*middle(lab, 3), steps=6)
    expect(titles.nth(2)).to_have_text("1. A")
    lab.page.mouse.up()
    expect(titles).to_have_text(["1. B", "2. C", "3. A"])
    lab.press("Undo")
    expect(titles).to_have_text(["1. A", "2. B", "3. C"])


@pytest.mark.sweeps
def test_a_card_that_a_finger_holds_is_dragged(open_lab):
    lab = opened(open_lab("lecture?card=2", **phone(390, 664)), *map(words, "ABC"))
    titles, screen = lab.frame.locator(".outline li"), lab.page.context.new_cdp_session(lab.page)
    (start, y), (end, _y) = middle(lab, 1), middle(lab, 2)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": start, "y": y}]})
    expect(titles.first).to_have_class(re.compile("sortable-chosen"))
    for x in (start + 30, end - 20, end):
        screen.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [{"x": x, "y": y}]})
    expect(titles.nth(1)).to_have_text("1. A")
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(titles).to_have_text(["1. B", "2. A", "3. C"])


@pytest.mark.sweeps
def test_words_that_overflow_get_a_warning_and_are_presented_whole(editor):
    lab, warning = opened(editor, RUN), editor.frame.get_by_test_id("overflow")
    write(lab, "Words", "a\n\n" * 60)
    expect(warning).to_contain_text("even in the smallest type")
    write(lab, "Words", "Short.")
    expect(warning).to_be_empty()
    write(lab, "Words", "perceptron " * 90 + r"$$\sum_i \frac{y_i}{n}$$ $$\frac{R^2}{\gamma^2}$$")
    expect(warning).to_contain_text("has shrunk from 22 points")
    expect(lab.frame.locator(".outline").get_by_role("img", name="too small")).to_be_visible()
    points = int(re.search(r"points to (\d+)", warning.inner_text())[1])
    lab.press("Present")
    clicks(lab)
    expect(lab.frame.get_by_test_id("reply")).to_be_visible()
    assert round(type_size(lab) * 960 / 1280) == points
    assert lab.card.evaluate(FITS)


@pytest.mark.sweeps
def test_axe_finds_nothing_serious_in_the_editor_its_menu_or_the_presented_slide(editor):
    lab = opened(editor, RUN, with_image(), images={NAME: picture()})
    lab.page.add_script_tag(path=AXE)
    for name in ("Next", "File", "Present"):
        assert lab.page.evaluate(SERIOUS) == []
        lab.press(name)
    lab.page.mouse.move(9, 9)
    assert lab.page.evaluate(SERIOUS) == []


def test_ink_is_drawn_on_a_card_of_words_and_clearing_it_is_undone(editor):
    lab, strokes = opened(editor, words("A")), editor.frame.locator(".overlay polyline")
    lab.press("Present")
    for y in (200, 300):
        lab.page.mouse.move(300, y)
        lab.page.mouse.down()
        lab.page.mouse.move(600, y, steps=3)
        lab.page.mouse.up()
    place = lab.button("Clear the ink").bounding_box()
    lab.press("Clear the ink")
    expect(lab.button("Clear the ink")).to_be_disabled()
    assert lab.button("Clear the ink").bounding_box() == place
    for count in (0, 2, 1, 0):
        expect(strokes).to_have_count(count)
        lab.page.keyboard.press("Control+z")


@pytest.mark.sweeps
def test_a_photo_is_scaled_down_and_outlives_a_reload_the_bin_the_file_and_the_network(editor, new_page, tmp_path):
    lab = opened(editor, words("A", notes="a private remark"))
    lab.press("Image")
    chooser = lab.frame.locator(".editor input[type=file]")
    give(chooser, SVG, "drawing.png")
    expect(lab.frame.locator(".editor")).to_contain_text("cannot be used as an image")
    give(chooser, picture((3000, 2000), "JPEG"))
    write(lab, "What the image shows", "Mark I")
    expect(lab.card.get_by_role("img", name="Mark I")).to_be_visible()
    file = saved(lab, "Save as a file").read_bytes()
    (kept,) = map(base64.b64decode, json.loads(file)["images"].values())
    width = Image.open(io.BytesIO(kept)).width
    assert (len(kept) <= limits.IMAGE_BYTES, 600 < width <= limits.IMAGE_SIDE) == (True, True)
    assert lab.page.evaluate("JSON.stringify(localStorage).length") < 10_000

    lab.press("File", "Delete this lecture")
    lab.page.clock.set_fixed_time(lab.page.evaluate("Date.now()") / 1000 + 5 * 24 * 3600)
    lab.page.reload()
    lab.press("File", "Restore")
    shows_image(lab, width)
    assert "private" in saved(lab, "Save as an offline page, with my notes").read_text()
    offline = saved(lab, "Save as an offline page").rename(tmp_path / "lecture.html")
    assert "private remark" not in offline.read_text()
    (alone := new_page(offline=True)).goto(offline.as_uri())
    expect(alone.get_by_role("img", name="Mark I")).to_have_js_property("naturalWidth", width)
    (other := new_page()).goto(lab.page.url + "?card=2")
    give(Lab(other).frame.locator(".toolbar input[type=file]"), file)
    expect(other.get_by_role("img", name="Mark I")).to_have_js_property("naturalWidth", width)


@pytest.mark.sweeps
def test_a_file_with_a_bad_image_is_refused_and_none_can_borrow_another_lectures(editor):
    lab = opened(editor, with_image(), images={NAME: picture()})
    shows_image(lab, 40)
    own = json.loads(saved(lab, "Save as a file").read_bytes())["cards"][0]["image"]
    many = [with_image(f"{number:032x}") for number in range(limits.LECTURE_IMAGES + 1)]
    for cards, contents, version, message in (
        ([with_image()], SVG, 2, "Card 1 cannot be opened. Its image"),
        ([RUN, with_image()], b"<script>alert(1)</script>", 2, "Card 2 cannot be opened. Its image"),
        ([with_image()], picture((9000, 9000), mode="1"), 2, "Card 1 cannot be opened. Its image"),
        ([with_image("https://example.org/a.png")], b"", 2, "This card is damaged"),
        (many, b"", 2, "up to 50 images"),
        ([with_image()], picture(), 3, "newer version"),
    ):
        offer(lab, *cards, images={NAME: contents}, version=version)
        expect(lab.frame.locator(".notices")).to_contain_text(message)
    expect(lab.frame.get_by_label("Lectures").locator("option")).to_have_count(2)
    opened(lab, with_image(own), RUN)
    expect(lab.card.locator(".slide-image")).to_have_text("Mark I")
    opened(lab, with_image(own), images={own: picture((20, 20))})
    shows_image(lab, 20)
    lab.frame.get_by_label("Lectures").select_option(label="T")
    shows_image(lab, 40)


@pytest.mark.sweeps
def test_the_speakers_window_has_the_notes_and_steers_the_talk(editor):
    lab = opened(editor, words("A", notes="<b>First</b> remark"), words("B", notes="Second remark"))
    with lab.page.expect_popup() as popup:
        lab.press("Speaker notes")
    speaker = popup.value
    expect(speaker.get_by_label("Notes")).to_have_value("<b>First</b> remark")
    expect(lab.frame.get_by_role("textbox", name="Notes")).to_have_count(0)
    lab.press("Present")
    expect(speaker.locator("main")).to_contain_text(re.compile("0:0.*<b>First</b> remark.*Next: B"))
    speaker.keyboard.press("PageDown")
    lab.wait_for_card(2)
    expect(speaker.locator("main")).to_contain_text(re.compile("Second remark.*last card"))
    expect(lab.board).not_to_contain_text("remark")
    clicks(lab, key="PageUp")
    expect(speaker.get_by_role("heading")).to_have_text("A")
    with speaker.expect_event("close"):
        lab.page.reload()


@pytest.mark.sweeps
def test_printing_gives_a_page_for_each_card_with_its_picture_and_without_its_notes(editor):
    lab = opened(editor, words("A", words="$x^2$", notes="remark"), RUN, with_image(), images={NAME: picture()})
    go_to(lab, 2)
    lab.page.evaluate("void (window.print = () => {})")  # Its dialog would wait for a person.
    lab.press("File", "Print with the answers")
    pages = lab.page.locator(".printed-slides > *")
    expect(pages).to_have_count(3)
    expect(pages.nth(0).locator("math")).to_have_count(1)
    expect(pages.nth(0)).not_to_contain_text("remark")
    expect(pages.nth(1).locator(".point").first).to_be_attached()
    expect(pages.nth(1).get_by_test_id("reply")).not_to_have_attribute("hidden", "")
    for _by_the_menu_and_by_the_browser in range(2):
        pdf = lab.page.pdf(prefer_css_page_size=True)
        assert re.findall(rb"/MediaBox \[0 0 (\d+ \d+)\]", pdf) == [b"960 540"] * 3
        assert b"/Subtype /Image" in pdf
        expect(pages).to_have_count(0)


@pytest.mark.sweeps
def test_present_and_then_go_on_are_in_view_on_every_screen(editor):
    lab = opened(editor, RUN, words("A"))
    for width, height in ((1280, 720), (1920, 1080), (1366, 620), (844, 390), (390, 664)):
        lab.page.set_viewport_size({"width": width, "height": height})
        expect(lab.button("Present")).to_be_in_viewport(ratio=1)
        assert lab.board.evaluate("(board) => board.scrollWidth <= board.clientWidth")
        lab.page.evaluate("void (Element.prototype.requestFullscreen = undefined)")  # A full screen cannot be resized.
        lab.press("Present")
        lab.page.mouse.move(100, 100)
        expect(lab.button("Go on")).to_be_in_viewport(ratio=1)
        lab.press("Stop presenting")


HAND_OVER = """(element, [type, bytes]) => {
    const files = new DataTransfer();
    files.items.add(new File([new Uint8Array(bytes)], "photo.png"));
    const init = { bubbles: true, cancelable: true, dataTransfer: files, clipboardData: files };
    return element.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, init));
}"""


def test_a_dropped_or_pasted_image_replaces_no_board_and_a_long_text_outlives_a_reload(editor):
    lab, image = opened(editor, words("A", picture="image"), RUN), editor.card.locator("img")
    assert not lab.card.locator(".slide-image").evaluate(HAND_OVER, ["drop", [*picture()]])
    expect(image).to_have_js_property("naturalWidth", 40)
    write(lab, "Words", "x" * 2250)
    go_to(lab, 2)
    lab.board.evaluate(HAND_OVER, ["paste", [*picture((20, 20))]])
    lab.wait_for_card(3)
    expect(image).to_have_js_property("naturalWidth", 20)
    lab.page.reload()
    go_to(lab, 1)
    expect(lab.frame.get_by_role("textbox", name="Words")).to_have_value("x" * 2250)


@pytest.mark.sweeps
def test_a_card_is_printed_at_the_step_that_it_was_added_at(editor):
    lab = opened(editor, {"first": 2})
    shown = lab.card.locator(".readouts").text_content()
    lab.page.evaluate("void (window.print = () => {})")
    lab.press("File", "Print, or save as a PDF")
    expect(lab.page.locator(".printed-slides .readouts")).to_have_text(shown)


@pytest.mark.sweeps
def test_the_type_of_a_live_question_holds_still(editor, new_page):
    choice = {"question": "choice", "options": "0\n1\n2\n3", "right": 1}
    lab = opened(editor, words("A", words="- a\n" * 6, **choice))
    expect(lab.frame.get_by_test_id("fetched")).to_contain_text("Ready")
    lab.press("Start a class")
    expect(lab.frame.get_by_test_id("short-code")).to_have_text(re.compile(r"\w{6}"))
    (student := new_page()).goto(lab.frame.get_by_test_id("joining").get_attribute("data-link"))
    lab.press("Go on (PageDown)", "Present")
    student.get_by_role("radio").first.check()
    sizes = set()
    for name, text in (("count", "Answered: 1"), ("tally", "3"), ("reply", "The answer: 0")):
        expect(lab.frame.get_by_test_id(name)).to_contain_text(text)
        lab.frame.evaluate("new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))")
        sizes.add(type_size(lab))
        clicks(lab)
    assert len(sizes) == 1


@pytest.mark.sweeps
def test_words_that_a_slide_cannot_show_are_printed_after_it_and_an_export_asks_first(editor):
    lab, asked = opened(editor, words("A"), words("B", words="a\n\n" * 60 + "the end")), []
    write(lab, "Words", draft := "<b>long</b> " * 200)
    lab.frame.get_by_role("textbox", name="Notes").fill("private " * 300)
    lab.page.evaluate("void (window.print = () => {})")
    lab.press("File", "Print, or save as a PDF")
    expect(lab.page.locator(".printed-slides > :nth-child(even)")).to_contain_text([draft, "the end"])
    expect(lab.page.locator(".printed-slides")).not_to_contain_text("private")
    lab.page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    saved(lab, "Save as an offline page")
    assert ["on these cards: 1." in message for message in asked] == [True]


@pytest.mark.sweeps
def test_the_projector_asks_a_class_to_draw_the_line_that_a_lesson_has_dragged(editor):
    lab = opened(editor, {"page": "lines", "part": "beans", "card": "drag"})
    ask = lab.card.locator(".ask").filter(visible=True)
    expect(ask).to_contain_text("diamond")
    lab.press("Start a class", "Go on (PageDown)", "Present")
    expect(ask).to_have_text("On your phone, draw the line that you think is best.")


def test_a_window_that_is_made_narrow_has_the_same_type_at_every_step(lab):
    sizes = set()
    for key in ("Home", "End"):
        lab.page.set_viewport_size({"width": 1280, "height": 720})
        lab.page.keyboard.press(key)
        lab.settle()
        lab.page.set_viewport_size({"width": 390, "height": 664})
        lab.settle()
        sizes.add(lab.board.locator(".reading").evaluate("(words) => getComputedStyle(words).fontSize"))
    assert len(sizes) == 1


@pytest.mark.sweeps
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("in_class", [False, True])
def test_the_ready_made_lecture_passes_its_own_check_of_the_type(open_lab, language, in_class):
    lab = open_lab("lecture?card=2")
    if in_class:
        lab.press("Start a class", "Go on (PageDown)")
    if language == "zh":
        lab.page.get_by_role("button", name="中文").click()
        expect(lab.card).to_contain_text("要解决什么问题")
    rows = lab.frame.locator(".outline li")
    expect(lab.frame.locator(".outline")).to_have_attribute("data-measured", "true", timeout=120_000)
    assert rows.filter(has=lab.frame.locator(".crowding")).locator(".slide-name").all_inner_texts() == []


@pytest.mark.sweeps
def test_the_projector_has_no_warning_for_the_teacher_and_its_picture_holds_still_as_the_key_grows(editor):
    beans = {"page": "tour", "part": "tour", "card": "machine"}
    lab = opened(editor, beans | {"question": "mistakes", "first": 99}, beans | {"question": "line"})
    warning = lab.frame.locator(".slide-problem")
    expect(warning).to_contain_text("This question needs")
    expect(lab.frame.locator(".outline")).to_have_attribute("data-measured", "true")
    lab.press("Present")
    expect(warning).to_be_empty()
    clicks(lab)
    lab.wait_for_card(2)
    before = lab.card.locator(".stage").bounding_box()
    clicks(lab)
    expect(lab.card.locator(".legend")).to_contain_text("max-margin line")
    assert lab.card.locator(".stage").bounding_box() == pytest.approx(before, abs=1)
