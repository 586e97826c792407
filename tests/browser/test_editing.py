import pytest
from playwright.sync_api import expect

from scripts.driving import PASTE, Lab
from simulator.datasets import warm_up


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


def test_erase_clear_and_a_data_set_can_each_be_undone(lab):
    lab.press("Erase")
    lab.click(*warm_up().X[0])
    lab.wait(points=11)
    lab.load("XOR")
    lab.wait(points=4)
    lab.press("Clear")
    lab.wait(points=0)
    for count in (4, 11, 12):
        lab.press("Undo")
        lab.wait(points=count)


def test_a_click_that_closes_a_menu_adds_nothing_and_clear_puts_the_eraser_away(lab):
    lab.press("Settings")
    expect(lab.frame.get_by_role("group", name="Settings")).to_be_visible()
    lab.click(-4, -4)
    expect(lab.frame.get_by_role("group", name="Settings")).to_be_hidden()
    expect(lab.button("Undo")).to_be_disabled()
    lab.press("Erase", "Clear")
    expect(lab.button("Red")).to_have_attribute("aria-pressed", "true")


def test_a_tap_adds_a_point_rounded_to_hundredths(open_lab):
    lab = open_lab(has_touch=True)
    lab.page.touchscreen.tap(*lab.pixel(2.5, 4.5))
    lab.wait(points=13)
    value = float(cell(lab, "Point 13, x⁽¹⁾").input_value())
    assert value == round(value, 2) == pytest.approx(2.5, abs=0.03)


def test_both_classes_on_one_spot(example):
    example.tick("Whole numbers")
    example.click(1, 1)
    example.wait(points=4, ending="inseparable")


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


def test_a_bad_cell_gets_a_sentence_and_loses_nothing(example):
    field, alert = cell(example, "Point 1, x⁽¹⁾"), example.frame.get_by_test_id("points").get_by_role("alert")
    for text in ["", "Infinity", "1e999", "abc", "0x10"]:
        field.fill(text)
        field.press("Enter")
        expect(alert).to_contain_text(f"“{text}” is not a" if text else "An empty cell is not a")
        expect(field).to_have_value("3")
        example.wait(points=3, steps=7)


def test_pasted_rows_are_added_and_bad_ones_are_refused(lab):
    lab.press("Clear")
    lab.wait(points=0)
    lab.paste("x\ty\tclass\n3\t3\t1\n4\t3\t1\n\n1\t1\t−1\n")
    lab.wait(points=3, steps=7)
    lab.paste("1,2,1\n2,oops,1\n3,4,1")
    expect(lab.frame.get_by_test_id("points").get_by_role("alert")).to_contain_text("2")
    lab.wait(points=3)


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


def test_a_double_click_removes_one_row_and_a_paste_never_spills_into_the_column_before(example):
    first, second = (example.frame.get_by_label(f"Point 1, x⁽{place}⁾", exact=True) for place in "¹²")
    second.evaluate(PASTE, "7\t1\n8\t-1")
    expect(example.frame.get_by_test_id("points").get_by_role("alert")).to_contain_text("begins with x⁽¹⁾")
    example.button("Remove point 2").dblclick()
    example.settle()
    example.wait(points=2)
    for field in (first, second):
        expect(field).to_have_value("3")
