"""The pad under a real pointer, and images in an exported picture."""

from xml.etree import ElementTree

from playwright.sync_api import expect

from tests.handwriting import EIGHTS, THREES


def test_plain_threes_and_eights_drawn_with_the_mouse_are_read_and_exported(lab):
    lab.load("Handwritten digits")
    lab.wait(step=67)
    pad, mouse = lab.board.get_by_role("application", name="Draw here"), lab.page.mouse
    for strokes, name in ((THREES[0], "a 3"), (EIGHTS[0], "an 8"), (THREES[1], "a 3"), (EIGHTS[1], "an 8")):
        box = pad.bounding_box()
        for stroke in strokes:
            first, *rest = (stroke * box["width"] / 100 + [box["x"], box["y"]]).tolist()
            mouse.move(*first)
            mouse.down()
            for place in rest:
                mouse.move(*place)
            mouse.up()
        expect(lab.board.locator(".stage")).to_contain_text(f"so it is called {name}.")
        lab.press("Clear the pad")
        expect(lab.board.locator(".stage")).not_to_contain_text("your drawing")
    lab.press("Share")
    picture = ElementTree.fromstring(lab.download("This picture", "SVG"))
    assert {"w before", "w now"} <= set(picture.itertext())
    assert sum(path.get("d").count("h1v1") for path in picture.findall(".//{*}path") if path.get("d")) > 100
