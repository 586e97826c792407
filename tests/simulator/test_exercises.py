"""Each exercise is solved here again, in whole numbers and fractions, and handed in."""

from fractions import Fraction

import pytest

from simulator.exercises import Slip, exercise
from tests.simulator.peers import SVC

SEEDS = range(15)


def parts(problem):
    (w1, w2, b), rows = (
        map(int, problem.line),
        [(int(u), int(v), int(y)) for (u, v), y in zip(problem.X, problem.y, strict=True)],
    )
    return (w1, w2, b), rows, [y * (w1 * u + w2 * v + b) for u, v, y in rows]


@pytest.mark.parametrize("seed", SEEDS)
def test_every_mistake_is_accepted_and_no_other_point(seed):
    problem = exercise(0, seed)
    assert [problem.mark([point])[0] for point in range(1, 7)] == [margin <= 0 for margin in parts(problem)[2]]


@pytest.mark.parametrize("seed", SEEDS)
def test_every_right_update_is_accepted_and_slips_are_named(seed):
    problem = exercise(1, seed)
    (w1, w2, b), rows, margins = parts(problem)
    for (u, v, y), margin in zip(rows, margins, strict=True):
        assert problem.mark([w1 + y * u, w2 + y * v, b + y])[0] == (margin <= 0)
        if margin <= 0 and (u or v):
            assert problem.mark([w1 + y * u, w2 + y * v, b]) == (False, Slip.FORGOT_B)
    u, v, y = rows[problem.row]
    assert problem.mark([w1 - y * u, w2 - y * v, b - y]) == (False, Slip.SIGN)
    assert (problem.mark([w1, w2, b])[1] is Slip.ON_LINE) == (0 in margins)


@pytest.mark.parametrize("seed", SEEDS)
def test_distances_and_margins(seed):
    distance, margin = exercise(2, seed), exercise(3, seed)
    functional, least = abs(parts(distance)[2][0]), min(parts(margin)[2])
    assert distance.mark([Fraction(functional, 5)]) == margin.mark([least / 5]) == (True, None)
    assert distance.mark([functional]) == (False, Slip.FUNCTIONAL)
    assert margin.mark([2 * least / 5]) == (False, Slip.WHOLE_WIDTH)
    assert not distance.mark([functional / 5 + 0.02])[0]


@pytest.mark.parametrize("seed", SEEDS)
def test_support_vectors_are_scikit_learns(seed):
    problem = exercise(4, seed)
    points = (SVC(kernel="linear", C=1e6, tol=1e-8).fit(problem.X, problem.y).support_ + 1).tolist()
    assert [problem.mark(given) for given in (points, points[1:])] == [(True, None), (False, Slip.TOO_FEW)]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_pocket_holds_the_first_best_line(seed):
    problem, line, path = exercise(5, seed), (0, 0, 0), []
    for _ in range(4):
        wrong = [(u, v, y) for u, v, y in parts(problem)[1] if y * (line[0] * u + line[1] * v + line[2]) <= 0]
        path.append((len(wrong), line))
        line = tuple(a + wrong[0][2] * b for a, b in zip(line, (*wrong[0][:2], 1), strict=True))
    best = min(path, key=lambda step: step[0])[1]
    assert problem.mark(best) == (True, None)
    assert problem.mark(path[-1][1])[1] in (Slip.LAST_LINE, Slip.TIE) or path[-1][1] == best


def test_a_shared_set_never_changes():
    assert [exercise(number, 1).X[0].tolist() for number in range(6)] == [
        [-1, -4],
        [2, -1],
        [-3, -3],
        [1, -3],
        [3, -2],
        [-1, 2],
    ]
