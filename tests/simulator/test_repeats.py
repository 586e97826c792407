"""Runs that are stepped together, against `pla` and `pocket` one seed at a time."""

from contextvars import copy_context

import numpy as np
import pytest

from simulator import Ending, OnLine, Order, datasets, pla, pocket, progress
from simulator.analysis import repeats
from simulator.analysis.repeats import outcomes
from simulator.arrays import random_stream
from simulator.conventions import Convention
from tests.sweeps import sweep

SEEDS = [0, 1, 1, 7, 2**31, 2**32 - 1]
NUMBERS = {
    "whole, with many ties": lambda X: np.rint(2 * X),
    "tenths": lambda X: X.round(1),
    "thirds": lambda X: np.rint(3 * X) / 3,
    "long": lambda X: X,
    "too large to be exact": lambda X: np.rint(2 * X) * (1e9 + 1),
}


def random_problem(stream, numbers, rows, features):
    def one_of(*values):
        return values[stream.randint(len(values))]

    X = NUMBERS[numbers](stream.normal(size=(rows, features)))
    y = np.where(X @ stream.normal(size=features) + one_of(0, 1) * stream.normal(size=rows) > 0, 1, -1)
    order, bias = one_of(*Order, Order.SHUFFLED, Order.RANDOM), one_of(True, True, False)
    passes = one_of(None, None, 0, 1, 3) if order.makes_passes else None
    convention = Convention(
        order=order,
        on_line=one_of(*OnLine),
        bias=bias,
        x0=one_of(1, -1, 0.5),
        rate=one_of(1, 0.1, 1 / 3),
        start=one_of(None, (*stream.normal(size=features).round(1), 0.5 * bias)),
        passes=passes,
        budget=one_of(0, 1, 25, 60, None if passes and rows < 100 else 40),
        exact=one_of(True, True, False),
    )
    return X, y, convention


def assert_same_as_one_by_one(X, y, convention):
    for seed, found in zip(SEEDS, outcomes(X, y, convention, SEEDS), strict=True):
        last, best = (learn(X, y, **vars(convention), seed=seed, effort=0) for learn in (pla, pocket))
        assert (found.updates, found.converged) == (last.updates, last.ending is Ending.CONVERGED)
        assert found.lines.tolist() == [[*last.w, last.b], [*best.w, best.b]]
        assert found.mistakes == (last.mistakes[-1], best.mistakes.min())
        assert found.updates_per_pass == ([] if convention.passes is None else last.updates_per_pass)


@sweep("count", 25, 400)
@pytest.mark.parametrize("numbers", NUMBERS)
def test_each_run_on_a_small_table_ends_as_it_does_alone(numbers, count):
    stream = np.random.RandomState(len(numbers))
    for _ in range(count):
        assert_same_as_one_by_one(*random_problem(stream, numbers, stream.randint(1, 40), stream.randint(1, 7)))


@sweep("count", 1, 10)
@pytest.mark.parametrize("shape", [(3001, 3), (301, 67), (5, 999)])
@pytest.mark.parametrize("numbers", NUMBERS)
def test_each_run_on_a_large_table_ends_as_it_does_alone(numbers, shape, count, monkeypatch):
    monkeypatch.setattr(repeats, "NUMBERS_AT_ONCE", 10_000)  # so that the seeds do not all fit at once
    stream = np.random.RandomState(len(numbers) + shape[0])
    for _ in range(count):
        assert_same_as_one_by_one(*random_problem(stream, numbers, *shape))


@pytest.mark.parametrize(
    ("convention", "seed"),
    [(Convention(Order.RANDOM, passes=2), 0), (Convention(budget=-1), 0), (Convention(Order.SHUFFLED), 2**32)],
)
def test_what_pla_refuses_is_refused(convention, seed):
    with pytest.raises(ValueError, match=r"passes|budget|seed"):
        outcomes([[0], [1]], [1, -1], convention, [1, 2, seed])


def test_progress_is_reported_at_every_step():
    data, shares, context = datasets.xor_gate(), [], copy_context()
    context.run(progress.listener.set, shares.append)
    context.run(outcomes, data.X, data.y, Convention(Order.RANDOM, budget=9), SEEDS)
    assert shares == [step / 10 for step in range(10)]


@pytest.mark.parametrize("seed", [0, 5, 2**31, 2**32 - 1])
def test_a_stream_is_numpys_own_for_that_seed(seed):
    ours, numpys = random_stream(seed), np.random.RandomState(seed)
    assert ours.normal(size=701).tolist() == numpys.normal(size=701).tolist()
    assert ours.permutation(50).tolist() == numpys.permutation(50).tolist()
