"""What the benchmarks of the board share: opening it on a data set, and timing it from inside the page."""

from collections.abc import Callable
from itertools import product
from statistics import median

import numpy as np
from playwright.sync_api import Browser, Page

from lab.state.presets import SEEDED
from scripts.driving import ROOT, SAVE_DATA, STREAMLIT, Lab
from simulator import soft_margin

# The time from the next press to the end of the frame that first shows a change: in `WATCHED`, once `IS_NEW`.
# A new ResizeObserver reports in the frame under way, if there is one, and otherwise in the next.
TRIP = """(board) => { window.trip = new Promise((resolve) => {
  addEventListener("pointerdown", ({ timeStamp }) => {
    const before = board.dataset.points;
    new MutationObserver(async (_, observer) => {
      if (!(IS_NEW)) return;
      observer.disconnect();
      while (board.querySelector(".stage .canvas:empty")) await new Promise(requestAnimationFrame);
      new ResizeObserver((_, frames) => {
        frames.disconnect();
        scheduler.postTask(() => resolve(performance.now() - timeStamp), { priority: "user-blocking" });
      }).observe(document.documentElement);
    }).observe(WATCHED);
  }, { once: true, capture: true });
}); }"""


def trip_until(watched: str, is_new: str = "true") -> str:
    return TRIP.replace("WATCHED", watched).replace("IS_NEW", is_new)


ROUND_TRIP = trip_until("board, { attributes: true }", "board.dataset.points !== before")
NEW_PICTURE = trip_until(
    'board.querySelector(".reading, [data-testid=card]"), { childList: true, characterData: true, subtree: true }'
)

# Frames in which the step on show changed, for each second of playing.
FRAME_RATE = """(board) => new Promise((resolve) => {
  const times = [];
  let step = board.dataset.step;
  new MutationObserver((_, observer) => {
    if (board.dataset.step === step) return;
    step = board.dataset.step;
    times.push(performance.now());
    if (times.at(-1) - times[0] < 4000 && step !== board.dataset.steps) return;
    observer.disconnect();
    resolve(1000 * (times.length - 1) / (times.at(-1) - times[0]));
  }).observe(board, { attributes: true });
})"""


def peer(name: str) -> tuple[str, ...]:
    """The command for one of `peers/`. Run from the project's folder, it has the app's Streamlit settings."""
    return (*STREAMLIT[:-1], str(ROOT / "benchmarks" / "peers" / f"{name}.py"))


def visit(browser: Browser, url: str, worker: bool = True) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    if not worker:
        page.add_init_script(SAVE_DATA)
    page.goto(url)
    return page


def sample(lab: Lab, data: str, size: int) -> None:
    if not lab.page.evaluate("navigator.connection.saveData"):
        lab.start_worker()
    with lab.menu("Data"):
        lab.choose(data)
        lab.slide("Number of points", size)
    lab.wait(points=size)
    lab.go_to_end()  # There, each edit brings a new line.
    lab.settle()


def round_trip(page: Page, click: Callable[[int], object], clicks: int = 25, until: str = ROUND_TRIP) -> float:
    times = []
    for index in range(clicks):
        page.wait_for_timeout(250 + index)  # A person's pace, and out of step with the frames.
        page.get_by_test_id("board").evaluate(until)
        click(index)
        times.append(float(page.evaluate("window.trip")))
    return median(times)


def free_red_spots(name: str, size: int) -> list[list[float]]:
    """Well on the red side, so that the run stays of the same kind. A click on a point would add none."""
    data, ticks = SEEDED[name](size=size), np.arange(-4.5, 4.6, 0.5)
    grid, run = np.array(list(product(ticks, ticks))), soft_margin(data.X, data.y, 100)
    is_free = np.linalg.norm(grid[:, None] - data.X, axis=2).min(axis=1) > 0.5
    scores = grid @ run.w + run.b
    return [grid[row].tolist() for row in np.argsort(scores) if is_free[row] and scores[row] > 1]


def edit_round_trip(
    browser: Browser, url: str, name: str, part: str = "", size: int = 100, worker: bool = True
) -> float:
    with visit(browser, url, worker) as page:
        lab = Lab(page)
        if part:
            lab.choose(part)
            lab.free_play()
        sample(lab, name, size)
        lab.press("Red")
        spots = [lab.pixel(x, y) for x, y in free_red_spots(name, size)]
        return round_trip(page, lambda index: page.mouse.click(*spots[index]))


def frame_rate(lab: Lab, speed: str = "100") -> float:
    lab.speed(speed)
    lab.press("Start", "Play")
    return float(lab.board.evaluate(FRAME_RATE))
