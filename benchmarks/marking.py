"""Mark: from choosing a Moodle zip to the table on screen, against an edit in the playground."""

import time

from playwright.sync_api import Browser

from benchmarks.browsing import edit_round_trip, visit
from benchmarks.timing import compare, report
from scripts.driving import Lab, chromium, serving
from scripts.hand_ins import hand_in, moodle_zip

SETS = {"one set of numbers": "set=7", "each student's own numbers": "set=7&each=true"}
# The longest time for which the page showed neither a progress bar nor the table, or did not draw at all.
WATCH = """() => {
  let last = performance.now();
  window.silence = 0;
  (function watch() {
    const isDone = document.querySelector("[data-testid=student]");
    if (isDone || document.querySelector(".marking progress")) {
      window.silence = Math.max(window.silence, performance.now() - last);
      last = performance.now();
    }
    if (!isDone) setTimeout(watch, 50);
  })();
}"""


def main() -> None:
    with chromium() as browser, serving() as server:
        edit = edit_round_trip(browser, server.url, "Wide gap")
        for name, link in SETS.items():
            (few, _silence), (many, silence) = (marking(browser, server.url, link, count) for count in (300, 3000))
            compare(f"300 hand-ins of 12 answers, {name} / an edit", few, edit, most=600)
            compare(f"3,000 / 300, {name}", many, few, most=12)
            report("the longest wait with no progress on show", f"{silence:.0f} ms (goal 1,500)", silence <= 1500)


def marking(browser: Browser, url: str, link: str, count: int) -> tuple[float, float]:
    """In milliseconds: the whole, and the longest silence. One answer in twelve is wrong."""
    names = [f"Student {number}" for number in range(count)]
    export = moodle_zip({name: hand_in(link, name, {row % 12 + 1: ("99",)}) for row, name in enumerate(names)})
    with visit(browser, f"{url}mark?{link}") as page:
        Lab(page).start_worker()
        page.evaluate(WATCH)
        start = time.perf_counter()
        page.get_by_label("Choose files").last.set_input_files({"name": "class.zip", "mimeType": "", "buffer": export})
        page.get_by_text(f"Hand-ins: {count}").wait_for(timeout=900_000)
        taken = 1000 * (time.perf_counter() - start)
        page.wait_for_timeout(100)
        return taken, float(page.evaluate("window.silence"))
