"""Programs' outputs for the loads: three that are past the limits on a trace, and the largest allowed of each shape."""

import io
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from lab import limits
from simulator import pla
from simulator.arrays import Floats

RIGHT, WRONG, TOO_LARGE = "Your trace is right", "is the first that is not legal", "A trace is limited to"


class Output(NamedTuple):
    text: bytes
    verdict: str  # words that the page must show
    points: bytes = b""  # by default the page's own
    settings: dict[str, int] = {}  # noqa: RUF012


def table_bytes(table: Floats, form: str | list[str], between: str = " ") -> bytes:
    np.savetxt(file := io.BytesIO(), table, form, between)
    return file.getvalue()


def run_of(rows: int, features: int, updates: int, order: str = "cyclic") -> tuple[bytes, Floats]:
    """Points with random labels, so that PLA spends its budget, and its lines on them."""
    stream = np.random.RandomState(0)
    X, y = stream.normal(size=(rows, features)).round(2), stream.choice([-1, 1], rows)
    points = table_bytes(np.column_stack([X, y]), ["%.2f"] * features + ["%d"], ",")
    return points, pla(X, y, order, budget=updates, effort=0).lines[1:]


def bare(rows: int, features: int, updates: int, form: str, verdict: str = RIGHT) -> Output:
    points, lines = run_of(rows, features, updates, "random")
    if verdict == WRONG:  # The last row is the dearest place for a slip: every other reading is tried up to there.
        lines[-1, -1] = lines[-2, -1]
    return Output(table_bytes(lines, form), verdict, points, {"budget": updates})


def worded_trace(form: str, updates: int, between: str = "\n", copies: int = 1) -> Output:
    points, lines = run_of(500, 2, updates)
    rows = (form.format(*line) for line in lines.tolist() for _copy in range(copies))
    text = between.join(rows) if between == "\n" else f"[{between.join(rows)}]"
    return Output(text.encode(), RIGHT, points, {"budget": updates})


def passes_trace() -> Output:
    stream = np.random.RandomState(0)
    X, y = stream.normal(size=(500, 2)).round(2), stream.choice([-1, 1], 500)
    points = table_bytes(np.column_stack([X, y]), "%g", ",")
    return Output(table_bytes(pla(X, y, "shuffled", passes=380).lines, "%.2f"), RIGHT, points, {"passes": 380})


def largest_trace(line: str, verdict: str) -> Output:
    """As many such lines as the size allows."""
    return Output(line.encode() * (limits.TRACE_BYTES // len(line.encode())), verdict)


OUTPUTS: dict[str, Callable[[], Output]] = {
    "is refused 100,000 updates on 50 features": lambda: bare(200, 50, 100_000, "%.0f", TOO_LARGE),
    "is refused a table of 19 MB as the trace": lambda: Output((b"0.12345," * 49 + b"1\n") * 50_000, TOO_LARGE),
    "is refused 20 MB on one line": lambda: Output(b"1 " * (limits.FILE_BYTES // 2), TOO_LARGE),
    "checks 1 million numbers on 9 features": lambda: bare(500, 9, 100_000, "%.6f"),
    "checks them with a slip in the last row": lambda: bare(500, 9, 100_000, "%.6f", WRONG),
    "checks 1 million numbers on 2,000 × 1,000, with a slip": lambda: bare(2000, 1000, 999, "%.6f", WRONG),
    "checks 1,000 updates on 50,000 × 40, with a slip": lambda: bare(50_000, 40, 1000, "%.2f", WRONG),
    "checks 200,000 rows with words": lambda: worded_trace(
        "now the w = [{:.2f}, {:.2f}] and b = {:.6f}", 100_000, copies=2
    ),
    "checks 1 million lines of MATLAB": lambda: worded_trace("w =\n\n{:.4f}\n{:.4f}\n\nb =\n\n{:.0f}\n\n", 100_000),
    "checks a list of 1 million characters on one line": lambda: worded_trace("[{:.2f},{:.2f},{:.0f}]", 65_000, ","),
    "checks 380 shuffled passes over 500 points": passes_trace,
    "is told that 10 MB of words hold no trace": lambda: largest_trace("感知机" * 100_000 + "😀\n", "has no w and b"),
}
