"""The simulator against scikit-learn."""

from functools import partial
from statistics import median

from sklearn.linear_model import Perceptron
from sklearn.svm import SVC

from benchmarks.timing import compare, medians
from simulator import datasets, max_margin, pla


def main() -> None:
    perceptron_update()
    hard_margin(1_000, most=1)
    hard_margin(10_000, most=0.2)


def perceptron_update() -> None:
    data = datasets.overlapping_clouds(500)
    picked = pla(data.X, data.y).picked

    def peer() -> None:
        model = Perceptron()
        for row in picked:
            model.partial_fit(data.X[[row]], data.y[[row]], classes=[-1, 1])

    ours, theirs = medians(lambda: pla(data.X, data.y), peer, repeats=5)
    compare("1,000 recorded PLA updates on 500 points / partial_fit", ours, theirs, most=0.05)


def hard_margin(size: int, most: float) -> None:
    samples = [datasets.target_line(size, seed=seed) for seed in range(7)]
    peer = SVC(kernel="linear", C=1e10)
    times = [medians(partial(max_margin, s.X, s.y), partial(peer.fit, s.X, s.y), repeats=3) for s in samples]
    ours, theirs = map(median, zip(*times, strict=True))
    compare(f"max_margin on {size:,} points / SVC", ours, theirs, most)
