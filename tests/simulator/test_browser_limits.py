"""In the browser NumPy's default integers have 32 bits, and a run can be stopped only where it reports progress."""

from contextvars import copy_context
from functools import partial
from itertools import count

import numpy as np
import pytest

import simulator
from simulator import Order, datasets, pla, progress
from simulator.analysis.checks import examined_counts
from simulator.analysis.going_back import going_back
from simulator.mistakes import count_mistakes
from simulator.words import Vocabulary

CLOUDS = datasets.overlapping_clouds(500)
X, y = CLOUDS.X, CLOUDS.y
LONG_JOBS = {
    name: partial(getattr(simulator, name), X, y)
    for name in ("pla", "pocket", "dual_pla", "logistic", "soft_margin", "network", "fewest_mistakes")
} | {
    **{name: partial(getattr(simulator, name), X, y) for name in ("averaged", "voted", "mira", "multiclass")},
    "kernel_perceptron": partial(simulator.kernel_perceptron, X, y),
    "least_squares": lambda: simulator.least_squares(np.resize(X, (2000, 400)), np.resize(y, 2000)),
    "going_back": partial(going_back, X, y, Order.CYCLIC, 100, 0),
    "count_mistakes": partial(count_mistakes, np.ones((5000, 3)), X, y),
    "wrong": lambda: pla(X, y, budget=9, effort=0).wrong(np.arange(10)),
}


@pytest.mark.parametrize("name", LONG_JOBS)
def test_a_listener_can_stop_a_job_midway(name):
    reports, context = count(1), copy_context()

    def listen(_share):
        if next(reports) == 5:
            raise InterruptedError

    context.run(progress.listener.set, listen)
    with pytest.raises(InterruptedError):
        context.run(LONG_JOBS[name])


def test_words_are_counted_where_messages_times_words_pass_32_bits():
    vocabulary = Vocabulary({str(place): place for place in range(70_000)})
    counts = vocabulary.counts([*[[]] * 69_999, ["69999", "3", "69999"]])
    assert (counts.rows.tolist(), counts.columns.tolist()) == ([69_999, 69_999], [3, 69_999])
    assert np.bincount(counts.rows, counts.values)[-1] == 3


def test_counts_of_points_examined_may_pass_32_bits():
    xor, rows = datasets.xor_gate(), 2**30
    run = pla(xor.X, xor.y, budget=13)
    by_pla, by_pocket = examined_counts(run, rows, Order.CYCLIC)
    assert (by_pla[-1], by_pocket[-1]) == (3 * rows + 1, 14 * rows)


def test_the_largest_seed_draws_the_same_on_every_machine():
    picks = [pla(X, y, order, budget=4, seed=2**32 - 1).picked.tolist() for order in ("shuffled", "random")]
    assert picks == [[115, 263, 110, 130], [419, 96, 44, 393]]
