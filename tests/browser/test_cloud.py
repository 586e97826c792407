"""A rehearsal of Streamlit Cloud."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from lab.catalogue import BOARDS
from scripts.driving import ROOT, STREAMLIT, Lab, framed, serving
from tests.tab import Tab


@pytest.mark.installs
def test_requirements_txt_alone_serves_every_page_in_a_frame_under_the_base_path(tmp_path, new_page):
    subprocess.run([sys.executable, "-m", "venv", tmp_path], check=True)
    python = str(tmp_path / "bin" / "python")
    subprocess.run([python, "-m", "pip", "install", "-q", "--no-compile", "-r", ROOT / "requirements.txt"], check=True)
    with serving([python, *STREAMLIT[1:]], base="~/+") as server:
        # The server's very first visit is to a lesson, which skips the entry point.
        lab = framed(new_page(), server, "bayes")
        for page in reversed(BOARDS.values()):
            lab.turn_to(page.name, page.parts[0].name)
            expect(lab.frame.get_by_test_id("stException")).to_have_count(0)
            expect(lab.frame.get_by_text("Lessons", exact=True)).to_be_visible()
        lab.visit("Lecture")
        expect(lab.frame.get_by_test_id("fetched")).to_contain_text("Ready")
        lab.visit("Playground")
        lab.open("book.csv", b"3,3,1\n4,3,1\n1,1,-1\n")
        lab.wait(points=3)
        link = lab.link()
        assert lab.download("The whole run", "GIF").startswith(b"GIF")
        lab.page.goto(link)
        Lab(lab.page).wait(points=3)


def test_the_language_button_makes_room_for_the_clouds_own_buttons(new_page, server):
    page = new_page()

    def allow_this_origin(route):
        route.fulfill(json=route.fetch().json() | {"allowedOrigins": [server.url.rstrip("/")]})

    page.route(f"{server.url}_stcore/host-config", allow_this_origin)
    lab = framed(page, server, "compare")
    items = [{"key": "fork", "label": "Fork"}, {"key": "github", "label": "GitHub"}]
    page.evaluate(
        "(items) => frames[0].postMessage({ stCommVersion: 1, type: 'SET_TOOLBAR_ITEMS', items }, location.origin)",
        items,
    )
    fork, language = (lab.button(name).bounding_box() for name in ("Fork", "中文"))
    assert language["x"] + language["width"] <= fork["x"]
    lab.press("中文")
    expect(lab.frame.get_by_text("课程", exact=True)).to_be_visible()


def test_reloading_the_outer_page_does_not_put_its_link_over_the_work_again(new_page, server):
    lab = framed(new_page(), server, f"compare?s={Tab().data('XOR').link()}")
    lab.click(0.5, 0.5)
    lab.wait(points=5)
    lab.page.reload()
    Lab(lab.page, lab.page.frames[1]).wait(points=5)
