"""The fewest mistakes, the dual form, the convergence proof, and the experiments."""

from fractions import Fraction
from itertools import combinations, product

import numpy as np
import pytest

from simulator import Order, datasets, dual_pla, fewest_mistakes, max_margin, pla, pocket
from simulator.analysis.checks import examined_counts
from simulator.analysis.convergence import find_cycle, novikoff, with_gap
from simulator.analysis.experiments import fresh_sample, summary, true_error
from simulator.analysis.going_back import going_back
from simulator.features import Scaler
from tests.course import cases, course_table
from tests.simulator.peers import sem
from tests.sweeps import sweep

BOOK = datasets.example_2_1()


@pytest.mark.parametrize("case", cases())
def test_fewest_mistakes_on_awkward_cases(case):
    best = fewest_mistakes(case["points"], case["labels"])
    wrong = np.array(case["labels"]) * (case["points"] @ best.w + best.b) <= 0
    assert best.mistakes == wrong.sum() == case["fewest_mistakes"]


def by_brute_force(P, y):
    """Every normal that is a hair off square to a pair of points, with every threshold, in fractions."""
    hair, best = Fraction(1, 10**6), min(y.count(1), y.count(-1))
    for ((a, b), (c, d)), turn, side in product(combinations(P, 2), (hair, -hair), (1, -1)):
        heights = [side * ((d - b + turn * (c - a)) * p + (a - c + turn * (d - b)) * q) for p, q in P]
        for level in heights:
            best = min(best, sum((height > level) != (label > 0) for height, label in zip(heights, y, strict=True)))
    return best


@sweep("count", 40, 120)
def test_fewest_mistakes_equals_brute_force_on_grids_full_of_ties(count):
    stream = np.random.RandomState(0)
    for _ in range(count):
        n = stream.randint(1, 10)
        P, y = stream.randint(-2, 3, (n, 2)), stream.choice([-1, 1], n)
        assert fewest_mistakes(P / 10 + 0.3, y).mistakes == by_brute_force(P.tolist(), y.tolist())


def test_ngs_exam_scores():
    X, y = course_table("ex2data1.txt")
    raw, standard = pocket(X, y), pocket(Scaler.fitted(X).standard(X), y)
    assert (raw.mistakes.min(), standard.mistakes.min(), fewest_mistakes(X, y).mistakes) == (32, 7, 7)


def test_the_dual_form_of_example_2_1():
    run = dual_pla(BOOK.X, BOOK.y, "first")
    assert run.gram.tolist() == [[18, 21, 6], [21, 25, 7], [6, 7, 2]]
    assert run.alphas[-1].tolist() == [2, 0, 5]


@pytest.mark.parametrize("order", ["cyclic", "first", "shuffled", "random"])
def test_the_dual_takes_the_primals_steps(order):
    stream = np.random.RandomState(1)
    for seed in range(25):
        X, y = stream.randint(-15, 16, (7, 3)) / 10, stream.choice([-1, 1], 7)
        dual, primal = dual_pla(X, y, order, 60, seed), pla(X, y, order, budget=60, seed=seed)
        assert dual.lines.tolist() == primal.lines.tolist()
        assert (dual.picked.tolist(), dual.scores_before.tolist()) == (
            primal.picked.tolist(),
            primal.scores_before.tolist(),
        )


def test_the_bound_of_example_2_1_and_a_cosine_that_does_not_always_rise():
    bound = novikoff(BOOK.X, BOOK.y)
    assert [bound.radius**2, bound.gamma**2, bound.updates] == pytest.approx([26, 2 / 9, 117])
    cosines = bound.measure(pla(BOOK.X, BOOK.y, "first").lines)[2][1:]
    assert cosines == pytest.approx([0.108, 0.333, 0.816, 0.943, 0.541, 0.816, 0.995], abs=5e-4)
    assert novikoff(np.array([[1.0, 1], [2, 3]]), np.array([-1.0, 1])).updates == pytest.approx(67.7, abs=0.05)


@pytest.mark.parametrize("order", ["cyclic", "first", "random"])
def test_the_proofs_inequalities_hold_at_every_step(order):
    for seed in range(20):
        data = datasets.thin_gap(12, seed)
        bound, run = novikoff(data.X, data.y), pla(data.X, data.y, order, budget=20_000, seed=seed)
        along, squared, cosine = bound.measure(run.lines)
        least, most, least_cosine = bound.guarantees(np.arange(run.updates + 1))
        assert (along >= least - 1e-9).all()
        assert (squared <= most + 1e-9).all()
        assert ((least_cosine - 1e-9 <= cosine) & (cosine <= 1 + 1e-9))[1:].all()
        assert run.updates <= bound.updates


def test_xor_has_no_gamma_and_a_cycle():
    xor = datasets.xor_gate()
    assert novikoff(xor.X, xor.y).gamma == 0
    assert find_cycle(pla(xor.X, xor.y), Order.CYCLIC) == (0, 4)
    assert find_cycle(pla(BOOK.X, BOOK.y), Order.CYCLIC) is None


def test_narrowing_leaves_that_share_of_the_margin():
    (X,) = with_gap(BOOK.X, BOOK.y, np.array([0.25]))
    assert max_margin(X, BOOK.y).margin == pytest.approx(2**0.5 / 4)


@pytest.mark.parametrize("order", [Order.CYCLIC, Order.FIRST])
def test_checks_are_those_of_a_loop_over_the_points(order):
    data, w, row, clean, looked_at = datasets.warm_up(), np.zeros(3), 0, 0, []
    while clean < 12:
        looked_at.append(row)
        z = data.y[row] * np.append(data.X[row], 1)
        wrong = z @ w <= 0
        w, clean, row = w + wrong * z, 0 if wrong else clean + 1, 0 if wrong and order == "first" else (row + 1) % 12
    run = pla(data.X, data.y, order)
    assert [count[-1] for count in examined_counts(run, 12, order)] == [len(looked_at), 12 * (run.updates + 1)]


def test_going_back_stalls_on_example_2_1():
    lines, mistakes, _ = going_back(BOOK.X, BOOK.y, Order.FIRST, 50, 0)
    assert (lines[3:] == [1, 1, -1]).all()
    assert mistakes[-1] == 1


def test_without_a_bias_the_ending_is_about_lines_through_the_origin():
    data = datasets.triangles()
    assert not pla(data.X, data.y, bias=False).biases.any()
    assert [pla(d.X, d.y, bias=False).ending for d in (data, BOOK)] == ["converged", "inseparable"]


def test_true_error_agrees_with_a_fine_grid_and_summaries_with_scipy():
    grid = np.stack([*np.meshgrid(*[np.linspace(-0.999, 0.999, 1000)] * 2), np.ones((1000, 1000))], axis=-1)
    for line, target in np.random.RandomState(0).normal(size=(5, 2, 3)):
        assert true_error(line, target) == pytest.approx(((grid @ line) * (grid @ target) < 0).mean(), abs=1e-3)
    assert summary(np.array([1, 2, 6.0]))[:4] == pytest.approx((3, sem([1, 2, 6]), 2, 3))


def test_a_fresh_sample_has_both_classes():
    assert all(set(fresh_sample(2, seed).y) == {1, -1} for seed in range(30))
