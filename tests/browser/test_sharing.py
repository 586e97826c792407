"""Links, exported files, and pictures that stand alone on a slide."""

import base64
import csv
import io
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence
from playwright.sync_api import expect

from lab.learners import LEARNERS
from scripts.driving import Lab, serving
from simulator import datasets
from tests.sweeps import sampled
from tests.tab import Tab

NAMES = ["<img src=x onerror=alert(1)>", "=1+1", "$x_1$", "[a](b)</script>"]
FRUIT = b"length,width,fruit\n3,3,pear\n4,3,pear\n1,1,plum\n"


def test_a_link_copied_at_step_4_opens_there_in_a_fresh_browser(example, new_page):
    example.choose("Pocket")
    expect(example.story).to_contain_text("Swap")
    example.frame.get_by_label("Position in the run").fill("4")
    page = new_page(locale="zh-CN")
    page.goto(example.link())
    expect(example.frame.get_by_alt_text("QR code")).to_be_visible()
    Lab(page).wait(points=3, step=4, steps=7)
    expect(Lab(page).tool("Pocket")).to_have_attribute("aria-pressed", "true")


@pytest.mark.sweeps
def test_a_link_keeps_the_future_hidden_and_an_address_names_its_step(example, open_lab):
    example.tick("Hide the future")
    other = open_lab("?" + example.link().partition("?")[2])
    other.wait(points=3, step=0)
    expect(other.frame.locator(".readouts dd").first).to_have_text("0")
    open_lab("update?part=triangle&step=1").wait(points=6, step=1)


@pytest.mark.parametrize(("language", "share"), sampled([("zh", "分享"), ("en", "Share")], 2))
def test_the_embed_code_shows_the_same_board_in_the_same_language(open_lab, new_page, server, language, share):
    lab = open_lab(f"?s={Tab().data('XOR').link()}&lang={language}")
    lab.press(share)
    code = lab.frame.locator("dialog textarea")
    expect(code).to_have_value(re.compile("^<iframe "))
    page = new_page()
    page.route(f"{server.url}course.html", lambda route: route.fulfill(body=html, content_type="text/html"))
    html = code.input_value()
    page.goto(f"{server.url}course.html")
    embedded = Lab(page, page.frames[1])
    embedded.wait(points=4)
    expect(embedded.board).to_have_class(re.compile("embedded"))
    expect(embedded.board).to_have_attribute("lang", language)


def test_a_scene_file_keeps_the_future_hidden(example):
    example.tick("Hide the future")
    example.press("Share")
    scene = example.download("The whole run", "Scene file")
    example.press("Close")
    with example.view() as menu:
        menu.get_by_label("Hide the future").uncheck()
    example.load("XOR")
    example.offer("scene.json", scene)
    example.wait(points=3)
    with example.view() as menu:
        expect(menu.get_by_label("Hide the future")).to_be_checked()


def slide_words(lab):
    lab.settle()
    lab.press("Share")
    words = " ".join(" ".join(texts(lab.download("This picture", "SVG"))).split())
    lab.press("Close")
    return words


def test_a_slide_has_the_sentences_that_its_picture_needs(example):
    example.frame.get_by_label("Position in the run").fill("4")
    example.press("Ask")
    example.click(2, 0.5)
    words = slide_words(example)
    assert "Now w = 0, so there is no line" in words
    assert "scores −2, so it is called green" in words


def test_a_slide_has_the_proof_that_there_is_no_margin(open_lab):
    tab = Tab().data("XOR").set(algorithm="max-margin", proof=True)
    lab = open_lab(f"?s={tab.link()}&step=99")
    words, readings = slide_words(lab), tab.readings()
    assert "hulls" in " ".join(readings["story"])
    assert all(" ".join(sentence.split()) in words for sentence in [*readings["story"], readings["verdict"]])


def test_a_cut_link_is_explained_and_the_points_stay(example):
    example.page.goto(example.link()[:-9])
    expect(example.frame.locator(".side .status")).to_contain_text("cut off")
    example.wait(points=3)


def test_undo_brings_back_the_work_that_a_link_displaced(example):
    address = example.link()
    example.page.keyboard.press("Escape")
    example.click(5, 5)
    example.choose("Pocket")
    example.wait(points=4)
    example.page.goto(address)
    example.wait(points=3)
    expect(example.frame.locator(".side .status")).to_contain_text("Undo brings back")
    example.page.reload()
    example.press("Undo")
    example.wait(points=4)
    expect(example.tool("Pocket")).to_have_attribute("aria-pressed", "true")


def test_two_exports_in_quick_succession_both_arrive(example):
    names = []
    example.page.on("download", lambda download: names.append(download.suggested_filename))
    example.press("Share")
    with example.page.expect_download(lambda download: download.suggested_filename.endswith(".tex")):
        example.frame.evaluate(
            "(names) => names.forEach((name) => document.querySelector(`[aria-label=${name}]`).click())",
            ["Markdown", "LaTeX"],
        )
    assert names == ["perceptron-steps.md", "perceptron-steps.tex"]


@pytest.mark.sweeps
def test_with_the_server_down_a_picture_is_saved_at_once_and_a_link_follows_its_return(new_page):
    page = new_page()
    with serving() as server:
        page.goto(server.url)
        lab = Lab(page)
    lab.press("Share")
    expect(lab.frame.get_by_role("dialog", name="Share")).to_contain_text("The server cannot be reached")
    assert lab.download("This picture", "PNG").startswith(b"\x89PNG")
    with serving(port=server.port):
        expect(lab.frame.get_by_alt_text("QR code")).to_be_visible()


@pytest.mark.sweeps
def test_a_gif_of_5000_points_can_be_cancelled_and_ends_on_the_slides_picture(open_lab):
    lab, data, saved = open_lab(), datasets.overlapping_clouds(5000), []
    lab.page.on("download", lambda download: saved.append(download.suggested_filename))
    tab = Tab().place(data.X, data.y)
    lab.offer("scene.json", b"".join(tab.set(budget=1000).export("scene")))
    lab.wait(points=5000, steps=1000)
    lab.press("Share")
    dialog = lab.frame.get_by_role("dialog", name="Share")
    expect(dialog).to_contain_text("Share the scene file.")  # It takes the link's place, which moves the buttons.
    lab.press("Animated GIF")
    expect(dialog).to_contain_text("of 60")
    dialog.get_by_role("button", name="Cancel").click()
    expect(dialog).not_to_contain_text("of 60")
    lab.press("Close")
    lab.offer("scene.json", b"".join(tab.set(budget=4).export("scene")))
    lab.wait(points=5000, steps=4)
    lab.press("Share")
    expect(dialog).to_contain_text("Share the scene file.")
    animation = Image.open(io.BytesIO(lab.download("The whole run", "GIF")))
    assert (saved, animation.info["loop"]) == (["perceptron-run.gif"], 0)
    assert [frame.info["duration"] for frame in ImageSequence.Iterator(animation)] == [1000] * 4 + [2500]

    # The GIF is put together from layers, some of them kept from earlier frames. The browser draws the SVG whole.
    whole = lab.page.context.new_page()
    svg = base64.b64encode(lab.download("This picture", "SVG")).decode()
    whole.set_content(f'<img width=1120 src="data:image/svg+xml;base64,{svg}">')
    pictures = animation, Image.open(io.BytesIO(whole.locator("img").screenshot()))
    last, slide = (np.array(picture.convert("RGB"), float)[:630, :620] for picture in pictures)
    assert (np.abs(last - slide).max(axis=2) > 40).mean() < 0.002
    whole.close()
    lab.press("Close", "Clear")
    lab.wait(points=0)


def test_the_offline_page_plays_with_the_network_off(example, new_page, tmp_path):
    example.link()
    (tmp_path / "run.html").write_bytes(example.download("The whole run", "Offline page"))
    page = new_page(offline=True)
    page.goto((tmp_path / "run.html").as_uri())
    alone = Lab(page)
    expect(page.get_by_role("heading", level=1)).to_contain_text("PLA")
    alone.speed("20")
    alone.press("Start")
    alone.wait(step=0)
    alone.press("Play")
    expect(alone.verdict).to_be_visible()
    expect(alone.story).to_contain_text("b ← −2 − 1 = −3")


def test_pictures_and_tables(example):
    example.link()
    assert Image.open(io.BytesIO(example.download("This picture", "PNG"))).size == (2560, 1440)
    assert Image.open(io.BytesIO(example.download("The whole run", "GIF"))).n_frames == 8
    assert "Update: 7 of 7" in "".join(ElementTree.fromstring(example.download("This picture", "SVG")).itertext())
    assert b"\n4,3,0,0,-2,2,4\r\n" in example.download("The step table", "CSV")
    assert (
        "| 7 | 3 | (1, 1) | −3 | x⁽¹⁾ + x⁽²⁾ − 3 | 0 | 0 |" in example.download("The step table", "Markdown").decode()
    )
    assert rb"(1, 1) & ${-}$3 & $x^{(1)}$ + $x^{(2)}$ ${-}$ 3" in example.download("The step table", "LaTeX")


def test_peoples_names_stay_text_in_the_app_and_in_exports(lab, new_page, tmp_path):
    across, up, red, green = NAMES
    lab.offer("names.csv", f"{across},{up},class\n3,3,{red}\n4,3,{red}\n1,1,{green}\n".encode())
    dialog = lab.frame.get_by_role("dialog")
    for name in NAMES:
        expect(dialog).to_contain_text(name)
    expect(dialog.locator("img, a[href=b], .katex")).to_have_count(0)
    lab.press("Train on these points")
    lab.wait(points=3)
    lab.link()
    head = next(csv.reader(io.StringIO(lab.download("The points", "CSV").decode("utf-8-sig"))))
    assert head == [across, "'=1+1", "class", "label"]
    assert across in "".join(ElementTree.fromstring(lab.download("This picture", "SVG")).itertext())
    (tmp_path / "run.html").write_bytes(lab.download("The whole run", "Offline page"))
    page = new_page()
    page.goto((tmp_path / "run.html").as_uri())
    for board in (lab.board, Lab(page).board):
        for name in NAMES:
            expect(board).to_contain_text(name)
        expect(board.locator("img[src=x], a[href=b]")).to_have_count(0)


def texts(svg):
    return [
        "".join(text.itertext()).replace("\u00a0", " ") for text in ElementTree.fromstring(svg).iterfind(".//{*}text")
    ]


def picture(lab, form="PNG"):
    return Image.open(io.BytesIO(lab.download("This picture", form))).convert("RGB")


def test_it_is_light_and_names_the_classes_the_features_and_the_line_whatever_the_screen(open_lab):
    lab = open_lab(color_scheme="dark", viewport={"width": 390, "height": 664})
    lab.open("fruit.csv", FRUIT)
    lab.wait(points=3)
    expect(lab.frame.get_by_label("Point 3, width", exact=True)).to_have_value("1")
    expect(lab.frame.get_by_label("Point 3, Class", exact=True)).to_contain_text("plum −1")
    lab.press("Share")
    wanted = {"PLA", "length", "width", "pear (+1)", "plum (−1)", "line", "w = (1, 1), b = −3"}
    assert wanted <= set(texts(lab.download("This picture", "SVG")))
    light = picture(lab)
    lab.frame.get_by_label("Dark background").check()
    assert (light.size, light.getpixel((0, 0)), picture(lab).getpixel((0, 0))) == (
        (2560, 1440),
        (255,) * 3,
        (22, 27, 37),
    )


def test_compares_holds_its_results(lab_at):
    lab = lab_at("compare", "abreast")
    table = lab.frame.locator(".side .grid :is(th, td)").all_inner_texts()
    lab.press("Share")
    found = texts(lab.download("This picture", "SVG"))
    assert found[-len(table) :] == table
    assert [text.partition("w = (")[0] for text in found if "w = (" in text] == ["", "In the pocket: ", ""]


@pytest.mark.sweeps
def test_a_scene_is_seen_from_where_it_was_turned_to_and_says_nothing_of_the_mouse(open_lab):
    lab = open_lab("lines?card=99")
    lab.press("+ smoothness")
    expect(lab.board).to_contain_text("Drag the scene")
    lab.press("Share")
    assert not any("Drag" in text for text in texts(lab.download("This picture", "SVG")))
    first = np.array(picture(lab))
    lab.press("Close")
    lab.page.mouse.move(250, 400)
    lab.page.mouse.down()
    lab.page.mouse.move(400, 420, steps=3)
    lab.page.mouse.up()
    lab.press("Share")
    assert (np.array(picture(lab)) != first).any(axis=2).mean() > 0.02


@pytest.mark.sweeps
def test_a_pockets_equation_is_named_and_in_its_lines_colour_and_changed_settings_are_on_the_slide(open_lab):
    lab = open_lab("?s=" + Tab().set(algorithm="pocket", order="first").link())
    expect(lab.frame.get_by_test_id("chip")).to_contain_text("each search starts from point 1")
    lab.press("Share")
    svg = lab.download("This picture", "SVG")
    equation = next(
        text for text in ElementTree.fromstring(svg).iterfind(".//{*}text") if "In the pocket" in (text.text or "")
    )
    assert equation.get("fill") == "#9a6000"
    assert "each search starts from point 1" in " ".join(" ".join(texts(svg)).split())


def test_nine_learners_are_tiles_beside_their_whole_table(open_lab):
    lab = open_lab(f"compare?s={Tab('compare').set(compared=[*LEARNERS]).link()}")
    expect(lab.frame.locator(".side .grid tbody tr")).to_have_count(len(LEARNERS))
    cells = lab.frame.locator(".side .grid tbody tr > *").all_inner_texts()
    lab.press("Share")
    svg = lab.download("This picture", "SVG")
    assert texts(svg)[-len(cells) :] == cells
    assert b'viewBox="0 0 1280 720"' in svg
