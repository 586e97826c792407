"""Bursts of Back and Forward, compared with a model of the browser's history."""

import random
import time
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from lab.catalogue import LESSONS, PAGES
from scripts.driving import Lab, framed
from tests.sweeps import sampled

PARTS = {page.name: [part.name for part in page.parts] for page in PAGES.values()}
COURSE = [lesson.name for lesson in LESSONS]
GAPS_MS = (0, 0, 10, 35, 35, 80, 200)

# Streamlit's Cloud builds the address that people see from these messages.
LISTEN = """
window.outer = { page: "", query: location.search };
addEventListener("message", ({ data }) => {
  if (data.type === "SET_CURRENT_PAGE_NAME") outer.page = data.currentPageName;
  if (data.type === "SET_QUERY_PARAM") outer.query = data.queryParams;
});
window.runs = 0;
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (bytes) { runs++; send.call(this, bytes); };
"""
# It runs in the page, since a press through Playwright takes longer than the gaps.
BURST = """async (steps) => {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const click = async (find) => {
    while (!find()) await pause(5);
    find().click();
  };
  const entry = () => new Promise((resolve) =>
    navigation.addEventListener("currententrychange", (event) => event.navigationType === "push" && resolve()));
  const press = (find) => Promise.all([entry(), click(find)]);
  const does = {
    go: (by) => navigation.traverseTo(navigation.entries()[navigation.currentEntry.index + by].key).committed,
    part: (place) => press(() => document.querySelectorAll(".board .toolbar [aria-pressed]")[place]),
    next: () => press(() => document.querySelector(".board .navigation .next")),
    logo: () => click(() => document.querySelector("[data-testid=stLogoLink]")),
    language: () => click(() => document.querySelector(".board-languages button")),
    menu: async (page) => {
      const link = () => document.querySelector(`a[href$="/${page}"][data-testid^=stTopNav]`);
      const heading = () => document.querySelectorAll("[data-testid=stTopNavSection]")[page === "practice" ? 0 : 1];
      // A change of language draws the menu anew, which shuts it.
      for (; !link(); await pause(20)) heading()?.click();
      link().click();
    },
    lesson: (page) => press(() => document.querySelector(`[data-testid=lesson][href*="/${page}?"]`)),
  };
  for (const [kind, value, gap] of steps) {
    await Promise.race([does[kind](value), pause(20_000).then(() => Promise.reject(Error(`Stuck at ${kind}`)))]);
    await pause(gap);
  }
}"""
STATE = """() => ({
  entries: navigation.entries().map(({ url }) => url),
  index: navigation.currentEntry.index,
  board: document.querySelector("[data-testid=board][aria-busy=false]")?.dataset.part,
  streamlit: document.querySelector("[data-test-script-state=notRunning]") && top.outer.page,
  query: top.outer.query === location.search,
})"""


def place(url):
    """An address that names no part leads to the first."""
    parts = urlsplit(url)
    page = parts.path.rpartition("/")[2]
    return page, parse_qs(parts.query).get("part", PARTS[page])[0]


class Visitor:
    """Plans presses, and keeps the history that they should leave."""

    def __init__(self, lab, seed=0):
        self.lab, self.random, self.steps = lab, random.Random(seed), []
        self.entries, self.index = [place(lab.frame.url)], 0

    @property
    def here(self):
        return self.entries[self.index]

    def plan(self, kind, value=None, entry=None, gap=None):
        self.steps.append([kind, value, self.random.choice(GAPS_MS) if gap is None else gap])
        return self.add(entry) if entry else self

    def add(self, entry):
        if entry != self.here:
            self.index += 1
            self.entries[self.index :] = [entry]
        return self

    def go(self, by, gap=None):
        self.index += by
        return self.plan("go", by, gap=gap)

    def menu(self, page):
        return self.plan("menu", page, None if page == self.here[0] else (page, PARTS[page][0]))

    def part(self, name):
        return self.plan("part", PARTS[self.here[0]].index(name), (self.here[0], name))

    def other_part(self):
        return self.part(self.random.choice([name for name in PARTS[self.here[0]] if name != self.here[1]]))

    def next_lesson(self):
        """Next, on a lesson's last card and then on its ending."""
        page = self.here[0]
        if self.here[1] != PARTS[page][-1]:
            self.part(PARTS[page][-1]).check()
        self.lab.free_play()
        self.plan("next", entry=("course", page)).check()
        following = COURSE[COURSE.index(page) + 1]
        return self.plan("next", entry=(following, PARTS[following][0]))

    def wander(self, presses):
        for _ in range(presses):
            self.go(
                self.random.choice([by for by in (-1, -1, 1, 1, -2, 2) if 0 <= self.index + by < len(self.entries)])
            )
        return self

    def mix(self):
        """One burst of everything. The board's own buttons come first, while it is known what they lead to."""
        if self.random.random() < 0.3 and self.here[0] in COURSE[:-1]:
            self.next_lesson()
        elif self.here[0] != "course":
            self.other_part()
        for _ in range(3):
            self.wander(self.random.randint(1, 3))
            if self.random.random() < 0.4:
                self.menu(self.random.choice(["course", "practice", "compare"]))
            if self.random.random() < 0.25:
                self.plan("language")
        return self

    def press(self):
        self.lab.frame.evaluate(BURST, self.steps)
        self.steps = []
        return self

    def check(self):
        """Press, and wait until the history, the board, Streamlit and the outer address all agree with the model."""
        steps, (page, part) = self.steps, self.here
        self.press()
        wanted = {"entries": self.entries, "index": self.index, "board": part, "streamlit": page, "query": True}
        deadline = time.monotonic() + 20
        while (found := self.state()) != wanted and time.monotonic() < deadline:
            self.lab.page.wait_for_timeout(20)
        assert found == wanted, steps
        return self

    def state(self):
        state = self.lab.frame.evaluate(STATE)
        return state | {"entries": [place(url) for url in state["entries"]]}

    def tour(self, *pages):
        """Open lessons that have not been seen yet."""
        for page in pages:
            self.menu("course").plan("lesson", page, (page, PARTS[page][0])).check()
        return self


@pytest.fixture
def page(new_page):
    page = new_page()
    page.add_init_script(LISTEN)
    return page


@pytest.fixture
def visitor(page, network):
    page.goto(network.url + "lines")
    return Visitor(Lab(page)).check()


def test_quick_backs_leave_the_way_forward_though_every_page_comes_late(visitor, network):
    visitor.tour("distance", "update", "convergence")
    network.delay = 0.1
    visitor.go(-1, 35).go(-1, 35).go(-1, 35).check()
    visitor.go(1, 200).go(1, 200).go(-1, 200).go(1, 200).go(1, 200).check()
    expect(visitor.lab.page).to_have_title("Why does it stop? · Perceptron Lab")


def test_bursts_of_every_kind_of_press_over_a_slow_network(visitor, network):
    visitor.tour("update", "margin")
    network.delay = 0.04
    for _ in range(4):
        visitor.mix().check()


@pytest.mark.sweeps
def test_bursts_in_the_clouds_frame_on_a_slow_machine(page, server):
    visitor = Visitor(framed(page, server, "pocket"), seed=1).tour("curves")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 2})
    for _ in range(2):
        visitor.mix().check()


@pytest.mark.sweeps
def test_back_outruns_a_press_whose_answer_is_late_and_a_server_that_restarts(visitor, network):
    visitor.tour("update").part("book").check()
    network.flowing.clear()
    visitor.lab.tool("Batch").click()
    visitor.go(-1).press()
    network.mend()
    visitor.check()

    # The part that is still on show is chosen again. It is another than the address's, so it gets an entry.
    network.flowing.clear()
    visitor.go(1).press().lab.tool("Triangle").click()
    network.mend()
    visitor.add(("update", "triangle")).check().go(-2).check()

    network.go_offline()
    visitor.go(-1).go(2).go(-2).press()
    network.restart()
    network.mend()
    visitor.check().go(3).check()


def test_a_change_of_page_runs_the_script_once_or_twice_where_there_is_work(page, server):
    def runs(visitor):
        before = page.evaluate("runs")
        visitor.check()
        return page.evaluate("runs") - before

    page.goto(server.url + "practice")  # Nothing is fetched ahead there.
    visitor = Visitor(Lab(page)).check()
    assert runs(visitor.part("why")) == 1
    assert runs(visitor.plan("logo", entry=("", ""))) == 1
    visitor.lab.click(4, 4.5)
    visitor.lab.wait(points=13)
    visitor.check()
    assert runs(visitor.go(-1)) <= 2
    assert runs(visitor.go(1)) == 2  # The answer that comes with a page knows nothing of the new point.


@pytest.mark.sweeps
def test_back_to_a_page_that_does_not_exist_shows_the_first_and_leaves_the_way_forward(page, server):
    page.goto(server.url + "nowhere")
    visitor = Visitor(Lab(page))
    visitor.entries, visitor.index = [("", "")] * 2, 1  # Streamlit adds the second before the board has loaded.
    visitor.go(-1).press()
    page.wait_for_url(server.url)
    visitor.check()


@pytest.mark.parametrize(("query", "embedded"), sampled([("embed=0&EMBED=True", True), ("embed=1", False)], 2))
def test_the_board_is_embedded_just_when_streamlit_is(open_lab, query, embedded):
    lab = open_lab(f"update?part=book&card=2&{query}")
    expect(lab.frame.get_by_test_id("stHeader")).to_be_visible(visible=not embedded)
    expect(lab.frame.locator(".board.embedded")).to_have_count(int(embedded))
    assert ("card=2" in lab.page.url) == embedded


@pytest.mark.sweeps
def test_a_phones_drawer_makes_an_entry_too(open_lab):
    lab = open_lab("lines", viewport={"width": 390, "height": 664})
    lab.frame.get_by_test_id("stExpandSidebarButton").click()
    lab.frame.get_by_role("link", name="Practice").click()
    lab.wait(part="exercises")
    lab.page.go_back()
    lab.wait(part="beans")
