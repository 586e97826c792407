"""The board in Chromium: clicks, frames, and the round trip of an edit."""

import time
from statistics import median

from playwright.sync_api import Browser

from benchmarks.browsing import echo_round_trip, edit_round_trip, frame_rate, sample, visit
from benchmarks.timing import compare, report
from scripts.driving import Lab, chromium, serving

# For each press, the time until one more point is in the picture.
APPEARING = """(stage) => {
  window.presses = []; window.delays = [];
  addEventListener("pointerdown", ({ timeStamp }) => presses.push(timeStamp), true);
  new MutationObserver(() => {
    const drawn = stage.querySelector(".canvas").data
      .filter((trace) => ["circle", "triangle-up"].includes(trace.marker?.symbol))
      .flatMap((trace) => trace.x).filter((x) => x !== null).length;
    while (delays.length < drawn - 12) delays.push(performance.now() - presses[delays.length]);
  }).observe(stage, { childList: true, subtree: true });
}"""


def main() -> None:
    with chromium() as browser, serving() as server:
        fast_clicks(browser, server.url)
        playback(browser, server.url, 200, least=55)
        playback(browser, server.url, 2000, least=30)
        echo = echo_round_trip(browser)
        for name in ("Wide gap", "Overlapping clouds"):
            compare(
                f"click to new line, {name.lower()} / echo", edit_round_trip(browser, server.url, name), echo, most=2
            )


def fast_clicks(browser: Browser, url: str) -> None:
    with visit(browser, url) as page:
        lab = Lab(page)
        spots = [lab.pixel(-4.7 + index % 10, -4.7 + 2 * (index // 10)) for index in range(50)]
        page.locator(".stage").evaluate(APPEARING)
        mouse, start = page.context.new_cdp_session(page), time.monotonic()
        for index, (x, y) in enumerate(spots):
            time.sleep(max(0, start + 0.05 * index - time.monotonic()))
            for kind in ("mousePressed", "mouseReleased"):
                mouse.send("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, "button": "left"})
        pace = 1000 * (time.monotonic() - start) / 49
        page.wait_for_timeout(2000)
        arrived, delay = int(lab.board.get_attribute("data-points") or 0) - 12, median(page.evaluate("delays"))
        report(f"50 clicks, {pace:.0f} ms apart", f"{arrived} arrived, each drawn after {delay:.0f} ms", arrived == 50)


def playback(browser: Browser, url: str, size: int, least: int) -> None:
    sent: list[object] = []
    with browser.new_page(viewport={"width": 1280, "height": 720}) as page:
        page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
        page.goto(url)
        lab = Lab(page)
        sample(lab, "Overlapping clouds", size)
        page.wait_for_timeout(1000)
        sent.clear()
        rate = median(frame_rate(lab) for _ in range(3))
        result = f"{rate:.1f} frames a second (goal {least}), {len(sent)} messages"
        report(f"playback at {size:,} points", result, rate >= least and not sent)
