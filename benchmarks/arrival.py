"""A first visit, with an empty browser cache, to a server that is already awake."""

from playwright.sync_api import Browser

from benchmarks.browsing import peer, visit
from benchmarks.timing import compare, medians
from scripts.driving import chromium, serving


def main() -> None:
    with chromium() as browser, serving() as app, serving(peer("bare")) as bare:
        ours, theirs = medians(lambda: first_chart(browser, app.url), lambda: first_chart(browser, bare.url), repeats=5)
        compare("first draw of the board / a bare page's chart", ours, theirs, most=1.5)


def first_chart(browser: Browser, url: str) -> None:
    with visit(browser, url) as page:
        page.wait_for_function("document.querySelector('.scatterlayer .point')")
