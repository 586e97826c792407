"""Passes and visits in each order, and the least-squares start, against loops that visit one point at a time."""

from fractions import Fraction

import numpy as np
import pytest

from simulator import (
    Order,
    averaged,
    by_visit,
    check_trace,
    datasets,
    kernel_perceptron,
    least_squares,
    mira,
    pla,
    pocket,
    voted,
)
from simulator.analysis.convergence import find_cycle
from tests.simulator.peers import LinearRegression


def small_table(seed):
    stream = np.random.RandomState(seed)
    return stream.randint(-3, 4, (6, 2)), np.resize([1, -1], 6)


def homework_table(X, y, order, seed, passes):
    """A row (pass, point, whether it was a mistake, *w, b) for each visit."""
    stream, w, cycle = np.random.RandomState(seed), np.zeros(3), range(len(y))
    for number in range(1, passes + 1):
        if order == "reshuffled" or (order == "shuffled" and number == 1):
            cycle = stream.permutation(len(y))
        for i in cycle:
            wrong = y[i] * (w @ [*X[i], 1]) <= 0
            w = w + wrong * y[i] * np.append(X[i], 1)
            yield number, i, wrong, *w
            if wrong and order == "first":
                break


@pytest.mark.parametrize("order", ["cyclic", "shuffled", "reshuffled"])
def test_passes_visits_and_the_average_are_those_of_a_loop(order):
    for seed in range(25):
        X, y = small_table(seed)
        table, run = np.array([*homework_table(X, y, order, seed, 5)]), pla(X, y, order, seed=seed, passes=5)
        stepped = by_visit(run, X, y, passes=5)
        visits = stepped.visits
        found = np.column_stack([visits.passes, visits.rows, visits.is_mistake, stepped.lines])
        assert found[1:].tolist() == table[: 6 * len(run.updates_per_pass)].tolist()
        assert run.visits.tolist() == np.flatnonzero(table[:, 2]).tolist()
        assert [*run.updates_per_pass, 0, 0, 0][:5] == table[:, 2].reshape(5, 6).sum(axis=1).tolist()
        mean, vote = (learn(X, y, order, seed=seed, passes=5) for learn in (averaged, voted))
        means = table[:, 3:].cumsum(axis=0) / np.arange(1, 31)[:, None]
        tallies = np.sign(table[:, 3:5] @ X.T + table[:, 5:]).cumsum(axis=0)
        assert (mean.lines[-1], vote.scores(X).tolist()) == (pytest.approx(means[-1]), tallies[-1].tolist())
        assert by_visit(mean, X, y).lines[1:] == pytest.approx(means)
        assert by_visit(vote, X, y).scores_at(np.arange(1, 31), X).tolist() == tallies.tolist()


@pytest.mark.parametrize("order", ["cyclic", "first", "reshuffled"])
@pytest.mark.parametrize("learn", [pla, pocket, mira, kernel_perceptron])
def test_a_visit_is_a_mistake_just_where_its_score_says_so(learn, order):
    for seed in range(10):
        (X, y), passes = small_table(seed), None if order == "first" or seed % 2 else 3
        run = learn(X, y, order=order, seed=seed, passes=passes, budget=None if passes else 15)
        stepped = by_visit(run, X, y, passes)
        visits, steps = stepped.visits, np.arange(1, stepped.updates + 1)
        assert (y[visits.rows[1:]] * stepped.scores_found(steps, X) <= 0).tolist() == visits.is_mistake[1:].tolist()
        assert (visits.steps[-1], stepped.mistakes[stepped.answer]) == (run.updates, run.mistakes[run.answer])
        assert run.ending == "converged" or (stepped.updates == 18 if passes else visits.is_mistake[-1])
        assert visits.corrections(steps).tolist() == [(stepped.picked[:t] == visits.rows[t]).sum() for t in steps]


@pytest.mark.parametrize("order", ["cyclic", "first", "reshuffled"])
def test_a_converged_runs_visits_end_with_one_clean_pass(order):
    data = datasets.example_2_1()
    visits = by_visit(pla(data.X, data.y, order), data.X, data.y).visits
    table = np.array([*homework_table(data.X, data.y, order, 0, visits.passes[-1])])
    assert visits.rows[1:].tolist() == table[:, 1].tolist()
    assert visits.passes[-1] == table[table[:, 2] > 0, 0].max() + 1


def test_reshuffling_begins_as_shuffling_does_and_never_proves_a_cycle():
    data = datasets.mingled()
    once, again = (pla(data.X, data.y, order, seed=3, passes=3) for order in ("shuffled", "reshuffled"))
    first = once.updates_per_pass[0]
    assert once.picked[:first].tolist() == again.picked[:first].tolist()
    assert once.picked.tolist() != again.picked.tolist()
    assert check_trace(data.X, data.y, again.lines, order="reshuffled", passes=3).ok
    assert mira(data.X, data.y, order="reshuffled", seed=3, budget=1).picked[0] == once.picked[0]
    xor = datasets.xor_gate()
    assert find_cycle(pla(xor.X, xor.y, "reshuffled"), Order.RESHUFFLED) is None


def test_given_picks_keep_their_turn_in_a_reshuffled_run():
    data = datasets.mingled()
    run = pla(data.X, data.y, "reshuffled", passes=4)
    given = pla(data.X, data.y, "reshuffled", passes=4, picks=run.picked[: run.updates_per_pass[0] + 2].tolist())
    assert given.picked.tolist() == run.picked.tolist()


@pytest.mark.parametrize("bias", [True, False])
def test_least_squares_with_and_without_b_is_scikit_learns(bias):
    stream = np.random.RandomState(0)
    for rows, features in [(8, 2), (600, 20)]:
        X, y = (stream.randn(rows, features) + 2) * np.geomspace(0.1, 100, features), stream.choice([-1, 1], rows)
        theirs = LinearRegression(fit_intercept=bias).fit(X, y)
        assert least_squares(X, y, bias).lines[-1] == pytest.approx([*theirs.coef_, theirs.intercept_], abs=1e-10)


def test_a_point_on_the_least_squares_line_is_a_mistake_however_the_line_was_rounded():
    for scale in (1, 3, 7, 30, 0.7, 0.09):
        X, y = np.array([[1], [2], [3], [3], [4], [5]]) * Fraction(str(scale)), [-1, -1, -1, 1, 1, 1]
        assert pocket(X, y, rate=0.01, budget=0, start=least_squares(X, y).lines[-1]).mistakes.tolist() == [2]


def test_an_exact_fit_has_no_error_at_all():
    X = np.random.RandomState(0).randn(4, 9)
    assert least_squares(X, [1, -1, -1, 1]).losses.tolist() == [1, 0]


def test_a_run_with_no_visits_is_refused():
    X, y = small_table(0)
    for run in pla(X, y, "random"), least_squares(X, y):
        with pytest.raises(ValueError, match="in turn"):
            by_visit(run, X, y)
