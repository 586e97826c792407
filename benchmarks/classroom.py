"""A whole class on one server, which this starts on loopback. Every loop is bounded, in count and in time."""

import asyncio
from collections.abc import Coroutine
from statistics import median
from typing import Any, TypeVar

import numpy as np

from benchmarks.browsing import peer
from benchmarks.memory import megabytes
from benchmarks.timing import compare, report
from benchmarks.visitors import Visitor
from lab.files.saved import Saved, to_code
from lab.state.box import Box
from lab.state.scene import Points, Scene
from lab.state.settings import Settings
from scripts.driving import Server, serving

T = TypeVar("T")
CLASS, PACE_SECONDS, ROUNDS = 60, 3, 8


def main() -> None:
    with serving(peer("echo")) as server:
        echo = bounded(lecture(server, mixed=False))
    with serving(peer("trainer")) as server:
        floor = bounded(lecture(server, mixed=True))
    least, slow_echo = np.percentile([floor, echo], 95, axis=1)
    compare("95th percentile of PLA alone, a third inseparable / echo's", least, slow_echo, most=3)
    with serving() as server:
        for name, mixed in [("all separable", False), ("a third inseparable", True)]:
            ours = bounded(lecture(server, mixed))
            report(
                f"60 visitors, {name}", f"{len(ours)} edits, median {median(ours):.0f} ms", len(ours) == CLASS * ROUNDS
            )
            compare("their 95th percentile / echo's", float(np.percentile(ours, 95)), slow_echo, most=3)
        bounded(endurance(server))
    for name, scene in largest_jobs().items():
        with serving() as server:
            longest, seconds = bounded(beside(server, to_code(Saved(scene, "en"))))
            result = (
                f"the slowest edit took {longest:.0f} ms; the job {seconds:.1f} s; peak {megabytes(server.pid):.0f} MB"
            )
            report(f"20 visitors beside {name}", result, longest < 1000 and megabytes(server.pid) < 600)


def bounded(job: Coroutine[Any, Any, T]) -> T:
    return asyncio.run(asyncio.wait_for(job, 300))


async def seated(server: Server, count: int, mixed: bool = True) -> list[Visitor]:
    return [await Visitor.arrive(server, number, hard=mixed and number % 3 == 0) for number in range(count)]


async def paced(visitor: Visitor, rounds: int) -> list[float]:
    """One edit in each period, at a random moment of it."""
    start, times = asyncio.get_running_loop().time(), []
    for place in range(rounds):
        due = start + PACE_SECONDS * (place + visitor.stream.random_sample())
        await asyncio.sleep(due - asyncio.get_running_loop().time())
        times.append(await visitor.edit())
    return times


async def lecture(server: Server, mixed: bool) -> list[float]:
    everyone = await asyncio.gather(*(paced(visitor, ROUNDS) for visitor in await seated(server, CLASS, mixed)))
    return [taken for times in everyone for taken in times]


async def endurance(server: Server) -> None:
    visitors, marks = await seated(server, CLASS), []
    for count in range(6000):
        await visitors[count % CLASS].edit()
        if count % 1000 == 999:
            marks.append(megabytes(server.pid, "VmRSS"))
    result = f"{' → '.join(f'{mark:.0f}' for mark in marks)} MB; peak {megabytes(server.pid):.0f}"
    report("memory at every 1,000 edits", result, marks[-1] < 1.1 * marks[0] and megabytes(server.pid) < 600)


def largest_jobs() -> dict[str, Scene]:
    stream = np.random.RandomState(0)

    def scene(rows: int, features: int, **settings: object) -> Scene:
        X, y = stream.randint(-99, 100, (rows, features)) / 10, stream.choice([-1.0, 1], rows)
        return Scene(Points(X, y, Box(-10, 10, -10, 10)), Settings().changed(**settings))

    return {
        "100,000 updates on 10,000 × 2": scene(10_000, 2, budget=100_000, algorithm="pocket"),
        "1,000 updates on 50,000 × 40": scene(50_000, 40, algorithm="pocket"),
        "max-margin on 2,000 × 1,000": scene(2_000, 1_000, algorithm="max-margin"),
    }


async def beside(server: Server, code: str) -> tuple[float, float]:
    """The others' slowest edit while one visitor opens a scene, and how long that took."""
    big, *others = await seated(server, 21)

    async def job() -> float:
        await asyncio.sleep(1)
        start = asyncio.get_running_loop().time()
        await big.ask({"restore": code})
        if big.answer["trainedOn"] < 2000:
            raise RuntimeError("the large scene was refused")
        return asyncio.get_running_loop().time() - start

    seconds, times = await asyncio.gather(job(), asyncio.gather(*(paced(visitor, 4) for visitor in others)))
    return max(map(max, times)), seconds
