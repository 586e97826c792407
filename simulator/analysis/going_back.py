"""A common misreading of pocket, to compare with."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from .. import progress
from ..arrays import Floats, Ints
from ..exact import to_whole_numbers
from ..mistakes import OnLine
from ..orders import Order, Picker
from ..perceptron import Pick, perceptron_steps


def going_back_steps(X: Floats, y: Floats, pick: Pick, ties: Floats | None) -> Iterator[tuple[Floats, int, Floats]]:
    """NOT the pocket algorithm: undo any update that makes more mistakes. Yields w, its mistakes, and the w tried."""
    w = np.zeros(X.shape[1])
    yield w, len(y), w
    while True:
        steps = perceptron_steps(X, y, w, 1, pick, ties)
        old, new = next(steps), next(steps, None)
        if new is None:
            return
        kept = old if new.mistakes > old.mistakes else new
        w = kept.w
        yield w, kept.mistakes, new.w


def going_back(X: Floats, y: Floats, order: Order, budget: int, seed: int) -> tuple[Floats, Ints, Floats]:
    """The path of `going_back_steps`: its lines, their mistakes, and the lines that it tried."""
    problem = to_whole_numbers(X, np.zeros(X.shape[1] + 1), 1.0)
    steps = going_back_steps(problem.rows, y, Picker(order, len(y), seed, ()), problem.ties(y, OnLine.MISTAKE))
    lines, mistakes, tried = map(np.array, zip(*islice(progress.reporting(steps), budget + 1), strict=True))
    return problem.weights(lines), mistakes, problem.weights(tried)
