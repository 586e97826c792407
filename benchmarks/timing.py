"""Timing against a peer in the same run."""

import time
from collections.abc import Callable
from statistics import median


def medians(*jobs: Callable[[], object], repeats: int = 9) -> list[float]:
    """Each job's median time in milliseconds. They take turns, so that a slow spell hits them alike."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(repeats + 1):
        for job, taken in zip(jobs, times, strict=True):
            start = time.perf_counter()
            job()
            taken.append(1000 * (time.perf_counter() - start))
    return [median(taken[1:]) for taken in times]


def compare(what: str, ours: float, peer: float, most: float, unit: str = "ms") -> None:
    """Report a cost as a ratio to its peer's, and whether that is within the goal."""
    report(what, f"{ours:.4g} {unit} against {peer:.4g}: ratio {ours / peer:.3g}, goal ≤ {most:g}", ours <= most * peer)


def report(what: str, result: str, met: bool) -> None:
    print(f"  {'met   ' if met else 'MISSED'} {what}: {result}", flush=True)
