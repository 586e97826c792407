"""The points, by pointer and by keyboard, and those of a file."""

import re

import pytest
from playwright.sync_api import expect

from scripts.driving import Lab
from tests.course import course_file

THREE = b"a,b,c,kind\n1,2,3,yes\n2,3,1,yes\n3,1,2,yes\n0,1,0,no\n1,0,1,no\n0,0,2,no\n"
CAMERA = "(canvas) => canvas._fullLayout.scene._scene.getCamera().eye"


def cell(lab, name):
    return lab.frame.get_by_label(name, exact=True)


def test_fifty_quick_clicks_all_arrive(lab):
    spots = [lab.pixel(-4.7 + index % 10, -4.7 + 2 * (index // 10)) for index in range(50)]
    for spot in spots:
        lab.page.mouse.click(*spot)
    lab.wait(points=62)


def test_the_max_margin_line_follows_a_drag_that_is_one_undo(example):
    example.choose("Max-margin")
    expect(example.verdict).to_contain_text("1.4142")
    example.tick("Whole numbers")
    example.drag((1, 1), (3, 1))
    expect(example.verdict).to_contain_text("‖w‖ = 1.")
    expect(example.story).to_contain_text("(0, 1)")
    expect(example.frame.locator(".status")).to_contain_text("Press Play")
    example.press("Undo")
    expect(example.verdict).to_contain_text("1.4142")
    example.press("Redo")
    expect(cell(example, "Point 3, x⁽¹⁾")).to_have_value("3")


def test_a_click_that_closes_a_menu_adds_nothing_and_clear_puts_the_eraser_away(lab):
    lab.press("Settings")
    expect(lab.frame.get_by_role("group", name="Settings")).to_be_visible()
    lab.click(-4, -4)
    expect(lab.frame.get_by_role("group", name="Settings")).to_be_hidden()
    expect(lab.button("Undo")).to_be_disabled()
    lab.press("Erase", "Clear")
    expect(lab.button("Red")).to_have_attribute("aria-pressed", "true")


@pytest.mark.sweeps
def test_a_tap_adds_a_point_rounded_to_hundredths(open_lab):
    lab = open_lab(has_touch=True)
    lab.page.touchscreen.tap(*lab.pixel(2.5, 4.5))
    lab.wait(points=13)
    value = float(cell(lab, "Point 13, x⁽¹⁾").input_value())
    assert value == round(value, 2) == pytest.approx(2.5, abs=0.03)


def test_a_tap_or_a_click_on_a_point_adds_no_twin(open_lab):
    lab = open_lab(has_touch=True)
    x, y = lab.pixel(3, 1)
    lab.page.touchscreen.tap(x + 6, y - 5)
    lab.page.mouse.click(x - 3, y + 2)
    lab.page.touchscreen.tap(*lab.pixel(4, 4.5))
    expect(cell(lab, "Point 13, x⁽²⁾")).to_have_value(re.compile(r"^4\.[45]"))
    lab.wait(points=13)
    lab.page.touchscreen.tap(x + 18, y)  # A finger could drag the point from here, but a new one would be seen.
    lab.wait(points=14)


def test_a_point_goes_anywhere_in_a_wide_picture_and_the_plane_stays_still(lab):
    before, plane = lab.pixel(3, 1), lab.frame.get_by_test_id("plane").bounding_box()
    lab.page.mouse.click(plane["x"] + plane["width"] - 2, plane["y"] + 2)
    lab.wait(points=13)
    lab.settle()
    assert float(cell(lab, "Point 13, x⁽¹⁾").input_value()) > 6
    assert lab.pixel(3, 1) == before
    assert lab.pixel(4, 1)[0] - before[0] == pytest.approx(before[1] - lab.pixel(3, 2)[1], abs=0.2)


def test_the_table_makes_every_edit_by_keyboard(example):
    cell(example, "New point, x⁽¹⁾").focus()
    example.page.keyboard.type("40\n-2.5\n")
    example.wait(points=4)
    assert example.pixel(40, -2.5)[0] < example.frame.locator(".side").bounding_box()["x"]
    cell(example, "Point 4, Class").select_option("-1")
    cell(example, "Point 4, x⁽¹⁾").fill("3.5")
    cell(example, "Point 4, x⁽²⁾").fill("３")
    example.page.keyboard.press("Enter")
    example.wait(ending="inseparable")
    example.button("Remove point 4").press("Enter")
    example.wait(points=3, steps=7)


@pytest.mark.sweeps
def test_a_lost_request_does_not_lose_the_edit_or_block_the_next(new_page, server):
    page, dropping = new_page(), []

    def relay(socket):
        upstream = socket.connect_to_server()
        socket.on_message(lambda message: dropping.pop() if dropping else upstream.send(message))

    page.route_web_socket("**/stream", relay)
    page.goto(server.url)
    lab = Lab(page)
    dropping.append("the next message")
    lab.click(4, 4.5)
    lab.click(2, 4.5)
    lab.wait(points=14)
    assert not dropping


def test_the_watermelons_keep_their_chinese_names_and_stay_editable(lab):
    lab.open("watermelon.csv", course_file("watermelon_3.0a_gbk.csv").read_bytes())
    lab.wait(points=17, ending="inseparable")
    expect(lab.frame.locator(".stage")).to_contain_text("含糖率")
    lab.click(0.3, 0.45)
    lab.wait(points=18)


def test_a_scene_keeps_its_camera_while_it_plays(lab):
    lab.open("three.csv", THREE)
    canvas = lab.frame.locator(".scene .canvas")
    expect(canvas.locator("canvas").first).to_be_visible()
    start = canvas.evaluate(CAMERA)
    lab.page.mouse.move(300, 350)
    lab.page.mouse.down()
    lab.page.mouse.move(420, 370, steps=10)
    lab.page.mouse.up()
    lab.press("Start", "Step", "Step")
    lab.wait(step=2)
    turned = canvas.evaluate(CAMERA)
    lab.press("End")
    expect(lab.verdict).to_be_visible()
    assert canvas.evaluate(CAMERA) == pytest.approx(turned, abs=0.01) != pytest.approx(start, abs=0.2)
