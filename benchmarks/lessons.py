"""The lessons: an edit's round trip against the playground's, the repeated experiment, and the exact search."""

import random
from functools import partial
from math import log

import numpy as np

from benchmarks.browsing import edit_round_trip
from benchmarks.timing import compare, medians
from lab.playground.experiment import Experiment
from lab.state.points import Points
from lab.state.scene import Scene
from scripts.course_files import COURSE_FILES
from scripts.driving import chromium, serving
from simulator import datasets, fewest_mistakes

PARTS = [
    ("lines", "Your own line"),
    ("distance", "Two distances"),
    ("update", "Triangle"),
    ("update", "Dual form"),
    ("convergence", "The proof"),
    ("convergence", "A narrowing gap"),
    ("pocket", "Keep the best"),
    ("compare", "Side by side"),
]


def main() -> None:
    shuffled_runs()
    small, large = medians(*(partial(fewest_mistakes, d.X, d.y) for d in map(datasets.overlapping_clouds, (500, 2000))))
    compare("fewest_mistakes, 2,000 points / 500", large, small, most=round(16 * log(2000) / log(500), 1))
    with chromium() as browser, serving() as server:
        playground = edit_round_trip(browser, server.url, "Wide gap")
        for address, part in PARTS:
            trip = edit_round_trip(browser, server.url + address, "Wide gap", part)
            compare(f"an edit in {address}, “{part}” / the playground", trip, playground, most=1.5)


def shuffled_runs() -> None:
    if not (file := COURSE_FILES / "data" / "hw1_15_train.dat").exists():
        return print("  skipped the 2,000 shuffled runs: the course files are absent")
    table = np.loadtxt(file)
    scene = Scene(Points(table[:, :-1], table[:, -1]))
    ours, bare = medians(lambda: Experiment(scene, 2000).advance(np.inf), lambda: bare_loop(table.tolist()), repeats=3)
    return compare("2,000 shuffled runs / a bare Python loop", ours, bare, most=1)


def bare_loop(rows: list[list[float]]) -> None:
    for seed in range(2000):
        random.Random(seed).shuffle(rows)
        w1 = w2 = w3 = w4 = b = 0.0
        clean = False
        while not clean:
            clean = True
            for x1, x2, x3, x4, y in rows:
                if y * (w1 * x1 + w2 * x2 + w3 * x3 + w4 * x4 + b) <= 0:
                    w1, w2, w3, w4, b, clean = w1 + y * x1, w2 + y * x2, w3 + y * x3, w4 + y * x4, b + y, False
