"""The static site, in a subfolder of a plain file server."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from lab.catalogue import PAGES
from lab.site import contents
from lab.site.folder import write_site
from scripts.driving import Lab
from tests.browser.test_everyone import AXE, PHONE, SERIOUS
from tests.browser.test_keeping import large_table
from tests.sites import built, serving_site
from tests.sweeps import sampled

NO_MORE_MEMORY = "WebAssembly.Memory.prototype.grow = () => { throw new RangeError('There is no more.') }; 0"
HEADER_FAULTS = "async () => (await axe.run('.site-header')).violations.map(({ id }) => id)"
SERVER_WORDS = re.compile("server|Offline\\.|Network URL|服务器|连接已断开")


@pytest.fixture
def site(tmp_path):
    with serving_site(tmp_path) as site:
        yield site
    assert [path for path in site.asked if not path.startswith("/course/lab/")] == []


def listed(files):
    return json.loads(files["site.json"])


def load(page, url):
    page.goto(url)
    return Lab(page)


def choose(lab, *names):
    for name in names:
        lab.page.get_by_role("banner").get_by_text(name, exact=True).filter(visible=True).click()


def wait_until_kept(lab, files):
    expect(lab.page.locator("html")).to_have_attribute("data-kept", listed(files)["version"], timeout=120_000)


def lose_the_network(lab, site):
    site.cut_off()
    lab.page.context.new_cdp_session(lab.page).send("Network.clearBrowserCache")


@pytest.mark.sweeps
def test_edit_learn_share_open_and_export_and_then_do_so_with_no_network(new_page, site):
    lab = load(page := new_page(), site.url)
    lab.click(4, 4.5)
    wait_until_kept(lab, built())
    lab.wait(points=13)
    link = lab.link()
    assert link.startswith(f"{site.url}?")
    expect(page.locator("body")).not_to_contain_text(SERVER_WORDS)
    lab.press("Close")

    choose(lab, "Course")
    page.get_by_role("link", name="Why add y·x?").click()
    lab.choose("Example 2.1")
    expect(page).to_have_url(f"{site.url}update?part=book")
    expect(page).to_have_title("Why add y·x? · Perceptron Lab")
    for _entry in range(2):
        page.go_back()
    lab.wait(part="")
    expect(page).to_have_title("Course · Perceptron Lab")
    page.go_forward()
    lab.wait(part="triangle")
    choose(lab, "Playground")
    lab.offer("book.csv", b"3,3,1\n4,3,1\n1,1,-1\n")
    expect(lab.frame.get_by_test_id("whereRead")).to_have_text("Your file stays on this computer.")
    lab.press("Train on these points")
    lab.wait(points=3, steps=7)

    site.sent = 0
    lab = load(page, f"{site.url}update?part=book&card=2&lang=zh")
    lab.wait_for_card(2)
    wait_until_kept(lab, built())
    expect(page).to_have_url(f"{site.url}update?lang=zh&part=book")
    assert site.sent < 100_000

    lose_the_network(lab, site)
    page.reload()
    lab = Lab(page)
    lab.wait_for_card(2)
    choose(lab, "English", "Playground")
    lab.wait(points=3, steps=7)
    lab.load("Fisher's iris")
    lab.open("large.csv", large_table())
    lab.wait(points=30_000)
    lab.press("Undo")
    for name, each in PAGES.items():
        turn = "(url) => (history.pushState(null, '', url), dispatchEvent(new PopStateEvent('popstate')))"
        page.evaluate(turn, site.url + name)
        expect(page).to_have_title(f"{each.title} · Perceptron Lab")

    lab = load(page, f"{link}&embed=true")
    lab.wait(points=13)
    expect(page.locator(".site-header")).to_be_hidden()
    lab.press("Share")
    assert lab.download("The whole run", "Offline page").count(b"Plotly") > 1
    assert lab.download("The whole run", "GIF").startswith(b"GIF")
    assert lab.download("The points", "CSV").count(b"\n") == 14


def test_first_pictures_need_no_engine_and_what_is_done_meanwhile_waits_for_it(new_page, site):
    site.unreachable = [listed(built())["runtime"]]
    lab = load(page := new_page(), f"{site.url}update?lang=zh-CN")
    expect(page).to_have_title("为什么加上 y·x？ · 感知机实验室")
    choose(lab, "English", "Teach", "Join a class")
    expect(lab.board).to_contain_text("This site has no live classes")
    expect(page).to_have_url(f"{site.url}class?lang=en")
    choose(lab, "Playground")
    lab.wait(points=12)
    lab.click(4, 4.5)
    expect(lab.board).to_contain_text("could not finish loading")
    expect(page.locator("body")).not_to_contain_text(SERVER_WORDS)
    site.unreachable = []
    lab.press("Try again")
    expect(lab.board).to_contain_text("Getting ready")
    wait_until_kept(lab, built())
    lab.wait(points=13)
    choose(lab, "Teach", "Lecture", "中文")
    lab.press("开启课堂")
    expect(lab.board).to_contain_text("本网站不提供实时课堂")
    expect(page.get_by_test_id("joining")).to_have_count(0)


@pytest.mark.sweeps
def test_an_engine_that_runs_out_of_memory_starts_again_and_nothing_is_lost(new_page, site):
    lab = load(page := new_page(), site.url)
    wait_until_kept(lab, built())
    lab.click(4, 4.5)
    lab.wait(points=13)
    lose_the_network(lab, site)
    page.workers[0].evaluate(NO_MORE_MEMORY)
    lab.offer("large.csv", large_table())
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("lack of memory")
    dialog.get_by_role("button", name="Try again").click()
    lab.button("Train on these points").click(timeout=120_000)
    lab.wait(points=30_000)
    lab.press("Undo")
    lab.wait(points=13)


@pytest.mark.sweeps
def test_a_site_written_anew_reaches_a_returning_visitor_whole_or_not_at_all(new_page, site, monkeypatch):
    def marked(code):
        return gzip.compress(gzip.decompress(code) + b";globalThis.edition = 2;")

    def editions():
        """Of the board and of its engine, which must work."""
        lab = load(page, site.url)
        lab.wait(points=13, worker="ready")
        return [place.evaluate("globalThis.edition ?? 1") for place in (page, page.workers[-1])]

    lab = load(page := new_page(), site.url)
    lab.click(4, 4.5)
    wait_until_kept(lab, built())
    lab.wait(points=13)

    runtime, compressed = contents.runtime(), contents.compressed
    monkeypatch.setattr(contents, "runtime", lambda: runtime | {"worker.js": marked(runtime["worker.js"])})
    monkeypatch.setattr(contents, "compressed", lambda name: (marked if name == "site.js" else bytes)(compressed(name)))
    monkeypatch.setattr(contents, "PAGE", contents.PAGE.replace("<html", "<html data-edition='2'"))
    write_site(newer := contents.site_files(), site.folder)

    site.unreachable = [listed(newer)["runtime"]]
    page.goto(site.url)
    expect(page.get_by_test_id("board")).to_contain_text("could not finish loading")
    lose_the_network(lab, site)
    assert editions() == [1, 1]

    site.unreachable, site.sent = [], 0
    assert editions() == [2, 2]
    wait_until_kept(lab, newer)
    assert site.sent < 500_000  # Only what has changed.
    lose_the_network(lab, site)
    assert editions() == [2, 2]
    expect(page.locator("html")).to_have_attribute("data-edition", "2")
    kept = page.evaluate("async () => (await (await caches.open((await caches.keys())[0])).keys()).map((r) => r.url)")
    assert {url.removeprefix(site.url) for url in kept if "/files/" in url} == listed(newer)["hashes"].keys()

    site.unreachable = []
    (site.folder / "site.json").unlink()
    (site.folder / "index.html").write_text("<link rel=icon href=data:,>The course has moved.")
    page.reload()
    expect(page.locator("body")).to_have_text("The course has moved.")


@pytest.mark.parametrize(("device", "theme"), sampled([(PHONE, "Dark"), ({}, "Light")], 2))
def test_the_header_fits_passes_axe_and_keeps_its_theme(new_page, site, device, theme):
    site.unreachable = [listed(built())["runtime"]]
    lab = load(page := new_page(**device, color_scheme="light" if theme == "Dark" else "dark"), site.url)
    lab.press("Theme", theme)
    page.reload()
    lab.wait(theme=theme.lower())
    page.add_script_tag(path=AXE)
    assert page.evaluate(SERIOUS) == []
    for opener in page.locator(".site-header .menu > button").filter(visible=True).all():
        opener.click()
        assert page.evaluate(HEADER_FAULTS) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    lab.press("System")
    lab.wait(theme="light" if theme == "Dark" else "dark")
