import csv
import io
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

from scripts.driving import Lab, serving

NAMES = ["<img src=x onerror=alert(1)>", "=1+1", "$x_1$", "[a](b)</script>"]


def test_a_link_copied_at_step_4_opens_there_in_a_fresh_browser(example, new_page):
    example.choose("Pocket")
    expect(example.story).to_contain_text("Swap")
    example.frame.get_by_label("Position in the run").fill("4")
    page = new_page(locale="zh-CN")
    page.goto(example.link())
    expect(example.frame.get_by_alt_text("QR code")).to_be_visible()
    Lab(page).wait(points=3, step=4, steps=7)
    expect(page.get_by_role("radio", name="Pocket")).to_be_checked()


def test_a_link_keeps_the_future_hidden_and_an_address_names_its_step(example, open_lab):
    example.frame.get_by_label("Hide the future").check()
    other = open_lab("?" + example.link().partition("?")[2])
    other.wait(points=3, step=0)
    expect(other.frame.locator(".figures dd").first).to_have_text("0")
    open_lab("update?part=triangle&step=1").wait(points=6, step=1)


def test_a_cut_link_is_explained_and_the_points_stay(example):
    example.page.goto(example.link()[:-9])
    expect(example.frame.locator(".side .status")).to_contain_text("cut off")
    example.wait(points=3)


@pytest.mark.parametrize("by_link", [True, False], ids=["link", "part"])
def test_undo_brings_back_the_points_that_an_address_displaced(example, server, by_link):
    address = example.link() if by_link else server.url + "update?part=dual"
    example.page.keyboard.press("Escape")
    example.click(5, 5)
    example.choose("Pocket")
    expect(example.story).to_contain_text("Swap")
    example.wait(points=4)
    example.page.goto(address)
    example.wait(points=3)
    expect(example.frame.locator(".side .status")).to_contain_text("Undo brings back")
    example.page.reload()
    example.press("Undo")
    example.wait(points=4)
    example.frame.get_by_role("link", name="Playground").click()
    expect(example.frame.get_by_role("radio", name="Pocket")).to_be_checked()


def test_a_reload_keeps_the_points_the_settings_and_the_step(lab):
    lab.click(4, 4.5)
    lab.wait(points=13)
    lab.choose("Max-margin")
    expect(lab.verdict).to_contain_text("margin")
    lab.frame.get_by_label("Position in the run").fill("2")
    lab.page.reload()
    lab.wait(points=13, step=2)
    expect(lab.frame.get_by_role("radio", name="Max-margin")).to_be_checked()


def test_a_restart_of_the_server_loses_nothing_not_even_edits_made_while_it_was_down(new_page):
    page = new_page()
    with serving() as server:
        page.goto(server.url)
        lab = Lab(page)
        lab.choose("Pocket")
        lab.click(4, 4.5)
        lab.wait(points=13)
        expect(lab.frame.locator(".figures")).to_contain_text("Pocket")
    lab.click(2, 4.5)
    with serving(port=server.port):
        lab.wait(points=14)
        expect(lab.frame.locator(".figures")).to_contain_text("Pocket")
        lab.press("Undo")
        lab.wait(points=13)


def test_a_scene_file_opens_where_it_was_saved(example, open_lab):
    example.frame.get_by_label("Position in the run").fill("3")
    example.link()
    scene, other = example.download("The whole run", "Scene file"), open_lab()
    other.frame.get_by_role("button", name="Open file").click()
    other.frame.locator("input[type=file]").set_input_files({"name": "s.json", "mimeType": "", "buffer": scene})
    other.wait(points=3, step=3)


def test_the_offline_page_plays_with_the_network_off(example, new_page, tmp_path):
    example.link()
    (tmp_path / "run.html").write_bytes(example.download("The whole run", "Offline page"))
    page = new_page(offline=True)
    page.goto((tmp_path / "run.html").as_uri())
    alone = Lab(page)
    alone.frame.get_by_label("Speed").select_option("20")
    alone.press("Start")
    alone.wait(step=0)
    alone.press("Play")
    expect(alone.verdict).to_be_visible()
    expect(alone.story).to_contain_text("b ← −2 − 1 = −3")


def test_pictures_and_tables(example):
    example.link()
    assert Image.open(io.BytesIO(example.download("This picture", "PNG"))).height == 1800
    assert Image.open(io.BytesIO(example.download("The whole run", "GIF"))).n_frames == 8
    assert "Update 7 of 7" in "".join(ElementTree.fromstring(example.download("This picture", "SVG")).itertext())
    assert b"\n4,3,0,0,-2,2,4\r\n" in example.download("The step table", "CSV")
    assert (
        "| 7 | 3 | (1, 1) | −3 | x⁽¹⁾ + x⁽²⁾ − 3 | 0 | 0 |" in example.download("The step table", "Markdown").decode()
    )
    assert rb"$(1, 1)$ & $-3$ & $x^{(1)} + x^{(2)} - 3$" in example.download("The step table", "LaTeX")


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
    assert head == [across, "'=1+1", "label"]
    assert across in "".join(ElementTree.fromstring(lab.download("This picture", "SVG")).itertext())
    (tmp_path / "run.html").write_bytes(lab.download("The whole run", "Offline page"))
    page = new_page()
    page.goto((tmp_path / "run.html").as_uri())
    for board in (lab.board, Lab(page).board):
        for name in NAMES:
            expect(board).to_contain_text(name)
        expect(board.locator("img[src=x], a[href=b]")).to_have_count(0)
