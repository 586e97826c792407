"""Logistic regression's two methods, against a student's loop and scikit-learn."""

import math

import numpy as np
import pytest

from simulator import datasets, logistic
from tests.simulator.peers import LogisticRegression

BOOK = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]


def students_gradient(X, y, w):
    rows = [(np.append(x, 1), label) for x, label in zip(X, y, strict=True)]
    return sum(-label * x / (1 + math.exp(label * w @ x)) for x, label in rows) / len(rows)


@pytest.mark.parametrize("rate", [0.1, 1, 5])
def test_gradient_descent_is_a_students_own_loop(rate):
    data, w = datasets.mingled(), np.zeros(3)
    run = logistic(data.X, data.y, 6, "gradient", rate)
    for t in range(6):
        slope = students_gradient(data.X, data.y, w)
        assert run.gradients(np.array([t]))[0] == pytest.approx(slope)
        assert run.directions(np.array([t + 1]))[0] == pytest.approx(slope)
        w = w - rate * slope
        assert run.lines[t + 1] == pytest.approx(w)
        assert run.losses[t + 1] == pytest.approx(np.log(1 + np.exp(-data.y * (data.X @ w[:2] + w[2]))).mean())
    assert (run.ending, run.is_level) == ("inseparable", False)


def test_newtons_direction_solves_the_hessians_equations():
    data = datasets.mingled()
    run, rows = logistic(data.X, data.y), np.column_stack([data.X, np.ones(len(data.y))])
    for t in range(3):
        p = 1 / (1 + np.exp(-rows @ run.lines[t]))
        hessian = rows.T * p * (1 - p) @ rows / len(rows)
        slope = students_gradient(data.X, data.y, run.lines[t])
        assert hessian @ run.directions(np.array([t + 1]))[0] == pytest.approx(slope)


def test_both_methods_reach_scikit_learns_minimum():
    stream = np.random.RandomState(0)
    X = stream.randn(60, 3)
    y = np.sign(X[:, 0] + stream.randn(60))
    theirs = LogisticRegression(C=1e12, tol=1e-10).fit(X, y)
    for method in ("newton", "gradient"):
        run = logistic(X, y, method=method)
        assert (run.ending, run.rises.tolist()) == ("converged", [])
        assert run.lines[-1] == pytest.approx([*theirs.coef_[0], *theirs.intercept_], abs=1e-5)


@pytest.mark.parametrize(("rate", "size"), [(100, 1), (1e50, 1e49)])
def test_too_large_a_rate_raises_the_loss_and_never_overflows(rate, size):
    data = datasets.mingled()
    with np.errstate(over="raise", invalid="raise"):
        run = logistic(data.X * size, data.y, 50, "gradient", rate)
    assert run.ending == "inseparable"
    assert len(run.rises)
    assert np.isfinite(run.losses).all()


def test_a_level_loss_is_no_minimum_where_there_is_none():
    assert logistic(*BOOK, method="gradient").ending == "out_of_budget"
    apart, touching = ([[-1], [1]], [-1, 1]), ([[-1], [1], [0], [0]], [-1, 1, -1, 1])
    runs = [logistic(X, y, method="gradient", rate=1000) for X, y in (apart, touching)]
    assert [(run.is_level, run.ending) for run in runs] == [(True, "out_of_budget"), (True, "inseparable")]


@pytest.mark.parametrize("wrong", [{"method": "adam"}, {"rate": 0}, {"budget": -1}])
def test_a_bad_setting_is_named(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        logistic(*BOOK, **wrong)


def test_newtons_method_stops_on_separable_digits_before_rounding_shows():
    data = datasets.digits(3, 8)
    forwards, backwards = logistic(data.X, data.y), logistic(data.X[::-1], data.y[::-1])
    assert (forwards.ending, forwards.mistakes[-1]) == ("out_of_budget", 0)
    assert forwards.lines == pytest.approx(backwards.lines, abs=1e-5)


def test_a_tiny_gradient_is_not_taken_for_rounding():
    run = logistic(*BOOK)
    theirs = [students_gradient(*BOOK, line) for line in run.lines]
    assert np.abs(theirs[-1]).max() < 1e-16
    assert run.gradients(np.arange(len(theirs))) == pytest.approx(np.array(theirs), rel=1e-6, abs=0)
