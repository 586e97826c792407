"""From Run to the picture of a student's PLA, once the sandbox is warm, against an edit in the same run."""

from playwright.sync_api import Browser

from benchmarks.browsing import edit_round_trip, round_trip, trip_until, visit
from benchmarks.timing import report
from lab.writing.state import Writing
from scripts.driving import Lab, chromium, serving

MOST_EDITS = 3
# The verdict and the picture come with one answer. While the code runs, the verdict has no `data-ok`.
JUDGED = trip_until(
    'board, { attributeFilter: ["data-ok"], subtree: true }', 'board.querySelector("[data-testid=verdict][data-ok]")'
)


def run_round_trip(browser: Browser, url: str, step: str) -> float:
    with visit(browser, f"{url}write?part={step}") as page:
        lab = Lab(page)
        lab.start_worker()
        lab.run_code(Writing().question_at(step).solution)

        def press(_index: int) -> None:
            lab.press("Run")
            page.evaluate("window.trip")
            if lab.button("Pause").count():  # An edit is timed on a board at rest too.
                lab.press("Pause")

        return round_trip(page, press, until=JUDGED)


def main() -> None:
    with serving() as server, chromium() as browser:
        edit = edit_round_trip(browser, server.url, "Wide gap")
        for step in ("predict", "loop", "pocket"):
            run = run_round_trip(browser, server.url, step)
            result = f"{run:.0f} ms against {edit:.0f} for an edit: ratio {run / edit:.1f}, goal ≤ {MOST_EDITS}"
            report(f"Run to picture, {step}", result, run <= MOST_EDITS * edit)


if __name__ == "__main__":
    main()
