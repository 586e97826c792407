"""A solver's ending is a claim, and each is held against something independent."""

import numpy as np
import pytest

from simulator import logistic, max_margin, soft_margin
from simulator.svm import soft
from tests.simulator.peers import linprog
from tests.simulator.precise import optimum
from tests.sweeps import sampled, sweep


def assert_optimal(run, X, y, *how):
    least, scores = optimum(X, y, *how)
    assert run.losses[-1] == pytest.approx(least, rel=2e-5, abs=0)
    assert run.mistakes[-1] == (y * scores <= 0).sum() == (y * run.scores(X) <= 0).sum()


@pytest.mark.parametrize("seed", sampled(range(3), every=3))
def test_degree_10_on_points_of_scale_5_is_solved(seed):
    X, y = 5 * np.random.RandomState(seed).normal(size=(30, 2)), np.resize([1, -1], 30)
    run = soft_margin(X, y, 1, "poly", degree=10)
    assert (run.ending, run.mistakes[-1]) == ("converged", 0)
    assert_optimal(run, X, y, 1, "poly", 1, 10)


@pytest.mark.parametrize(
    ("kernel", "degree"),
    sampled([("linear", 1), ("poly", 0), ("rbf", 1), ("poly", 2), ("poly", 5), ("poly", 10)], every=2),
)
def test_a_soft_margin_that_converged_is_the_optimum_at_any_scale_and_price(kernel, degree):
    stream, endings = np.random.RandomState(degree), []
    for scale in (1e-3, 1, 5, 100):
        for C in (1e-3, 1, 1e6):
            y = np.resize([1, -1, 1], 11)
            X = scale * (stream.normal(size=(11, stream.choice([1, 2, 3, 8]))) + 0.4 * y[:, None])
            how = C, kernel, stream.choice([0.1, 1, 10]).item(), degree
            run = soft_margin(X, y, *how)
            endings.append(run.ending)
            if run.ending == "converged":
                assert_optimal(run, X, y, *how)
    assert endings.count("converged") >= (12 if degree < 5 else 10)


@pytest.mark.parametrize("kernel", ["linear", "poly", "rbf"])
def test_an_answer_that_is_spoilt_after_the_search_is_not_called_converged(kernel, monkeypatch):
    X, y = np.random.RandomState(0).normal(size=(30, 2)), np.resize([1, -1], 30)
    monkeypatch.setattr(soft, "polish", lambda _Z, w, _C: 1.05 * w)
    assert soft_margin(X + y[:, None] / 2, y, 1, kernel).ending == "undecided"


@pytest.mark.parametrize("disguise", ["none", "scales", "offsets", "collinear"])
@sweep("count", 16, 80)
def test_endings_of_the_hard_margin_and_of_logistic_regression_agree_with_linear_programs(disguise, count):
    """Each disguise is an exact affine map, so it changes neither whether a line exists nor the least loss."""
    stream, seen = np.random.RandomState(0), set()
    for _ in range(count):
        n, d = stream.randint(4, 10), stream.randint(2, 4)
        plain, y = stream.randint(-2, 3, (n, d)).astype(float), np.resize([1, -1], n)
        Z = y[:, None] * np.column_stack([plain, np.ones(n)])
        separable = linprog(np.zeros(d + 1), -Z, -np.ones(n), bounds=(None, None)).success
        # Stiemke's lemma: the loss has a minimum just where positive weights make the rows cancel.
        has_minimum = linprog(np.zeros(n), A_eq=Z.T, b_eq=np.zeros(d + 1), bounds=(1, None)).success
        X = {
            "none": plain,
            "scales": plain * 2.0 ** stream.randint(-12, 12, d),
            "offsets": plain + 2.0 ** stream.randint(0, 30, d),
            "collinear": np.column_stack([plain[:, 1:], plain[:, 1] + plain[:, 0] / 2**20]),
        }[disguise]
        assert max_margin(X, y).ending == ("converged" if separable else "inseparable")
        run = logistic(X, y, 200)
        assert run.ending == ("out_of_budget" if separable else "converged" if has_minimum else "inseparable")
        if has_minimum:
            assert run.losses[-1] == pytest.approx(logistic(plain, y).losses[-1])
        seen.add(run.ending)
    assert len(seen) == 3
