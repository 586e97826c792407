import numpy as np
import pytest

from simulator import check_trace, datasets, pla
from simulator.homework import check_result
from tests.course import course_table

X, y = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
BOOK = [(3, 3, 1), (2, 2, 0), (1, 1, -1), (0, 0, -2), (3, 3, -1), (2, 2, -2), (1, 1, -3)]


def students_pla(X, y, rng, rate=1.0, kind=float):
    """Plain floats and any order of mistakes, with nothing from the simulator."""
    rows = np.column_stack([X, np.ones(len(X))]).astype(kind)
    w, lines = np.zeros(rows.shape[1], kind), []
    while len(wrong := np.flatnonzero(y * (rows @ w) <= 0)):
        i = rng.choice(wrong)
        lines.append(w := w + kind(rate * y[i]) * rows[i])
    return np.array(lines, float)


def separable(rng, count, features):
    points = rng.uniform(-1, 1, (count, features))
    scores = points @ rng.normal(size=features) + 0.1
    return points[abs(scores) > 0.02], np.sign(scores[abs(scores) > 0.02])


@pytest.mark.parametrize(
    ("lines", "update", "slip"),
    [
        (BOOK, None, None),
        ([(0, 0, 0), *np.repeat(BOOK, 3, axis=0)], None, None),
        ([(3, 3, 0)], 1, "bias_not_updated"),
        ([(-3, -3, -1)], 1, "subtracted"),
        ([(-3, -3, 1)], 1, "subtracted"),
        ([(3, 3, 1), (2, 2, 2)], 2, "bias_sign"),
        ([(3, 3, 1), (4, 4, 2)], 2, "label_ignored"),
        ([(3, 3, 1), (4, 4, 0)], 2, "label_ignored"),
        ([(1, 1, 1), (5, 4, 2)], 1, "label_ignored"),
        ([(1, 1, 1), (-3, -2, 0)], 1, "subtracted"),
        ([(3, 3, 1), (7, 6, 2)], 2, "not_a_mistake"),
        ([*BOOK, (4, 4, -2)], 8, "not_a_mistake"),
        ([(3, 3, 1), (2, 2, 0)], 3, "stopped_early"),
        ([(3, 3, 1)] * 3, 2, "stopped_early"),
        ([(0, 0, 0)], 1, "stopped_early"),
        ([(3, 3, 1), (9, 1, 4)], 2, "unknown"),
        ([(2, 2, 1)], 1, "unknown"),
    ],
)
@pytest.mark.parametrize("rate", [1, 0.1])
def test_each_slip_is_named_at_its_update(lines, update, slip, rate):
    check = check_trace(X, y, (rate * np.array(lines)).round(9))
    assert (check.ok, check.update, check.slip) == (slip is None, update, slip)


def test_li_hangs_other_order_is_right_and_is_no_courses():
    moves = np.array([[3, 3, 1], [4, 3, 1], [-1, -1, -1]])[np.array([1, 3, 3, 3, 2, 3, 3, 3, 1, 3, 3]) - 1]
    check = check_trace(X, y, moves.cumsum(axis=0))
    assert check.ok
    assert "an order of your own" in str(check)
    assert "as in" not in str(check)


@pytest.mark.parametrize("form", ["%.3f", "%.8f", "%.4g", "%g", "%r"])
@pytest.mark.parametrize("seed", range(6))
def test_rounding_never_adds_up_and_never_hides_a_slip(form, seed):
    rng = np.random.RandomState(seed)
    points, labels = separable(rng, 200, 2 + seed % 3)
    rate = [1, 0.5, 0.1][seed % 3]
    lines = students_pla(points, labels, rng, rate, np.float32 if seed % 2 else float)

    def printed(lines):
        return [[float(form % value) for value in line] for line in lines.tolist()]

    check = check_trace(points, labels, printed(lines))
    assert (check.ok, check.rate) == (True, rate)
    at = rng.randint(1, len(lines))
    lines[at:, -1] += lines[at - 1, -1] - lines[at, -1]
    check = check_trace(points, labels, printed(lines))
    assert (check.update, check.slip) == (at + 1, "bias_not_updated")


@pytest.mark.parametrize("decimals", [1, 2, 4])
def test_lins_homework_however_it_is_rounded(decimals):
    points, labels = course_table("hw1_15_train.dat")
    check = check_trace(points, labels, pla(points, labels).lines.round(decimals))
    assert (check.ok, len(check.picked), check.picked[-1] + 1) == (True, 45, 136)


@pytest.mark.parametrize(
    "settings",
    [{"bias": False}, {"x0": 2}, {"x0": -1, "start": (0, 0, 1)}, {"start": (1, -1, 2)}, {"on_line": "positive"}],
)
def test_another_convention_is_right_once_it_is_given(settings):
    points, labels = [[1, 1], [2, -1], [0, -1], [-1, 0]], [1, 1, -1, -1]
    assert check_trace(points, labels, pla(points, labels, **settings).lines, **settings).ok


@pytest.mark.parametrize(
    ("points", "labels", "lines", "setting"),
    [
        ([[1, 1], [2, -1], [0, -1]], [1, 1, -1], [(1, 1, 0)], {"bias": False}),
        (X, y, [(3, 3, 4), (2, 2, 0), (1, 1, -4)], {"x0": 2}),
        (X, y, [(3, 3, 2), (2, 2, 0), (1, 1, -2)], {"x0": 2}),
        (X, y, np.array(BOOK) * [1, 1, -1], {"x0": -1}),
        (X, y, [(2, 2, -2), (1, 1, -3)], {"start": (2, 2, -2)}),
        ([[1, 0], [-1, 0]], [1, -1], [(1, 0, 1)], {"on_line": "negative"}),
        ([[0], [1], [2]], [1, -1, 1], [(0, 1), (-1, 0)], {"budget": 2}),
    ],
)
def test_the_convention_that_would_make_a_trace_right_is_named(points, labels, lines, setting):
    check = check_trace(points, labels, lines)
    assert (check.ok, check.alternative) == (False, setting)
    assert "trace is right" in str(check)
    assert check_trace(points, labels, lines, **setting).ok


def test_a_rate_that_is_given_is_held_to():
    assert not check_trace(X, y, np.array(BOOK) / 2, rate=1).ok
    assert check_trace(X, y, np.array(BOOK) / 3, rate=1 / 3).ok


def test_a_trace_may_end_at_its_budget_and_nowhere_else():
    data = datasets.xor_gate()
    lines = pla(data.X, data.y).lines
    assert check_trace(data.X, data.y, lines).ok
    verdicts = [check_trace(data.X, data.y, lines[:7], budget=budget) for budget in (5, 6, 7)]
    assert [(each.update, each.slip) for each in verdicts] == [(6, "unknown"), (None, None), (7, "stopped_early")]
    slips = [check_trace(data.X, data.y, lines[:9], passes=passes).slip for passes in (1, 2, 10**9)]
    assert slips == ["unknown", None, "stopped_early"]


@pytest.mark.parametrize(
    ("lines", "row"),
    [
        ([], 1),
        ([(3, 3, 1), (2, 2)], 2),
        ([(3, 3, 1), (2, "x", 0)], 2),
        ([(3, 3, 3, 1)], 1),
        ([(3, 3, 1), (np.nan, 0, 0)], 2),
        ([3, 3, 1], 1),
    ],
)
def test_bad_lines_are_refused_by_their_row(lines, row):
    with pytest.raises(ValueError, match=f"row {row}"):
        check_trace(X, y, lines)


def test_a_final_line_names_the_conventions_that_end_there():
    gate = datasets.and_gate()
    order = np.lexsort(gate.X.T[::-1])
    after_two = check_result(gate.X[order], gate.y[order], [2, 1, -1])
    assert after_two.mistakes == 2
    assert (after_two.matches[0].courses, after_two.matches[0].matching.passes) == (["scikit-learn"], 2)
    origin = check_result([[1, 1], [2, -1], [0, -1]], [1, 1, -1], [0.5, 0.5, 0], 1)
    assert (origin.mistakes, origin.matches[0].courses, origin.matches[0].matching.rate) == (0, ["MIT 6.036"], 0.5)
    assert not check_result(X, y, [2, 1, -5]).matches


def test_a_count_tells_the_orders_and_the_rules_apart():
    points, labels = course_table("hw1_15_train.dat")
    found = {count: check_result(points, labels, None, count).matches for count in (45, 60, 41)}
    assert [found[count][0].courses for count in (45, 60)] == [["scikit-learn"], ["Li Hang"]]
    assert [(each.convention.order, each.convention.on_line) for each in found[41]] == [("cyclic", "positive")]


@pytest.mark.parametrize("kind", [float, np.float32])
def test_a_right_program_is_right_though_its_floats_miss_a_tie(kind):
    rng, ties = np.random.RandomState(0), 0
    for _ in range(100):
        points = rng.randint(-5, 6, (8, 2))
        labels = np.sign(points @ rng.randint(1, 4, 2) + 0.5)
        check = check_trace(points, labels, students_pla(points, labels, rng, 0.1, kind))
        assert check.ok
        ties += "exactly on your last line" in str(check)
    assert ties


def test_single_precision_drifts_over_a_long_run():
    points, labels = course_table("ex2data1.txt")
    run = pla(points, labels, budget=5000)
    moves = (0.1 * (2 * labels - 1)[:, None] * np.column_stack([points, np.ones(100)])).astype(np.float32)
    assert check_trace(points, labels, moves[run.picked].cumsum(axis=0).astype(float).round(6), budget=5000).ok


@pytest.mark.parametrize("settings", [{"x0": 0}, {"rate": 0}, {"start": [1, 2]}, {"bias": False, "start": [0, 0, 1]}])
def test_settings_that_pla_refuses_are_refused(settings):
    with pytest.raises(ValueError, match=r"x0|rate|start"):
        check_trace(X, y, BOOK, **settings)
