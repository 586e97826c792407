"""Each feature in the browser's engine against the server's, in CPU time, on a small input and a large one.

`python -m benchmarks.engines WORD ...` runs only the features with one of these words in their names.
"""

import io
import random
import sys
import time
from collections.abc import Callable
from functools import partial

import openpyxl
from threadpoolctl import threadpool_limits

from benchmarks.loads import FREE_PLAY, table
from benchmarks.outputs import table_bytes
from benchmarks.timing import report
from scripts.engines import on_the_server, working
from scripts.tab import Json, PlainTab
from simulator import datasets, pla

MOST_RATIO, MOST_SECONDS_TO_CANCEL = 5, 1
Job = Callable[[], object]
Feature = Callable[[PlainTab], Job]  # It prepares a tab, and gives what is to be timed.


def main(*words: str) -> None:
    with working() as worker, threadpool_limits(1):
        server_seconds: list[float] = []

        def timed_server(request: Json, _asker: str) -> bytes:
            start, answer = time.thread_time(), on_the_server(request)
            server_seconds.append(time.thread_time() - start)
            return answer

        for name, feature in features().items():
            if words and not any(word in name for word in words):
                continue
            for send, seconds in ((timed_server, server_seconds), (worker.answer, worker.stretches)):
                job = feature(PlainTab(send).go(""))
                seconds.clear()
                job()
            ours, theirs, longest = sum(worker.stretches), sum(server_seconds), max(worker.stretches)
            result = f"{ours:.2f} s against {theirs:.2f}: ratio {ours / theirs:.1f}, goal ≤ {MOST_RATIO}"
            result += f"; Cancel within {longest:.2f} s; heap so far {worker.heap / 2**20:.0f} MB"
            report(name, result, ours <= MOST_RATIO * theirs and longest <= MOST_SECONDS_TO_CANCEL)


def features() -> dict[str, Feature]:
    """The small inputs come first, so each large one finds its modules imported."""
    return {
        "50 edits at 100 points": edits,
        "opening 500 × 4": partial(opening, 500, 4),
        "pocket, 1,000 updates on 500 × 2": partial(learner, 500, 2, algorithm="pocket"),
        "max-margin on 200 × 10": partial(learner, 200, 10, algorithm="max-margin"),
        "kernels on 100 points": partial(lesson, "curves", "kernels", "Moons", 100),
        "the network on 60 points": partial(lesson, "curves", "network", "Rings", 60),
        "naive Bayes on 200 texts": partial(texts, 200),
        "the exact search on 100 points": partial(lesson, "pocket", "best", "Overlapping clouds", 100),
        "a trace of 1,000 rows": partial(trace, 1000),
        "an experiment of 200 runs on 20 points": partial(experiment, 200, 20, 0),
        "exporting 1,000 steps as LaTeX": partial(export, "tex", 1000),
        "kernels on 1,000 points": partial(lesson, "curves", "kernels", "Moons", 1000),
        "the network on 1,000 points": partial(lesson, "curves", "network", "Rings", 1000),
        "naive Bayes on 20,000 texts": partial(texts, 20_000),
        **{
            f"{name} on the words of 4,000 texts": partial(words, 4000, name)
            for name in ("pla", "averaged", "voted", "mira", "logistic")
        },
        "the exact search on 2,000 points": partial(lesson, "pocket", "best", "Overlapping clouds", 2000),
        "a trace of 100,000 rows": partial(trace, 100_000),
        "an experiment of 2,000 runs on 200 points": partial(experiment, 2000, 200, 0),
        "an experiment of 500 fresh samples of 100": partial(experiment, 500, 20, 100),
        "exporting 30,000 steps as CSV": partial(export, "csv", 30_000),
        "exporting 30,000 steps as an offline page": partial(export, "html", 30_000),
        "pocket, 100,000 updates on 10,000 × 2": partial(learner, 10_000, 2, algorithm="pocket", budget=100_000),
        "opening a workbook of 10,000 × 10": workbook,
        "opening 50,000 × 40": partial(opening, 50_000, 40),
        "max-margin on 50,000 × 40": partial(learner, 50_000, 40, algorithm="max-margin"),
        "max-margin on 2,000 × 1,000": partial(learner, 2000, 1000, algorithm="max-margin"),
    }


def edits(tab: PlainTab) -> Job:
    tab.data("Wide gap", size=100)
    return lambda: [tab.do({"kind": "edit", "index": 0, "old": None, "new": [k / 10, 4, 1]}) for k in range(50)]


def opening(rows: int, features: int, tab: PlainTab) -> Job:
    return partial(watch, partial(tab.open, table(rows, features, 1)))


def workbook(tab: PlainTab) -> Job:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for line in table(10_000, 10, 3).splitlines():
        sheet.append([*map(float, line.split(b","))])
    book.save(file := io.BytesIO())
    return partial(watch, partial(tab.open, file.getvalue()))


def learner(rows: int, features: int, tab: PlainTab, **settings: object) -> Job:
    tab.set(budget=1).open(table(rows, features, 2))
    return partial(watch, partial(tab.set, **{"budget": 1000} | settings))


def lesson(page: str, part: str, name: str, size: int, tab: PlainTab) -> Job:
    tab.go(page, part=part, card=FREE_PLAY)
    return partial(watch, partial(tab.data, name, size=size, seed=5))


def messages(count: int) -> bytes:
    stream = random.Random(0)
    rows = [" ".join(f"w{int(stream.paretovariate(0.3))}" for _ in range(15)) for _ in range(count)]
    return "\n".join(f"{stream.choice(['spam', 'ham'])}\t{row}" for row in rows).encode()


def words(count: int, algorithm: str, tab: PlainTab) -> Job:
    tab.set(algorithm="least-squares").open(messages(count))
    return partial(watch, partial(tab.set, algorithm=algorithm))


def texts(count: int, tab: PlainTab) -> Job:
    file = tab.go("bayes", part="file", card=FREE_PLAY).upload(messages(count))
    return partial(watch, partial(tab.set, train=file))


def trace(rows: int, tab: PlainTab) -> Job:
    data = datasets.overlapping_clouds(500)
    file = tab.upload(table_bytes(pla(data.X, data.y, "shuffled", budget=rows).lines, "%.4f"))
    tab.go("check").data("Overlapping clouds", size=500)
    return partial(watch, partial(tab.set, budget=rows, trace_file=file))


def experiment(runs: int, size: int, fresh_size: int, tab: PlainTab) -> Job:
    tab.data("Thin gap", size=size).set(runs=runs, fresh_size=fresh_size)
    return partial(watch, partial(tab.go, "compare", part="experiment"))


def export(what: str, steps: int, tab: PlainTab) -> Job:
    return partial(tab.data("Overlapping clouds").set(budget=steps).export, what)


def watch(act: Callable[[], PlainTab]) -> None:
    """Until the picture is whole."""
    tab = act()
    while tab.answer["show"]["unfinished"]:
        tab.do()
    if problem := tab.notice or tab.answer["show"]["prompt"]:
        raise RuntimeError(f"the feature was refused: {problem}")


if __name__ == "__main__":
    main(*sys.argv[1:])
