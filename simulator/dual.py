"""The perceptron's dual form: it learns how often each point was corrected, and sees only inner products."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from . import progress
from .arrays import Floats, Ints, labelled_points, whole_number
from .exact import to_whole_numbers
from .orders import one_at_a_time
from .perceptron import Pick


def dual_steps(gram: Floats, y: Floats, one: float, pick: Pick, zero: Floats) -> Iterator[tuple[Floats, Floats]]:
    """Yield α and every point's score, with η = 1.

    `one` is the number 1 in the Gram matrix's units. `zero` is 0 for each point, or its rounding if the data is long.
    """
    alpha, scores = np.zeros(len(y)), np.zeros(len(y))  # Each score is Σ α·y·G + b, where b = Σ α·y.
    while True:
        yield alpha.copy(), scores
        if not np.count_nonzero(wrong := y * scores <= zero):
            return
        i = pick(wrong)
        alpha[i] += 1
        scores = scores + y[i] * (gram[i] + one)


@dataclass(frozen=True, eq=False)
class DualRun:
    gram: Floats  # (n, n)
    alphas: Floats  # (T + 1, n)
    picked: Ints  # (T,)
    scores_before: Floats  # (T,) the picked point's Σ α·y·G + b
    lines: Floats  # (T + 1, d + 1): w = Σ α·y·x and b = Σ α·y


def dual_pla(X: ArrayLike, y: ArrayLike, order: str = "cyclic", budget: int = 1000, seed: int = 0) -> DualRun:
    X, y = labelled_points(X, y)
    problem = to_whole_numbers(X, np.zeros(X.shape[1] + 1), 1.0)
    rows, scale, noise = problem.rows, problem.scale, problem.noise
    gram = rows[:, :-1] @ rows[:, :-1].T
    steps = dual_steps(gram, y, scale**2, one_at_a_time(order, len(y), seed), noise)
    alphas, scores = map(
        np.array, zip(*islice(progress.reporting(steps), whole_number(budget, "budget") + 1), strict=True)
    )
    picked = np.diff(alphas, axis=0).argmax(axis=1)
    before = scores[np.arange(len(picked)), picked]
    before = problem.scores(before * (np.abs(before) > noise[picked]))
    return DualRun(gram / scale**2, alphas, picked, before, problem.weights((alphas * y) @ rows))
