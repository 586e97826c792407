from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest

from simulator import datasets, max_margin
from simulator.svm.hulls import separable
from tests.course import cases, course_table, sonar
from tests.simulator.peers import SVC, linprog
from tests.sweeps import sweep


def assert_proved(run, X, y):
    """Check the certificate, which needs no solver: KKT conditions for a line, shares for a point in both hulls."""
    X, y = np.asarray(X, float), np.asarray(y, float)
    if run.ending == "inseparable":
        rows, shares = run.working[-1], run.shares[-1]
        assert (shares >= 0).all()
        for label in (1, -1):
            own = y[rows] == label
            assert shares[own].sum() == pytest.approx(1)
            assert (np.abs(shares[own] @ X[rows[own]] - run.witness) <= 1e-9 * np.abs(X).max(axis=0)).all()
        return
    assert run.ending == "converged"
    functional = y * run.scores(X)
    assert functional.min() >= 1 - 1e-6
    assert functional[run.support] == pytest.approx(1, abs=1e-6)
    assert (run.alpha >= 0).all()
    assert set(run.alpha.nonzero()[0]) <= set(run.support)
    assert abs(run.alpha @ y) <= 1e-9 * run.alpha.sum()
    assert (np.abs((run.alpha * y) @ X - run.w) <= 1e-9 * run.alpha.sum() * np.abs(X).max(axis=0)).all()
    assert run.margin == pytest.approx(1 / np.linalg.norm(run.w))


@pytest.mark.parametrize(
    ("data", "line", "alpha"),
    [
        (datasets.example_2_1(), [0.5, 0.5, -2], [0.25, 0, 0.25]),
        (datasets.exercise_7_2(), [-1, 2, -2], [0.5, 0, 2, 0, 2.5]),
    ],
)
def test_li_hangs_answers(data, line, alpha):
    run = max_margin(data.X, data.y)
    assert [*run.w, run.b] == pytest.approx(line, abs=1e-13)
    assert run.alpha == pytest.approx(alpha, abs=1e-13)
    assert run.support.tolist() == np.flatnonzero(alpha).tolist()


@pytest.mark.parametrize("case", cases())
def test_awkward_cases(case):
    run = max_margin(case["points"], case["labels"])
    assert (run.ending == "converged") == case["separable"]
    assert_proved(run, case["points"], case["labels"])
    if case["separable"]:
        expected = case["max_margin"]
        wanted = [*expected["w"], expected["b"], expected["margin"]]
        assert [*run.w, run.b, run.margin] == pytest.approx(wanted, rel=1e-9, abs=1e-12)


def test_every_point_on_a_margin_boundary_is_a_support_vector():
    run = max_margin([[0, 1], [1, 1], [2, 1], [0, 3], [0, -1], [2, -1]], [1, 1, 1, 1, -1, -1])
    assert run.support.tolist() == [0, 1, 2, 4, 5]


def exact_margin(X, y):
    """In the plane the best normal joins two points, or is square to two of one class. Try them all in fractions."""
    P = [(Fraction(str(a)), Fraction(str(b))) for a, b in X]
    best = 0
    for (a, b), (c, d) in combinations(P, 2):
        for u, v in ((a - c, b - d), (c - a, d - b), (b - d, c - a), (d - b, a - c)):
            red, green = ([u * p + v * q for (p, q), k in zip(P, y, strict=True) if k == c] for c in (1, -1))
            if (gap := min(red) - max(green)) > 0:
                best = max(best, gap**2 / (u * u + v * v))
    return float(best) ** 0.5 / 2


@pytest.mark.parametrize(
    ("scale", "offset"), [((1, 1), 0), ((0.1, 0.1), 0), ((0.1, 0.1), 1000), ((1e6, 0.01), 0), ((0.001, 1e5), 7)]
)
@sweep("count", 30, 150)
def test_small_grids_full_of_ties_match_exact_fractions(scale, offset, count):
    stream = np.random.RandomState(0)
    for _ in range(count):
        n = stream.randint(2, 7)
        X = np.round(stream.randint(-3, 4, (n, 2)) * scale + offset, 3)
        y = np.append([1, -1], stream.choice([1, -1], n - 2))
        run, margin = max_margin(X, y), exact_margin(X.tolist(), y)
        assert run.margin == pytest.approx(margin, rel=1e-7)
        assert separable(X, y) == (margin > 0)
        assert_proved(run, X, y)


@sweep("count", 40, 150)
def test_any_dimension_and_scale_agrees_with_linear_programming(count):
    stream = np.random.RandomState(1)
    for _ in range(count):
        d = stream.randint(1, 9)
        n = stream.randint(2, 3 * d + 3)
        X, y = stream.randint(-2, 3, (n, d)), np.append([1, -1], stream.choice([1, -1], n - 2))
        rows = -y[:, None] * np.column_stack([X, np.ones(n)])
        exists = linprog(np.zeros(d + 1), rows, -np.ones(n), bounds=(None, None)).success
        X = X * 10.0 ** stream.randint(-3, 4, d)
        run = max_margin(X, y)
        assert (run.ending == "converged") == exists == separable(X, y)
        assert_proved(run, X, y)


def test_the_margin_reached_closes_on_a_falling_bound():
    for seed in range(10):
        data = datasets.thin_gap(200, seed)
        run, peer = max_margin(data.X, data.y), SVC(kernel="linear", C=1e8, tol=1e-8).fit(data.X, data.y)
        assert run.w == pytest.approx(peer.coef_[0], abs=0.02)
        assert (np.diff(run.bounds[1:]) < 0).all()
        assert (run.margins[1:] <= run.margin + 1e-12).all()
        assert run.bounds[-1] == pytest.approx(run.margin)
        assert run.wrong(np.arange(run.updates + 1)).sum(axis=1).tolist() == run.mistakes.tolist()


@pytest.mark.parametrize(("name", "margin"), [("hw1_15_train.dat", 0.07637424), ("ex6data1.txt", 0.07190001)])
def test_course_files(name, margin):
    assert max_margin(*course_table(name)).margin == pytest.approx(margin, abs=5e-9)


def test_sonar():
    assert max_margin(*sonar()).margin == pytest.approx(0.00108045, abs=5e-9)


def test_a_spent_effort_is_undecided_and_never_inseparable():
    data = datasets.moons()
    assert separable(data.X, data.y, effort=1) is None
    assert max_margin(data.X, data.y, effort=1).ending == "undecided"


def test_one_class_is_refused():
    with pytest.raises(ValueError, match="both classes"):
        max_margin([[0, 0], [1, 1]], [1, 1])
