"""How the board's code reaches the browser, and the Cloud's frame. `test_installed.py` rehearses the installs."""

import os
import shutil
import sys

import pytest
from playwright.sync_api import expect

from lab.board.assets import WEB, front_end
from scripts.driving import Lab, framed, serving
from tests.checkouts import fresh_checkout
from tests.tab import Tab

STREAMLIT = (sys.executable, "-m", "streamlit", "run", "streamlit_app.py")
MARK = "getComputedStyle(document.body).getPropertyValue('--pushed')"


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """Its servers keep their temporary files in `tmp`, and use the packages that are already downloaded."""
    front_end()
    (tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "tmp"))
    monkeypatch.setenv("DENO_DIR", os.environ.get("DENO_DIR", str(WEB / "dist" / "deno")))
    return fresh_checkout(tmp_path)


@pytest.mark.sweeps
def test_a_push_changes_nothing_until_the_server_restarts_and_then_open_tabs_follow(checkout, new_page):
    first, later = new_page(), new_page()
    with serving(STREAMLIT, cwd=checkout) as server:
        first.goto(server.url)
        lab = Lab(first)
        lab.click(4, 4.5)
        lab.wait(points=13)

        with (checkout / "web/src/styles.css").open("a") as styles:
            styles.write("body { --pushed: yes }")
        for folder in (checkout / "web/dist", *(checkout / "tmp").glob("perceptron-lab-*")):
            shutil.rmtree(folder)
        later.goto(server.url)
        visitor = Lab(later)
        assert later.evaluate(MARK) == ""
        visitor.press("Share")
        assert b"--pushed" not in visitor.download("The whole run", "Offline page")
        later.goto("about:blank")

    with serving(STREAMLIT, port=server.port, cwd=checkout):
        first.wait_for_function(MARK, timeout=60_000)
        Lab(first).wait(points=13)


@pytest.mark.sweeps
def test_a_failed_build_is_told_in_both_languages_and_a_reload_tries_again(checkout, new_page, monkeypatch, capfd):
    packages, blocked = os.environ["DENO_DIR"], checkout / "packages"
    blocked.touch()  # Deno can keep nothing in a file.
    monkeypatch.setenv("DENO_DIR", str(blocked))
    page = new_page()
    with serving(STREAMLIT, cwd=checkout) as server:
        page.goto(server.url)
        for words in ("The app could not prepare its pages.", "应用未能准备好页面"):
            expect(page.get_by_text(words)).to_be_visible(timeout=60_000)
        log = capfd.readouterr().err
        assert "The board could not be built." in log
        assert "Traceback" not in log

        blocked.unlink()
        blocked.symlink_to(packages)
        page.reload()
        Lab(page).wait(points=12)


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


@pytest.mark.sweeps
def test_reloading_the_outer_page_does_not_put_its_link_over_the_work_again(new_page, server):
    lab = framed(new_page(), server, f"compare?s={Tab().data('XOR').link()}")
    lab.click(0.5, 0.5)
    lab.wait(points=5)
    lab.page.reload()
    Lab(lab.page, lab.page.frames[1]).wait(points=5)
