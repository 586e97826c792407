"""The soft margin, kernels, logistic regression and the network."""

import numpy as np
import pytest

from simulator import datasets, logistic, max_margin, network, soft_margin
from simulator.analysis.jiggling import breaking_sizes, jiggles
from simulator.backprop import backward, forward, gradients
from simulator.regression import sigmoid
from simulator.svm.lifting import lift
from tests.course import cases, course_table
from tests.simulator.peers import SVC, LogisticRegression


def assert_kkt(run, X, y, tolerance=1e-5):
    margins, alpha = y * run.scores(X), run.alpha
    assert run.ending == "converged"
    assert 0 <= alpha.min() <= alpha.max() <= run.C
    assert abs(alpha @ y) <= tolerance * alpha.sum()
    assert (margins[alpha < run.C] >= 1 - tolerance).all()
    assert (margins[alpha > 0] <= 1 + tolerance).all()
    assert run.slack == pytest.approx(np.maximum(1 - margins, 0), abs=tolerance)


@pytest.mark.parametrize(
    ("C", "line", "mistakes", "support"), [(1, [1.4067, 2.1332, -10.345], 1, 12), (100, [4.684, 13.096, -53.16], 0, 3)]
)
def test_ngs_exercise_6(C, line, mistakes, support):
    run = soft_margin(*course_table("ex6data1.txt"), C)
    assert [*run.w, run.b] == pytest.approx(line, rel=1e-4)
    assert (run.mistakes[-1], len(run.support)) == (mistakes, support)


def test_rbf_on_ngs_microchips():
    run = soft_margin(*course_table("ex2data2.txt"), kernel="rbf")
    assert (run.mistakes[-1], len(run.support), round(run.scores([[0, 0]])[0], 3)) == (22, 85, 2.091)


@pytest.mark.parametrize("kernel", ["linear", "poly", "rbf"])
def test_svms_meet_their_kkt_conditions_and_agree_with_scikit_learn(kernel):
    stream = np.random.RandomState(0)
    for _ in range(25):
        n, d, C = stream.randint(4, 60), stream.randint(1, 6), 10.0 ** stream.randint(-2, 3)
        y = np.resize([1, -1, 1], n)
        X = stream.normal(size=(n, d)) + 0.7 * y[:, None]
        run = soft_margin(X, y, C, kernel, gamma=0.5)
        peer = SVC(C=C, kernel=kernel, gamma=0.5, degree=2, coef0=1, tol=1e-7).fit(X, y)
        assert_kkt(run, X, y)
        assert run.scores(X) == pytest.approx(peer.decision_function(X), abs=2e-3, rel=2e-3)


@pytest.mark.parametrize("C", [0.01, 1, 1000])
@pytest.mark.parametrize("case", cases())
def test_awkward_cases_meet_the_kkt_conditions(case, C):
    X, y = np.array(case["points"], float), np.array(case["labels"])
    for kernel in ("linear", "rbf"):
        assert_kkt(soft_margin(X, y, C, kernel), X, y, tolerance=1e-4)
    assert np.isfinite(logistic(X, y).lines).all()
    assert (logistic(X, y).ending == "out_of_budget") == case["separable"]


def test_a_high_price_gives_the_hard_margin():
    data = datasets.thin_gap()
    assert soft_margin(data.X, data.y, 1e7).lines[-1] == pytest.approx(max_margin(data.X, data.y).lines[-1], rel=1e-6)


def test_logistic_regression_on_ngs_exam_scores():
    run = logistic(*course_table("ex2data1.txt"))
    assert [*run.w, run.b, run.losses[-1]] == pytest.approx([0.20623, 0.20147, -25.161, 0.20350], rel=3e-5)
    assert (run.ending, round(sigmoid(run.scores([[45, 85]]))[0], 3)) == ("converged", 0.776)


def test_logistic_regression_agrees_with_scikit_learn_and_ignores_a_constant_feature():
    for seed in range(5):
        data = datasets.overlapping_clouds(80, seed=seed)
        peer = LogisticRegression(C=np.inf, tol=1e-10).fit(data.X, data.y)
        run = logistic(np.column_stack([data.X, np.full(80, 0.3)]), data.y)
        assert [*run.w, run.b] == pytest.approx([*peer.coef_[0], 0, *peer.intercept_], abs=1e-5)


def test_on_separable_points_the_weights_grow_without_end():
    data = datasets.warm_up()
    run = logistic(data.X, data.y)
    assert (np.diff(np.linalg.norm(run.weights, axis=1)) > 0.2).all()
    assert (run.updates, run.ending) == (50, "out_of_budget")


def test_backpropagation_agrees_with_finite_differences():
    stream = np.random.RandomState(0)
    X, y, weights = stream.normal(size=(7, 2)), stream.choice([-1.0, 1], 7), stream.normal(size=13)

    def loss(flat):
        return ((y - forward(X, flat[:9].reshape(3, 3), flat[9:])[1]) ** 2).sum() / 2

    slopes = gradients(X, backward(X, y, weights[:9].reshape(3, 3), weights[9:]))
    expected = [(loss(weights + nudge) - loss(weights - nudge)) / 2e-6 for nudge in 1e-6 * np.eye(13)]
    assert np.append(*slopes) == pytest.approx(expected, abs=1e-7)


@pytest.mark.parametrize("make", [datasets.xor_gate, datasets.rings, datasets.moons])
def test_the_default_network_and_some_lift_solve_the_curved_sets(make):
    data = make()
    run = network(data.X, data.y)
    assert run.ending == "converged"
    assert np.array_equal(np.sign(run.scores(data.X)), data.y)
    assert lift(data.X, data.y).separates


def test_one_unit_gets_stuck_on_xor_and_a_wild_rate_diverges_to_finite_numbers():
    data = datasets.rings()
    assert network(datasets.xor_gate().X, datasets.xor_gate().y, hidden=1).ending == "out_of_budget"
    wild = network(data.X, data.y, rate=1e6)
    assert wild.diverged
    assert np.isfinite(wild.scores(data.X)).all()


def test_a_jiggle_breaks_a_line_just_at_its_breaking_size():
    data, moves = datasets.warm_up(), jiggles(12, 20, 0)
    run = max_margin(data.X, data.y)
    for move, (size,) in zip(moves, breaking_sizes(run.lines[-1:], data.X, data.y, moves), strict=True):
        assert size >= run.margin
        assert (data.y * run.scores(data.X + size * move)).min() == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize("learner", [soft_margin, logistic, network])
def test_one_class_is_refused(learner):
    with pytest.raises(ValueError, match="both classes"):
        learner([[0, 0], [1, 1]], [1, 1])
