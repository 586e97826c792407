from fractions import Fraction

import numpy as np
import pytest

from simulator import BadPick, pla, pocket
from simulator.perceptron import perceptron_steps
from tests.course import cases, course_table, sonar
from tests.simulator.peers import Perceptron

X, Y = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]


def test_example_2_1_gives_the_books_table():
    run = pla(X, Y, order="first")
    assert (run.picked + 1).tolist() == [1, 3, 3, 3, 1, 3, 3]
    assert run.weights.tolist() == [[k, k] for k in (0, 3, 2, 1, 0, 3, 2, 1)]
    assert run.biases.tolist() == [0, 1, 0, -1, -2, -1, -2, -3]
    assert run.mistakes.tolist() == [3, 1, 1, 1, 2, 1, 1, 0]
    assert run.losses.tolist() == [0, 7, 4, 1, 4, 5, 2, 0]
    assert run.scores_before.tolist() == [0, 7, 4, 1, -2, 5, 2]
    assert run.scores_after.tolist() == [19, 4, 1, -2, 17, 2, -1]
    assert np.isnan(run.distance_sums).nonzero()[0].tolist() == [0, 4]
    assert run.distance_sums[1] == pytest.approx(7 / 18**0.5)
    assert (run.ending, run.scores(X).tolist()) == ("converged", [3, 4, -1])


def test_the_books_other_picks_reach_its_other_line():
    run = pla(X, Y, picks=[i - 1 for i in (1, 3, 3, 3, 2, 3, 3, 3, 1, 3, 3)])
    assert (run.w.tolist(), run.b, run.ending) == ([2, 1], -5, "converged")


@pytest.mark.parametrize(("picks", "position"), [([0, 0], 1), ([9], 0), ([0, 2, 2, 2, 0, 2, 2, 1], 7)])
def test_a_pick_that_is_no_mistake_is_refused(picks, position):
    with pytest.raises(BadPick) as refusal:
        pla(X, Y, picks=picks)
    assert refusal.value.position == position


def test_batch_descent_on_example_2_1():
    run = pla(X, Y, order="batch", rate=0.5)
    assert (run.updates, run.w.tolist(), run.b) == (12, [1.5, 0.5], -3.5)
    assert run.moves(np.array([1])).tolist() == [[6, 5, 1]]


@pytest.mark.parametrize("order", ["cyclic", "first"])
@pytest.mark.parametrize("case", cases())
def test_awkward_cases_are_exact(case, order):
    run, expected = pocket(case["points"], case["labels"], order), case["pla"][order]
    assert expected == {
        "ending": run.ending,
        "updates": run.updates,
        "w": run.weights[-1].tolist(),
        "b": run.biases[-1],
        "mistakes": run.mistakes[-1],
        "pocket_mistakes": run.mistakes[run.answer],
    }


def in_fractions(X, y, order, rate, start, on_line, budget):
    """PLA again, a point at a time, with no rounding at all."""
    rows = [[Fraction(str(v)) for v in (*x, 1)] for x in X]
    w, rate, i = [Fraction(str(v)) for v in start], Fraction(str(rate)), -1
    at_zero = {"mistake": 0, "negative": -1, "positive": 1}[on_line]
    path = []
    while True:
        scores = [sum(a * b for a, b in zip(w, x, strict=True)) for x in rows]
        wrong = [k for k, s in enumerate(scores) if ((s > 0) - (s < 0) or at_zero) != y[k]]
        path.append(([float(v) for v in w], wrong, float(sum(abs(scores[k]) for k in wrong))))
        if not wrong or len(path) > budget:
            return path
        i = next((k for k in wrong if k > i and order == "cyclic"), wrong[0])
        for k in wrong if order == "batch" else [i]:
            w = [a + rate * y[k] * b for a, b in zip(w, rows[k], strict=True)]


@pytest.mark.parametrize("on_line", ["mistake", "negative", "positive"])
@pytest.mark.parametrize("order", ["cyclic", "first", "batch"])
def test_traces_on_short_decimals_equal_exact_fractions(order, on_line):
    stream = np.random.RandomState(1)
    for _ in range(40):
        n, d = stream.randint(1, 7), stream.randint(1, 4)
        X, y = (stream.randint(-12, 13, (n, d)) / 10).tolist(), stream.choice([-1, 1], n).tolist()
        rate = float(stream.choice([1, 0.1, 0.3, 2.5]))
        start = (stream.randint(-9, 10, d + 1) * stream.randint(2) / 10).tolist()
        run = pla(X, y, order, rate, 40, start=start, on_line=on_line)
        lines, wrong, losses = zip(*in_fractions(X, y, order, rate, start, on_line, 40), strict=True)
        assert np.column_stack([run.weights, run.biases]).tolist() == list(lines)
        assert [row.nonzero()[0].tolist() for row in run.wrong(np.arange(run.updates + 1))] == list(wrong)
        assert run.losses.tolist() == list(losses)


@pytest.mark.parametrize("rows", [7, 3000, 60_000])
def test_the_record_agrees_with_itself_across_blocks_and_on_inexact_ties(rows):
    stream = np.random.RandomState(rows)
    X, y = stream.randint(-3, 4, (rows, 3)) / 7, stream.choice([-1, 1], rows)
    run = pla(X, y, budget=60, effort=0)
    scores, t = run.weights @ X.T + run.biases[:, None], np.arange(run.updates)
    assert run.wrong(np.arange(run.updates + 1)).sum(axis=1).tolist() == run.mistakes.tolist()
    assert run.scores_before == pytest.approx(scores[t, run.picked])
    assert run.scores_after == pytest.approx(scores[t + 1, run.picked])
    assert run.losses == pytest.approx(np.maximum(-y * scores, 0).sum(axis=1))


def test_cyclic_order_agrees_with_scikit_learn():
    stream = np.random.RandomState(2)
    for d in (1, 2, 7):
        X = stream.normal(size=(40, d))
        y = np.sign(X.sum(axis=1) - 0.3)
        X += 0.1 * y[:, None]
        run, peer = pla(X, y), Perceptron(shuffle=False, tol=None, max_iter=500).fit(X, y)
        assert [*run.w, run.b] == pytest.approx([*peer.coef_[0], *peer.intercept_])


@pytest.mark.parametrize("rate", [0.1, 1 / 3, 7, 1e-9])
def test_rate_does_not_change_the_picks(rate):
    run = pla([[5, -2], [1, 3]], [1, -1], rate=rate)
    assert run.picked.tolist() == [0, 1]
    assert run.w == pytest.approx([4 * rate, -5 * rate])


def test_shuffled_is_cyclic_over_one_seeded_permutation():
    stream = np.random.RandomState(3)
    X, y = stream.randint(-9, 9, (12, 2)), stream.choice([-1, 1], 12)
    permutation = np.random.RandomState(5).permutation(12)
    expected = permutation[pla(X[permutation], y[permutation], budget=60).picked]
    assert pla(X, y, "shuffled", budget=60, seed=5).picked.tolist() == expected.tolist()


def test_random_order_picks_mistakes_and_repeats_with_its_seed():
    X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [-1, 1, 1, -1]
    run, again, other = (pla(X, y, "random", budget=50, seed=seed) for seed in (1, 1, 2))
    assert run.wrong(np.arange(50))[np.arange(50), run.picked].all()
    assert run.picked.tolist() == again.picked.tolist() != other.picked.tolist()


def test_pocket_follows_pla_and_keeps_the_first_best_line():
    stream = np.random.RandomState(4)
    X, y = stream.normal(size=(30, 3)), stream.choice([-1, 1], 30)
    path, run = pla(X, y, "random", budget=200), pocket(X, y, "random", budget=200)
    assert np.array_equal(run.weights, path.weights)
    assert run.kept.tolist() == [path.mistakes[: t + 1].argmin() for t in range(201)]
    assert run.swaps.tolist() == sorted(set(run.kept.tolist()) - {0})
    assert (y * run.scores(X) <= 0).sum() == path.mistakes.min() < path.mistakes[-1]


def test_the_last_update_of_the_budget_can_converge():
    assert [pla(X, Y, budget=budget).ending for budget in (0, 6, 7)] == ["out_of_budget", "out_of_budget", "converged"]


def test_one_class_and_labels_of_zero_are_accepted():
    assert pla([[1, 2]], [-1]).ending == "converged"
    assert pla(X, [1, 1, 0]).b == -3


def test_inputs_are_not_changed():
    points, labels, start = np.array(X, float), np.array([1.0, 1, 0]), np.ones(3)
    pocket(points, labels, start=start)
    assert (points.tolist(), labels.tolist(), start.tolist()) == (X, [1, 1, 0], [1, 1, 1])


@pytest.mark.parametrize(
    "change",
    [
        {"X": [], "y": []},
        {"X": [1, 2, 3]},
        {"X": [[1, 2], [3], [4, 5]]},
        *({"X": [[1, 2], [3, 4], [5, cell]]} for cell in (np.nan, np.inf, "a", None, 1e200, 1j)),
        {"y": [1, -1]},
        {"y": [1, 0, -1]},
        {"y": [2, 4, 2]},
        {"order": "sideways"},
        {"on_line": "maybe"},
        *({"rate": rate} for rate in (0, -1, np.nan, [1, 2])),
        {"budget": -1},
        {"budget": 2.5},
        {"seed": -1},
        {"start": [1, 2]},
        {"picks": [-1]},
    ],
    ids=str,
)
def test_bad_input_raises_value_error(change):
    with pytest.raises(ValueError, match=r"must|no points|not a valid"):
        pla(**{"X": X, "y": Y, **change})


def test_lins_homework_1_15():
    X, y = course_table("hw1_15_train.dat")
    run = pla(X, y)
    assert (run.updates, run.picked[-1] + 1, run.b) == (45, 136, -3)
    assert run.w == pytest.approx([3.0841436, -1.583081, 2.391305, 4.5287635], abs=1e-9)
    assert (pla(X, y, "first").updates, pla(X, y, on_line="positive").updates) == (60, 41)
    assert np.mean([pla(X, y, "shuffled", seed=seed).updates for seed in range(300)]) == pytest.approx(40, abs=2.5)


@pytest.mark.parametrize(("on_line", "expected"), [("mistake", (50, 277)), ("negative", (52, 192))])
def test_lins_homework_1_18(on_line, expected):
    run = pocket(*course_table("hw1_18_train.dat"), budget=50, on_line=on_line)
    assert (run.mistakes[run.answer], run.mistakes[-1]) == expected


def test_ngs_exercise_6():
    X, y = course_table("ex6data1.txt")
    assert (pla(X, y).updates, pla(X, y, "first").updates) == (629, 236)


def test_a_spent_budget_does_not_make_sonar_inseparable():
    assert pla(*sonar()).ending == "out_of_budget"


def test_a_picker_may_return_numpys_integers():
    X, y = np.array([[3.0, 3, 1], [4, 3, 1], [1, 1, 1]]), np.array([1.0, 1, -1])
    *_, last = perceptron_steps(X, y, np.zeros(3), 1, np.argmax)
    assert last.w.tolist() == [1, 1, -3]


def test_batch_descent_takes_over_after_the_given_picks():
    run = pla([[3, 3], [4, 3], [1, 1]], [1, 1, -1], order="batch", picks=[1], budget=2)
    assert (run.picked.tolist(), run.lines.tolist()) == ([1, -1], [[0, 0, 0], [4, 3, 1], [3, 2, 0]])
