"""A live class on loopback: a teacher in Chromium, and a hundred phones that speak Streamlit's protocol."""

import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from threading import Event

import numpy as np
from playwright.sync_api import expect

from benchmarks.browsing import NEW_PICTURE, round_trip, visit
from benchmarks.memory import MOST_MEGABYTES, megabytes
from benchmarks.timing import compare, report
from benchmarks.visitors import Visitor
from lab.lectures.ready import ready_made
from scripts.driving import Lab, Server, chromium, serving

STUDENTS, THINKING_SECONDS, LONGEST_SECONDS = 100, 8, 120
POLL_SECONDS, EAGER_SECONDS, TYPING_SECONDS = 1.7, 1, 0.2  # as in a student's page
# The count comes onto the slide only once the class is asked.
WATCH = """(slide) => { window.counts = []; new MutationObserver(() => {
  const count = slide.querySelector("[data-testid=count]");
  if (count) counts.push([Date.now() / 1000, Number(count.textContent.match(/\\d+/)[0])]);
}).observe(slide, { childList: true, characterData: true, subtree: true }); }"""


class Phone(Visitor):
    def __init__(self, server: Server, number: int) -> None:
        super().__init__(server, number)
        self.asked = self.answered = self.told = np.inf

    def follow(self, name: str, over: Event) -> None:
        """Poll until it is over, and draw a line a few seconds after the question comes."""
        request: dict[str, object] = {"class": name, "student": str(self.number)}
        pause, deadline = self.stream.uniform(0, POLL_SECONDS), time.time() + LONGEST_SECONDS
        while not over.wait(pause) and time.time() < deadline:
            if time.time() >= self.answered and "vote" not in request:
                numbers = self.stream.uniform(size=4).round(3).tolist()
                request["vote"] = {"round": request["round"], "at": round(1000 * time.time()), "numbers": numbers}
            heard = self.ask("follow", **request)
            if heard.get("fate") == "counted":
                request["vote"], self.told = None, time.time()
            if "round" in heard and "round" not in request:
                request |= {"round": heard["round"], "version": heard["version"]}
                self.asked = time.time()
                self.answered = self.asked + self.stream.uniform(1, THINKING_SECONDS)
            due = np.inf if "vote" in request else self.answered + TYPING_SECONDS - time.time()
            pause = max(0, min(EAGER_SECONDS if request.get("vote") else POLL_SECONDS, due))


def main() -> None:
    with chromium() as browser, serving() as server, ThreadPoolExecutor(STUDENTS) as threads:
        lab, over = Lab(visit(browser, f"{server.url}lecture?card=2")), Event()
        expect(lab.frame.get_by_test_id("fetched")).to_contain_text("Ready", timeout=60_000)
        lab.start_worker()
        alone, phones = next_card(lab), [Phone(server, number) for number in range(STUDENTS)]
        lab.press("Start a class")
        joining = lab.frame.get_by_test_id("joining")
        expect(joining).to_contain_text("Phones in the class")
        expect(joining.locator("img")).to_be_visible()
        name = (joining.get_attribute("data-link") or "").partition("join=")[2]
        following = [threads.submit(phone.follow, name, over) for phone in phones]
        try:
            expect(joining).to_contain_text(f"class: {STUDENTS}")
            lab.page.keyboard.press("Escape")
            compare(f"the next card with {STUDENTS} phones / with none", next_card(lab), alone, most=2)
            question(lab, phones)
        finally:
            over.set()
        for each in following:
            each.result()
        peak = megabytes(server.pid)
        report("the server's peak", f"{peak:.0f} MB (goal {MOST_MEGABYTES})", peak < MOST_MEGABYTES)


def next_card(lab: Lab) -> float:
    lab.frame.locator(".outline li button").nth(1).click()
    return median(round_trip(lab.page, lambda _: lab.press("Next"), 1, NEW_PICTURE) for _ in range(15))


def question(lab: Lab, phones: list[Phone]) -> None:
    place = [card.get("question") for card in ready_made()["cards"]].index("line")
    lab.frame.locator(".outline li button").nth(place).click()
    count = lab.frame.get_by_test_id("count")
    lab.wait_for_card(place + 1)
    lab.card.evaluate(WATCH)
    start = time.time()
    lab.press("Ask the class")
    expect(count).to_contain_text(f"Answered: {STUDENTS} of", timeout=40_000)
    lab.page.wait_for_timeout(2000 * POLL_SECONDS)  # Each phone hears meanwhile that it is counted.
    times, counts = np.array(lab.page.evaluate("counts")).T
    reach = np.percentile([phone.asked - start for phone in phones], 95)
    report("a new question reaches 95% of the phones", f"{reach:.2f} s (goal 3)", reach <= 3)
    delays = times[np.searchsorted(counts, np.arange(STUDENTS) + 1)] - np.sort([phone.answered for phone in phones])
    report(
        "an answer is counted",
        f"median {np.median(delays):.2f} s, at most {delays.max():.2f} (goal 2)",
        delays.max() <= 2,
    )
    waits = np.array([phone.told - phone.answered for phone in phones])
    report(
        "a phone says that it is counted",
        f"median {np.median(waits):.2f} s, at most {waits.max():.2f} (goal 3)",
        waits.max() <= 3,
    )
    report("answers counted", f"{counts[-1]:.0f} of {STUDENTS}", counts[-1] == counts.max() == STUDENTS)
