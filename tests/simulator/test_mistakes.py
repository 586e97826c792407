"""Ties and rounding: what a run reports is what its classifier does, and no noise passes for a number."""

from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from simulator import datasets, dual_pla, logistic, max_margin, pla, pocket, soft_margin
from simulator.features import holdout_mask
from tests.simulator.peers import SVC, linprog
from tests.sweeps import sweep

BOOK, SIGNS = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]


def small_sets(count, reach=3):
    """Whole numbers, so that ties and duplicates abound."""
    stream = np.random.RandomState(0)
    for _ in range(count):
        size = stream.randint(3, 10)
        yield stream.randint(-reach, reach + 1, (size, 2)).astype(float), np.r_[1, -1, stream.choice([1, -1], size - 2)]


def test_the_soft_margin_is_w_0_exactly_when_no_line_has_less_slack():
    flat = 0
    for fourth in product(range(-5, 6), repeat=2):
        X, y = np.array([*BOOK, fourth], float), np.array([*SIGNS, 1])
        Z = y[:, None] * np.c_[X, np.ones(4)]
        least = linprog(
            [0, 0, 0, 1, 1, 1, 1], -np.c_[Z, np.eye(4)], -np.ones(4), bounds=[(None, None)] * 3 + [(0, None)] * 4
        )
        run = soft_margin(X, y)
        assert (run.lines[-1].tolist() == [0, 0, 1]) == (least.fun > 2 - 1e-9) == (not run.w.any())
        flat += not run.w.any()
    assert flat > 10


def test_a_bias_of_0_is_0():
    assert soft_margin([[-1, 0], [0, -1]], [1, -1], 100).b == 0


@pytest.mark.parametrize("C", [0.1, 1, 100, 1000])
@sweep("count", 25, 150)
def test_the_soft_margins_mistakes_are_those_of_its_line_in_fractions(C, count):
    for X, y in small_sets(count):
        run, peer = soft_margin(X, y, C), SVC(C=C, kernel="linear", tol=1e-9, max_iter=10**6).fit(X, y)
        *w, b = exact = [Fraction(value).limit_denominator(10**5) for value in run.lines[-1]]
        assert run.lines[-1] == pytest.approx(np.array(exact, float), rel=1e-9, abs=0)
        wrong = [label * (w[0] * int(u) + w[1] * int(v) + b) <= 0 for (u, v), label in zip(X, y.tolist(), strict=True)]
        assert run.wrong(np.array([run.updates]))[0].tolist() == wrong == (y * run.scores(X) <= 0).tolist()
        assert run.mistakes.tolist() == run.wrong(np.arange(run.updates + 1)).sum(axis=1).tolist()
        theirs = (peer.coef_**2).sum() / 2 + C * np.maximum(1 - y * peer.decision_function(X), 0).sum()
        assert theirs * (1 - 1e-3) <= run.losses[-1] <= theirs * (1 + 1e-9)


@pytest.mark.parametrize("C", [10, 1000])
def test_a_steep_kernel_keeps_its_small_multipliers(C):
    data = datasets.warm_up()
    X, y = np.vstack([data.X, [2.5, -3.5]]), np.append(data.y, 1)
    run = soft_margin(X, y, C, "poly", gamma=3, degree=5)
    assert (run.ending, run.mistakes[-1], (y * run.scores(X) <= 0).sum()) == ("converged", 1, 1)


@pytest.mark.parametrize(
    ("kernel", "gamma", "degree"), [("poly", 1, 2), ("poly", 3, 5), ("rbf", 0.1, 2), ("rbf", 30, 2)]
)
@pytest.mark.parametrize("C", [1, 1000])
@pytest.mark.filterwarnings("ignore:Solver terminated early")
@sweep("count", 8, 40)
def test_a_kernels_mistakes_and_objective_are_those_of_its_classifier(kernel, gamma, degree, C, count):
    for X, y in small_sets(count):
        run = soft_margin(X, y, C, kernel, gamma, degree)
        peer = SVC(C=C, kernel=kernel, gamma=gamma, degree=degree, coef0=1, tol=1e-7, max_iter=10**6).fit(X, y)
        gram, used = run.kernel(X, X), np.zeros(len(y))
        used[peer.support_] = peer.dual_coef_[0]
        w = run.lines[-1, :-1]  # a weight for each monomial, or else for each row
        ours, theirs = (
            size / 2 + C * np.maximum(1 - y * scores, 0).sum()
            for size, scores in (
                (w @ w if kernel == "poly" else w @ gram @ w, run.scores(X)),
                (used @ gram @ used, peer.decision_function(X)),
            )
        )
        assert (run.ending, run.mistakes[-1]) == ("converged", (y * run.scores(X) <= 0).sum())
        assert run.losses[-1] == pytest.approx(ours, rel=1e-4, abs=1e-5)
        # Any multipliers that are feasible give a lower bound, and any classifier an upper one.
        assert np.abs(used).sum() - used @ gram @ used / 2 - 1e-5 * theirs <= run.losses[-1] <= theirs * (1 + 1e-5)


@pytest.mark.parametrize("learner", [pla, pocket, max_margin, logistic])
@sweep("count", 12, 100)
def test_each_linear_learner_reports_the_mistakes_of_its_answer(learner, count):
    for X, y in small_sets(count):
        for scaled in (X, X / 10, X / 3):
            run = learner(scaled, y)
            assert run.mistakes[run.answer] == (y * run.scores(scaled) <= 0).sum()
            assert not ((run.lines != 0) & (np.abs(run.lines) < 1e-13)).any()


@pytest.mark.parametrize("on_line", ["mistake", "negative", "positive"])
@sweep("count", 25, 100)
def test_pla_on_thirds_takes_the_path_of_exact_fractions(on_line, count):
    tie = {"mistake": 0, "negative": -1, "positive": 1}[on_line]
    for X, y in small_sets(count, reach=6):
        rows, w, picks = np.c_[X, np.full(len(y), 3)].astype(int), np.zeros(3, int), []
        while len(picks) < 200 and (wrong := (y * (rows @ w) < 0) | ((rows @ w == 0) & (y != tie))).any():
            picks.append(wrong.argmax())
            w += y[picks[-1]] * rows[picks[-1]]
        run = pla(X / 3, y, "first", budget=200, on_line=on_line)
        assert run.picked.tolist() == picks
        assert run.lines[-1] == pytest.approx(w / 3, abs=0, rel=1e-9)
        assert (np.abs(np.r_[run.losses, run.scores_before, run.scores_after] - 0.05) >= 0.05).all()


@sweep("count", 8, 40)
def test_the_dual_form_takes_the_primals_path_on_thirds(count):
    reported = np.array([[8, 4], [-9, -8], [-3, 0], [-4, 3], [1, 7]]), np.array([1, -1, 1, -1, 1])
    for X, y in [reported, *small_sets(count, reach=9)]:
        assert dual_pla(X / 3, y).picked.tolist() == pla(X / 3, y).picked.tolist()


def test_a_line_through_the_origin_cannot_start_with_a_bias():
    with pytest.raises(ValueError, match="bias of 0"):
        pla([[1, 1], [-1, 2], [2, -1]], [1, 1, -1], bias=False, start=[0, 0, 5])


@pytest.mark.parametrize("name", ["moons", "rings", "wide_gap", "thin_gap", "overlapping_clouds"])
def test_a_split_with_the_datas_own_seed_is_like_any_other(name):
    def apart(seed, split):
        data, is_test = getattr(datasets, name)(size=200, seed=seed), holdout_mask(200, 0.25, split)
        red = data.y > 0
        return np.linalg.norm(data.X[red & is_test].mean(axis=0) - data.X[red & ~is_test].mean(axis=0))

    same, other = (np.mean([apart(seed, seed + shift) for seed in range(60)]) for shift in (0, 1000))
    assert same < 1.4 * other
