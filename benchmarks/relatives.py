"""PLA's relatives against scikit-learn, on a small and a large input."""

from functools import partial
from itertools import product

import numpy as np
from sklearn.linear_model import LinearRegression, LogisticRegression, Perceptron

from benchmarks.timing import compare, medians
from simulator import averaged, kernel_perceptron, least_squares, logistic, mira, multiclass, voted
from simulator.arrays import Floats, Ints, random_stream

SIZES = [(100, 2), (2000, 30)]
PEERS_STEPS = 100  # Each of its calls costs the same, so it makes only this many.


def main() -> None:
    for rows, features in SIZES:
        stream, size = random_stream(rows), f"{rows:,} × {features}"
        X = stream.normal(size=(rows, features)).round(2)
        noisy = X[:, 0] + stream.normal(size=rows)
        y, classes = np.where(noisy > 0, 1, -1), np.digitize(noisy, [-0.6, 0.6])
        for learn in (averaged, voted, mira, kernel_perceptron, multiclass):
            labels = classes if learn is multiclass else y
            ours, theirs = medians(partial(learn, X, labels), partial(fit_one_by_one, X, labels), repeats=3)
            peer = theirs * learn(X, labels).updates / PEERS_STEPS
            compare(f"{learn.__name__} on {size} / a partial_fit for each update", ours, peer, most=0.05)
        ours, theirs = medians(partial(least_squares, X, y), partial(LinearRegression().fit, X, y), repeats=15)
        compare(f"least_squares on {size} / LinearRegression", ours, theirs, most=1)
        # By default scikit-learn stops at a gradient of 10⁻⁴. Ours go on to 10⁻⁸, and record each step.
        for method, tol in product(("newton", "gradient"), (1e-4, 1e-8)):
            model = LogisticRegression(C=np.inf, tol=tol)
            ours, theirs = medians(partial(logistic, X, y, method=method), partial(model.fit, X, y), repeats=15)
            compare(f"logistic by {method} on {size} / LogisticRegression(tol={tol:g})", ours, theirs, most=1)


def fit_one_by_one(X: Floats, y: Ints) -> None:
    model, classes = Perceptron(), np.unique(y)
    for row in range(PEERS_STEPS):
        model.partial_fit(X[[row]], y[[row]], classes=classes)
