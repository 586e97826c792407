"""The server's memory while it works on a large file, and while it refuses one."""

import base64
import io
import time
import tracemalloc
import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np
from playwright.sync_api import expect

from benchmarks.browsing import visit
from benchmarks.timing import report
from lab.files.scenes import from_code
from lab.limits import Refusal
from scripts.driving import Lab, chromium, serving

MOST_MEGABYTES = 550


def main() -> None:
    large_file()
    huge_links()


def megabytes(pid: int, field: str = "VmHWM") -> float:
    """A process's peak memory, or with "VmRSS" its present memory. Linux only."""
    line = next(line for line in Path(f"/proc/{pid}/status").read_text().splitlines() if line.startswith(field))
    return int(line.split()[1]) / 1024


def large_table() -> bytes:
    stream, file = np.random.RandomState(0), io.BytesIO()
    X = stream.normal(size=(20_000, 50))
    np.savetxt(file, np.column_stack([X, np.sign(X.sum(axis=1) + stream.normal(size=len(X)))]), "%.6g", ",")
    return file.getvalue()


def large_file() -> None:
    with serving() as server, chromium() as browser:
        lab = Lab(visit(browser, server.url, worker=False))
        lab.open("large.csv", large_table())
        lab.wait(points=20_000)
        for algorithm, words in [("Pocket", "pocket's answer"), ("Max-margin", "soft-margin line")]:
            lab.choose(algorithm)
            expect(lab.verdict).to_contain_text(words)
        lab.press("Start")
        lab.wait(step=0)
        peak = megabytes(server.pid)
        report(
            "the app on 20,000 × 50, all three algorithms",
            f"{peak:.0f} MB at its peak, goal < {MOST_MEGABYTES}",
            peak < MOST_MEGABYTES,
        )


def huge_links() -> None:
    for name, filling in [("1 GB of spaces", b" " * 2**30), ("4 million numbers", b"0.5," * 4_000_000)]:
        document = b'{"format":"perceptron-lab","version":1,"points":{"y":[1],"columns":[[' + filling + b"0]]}}"
        code = base64.urlsafe_b64encode(zlib.compress(document, 1)).decode()
        start = time.perf_counter()
        with suppress(Refusal):
            from_code(code)
        seconds = time.perf_counter() - start
        tracemalloc.start()
        with suppress(Refusal):
            from_code(code)
        peak = tracemalloc.get_traced_memory()[1] / 2**20
        tracemalloc.stop()
        report(f"refusing a link of {name}", f"{seconds:.2f} s and {peak:.0f} MB", seconds < 2 and peak < 300)
