"""Other courses' conventions: a chosen x₀, a budget in passes, and scikit-learn's floats."""

from fractions import Fraction

import numpy as np
import pytest

from simulator import datasets, pla, pocket
from simulator.conventions import COURSES
from tests.simulator.peers import Perceptron, load_iris
from tests.sweeps import sweep

AND = [[0, 0], [0, 1], [1, 0], [1, 1]], [-1, -1, -1, 1]


def by_hand(X, y, x0, rate, start, passes):
    """The plain loop over passes, in fractions."""
    x0, rate, *w = (Fraction(str(value)) for value in (x0, rate, *start))
    rows, counts = [[*(Fraction(str(value)) for value in x), x0] for x in X], []
    w[-1] /= x0
    while len(counts) < passes and counts[-1:] != [0]:
        counts.append(0)
        for x, label in zip(rows, y, strict=True):
            if label * sum(a * b for a, b in zip(w, x, strict=True)) <= 0:
                w = [a + rate * label * b for a, b in zip(w, x, strict=True)]
                counts[-1] += 1
    return [*map(float, w[:-1]), float(w[-1] * x0)], counts


def test_example_2_1_with_a_constant_feature_of_2():
    run = pla([[3, 3], [4, 3], [1, 1]], [1, 1, -1], x0=2)
    assert (run.updates, run.lines[-1].tolist()) == (3, [1, 1, -4])


def test_the_and_gate_pass_by_pass():
    assert pla(*AND).updates_per_pass == [2, 3, 3, 2, 2, 3, 2, 1, 0]
    run = pocket(*AND, passes=2)
    assert (run.updates_per_pass, run.lines[-1].tolist(), run.ending) == ([2, 3], [2, 1, -1], "out_of_budget")
    assert (pla(*AND, passes=0).updates_per_pass, pla(*AND, start=[2, 2, -3]).updates_per_pass) == ([], [0])


@pytest.mark.parametrize("seed", range(60))
def test_any_constant_start_and_number_of_passes_is_exact(seed):
    stream = np.random.RandomState(seed)
    X, y = (stream.randint(-9, 10, (6, 2)) / 10).tolist(), [1, -1] * 3
    x0, rate = stream.choice([1, 2, -1, 0.25, 3]).item(), stream.choice([1, 0.1]).item()
    start, passes = (stream.randint(-3, 4, 3) * (seed % 2) / 2).tolist(), stream.randint(1, 9)
    run = pla(X, y, rate=rate, x0=x0, start=start, passes=passes)
    line, counts = by_hand(X, y, x0, rate, start, passes)
    assert (run.lines[-1].tolist(), run.updates_per_pass[:passes]) == (line, counts)


def test_passes_are_scikit_learns_and_the_default_budget_does_not_cut_them_short():
    data = datasets.overlapping_clouds(2000)
    X = np.rint(100 * data.X)
    run, peer = pla(X, data.y, passes=8), Perceptron(max_iter=8, tol=None, shuffle=False).fit(X, data.y)
    assert (run.updates > 1000, run.lines[-1].tolist()) == (True, [*peer.coef_[0], *peer.intercept_])
    assert pla(X, data.y, passes=8, budget=5).updates == 5


def scikit_learns(X, y, passes=1000, start=None, **how):
    initial = {} if start is None else {"coef_init": np.array(start[:-1]), "intercept_init": np.array(start[-1:])}
    peer = Perceptron(max_iter=passes, tol=None, shuffle=False, **how).fit(X, y, **initial)
    return [*peer.coef_[0], *peer.intercept_]


def test_as_in_scikit_learn_on_iris_where_rounding_decides_a_tie():
    X, y = load_iris().data[:100, :2], np.repeat([-1, 1], 50)
    run = COURSES["scikit-learn"].run(X, y)
    assert run.lines[-1].tolist() == scikit_learns(X, y) == pytest.approx([79.8, -101.4, -126])
    assert pla(X, y, passes=1000).lines[-1] != pytest.approx(run.lines[-1])


@pytest.mark.parametrize("features", [1, 2, 3, 9, 20])
@sweep("count", 24, 120)
def test_plain_floats_are_scikit_learns_to_the_last_bit(features, count):
    stream, decided_by_rounding = np.random.RandomState(features), 0
    for trial in range(count):
        X, y = stream.randint(-4, 5, (12, features)) / 10, np.tile([1, -1], 6)
        rate, bias = stream.choice([1, 1, 0.1, 0.3]).item(), trial % 3 > 0
        start = np.append(stream.randint(-3, 4, features) / 10, 0.2 * bias) if trial % 4 == 0 else None
        how = {"rate": rate, "bias": bias, "start": start, "passes": 15}
        run = pla(X, y, **how, exact=False, effort=0)
        assert run.lines[-1].tolist() == scikit_learns(X, y, 15, start, eta0=rate, fit_intercept=bias)
        assert run.wrong(np.arange(run.updates + 1)).sum(axis=1).tolist() == run.mistakes.tolist()
        assert (y * run.scores(X) <= 0).sum() == run.mistakes[-1]
        decided_by_rounding += run.picked.tolist() != pla(X, y, **how, effort=0).picked.tolist()
    assert decided_by_rounding >= count // 24


def test_mit_has_a_bias_and_its_simplified_version_has_none():
    X, y = np.array([[1, 1], [2, -1], [0, -1]]), np.array([1, 1, -1])
    main, simplified = COURSES["MIT 6.036"].run(X, y), COURSES["MIT 6.036 simplified"].run(X, y)
    assert (main.updates, main.lines[-1].tolist()) == (4, [3, 2, 0])
    assert (simplified.updates, simplified.lines[-1].tolist()) == (1, [1, 1, 0])


def test_a_shuffled_pass_is_a_cyclic_one_over_the_shuffled_rows():
    data, order = datasets.overlapping_clouds(30), np.random.RandomState(4).permutation(30)
    shuffled, cyclic = pla(data.X, data.y, "shuffled", seed=4, passes=5), pla(data.X[order], data.y[order], passes=5)
    assert (shuffled.updates_per_pass, shuffled.lines.tolist()) == (cyclic.updates_per_pass, cyclic.lines.tolist())


@pytest.mark.parametrize(
    "how", [{"x0": 0}, {"x0": np.nan}, {"x0": [1, 2]}, {"passes": -1}, {"passes": 2, "order": "first"}]
)
def test_what_makes_no_sense_is_refused(how):
    with pytest.raises(ValueError, match=next(iter(how))):
        pla(*AND, **how)
