"""The board in Chromium: clicks, frames, and the round trip of an edit."""

import time
from statistics import median

from playwright.sync_api import Browser, Locator, expect

from benchmarks.browsing import NEW_PICTURE, edit_round_trip, frame_rate, peer, round_trip, sample, visit
from benchmarks.timing import compare, report
from scripts.driving import Lab, chromium, serving

ROUNDS = 3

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
        playback(browser, server.url, 2000, least=55)
        edits(browser, server.url)
        changes(browser, server.url)


def edits(browser: Browser, url: str) -> None:
    """The echo is noisy, so the three take turns."""
    names = ["Wide gap", "Overlapping clouds"]
    with serving(peer("echo")) as server, visit(browser, server.url) as page:
        expect(page.get_by_test_id("board")).to_have_text("100")
        rounds = [
            [
                round_trip(page, lambda _: page.mouse.click(400, 400)),
                *(edit_round_trip(browser, url, name) for name in names),
            ]
            for _ in range(ROUNDS)
        ]
    echo, *ours = map(median, zip(*rounds, strict=True))
    for name, trip in zip(names, ours, strict=True):
        compare(f"click to new line, {name.lower()} / echo", trip, echo, most=2)


def changes(browser: Browser, url: str) -> None:
    def click_in_turn(lab: Lab, buttons: list[Locator]) -> float:
        boxes = [box for button in buttons if (box := button.bounding_box())]
        spots = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
        return round_trip(
            lab.page, lambda index: lab.page.mouse.click(*spots[(index + 1) % len(spots)]), 24, NEW_PICTURE
        )

    edit = edit_round_trip(browser, url, "Wide gap")
    with visit(browser, url) as page:
        lab = Lab(page)
        sample(lab, "Wide gap", 100)
        trip = click_in_turn(lab, [lab.tool(name) for name in ("PLA", "Pocket", "Max-margin")])
        compare("changing the algorithm / an edit", trip, edit, most=1.5)
        with lab.menu("Settings") as menu:
            trip = click_in_turn(
                lab, [menu.get_by_role("radio", name=name) for name in ("Cyclic:", "First:", "Random:")]
            )
        compare("changing the order / an edit", trip, edit, most=1.5)


def fast_clicks(browser: Browser, url: str) -> None:
    with visit(browser, url) as page:
        lab = Lab(page)
        spots = [lab.pixel(-4.7 + index % 10, -4.7 + 2 * (index // 10)) for index in range(50)]
        lab.go_to_end()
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
        frame_rate(lab)  # The first play fetches the rest of the run.
        lab.settle()
        sent.clear()
        rate = median(frame_rate(lab) for _ in range(3))
        result = f"{rate:.1f} frames a second (goal {least}), {len(sent)} messages"
        report(f"playback at {size:,} points", result, rate >= least and not sent)
