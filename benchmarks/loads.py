"""The heaviest things that a class can do, each on a new server on loopback, while five others go on editing.

`python -m benchmarks.loads` runs only the loads of Check my PLA.
"""

import io
import json
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from benchmarks.memory import MOST_MEGABYTES, megabytes
from benchmarks.outputs import OUTPUTS, Output
from benchmarks.timing import report
from benchmarks.visitors import Student, Visitor, run_concurrently
from lab.resources.cache import UNUSED_SECONDS
from scripts.course_files import COURSE_FILES
from scripts.driving import Server, serving
from simulator import datasets, pla

SONAR = COURSE_FILES / "data" / "sonar.csv"
FREE_PLAY = "99"  # past the last card of any part
Load = Callable[[Visitor], object]


def main() -> None:
    measure_all([*loads(), *trace_loads()])


def measure_all(chosen: list[tuple[str, int, Load]]) -> None:
    for name, count, load in chosen:
        with serving() as server:
            measure(server, name, count, load)
            if count == 10 and "50,000" in name:
                time.sleep(UNUSED_SECONDS + 20)
                left = megabytes(server.pid, "VmRSS")
                report("the same server, idle", f"{left:.0f} MB", left < MOST_MEGABYTES / 2)


def loads() -> list[tuple[str, int, Load]]:
    on_sonar: list[tuple[str, int, Load]] = [
        ("on sonar.csv with a budget of 10,000", 30, partial(sonar, pocket=False)),
        ("on it, who then press Pocket", 60, partial(sonar, pocket=True)),
        ("takes its step table at 80,000 updates as CSV", 1, step_table),
    ]
    if not SONAR.exists():
        print("  skipped the loads on sonar.csv: the course files are absent")
    return [
        *(on_sonar if SONAR.exists() else []),
        ("each open their own 50,000 × 40", 4, large_file),
        ("each open their own 50,000 × 40", 10, large_file),
        ("on 2,000 × 1,000 presses Max-margin and Pocket in turn, seven times", 1, alternate_learners),
        ("open Kernels on 1,000 points", 10, kernels),
        ("opens the proof on 50,000 × 40", 1, proof),
        ("runs pocket for 100,000 updates on 10,000 × 2", 1, long_run),
        ("saves an offline page of 39,000 updates, and a scene of 50,000 × 40", 1, large_exports),
    ]


def trace_loads() -> list[tuple[str, int, Load]]:
    return [
        ("each check a trace of 100,000 rows on 500 points", 3, long_trace),
        *((name, 1, partial(check_output, make=make)) for name, make in OUTPUTS.items()),
    ]


def measure(server: Server, name: str, count: int, load: Load) -> None:
    visitors = [Visitor(server, number) for number in range(count)]
    students, over = [Student(server, number) for number in range(5)], threading.Event()

    def slowest_edit(student: Student) -> float:
        slowest = student.edit()
        while not over.wait(student.stream.random_sample()):
            slowest = max(slowest, student.edit())
        return slowest

    with ThreadPoolExecutor(1) as thread:
        others, start = thread.submit(run_concurrently, slowest_edit, students), time.monotonic()
        try:
            run_concurrently(load, visitors)
        finally:
            over.set()
    seconds, slowest, peak = time.monotonic() - start, max(others.result()), megabytes(server.pid)
    result = f"peak {peak:.0f} MB; it took {seconds:.1f} s; the others' slowest edit {slowest:.0f} ms"
    report(f"{count} {name}", result, peak < MOST_MEGABYTES and slowest < 1000)


def table(rows: int, features: int, seed: int) -> bytes:
    """Random labels, so that every learner does all that it may."""
    stream, file = np.random.RandomState(seed), io.BytesIO()
    cells = np.column_stack([stream.normal(size=(rows, features)), stream.choice([-1, 1], rows)])
    np.savetxt(file, cells, ["%.5f"] * features + ["%d"], ",")
    return file.getvalue()


def wait_for_show(visitor: Visitor, points: int) -> None:
    visitor.watch()
    if problem := visitor.notice or visitor.answer["show"]["prompt"] or visitor.answer["trainedOn"] != points:
        raise RuntimeError(f"the load was refused: {problem}")


def sonar(visitor: Visitor, pocket: bool) -> None:
    time.sleep(0.05 * visitor.number)  # A class starts within three seconds.
    # With a seed of their own, no two share a run in the cache.
    wait_for_show(visitor.open(SONAR.read_bytes()).set(budget=10_000, seed=visitor.number), 208)
    if pocket:
        wait_for_show(visitor.set(algorithm="pocket"), 208)


def step_table(visitor: Visitor) -> None:
    pieces = visitor.open(SONAR.read_bytes()).set(budget=80_000).export("csv")
    print(f"    {sum(map(len, pieces)) / 2**20:.0f} MB, in pieces of up to {max(map(len, pieces)) / 2**20:.1f} MB")


def large_file(visitor: Visitor) -> None:
    wait_for_show(visitor.open(table(50_000, 40, visitor.number)), 50_000)


def alternate_learners(visitor: Visitor) -> None:
    visitor.open(table(2000, 1000, 0))
    for algorithm in ["max-margin", "pocket"] * 7:
        wait_for_show(visitor.set(algorithm=algorithm), 2000)


def kernels(visitor: Visitor) -> None:
    wait_for_show(
        visitor.go("curves", part="kernels", card=FREE_PLAY).data("Moons", size=1000, seed=visitor.number), 1000
    )


def proof(visitor: Visitor) -> None:
    large_file(visitor)
    copy = {"kind": "copy", "from": visitor.subject}
    wait_for_show(visitor.go("convergence", card=FREE_PLAY).do(copy), 50_000)
    start = time.monotonic()
    visitor.do()
    print(f"    the next request takes {time.monotonic() - start:.2f} s")


def long_run(visitor: Visitor) -> None:
    wait_for_show(visitor.open(table(10_000, 2, 0)).set(budget=100_000, algorithm="pocket"), 10_000)


def large_exports(visitor: Visitor) -> None:
    visitor.data("Overlapping clouds").set(budget=39_000).export("html")
    visitor.set(budget=1000).open(table(50_000, 40, 0)).export("scene")


def long_trace(visitor: Visitor) -> None:
    data, file = datasets.overlapping_clouds(500), io.BytesIO()
    np.savetxt(file, pla(data.X, data.y, "shuffled", budget=100_000, seed=visitor.number).lines, "%.4f")
    visitor.go("check").data("Overlapping clouds", size=500)
    visitor.set(budget=100_000, trace_file=visitor.upload(file.getvalue()))
    if visitor.answer["show"]["ending"] != "ok":
        raise RuntimeError("a right trace was not found right")


def check_output(visitor: Visitor, make: Callable[[], Output]) -> None:
    output = make()
    visitor.go("check")
    if output.points:
        visitor.open(output.points)
    visitor.set(**output.settings, trace_file=visitor.upload(output.text))
    if output.verdict not in (verdict := json.dumps(visitor.answer["show"])):
        raise RuntimeError(f"expected “{output.verdict}” in {verdict[:2000]}")


if __name__ == "__main__":
    measure_all(trace_loads())
