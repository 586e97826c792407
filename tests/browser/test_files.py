import pytest
from playwright.sync_api import expect

from tests.course import course_file

THREE = b"a,b,c,kind\n1,2,3,yes\n2,3,1,yes\n3,1,2,yes\n0,1,0,no\n1,0,1,no\n0,0,2,no\n"
CAMERA = "(canvas) => canvas._fullLayout.scene._scene.getCamera().eye"


def open_course_file(lab, name):
    lab.open(name, course_file(name).read_bytes())


def test_lins_homework_takes_45_updates(lab):
    open_course_file(lab, "hw1_15_train.dat")
    lab.wait(points=400, steps=45, ending="converged")
    expect(lab.verdict).to_contain_text("w = (3.0841436, −1.583081, 2.391305, 4.5287635), b = −3")
    lab.press("Undo")
    lab.wait(points=12)
    lab.press("Redo")
    lab.wait(points=400)


def test_the_watermelons_keep_their_chinese_names_and_stay_editable(lab):
    open_course_file(lab, "watermelon_3.0a_gbk.csv")
    lab.wait(points=17, ending="inseparable")
    expect(lab.frame.locator(".stage")).to_contain_text("含糖率")
    lab.click(0.3, 0.45)
    lab.wait(points=18)


def test_a_second_file_gives_a_test_error(lab):
    lab.offer("train.csv", b"x,class\n1,-1\n2,-1\n4,1\n5,1\n")
    lab.frame.get_by_text("a second file").click()
    second = lab.frame.locator("input[type=file]").nth(1)
    second.set_input_files({"name": "test.csv", "mimeType": "", "buffer": b"x,class\n0,-1\n9,1\n8,-1\n7,1\n"})
    expect(lab.frame.get_by_role("dialog")).to_contain_text("Test data. Rows: 4")
    lab.press("Train on these points")
    expect(lab.frame.locator(".readouts dd").last).to_have_text("25% (1/4)")
    lab.press("Data", "Open file")
    lab.frame.get_by_role("group", name="Test file").get_by_role("button", name="Remove the file").click()
    expect(lab.frame.get_by_role("dialog")).not_to_contain_text("Test data.")
    lab.press("Train on these points")
    expect(lab.frame.locator(".readouts")).to_contain_text("Loss now")


def test_a_pasted_table_names_what_it_leaves_out(lab):
    lab.press("Data", "Open file")
    lab.frame.get_by_text("Paste a table").click()
    lab.frame.get_by_role("textbox", name="One point a row").fill("id;u;v;y\n1;3,0;3;1\n2;4;3;1\n3;;2;1\n4;1;1;-1\n")
    lab.press("Read it")
    expect(lab.frame.get_by_role("dialog")).to_contain_text("missing values: 1, on lines 4")
    lab.press("Train on these points")
    lab.wait(points=3, steps=7)


def test_a_file_after_a_dismissed_one_is_the_one_that_opens(lab):
    lab.offer("three.csv", THREE)
    lab.frame.get_by_text("a random share").click()
    expect(lab.frame.get_by_role("dialog")).to_contain_text("Seed of the split")
    lab.page.keyboard.press("Escape")
    expect(lab.frame.get_by_role("dialog")).to_be_hidden()
    lab.open("two.csv", b"1,2,1\n3,4,-1\n")
    lab.wait(points=2)


def test_a_file_that_replaces_another_is_the_one_that_opens(lab):
    lab.offer("three.csv", THREE)
    small = "x;y;c\n1,5;2;Yes\n2;3,5; yes\n−1;0;NO\n0;−2;no\n".encode()
    lab.frame.locator("input[type=file]").set_input_files({"name": "b.csv", "mimeType": "", "buffer": small})
    expect(lab.frame.get_by_role("dialog")).to_contain_text("Rows: 4 (2 red, 2 green)")


def test_a_bad_file_is_explained_and_the_points_stay(lab):
    causes = {
        b"": "empty",
        b"\x89PNG\r\n\x1a\n" + bytes(40): "picture",
        b"1,2,1\n3,4,1\n5,-1\n7,8,-1\n": "Row 3",
        b'{"format": "perceptron-lab", "version": 3}': "newer version",
    }
    for data, cause in causes.items():
        lab.offer("bad.csv", data)
        expect(lab.frame.get_by_role("dialog").get_by_role("alert")).to_contain_text(cause)
        lab.press("Close")
        lab.wait(points=12)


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


def test_the_dialog_asks_about_a_column_that_may_be_an_id_before_it_trains(lab):
    lab.offer("cells.csv", b"84231,M,1.5,2\n91002,M,2.5,3\n8510,B,-1,0\n77004,B,0,-2")
    expect(lab.frame.get_by_role("dialog")).to_contain_text("Column 1 may be an ID")
    expect(lab.button("Train on these points")).to_be_hidden()
    lab.press("It is an ID: leave it out", "Train on these points")
    expect(lab.verdict).to_contain_text("w = (")
    lab.wait(points=4)
    expect(lab.frame.get_by_label("Point 1, column 3", exact=True)).to_have_value("1.5")


def test_the_dialog_asks_which_column_is_the_label_and_can_read_another_encoding(lab):
    lab.offer("votes.csv", "宽,b,c\n是,1.5,1\n否,2.5,2\n是,0.5,3\n否,3.5,1\n是,1,2\n否,4,3".encode("gbk"))
    dialog = lab.frame.get_by_role("dialog")
    expect(dialog).to_contain_text("Which is the label?")
    expect(lab.button("Train on these points")).to_be_hidden()
    dialog.get_by_label("Text encoding").select_option(label="Western European (Windows-1252)")
    expect(lab.button("The label is “¿í”")).to_be_visible()
    dialog.get_by_label("Text encoding").select_option(label="Simplified Chinese (GB18030)")
    lab.press("The label is “宽”", "Train on these points")
    lab.wait(points=6)
    expect(lab.frame.get_by_label("Point 1, b", exact=True)).to_have_value("1.5")
