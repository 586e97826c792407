"""A first visit, with an empty browser cache, to a server that is already awake; and a second visit."""

from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from benchmarks.browsing import peer, visit
from benchmarks.timing import compare, medians, report
from scripts.driving import CHROMIUM, Lab, chromium, serving


def main() -> None:
    with chromium() as browser, serving() as app, serving(peer("bare")) as bare:
        ours, theirs = medians(lambda: first_chart(browser, app.url), lambda: first_chart(browser, bare.url), repeats=5)
        compare("first draw of the board / a bare page's chart", ours, theirs, most=1.2)
        fetched = second_visit(browser, app.url) / 1000
        report("a returning browser fetches", f"{fetched:.0f} kB, the socket included, goal < 100", fetched < 100)


def second_visit(browser: Browser, url: str) -> float:
    """Its bytes. The browser has a profile on disk, as a person's has, and is closed between the visits."""
    sizes: list[float] = []
    with TemporaryDirectory() as profile:
        for _ in range(2):
            sizes.clear()
            with browser.browser_type.launch_persistent_context(profile, executable_path=CHROMIUM) as context:
                page = context.new_page()
                network = context.new_cdp_session(page)
                network.send("Network.enable")
                network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
                page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: sizes.append(len(frame))))
                page.goto(url)
                Lab(page).settle()
    return sum(sizes)


def first_chart(browser: Browser, url: str) -> None:
    with visit(browser, url) as page:
        page.wait_for_function("document.querySelector('.scatterlayer .point')")
