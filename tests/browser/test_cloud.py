"""A rehearsal of Streamlit Cloud's frame. `test_installed.py` rehearses its install."""

import pytest
from playwright.sync_api import expect

from scripts.driving import Lab, framed
from tests.tab import Tab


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
