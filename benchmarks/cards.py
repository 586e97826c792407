"""Cards and weight space: the next card and a drag, against an edit in the playground; and playback."""

from statistics import median, quantiles

from playwright.sync_api import Browser

from benchmarks.browsing import NEW_PICTURE, edit_round_trip, frame_rate, round_trip, visit
from benchmarks.timing import compare, report
from lab.activities.pages import Page
from lab.catalogue import LESSONS
from lab.files.scenes import SavedScene, to_code
from lab.state import presets
from scripts.driving import Lab, chromium, serving
from simulator import datasets

READING_MS = 500  # more on each card, in which the next is fetched


def main() -> None:
    with chromium() as browser, serving() as server:
        for lesson in LESSONS:
            edit, times = edit_round_trip(browser, server.url, "Wide gap"), card_times(browser, server.url, lesson)
            compare(f"the next card of “{lesson.name}” / an edit", median(times.values()), edit, most=1.5)
            slowest, high = max(times, key=times.__getitem__), quantiles(times.values(), n=10)[-1]
            print(f"    nine in ten: under {high / edit:.1f} edits; slowest, {slowest}, {times[slowest] / edit:.1f}")
        edit = edit_round_trip(browser, server.url, "Wide gap")
        for space in ("plane", "weights"):
            compare(f"a drag in the {space} / an edit", drag(browser, server.url, space), edit, most=1.5)
        playback(browser, server.url)


def card_times(browser: Browser, url: str, lesson: Page) -> dict[str, float]:
    """The time to reach each card but the first, in a tab that has seen none."""
    names = [f"{part.name} {number + 1}" for part in lesson.parts for number in range(len(part.cards) + 1)]
    with visit(browser, url + lesson.name) as page:
        (lab := Lab(page)).start_worker()
        box = lab.button("Next").bounding_box()
        assert box
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        times = {}
        for name in names[1:]:
            page.wait_for_timeout(READING_MS)
            times[name] = round_trip(page, lambda _: page.mouse.click(*spot), 1, NEW_PICTURE)
        return times


def drag(browser: Browser, url: str, space: str) -> float:
    """From a move of the pointer to the frame in which both pictures have followed it, over the slope of the loss."""
    with visit(browser, f"{url}update?part=weights&card=5") as page:
        (lab := Lab(page)).start_worker()
        spots = [lab.pixel(5 - step / 3, -3 + step / 4, space) for step in range(26)]
        page.mouse.move(*spots[0])
        page.mouse.down()
        until = NEW_PICTURE.replace("pointerdown", "pointermove")
        return round_trip(page, lambda index: page.mouse.move(*spots[index + 1]), until=until)


def playback(browser: Browser, url: str) -> None:
    points = presets.generate(datasets.overlapping_clouds, size=50)
    code = to_code(SavedScene(settings={"weight_space": True, "through_origin": True}, points=points))
    with visit(browser, f"{url}?s={code}") as page:
        (lab := Lab(page)).start_worker()
        rate = median(frame_rate(lab) for _ in range(3))
        report("playback with weight space at 50 points", f"{rate:.1f} frames a second (goal 55)", rate >= 55)
