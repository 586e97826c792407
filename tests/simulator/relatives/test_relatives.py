"""PLA's relatives, against the courses' answers, loops in exact fractions, and scikit-learn."""

from fractions import Fraction

import numpy as np
import pytest

from simulator import averaged, datasets, kernel_perceptron, least_squares, mira, multiclass, pla, pocket, voted
from tests.course import course_table
from tests.simulator.peers import LinearRegression, SGDClassifier, linprog, load_digits

BOOK = datasets.example_2_1().X, datasets.example_2_1().y
XOR = [[-1, -1], [-1, 1], [1, -1], [1, 1]], [-1, 1, 1, -1]
SEEDS = range(20)


def tenths(seed, classes=(-1, 1)):
    """Few points on a coarse grid, so that ties are common. It gives them as floats, and then as rows (x, 1)."""
    random = np.random.RandomState(seed)
    whole, y = random.randint(-3, 4, (random.randint(2, 9), 2)), np.resize(classes, 8)
    rows = np.array([[Fraction(int(a), 10), Fraction(int(b), 10), Fraction(1)] for a, b in whole])
    return whole / 10, y[: len(whole)], rows


def line_after_each_visit(rows, y, passes):
    w = rows[0] * 0
    for x, label in [*zip(rows, y.tolist(), strict=True)] * passes:
        w = w + label * x if label * (w @ x) <= 0 else w
        yield w


def test_the_averaged_line_of_example_2_1_counts_the_passes_after_pla_has_stopped():
    assert averaged(*BOOK, passes=2).lines[-1] * 6 == pytest.approx([13, 13, 1])
    assert averaged(*BOOK).lines[-1] * 30 == pytest.approx([43, 43, -59])


@pytest.mark.parametrize("seed", SEEDS)
def test_the_mean_and_the_votes_are_those_of_a_loop_in_fractions(seed):
    X, y, rows = tenths(seed)
    lines = np.array([*line_after_each_visit(rows, y, 4)])
    mean, tally = lines.sum(axis=0) / len(lines), np.sign(lines @ rows.T).sum(axis=0)
    run, vote = averaged(X, y, passes=4), voted(X, y, passes=4)
    assert run.lines[-1] == pytest.approx(mean.astype(float))
    assert run.mistakes[-1] == (y * (rows @ mean) <= 0).sum()
    assert vote.scores(X).tolist() == tally.tolist()
    assert vote.mistakes[-1] == (y * tally <= 0).sum()


def test_the_averaged_line_is_scikit_learns():
    data = datasets.overlapping_clouds(300)
    settings = {"learning_rate": "constant", "eta0": 1, "penalty": None, "tol": None, "shuffle": False}
    peer = SGDClassifier(loss="perceptron", average=True, max_iter=7, **settings).fit(data.X, data.y)
    assert averaged(data.X, data.y, passes=7).lines[-1] == pytest.approx([*peer.coef_[0], *peer.intercept_])


def test_on_lins_noisy_points_the_mean_and_the_vote_beat_the_last_line():
    train, (X, y) = (course_table(f"hw1_18_{name}.dat") for name in ("train", "test"))
    runs = [learn(*train, passes=10) for learn in (pla, averaged, voted)]
    assert [(y * run.scores(X) <= 0).sum() for run in runs] == [83, 50, 50]


def test_a_shuffled_run_averages_as_the_cyclic_run_on_the_shuffled_rows():
    data, rows = datasets.overlapping_clouds(40), np.random.RandomState(3).permutation(40)
    shuffled, cyclic = averaged(data.X, data.y, "shuffled", seed=3), averaged(data.X[rows], data.y[rows])
    assert shuffled.lines == pytest.approx(cyclic.lines)


def test_miras_first_steps_on_example_2_1():
    run = mira(*BOOK)
    assert run.taus[:2] == pytest.approx([1 / 19, 26 / 57])
    assert run.lines[2] * 57 == pytest.approx([-17, -17, -23])
    assert (run.ending, mira(*XOR).ending, mira(*BOOK, budget=1).ending) == (
        "converged",
        "inseparable",
        "out_of_budget",
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_mira_is_a_loop_in_fractions(seed):
    X, y, rows = tenths(seed)
    w, lines = rows[0] * 0, []
    for x, label in [*zip(rows, y.tolist(), strict=True)] * 3:
        if label * (w @ x) <= 0:
            lines.append(w := w + min(Fraction(3, 2), (1 - label * (w @ x)) / (x @ x)) * label * x)
    assert mira(X, y, C=1.5, budget=len(lines)).lines[1:] == pytest.approx(np.array(lines, float))


def test_the_kernel_perceptron_learns_xor_and_ends_honestly():
    run = kernel_perceptron(*XOR)
    assert (run.ending, run.alpha.tolist(), run.b, run.scores(XOR[0]).tolist()) == (
        "converged",
        [1, 1, 1, 1],
        0,
        [-8, 8, 8, -8],
    )
    assert kernel_perceptron(*XOR, degree=1).ending == "inseparable"
    assert kernel_perceptron(*XOR, "rbf").ending == "converged"
    assert kernel_perceptron(*XOR, "rbf", budget=1).ending == "out_of_budget"
    assert kernel_perceptron([[1], [1]], [1, -1], "rbf").ending == "inseparable"


@pytest.mark.parametrize("seed", SEEDS)
def test_the_kernel_perceptron_is_a_loop_in_fractions(seed):
    X, y, rows = tenths(seed)
    gram, alpha, picks = (rows @ rows.T) ** 2, np.zeros(len(y), object), []
    for i in [*range(len(y))] * 5:
        if y[i] * ((alpha * y) @ gram[i] + alpha @ y) <= 0:
            alpha[i] += 1
            picks.append(i)
    assert kernel_perceptron(X, y, budget=len(picks)).picked.tolist() == picks


def test_three_points_of_three_classes():
    run = multiclass(X := [[2, 0], [-1, 2], [-1, -2]], ["a", "b", "c"])
    assert (run.updates, run.lines[-1].tolist()) == (2, [[2, 0, -2], [-1, 2, 1], [-1, -2, 1]])
    assert run.predict(X).tolist() == ["a", "b", "c"]


def test_ten_digits():
    X, y = load_digits(return_X_y=True)
    run = multiclass(X[:1200], y[:1200], passes=10)
    assert (run.updates, (run.predict(X[1200:]) != y[1200:]).sum()) == (733, 73)


@pytest.mark.parametrize("seed", SEEDS)
def test_multiclass_is_a_loop_in_fractions(seed):
    X, y, rows = tenths(seed, classes=(0, 1, 2))
    W = np.zeros((y.max() + 1, 3), object)
    for x, label in [*zip(rows, y, strict=True)] * 4:
        predicted = (W @ x).argmax()
        W[label] += x
        W[predicted] -= x
    run = multiclass(X, y, passes=4)
    assert run.lines[-1] == pytest.approx(W.astype(float))
    assert run.predict(X).tolist() == (rows @ W.T).argmax(axis=1).tolist()


@pytest.mark.parametrize("seed", SEEDS)
def test_classes_are_called_inseparable_when_linear_programming_finds_no_weights(seed):
    X, y, rows = tenths(seed, classes=(0, 1, 2))
    unit = np.eye(y.max() + 1)
    ahead = [np.kron(unit[own] - unit[k], x) for x, own in zip(rows, y, strict=True) for k in set(y) - {own}]
    found = linprog(np.zeros(len(ahead[0])), -np.array(ahead, float), -np.ones(len(ahead)), bounds=(None, None))
    assert multiclass(X, y, budget=0).ending == ("out_of_budget" if found.success else "inseparable")


def test_least_squares_on_example_2_1_is_a_start_that_pocket_keeps():
    run = least_squares(*BOOK)
    assert (run.w[0], run.lines[-1]) == (0, pytest.approx([0, 1, -2]))
    assert pocket(*BOOK, start=run.lines[-1]).updates == 0


@pytest.mark.parametrize("seed", range(5))
def test_least_squares_is_scikit_learns_and_a_repeated_feature_changes_no_score(seed):
    random = np.random.RandomState(seed)
    X, y = random.normal(size=(60, 4)) * [1, 100, 0.01, 1] + 50, random.choice([-1, 1], 60)
    peer, repeated = LinearRegression().fit(X, y), np.column_stack([X, 3 * X[:, 0]])
    assert least_squares(X, y).lines[-1] == pytest.approx([*peer.coef_, peer.intercept_])
    assert least_squares(repeated, y).scores(repeated) == pytest.approx(peer.predict(X))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: averaged(*BOOK, order="first"), "passes needs"),
        (lambda: mira(*BOOK, order="batch"), "one point at a time"),
        (lambda: mira(*BOOK, C=0), "C must be"),
        (lambda: kernel_perceptron(*BOOK, "linear"), "kernel must be"),
        (lambda: multiclass(BOOK[0], [1, 2]), "one label for each"),
        (lambda: multiclass(*BOOK, order="random", passes=2), "passes needs"),
    ],
)
def test_what_makes_no_sense_is_refused_by_name(call, words):
    with pytest.raises(ValueError, match=words):
        call()


@pytest.mark.parametrize("bias", [True, False])
@pytest.mark.parametrize("kind", ["dense", "sparse", "far off", "repeated", "wide"])
def test_large_least_squares_gives_the_best_fit_by_either_way(monkeypatch, kind, bias):
    monkeypatch.setattr("simulator.relatives.least_squares.WORK_AT_ONCE", 10**6)
    stream = np.random.RandomState(0)
    X, y = stream.normal(size=(2100, 100)), stream.choice([-1, 1], 2100)
    X = {"sparse": 1.0 * (X > 2), "far off": X + 1e4, "repeated": X[:, [0, *range(99)]], "wide": X.T}.get(kind, X)
    rows, y = np.column_stack([X, np.full(len(X), bias)]), y[: len(X)]
    assert least_squares(X, y, bias).scores(X) == pytest.approx(rows @ np.linalg.lstsq(rows, y)[0], abs=1e-6)
