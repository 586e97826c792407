"""Checking a long trace, against making it."""

from benchmarks.timing import compare, medians
from simulator import check_trace, datasets, pla

UPDATES = 100_000


def main() -> None:
    data = datasets.overlapping_clouds(500)
    lines = pla(data.X, data.y, budget=UPDATES).lines[1:]

    def check() -> bool:
        return check_trace(data.X, data.y, lines, budget=UPDATES).ok

    assert check()
    ours, theirs = medians(check, lambda: pla(data.X, data.y, budget=UPDATES), repeats=5)
    compare("check_trace on 100,000 rows and 500 points / pla", ours, theirs, most=2)
