"""An exported picture stands alone on a slide."""

import io
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.tab import Tab

FRUIT = b"length,width,fruit\n3,3,pear\n4,3,pear\n1,1,plum\n"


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
        (17, 21, 29),
    )


def test_compares_holds_its_results(open_lab):
    lab = open_lab("compare")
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


def test_a_pockets_equation_is_named_and_in_its_lines_colour_and_changed_settings_are_on_the_slide(open_lab):
    lab = open_lab("?s=" + Tab().set(algorithm="pocket", order="first").link())
    expect(lab.board).to_contain_text("Changed settings: each search starts from point 1.")
    lab.press("Share")
    svg = lab.download("This picture", "SVG")
    equation = next(
        text for text in ElementTree.fromstring(svg).iterfind(".//{*}text") if "In the pocket" in (text.text or "")
    )
    assert equation.get("fill") == "#9a6000"
    assert "each search starts from point 1" in " ".join(" ".join(texts(svg)).split())
