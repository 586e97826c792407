"""An edit with each learner, against one with PLA on the same points."""

from benchmarks.browsing import free_red_spots, round_trip, sample, visit
from benchmarks.timing import compare
from lab.learners import IN_VIEW, LEARNERS
from scripts.driving import Lab, chromium, serving

POINTS, CLICKS = 100, 11


def main() -> None:
    with chromium() as browser, serving() as server:
        for data in ("Wide gap", "Overlapping clouds"):
            with visit(browser, server.url) as page:
                sample(lab := Lab(page), data, POINTS)
                times = {name: edit_with(lab, name, data) for name in LEARNERS}
            peer = times.pop("pla")
            for name, ours in times.items():
                compare(f"an edit with {name} on {data} / PLA", ours, peer, most=1.5)


def edit_with(lab: Lab, name: str, data: str) -> float:
    if name in IN_VIEW:
        lab.choose(LEARNERS[name].label)
    else:
        lab.board.get_by_role("button", name="More").first.click()
        lab.board.get_by_role("radio", name=LEARNERS[name].label).check()
        lab.page.keyboard.press("Escape")
    lab.go_to_end()
    lab.press("Red")
    spots = [lab.pixel(x, y) for x, y in free_red_spots(data, POINTS)]
    taken = round_trip(lab.page, lambda index: lab.page.mouse.click(*spots[index]), CLICKS)
    lab.press(*["Undo"] * CLICKS)
    lab.wait(points=POINTS)
    return taken
