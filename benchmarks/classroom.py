"""A whole class on one server, which this starts on loopback. Every loop is bounded, in count and in time."""

import time
from statistics import median

import numpy as np

from benchmarks.browsing import peer
from benchmarks.memory import MOST_MEGABYTES, megabytes
from benchmarks.timing import compare, report
from benchmarks.visitors import Student, run_concurrently
from scripts.driving import Server, serving

CLASS, PACE_SECONDS, EDITS, ROUNDS = 60, 3, 6, 3
RESTING_SECONDS = 5  # as in the board's client, in `web/src/engine/`


def main() -> None:
    for name, mixed, other, most in [
        ("all separable", False, "echo", 3),
        ("a third inseparable", True, "trainer", 1.5),
    ]:
        with serving() as app, serving(peer(other)) as floor:
            classes = [connect_students(server, mixed) for server in (app, floor)]
            # They take turns, so that a slow spell hits them alike.
            ours, theirs = np.concatenate([[lecture(students) for students in classes] for _ in range(ROUNDS)], axis=1)
            slow, usual = np.percentile([ours, theirs], 95, axis=1)
            compare(
                f"{len(ours)} edits, {name} (median {median(ours):.0f} ms): 95th percentile / {other}'s",
                slow,
                usual,
                most,
            )
    with serving() as app:
        endurance(app)


def connect_students(server: Server, mixed: bool) -> list[Student]:
    return [Student(server, number, hard=mixed and number % 3 == 0) for number in range(CLASS)]


def lecture(students: list[Student]) -> list[float]:
    """Each makes one edit in each period, at a random moment of it."""
    start = time.monotonic()

    def edit_at_pace(student: Student) -> list[float]:
        times: list[float] = []
        for period in range(EDITS):
            moment = start + PACE_SECONDS * (period + student.stream.random_sample())
            if times and moment > time.monotonic() + RESTING_SECONDS:
                time.sleep(RESTING_SECONDS)
                student.watch()
            time.sleep(max(0, moment - time.monotonic()))
            times.append(student.edit())
        return times

    return [taken for times in run_concurrently(edit_at_pace, students) for taken in times]


def endurance(server: Server) -> None:
    students, marks = connect_students(server, mixed=True), []
    for count in range(8000):
        students[count % CLASS].edit()
        if count % 1000 == 999:
            marks.append(megabytes(server.pid, "VmRSS"))
    result = f"{' → '.join(f'{mark:.0f}' for mark in marks)} MB; peak {megabytes(server.pid):.0f}"
    report(
        "memory at every 1,000 edits", result, marks[-1] < 1.1 * marks[-3] and megabytes(server.pid) < MOST_MEGABYTES
    )
