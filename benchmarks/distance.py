"""The board with its server 200 ms away, behind a proxy on loopback: on the browser's engine, and on the server's."""

import os
import time
from pathlib import Path
from statistics import median

import numpy as np
from playwright.sync_api import Browser, expect

from benchmarks.browsing import edit_round_trip, peer, round_trip, sample, visit
from benchmarks.classroom import CLASS
from benchmarks.timing import compare, report
from benchmarks.visitors import Visitor
from lab.state.presets import SEEDED
from scripts.driving import Lab, Server, chromium, serving
from scripts.proxy import Proxy

ONE_WAY_SECONDS, ROUNDS, DRAG_SECONDS, MOVES_A_SECOND = 0.1, 3, 3, 60
NAMES = ["Wide gap", "Overlapping clouds"]

# It counts the frames before which an answer was read. The board draws an answer as soon as it has read it.
NEW_LINES = """() => {
  window.lines = 0;
  let isNew = false;
  const { parse } = JSON;
  JSON.parse = (text, ...rest) => ((isNew ||= text.startsWith?.('{"address"')), parse(text, ...rest));
  const count = () => {
    if (isNew) lines++;
    isNew = false;
    requestAnimationFrame(count);
  };
  count();
}"""


def main() -> None:
    with chromium() as browser, serving() as server:
        far = Proxy(server.port, ONE_WAY_SECONDS)
        edits(browser, far.url)
        for name in NAMES:
            here, there = (drag(browser, far.url, name, worker) for worker in (True, False))
            result = f"{here:.1f}, against the server's {there:.1f} (goal 30)"
            report(f"new lines a second in a drag, {name.lower()}", result, here >= 30)
        far.close()
        here, there = (processor_time(browser, server, worker) for worker in (True, False))
        compare(f"the server's CPU for edits with {CLASS} connected / with no worker", here, there, most=0.1)


def edits(browser: Browser, url: str) -> None:
    """The echo is noisy, so they take turns."""
    with serving(peer("echo")) as server, visit(browser, server.url) as page:
        expect(page.get_by_test_id("board")).to_have_text("100")
        rounds = [
            [round_trip(page, lambda _: page.mouse.click(400, 400)), *(edit_round_trip(browser, url, n) for n in NAMES)]
            for _ in range(ROUNDS)
        ]
    echo, *ours = map(median, zip(*rounds, strict=True))
    for name, trip in zip(NAMES, ours, strict=True):
        served = edit_round_trip(browser, url, name, worker=False)
        compare(f"an edit, {name.lower()} / the server's path", trip, served, most=round(1 / 7, 3))
        compare(f"an edit, {name.lower()} / echo on loopback", trip, echo, most=1)


def drag(browser: Browser, url: str, name: str, worker: bool) -> float:
    """One of 100 points goes round a small circle."""
    with visit(browser, url, worker) as page:
        sample(lab := Lab(page), name, 100)
        x, y = lab.pixel(*SEEDED[name](size=100).X[0])
        page.mouse.move(x, y)
        page.mouse.down()
        page.evaluate(NEW_LINES)
        mouse, start = page.context.new_cdp_session(page), time.monotonic()
        while (seconds := time.monotonic() - start) < DRAG_SECONDS:
            spot = {"x": x + 25 * np.sin(6 * seconds), "y": y + 25 * np.cos(6 * seconds)}
            mouse.send("Input.dispatchMouseEvent", {"type": "mouseMoved", "button": "left", "buttons": 1, **spot})
            time.sleep(max(0, start + seconds + 1 / MOVES_A_SECOND - time.monotonic()))
        return float(page.evaluate("lines")) / seconds


def processor_time(browser: Browser, server: Server, worker: bool) -> float:
    """Milliseconds of it, while one browser makes an edit for each of a class whose other tabs are open."""
    others = [Visitor(server, number) for number in range(CLASS - 1)]
    with visit(browser, server.url, worker) as page:
        sample(lab := Lab(page), NAMES[0], 100)
        spot, before = lab.pixel(4.9, -4.9), processor_seconds(server.pid)
        round_trip(page, lambda index: lab.press("Undo") if index % 2 else page.mouse.click(*spot), CLASS)
        spent = processor_seconds(server.pid) - before
    for other in others:
        other.socket.close()
    return 1000 * spent


def processor_seconds(pid: int) -> float:
    """Linux only."""
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
