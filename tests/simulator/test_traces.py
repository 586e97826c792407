from contextvars import copy_context
from dataclasses import replace
from itertools import count, permutations, product

import numpy as np
import pytest

from simulator import check_trace, datasets, pla, progress
from simulator.conventions import COURSES, Convention
from simulator.homework import check_result
from tests.course import course_table
from tests.simulator.peers import Perceptron
from tests.sweeps import sampled, sweep
from tests.traces import PLANTED, case, slips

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
        ([(2, 2, 0)], 1, "unknown"),
        ([(1, 1, 0)], 1, "unknown"),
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


@pytest.mark.parametrize("lines", [[(2, 2, 0)], [(2, 2, 2)], [(2, 2, 2), (1, 1, 3)], [(2, 2, 0), (1, 1, 0)]])
def test_no_rate_is_made_up_to_fit_a_slip(lines):
    check = check_trace(X, y, lines)
    assert (check.slip, check.rate) == ("unknown", 1)


def test_a_short_trace_on_a_large_table_takes_few_steps_to_judge():
    rng, reports = np.random.RandomState(0), count()

    def listen(_share):
        assert next(reports) < 1500

    context = copy_context()
    context.run(progress.listener.set, listen)
    lines = rng.normal(size=(3, 41))
    assert not context.run(check_trace, rng.normal(size=(5000, 40)), rng.choice([-1, 1], 5000), lines).ok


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


def test_a_course_is_named_only_where_it_ends():
    gate = datasets.and_gate()
    order = np.lexsort(gate.X.T[::-1])
    gate = gate.X[order], gate.y[order]
    unasked, asked = (check_result(*gate, [2, 1, -1], given=Convention(passes=passes)) for passes in (None, 2))
    assert (unasked.mistakes, unasked.matches[0].matching.passes, unasked.is_an_end) == (2, 2, False)
    assert ("as in" not in str(unasked), "as in: MIT 6.036, scikit-learn." in str(asked)) == (True, True)
    assert "as in: MIT 6.036, scikit-learn." in str(check_trace(X, y, BOOK[:2], passes=1))
    assert "as in" not in str(check_trace(X, y, BOOK[:2], budget=2))
    assert "as in" not in str(check_result(X, y, BOOK[1], 2, Convention(budget=2)))
    origin = check_result([[1, 1], [2, -1], [0, -1]], [1, 1, -1], [0.5, 0.5, 0], 1)
    assert (origin.matches[0].courses_ending_there, origin.matches[0].matching.rate) == (["MIT 6.036 simplified"], 0.5)
    assert not check_result(X, y, [2, 1, -5]).matches


@sweep("seeds", 4, 12)
def test_seeded_final_lines_name_just_the_courses_that_end_there(seeds):
    named = 0
    for seed in range(seeds):
        each = case(seed, rounded=False)
        runs = {name: replace(course, budget=60).run(each.X, each.y) for name, course in COURSES.items()}
        for line in [runs["Li Hang"].lines[1], *(run.lines[-1] for run in runs.values())]:
            check = check_result(each.X, each.y, line, guess_rate=False, most=60)
            ending = {name for name, run in runs.items() if not run.mistakes[-1] and np.allclose(run.lines[-1], line)}
            assert {name for match in check.matches for name in match.courses_ending_there} == ending, seed
            named += len(ending)
    assert named


@pytest.mark.parametrize(("line", "rates"), [((2, 2, 0), {1}), ((5, 5, 0), set()), ((0.1, 0.1, -0.3), {0.1})])
def test_a_final_line_is_given_another_rate_only_if_it_singles_one_out(line, rates):
    assert {each.matching.rate for each in check_result(X, y, line).matches} == rates


@pytest.mark.parametrize(
    ("line", "rate"), [((0.33, 0.33, -1), 1 / 3), ((0.1429, 0.1429, -0.4286), 1 / 7), ((0.15, 0.15, -0.45), 0.15)]
)
def test_a_rate_that_the_digits_determine_is_named(line, rate):
    assert {each.matching.rate for each in check_result(X, y, line).matches} == {rate}


def final_lines(seed):
    """Separable points of at most one decimal, and the line at which each course ends on them."""
    rng = np.random.RandomState(seed)
    points = rng.uniform(-5, 5, (30, 2)).round(seed % 2)
    scores = points @ rng.choice([-2, -1, 1, 2], 2) + rng.randint(-2, 3)
    kept = np.concatenate([np.flatnonzero(side * scores > 1)[:3] for side in (1, -1)])
    points, labels = points[kept], np.sign(scores[kept])
    runs = {name: replace(course, budget=60).run(points, labels) for name, course in COURSES.items()}
    return rng, points, labels, {name: run.lines[-1] for name, run in runs.items() if not run.mistakes[-1]}


def credited_courses(points, labels, line):
    check = check_result(points, labels, line, most=60)
    return {name: each.matching.rate for each in check.matches for name in each.courses_ending_there}


@sweep("seeds", 4, 20)
def test_seeded_results_at_usual_rates_are_credited(seeds):
    for seed in range(seeds):
        rng, points, labels, ends = final_lines(seed)
        for (name, end), rate in product(ends.items(), rng.choice([0.01, 0.05, 0.1, 0.2, 0.3, 1 / 4, 1 / 3, 2], 2)):
            form = rng.choice(["%r", "%.4f", "%g", "%.2f" if rate >= 0.1 else "%.3f"])
            line = [float(form % value) for value in (rate * end).tolist()]
            assert credited_courses(points, labels, line).get(name) == rate, (seed, name, line)


@sweep("seeds", 10, 40)
def test_seeded_lines_near_a_result_are_credited_only_if_a_usual_rate_prints_them(seeds):
    usual = np.array([*np.outer(range(1, 10), [0.001, 0.01, 0.1, 1]).ravel(), *(1 / np.arange(1, 21))])
    tried = invented = 0
    for seed in range(seeds):
        rng, points, labels, ends = final_lines(seed)
        results = np.multiply.outer(usual, [*ends.values()]).reshape(-1, 3)
        for end in np.unique([*ends.values()], axis=0):
            for decimals in (1, 1, 2):
                line = (rng.uniform(0.05, 0.5) * end + rng.uniform(-0.5, 0.5, 3) / 10**decimals).round(decimals)
                is_printed = (abs(results - line) <= 0.5001 / 10**decimals).all(axis=1).any()
                is_a_multiple = any(np.allclose(np.cross(line, each), 0) for each in ends.values())
                if not is_printed and not is_a_multiple:
                    tried, invented = tried + 1, invented + bool(credited_courses(points, labels, line))
    assert tried > seeds
    assert invented <= tried / 100


def test_scikit_learns_result_is_known_though_its_floats_miss_a_tie():
    rng, differing = np.random.RandomState(0), 0
    for _ in range(400):
        points = rng.randint(-5, 6, (5, 2)) / 10
        labels = np.sign(points @ [1, 2] + 0.05)
        if len(set(labels)) == 2 and pla(points, labels).updates != pla(points, labels, exact=False).updates:
            model = Perceptron(shuffle=False, tol=None).fit(points, labels)
            assert "scikit-learn" in str(check_result(points, labels, [*model.coef_[0], *model.intercept_]))
            if (differing := differing + 1) == 3:
                break
    assert differing == 3


def test_a_count_tells_the_orders_and_the_rules_apart():
    points, labels = course_table("hw1_15_train.dat")
    found = {count: check_result(points, labels, None, count).matches for count in (45, 60, 41)}
    assert [[name for each in found[count] for name in each.courses_ending_there] for count in (45, 60)] == [
        ["MIT 6.036", "Lin", "scikit-learn"],
        ["Li Hang"],
    ]
    assert [(each.convention.order, each.convention.on_line) for each in found[41]] == [("cyclic", "positive")]


@pytest.mark.parametrize("kind", [float, np.float32])
@sweep("trials", 20, 100)
def test_a_right_program_is_right_though_its_floats_miss_a_tie(kind, trials):
    rng, ties = np.random.RandomState(0), 0
    for _ in range(trials):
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


@sweep("seeds", 50, 150)
def test_seeded_runs_of_pla_are_right_under_every_setting(seeds):
    for seed in range(seeds):
        each = case(seed)
        run = each.run()
        check = check_trace(each.X, each.y, each.printed(run.lines), **each.given_settings)
        assert check.ok, seed
        if each.settings["bias"] and run.updates > 1:  # With no b, two points in line can fit two rates.
            assert check.rate == pytest.approx(each.settings["rate"]), seed


@sweep("seeds", 6, 20)
def test_seeded_slips_are_rejected_at_their_update_under_every_setting(seeds):
    met = set()
    for seed in range(seeds):
        for each, slip, lines, update in slips(seed):
            check = check_trace(each.X, each.y, each.printed(lines), each.settings["rate"], **each.given_settings)
            assert not check.ok, (seed, slip)
            assert update in (None, check.update), (seed, slip)
            met.add(slip)
    assert met == set(PLANTED)


@pytest.mark.parametrize("passes", [1, 2])
@pytest.mark.parametrize("seed", range(3))
def test_shuffled_passes_end_just_where_some_order_of_the_points_ends_them(seed, passes):
    points, labels = np.random.RandomState(seed).randint(-2, 3, (3, 2))[[0, 1, 2, 0]], np.array([1, -1, 1, 1])
    moves = labels[:, None] * np.column_stack([points, np.ones(4, int)])

    def path(visits):
        lines = [(0, 0, 0)]
        for row in visits:
            lines += [tuple(lines[-1] + moves[row])] if moves[row] @ lines[-1] <= 0 else []
        return tuple(lines)

    whole = {path(np.ravel(orders)) for orders in product(permutations(range(4)), repeat=passes)}
    legal = {path(visits) for size in range(6) for visits in product(range(3), repeat=size)}
    right = {
        lines for lines in legal | whole if check_trace(points, labels, lines, 1, order="shuffled", passes=passes).ok
    }
    assert right == whole != legal | whole


def test_a_weight_that_comes_to_exactly_zero_is_followed():
    points, labels = [[-1, -2], [-1, -3], [2, 1]], [1, 1, -1]
    for line in [(0, -2, 2), (0, -1, 2)]:
        assert check_trace(points, labels, [line], start=(1, 1, 1), budget=1).ok
    assert check_trace([[-3]], [1], [(0.3 - 0.1 * 3, 0.1)], start=(0.3, 0)).ok


@pytest.mark.parametrize("start", [(0.1, 0.1, 0.1), (0.25, -0.25, 0.01)])
def test_a_b_that_never_moves_does_not_pass_for_a_rounded_one(start):
    points, labels = [[-2, -1], [3, 1], [-1, -4]], [1, -1, 1]
    for budget in (1, 3):
        lines = pla(points, labels, rate=0.01, start=start, budget=budget).lines[1:]
        assert check_trace(points, labels, lines, start=start, budget=budget).ok
        lines[:, -1] = start[-1]
        check = check_trace(points, labels, lines, start=start, budget=budget)
        assert (check.update, check.slip) == (1, "bias_not_updated")


def test_the_start_alone_does_not_pass_for_an_update_too_small_to_show():
    check = check_trace([[1, 2], [-3, 1]], [-1, 1], [(1.4, -0.3, 0)], 0.01, bias=False, start=(1.4, -0.3, 0), budget=1)
    assert check.slip == "stopped_early"


def test_updates_that_change_nothing_are_counted_however_they_are_printed():
    gate = datasets.and_gate()
    run = pla(gate.X, gate.y, bias=False, passes=100)

    def check(lines, **stop):
        return check_trace(gate.X, gate.y, lines, bias=False, **stop)

    assert check(run.lines, passes=100).picked == run.picked.tolist()
    changes = run.lines[np.diff(run.lines, axis=0, prepend=1).any(axis=1)]
    for lines in (run.lines, run.lines[1:], changes, np.repeat(run.lines, 2, axis=0)):
        assert [check(lines, passes=passes).ok for passes in (99, 100, 101)] == [False, True, False]
    assert [check(run.lines[1:], budget=run.updates + more).ok for more in (0, 2)] == [True, False]


@pytest.mark.parametrize("rows", sampled(map(list, permutations(range(4))), every=7))
@pytest.mark.parametrize("labels", [(-1, -1, -1, 1), (-1, 1, 1, 1)])
def test_points_taken_in_turn_are_recognised_whether_or_not_the_origins_updates_are_printed(rows, labels):
    points, labels = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])[rows], np.array(labels)[rows]
    w, every, moving = np.zeros(2), [], []
    for _pass, (point, label) in product(range(100), zip(points, labels, strict=True)):
        if label * (w @ point) <= 0:
            every.append(w := w + label * point)
            if point.any():
                moving.append(w)
    for lines, start in product((every, moving), ([], [np.zeros(2)])):
        check = check_trace(points, labels, start + lines, bias=False, passes=100)
        assert check.ok
        assert len(check.picked) == len(lines)
        assert "order of your own" not in str(check)
        assert "MIT 6.036 simplified" in str(check)


def test_a_tie_is_excused_only_where_floats_can_miss_it():
    points, labels = [[0.1, 0.2], [-0.3, 0.1], [0, 0]], [1, -1, -1]
    assert check_trace(points, labels, [(0.1, 0.2, 1), (0.4, 0.1, 0)]).slip == "stopped_early"


@pytest.mark.parametrize("rule", ["negative", "positive"])
def test_a_program_whose_floats_tip_a_tie_over_is_right(rule):
    rng, tipped = np.random.RandomState(0), 0
    for _ in range(60):
        points = rng.randint(-3, 4, (6, 2))
        labels = np.sign(points @ rng.randint(1, 4, 2) + 0.5)
        check = check_trace(
            points, labels, pla(points, labels, rate=0.1, on_line=rule, exact=False).lines, on_line=rule
        )
        assert (check.ok, check.run.updates) == (True, len(check.picked))
        tipped += check.breaks_a_tie
    assert tipped


def test_a_printed_report_has_one_minus_sign_and_states_the_rule_itself():
    report = str(check_trace([[3, 3], [4, 3], [1, 1]], [1, 1, -1], [(-1, -1, 0), (2, 2, 0)]))
    assert "w ← (0, 0) − (1, 1) = (−1, −1), b ← 0 − 1 = −1." in report
    assert report.endswith("Your code changes w but not b. PLA's rule is: b ← b + η·y.")
