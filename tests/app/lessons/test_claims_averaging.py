"""What the part on averaging says, and the proof's bound through the origin, against independent sums."""

import numpy as np
import pytest

from lab.lessons.pocket.averaging import BEANS, BOOK, FEW, NEW, PASSES, SEVEN, Averaging
from tests.app.lessons.test_claims import facts
from tests.app.test_cards import opened
from tests.tab import Tab

FACTS = facts("pocket/average")


def lines_after_visits(points, passes):
    w, lines = np.zeros(3), []
    for z in [*(points.y[:, None] * np.column_stack([points.X, np.ones(len(points.y))]))] * passes:
        lines.append(w := w + z * (w @ z <= 1e-9))
    return np.array(lines)


def wrong(scores, points):
    return int((points.y * scores <= 0).sum())


def test_on_the_beans_the_average_settles_and_beats_the_last_line():
    lines = lines_after_visits(BEANS, FACTS["many"])
    scores = lines[:, :2] @ BEANS.X.T + lines[:, 2:]
    found = [wrong(each, BEANS) for each in (scores[-1], scores.mean(axis=0))]
    assert found == [FACTS["last"], FACTS["mean"]] == [4, 1]
    means = lines.cumsum(axis=0) / np.arange(1, len(lines) + 1)[:, None]
    assert np.ptp(means[-22:, :2], axis=0).max() < np.ptp(lines[-22:, :2], axis=0).min() / 5


def test_the_worked_average_is_that_of_example_2_1():
    lines = lines_after_visits(BOOK, FEW)
    assert lines.sum(axis=0).tolist() == [FACTS["sumW"], FACTS["sumW"], FACTS["sumB"]] == [13, 13, 1]
    assert lines.tolist().count([*FACTS["w"], FACTS["b"]]) == FACTS["lasts"] == 3


def test_the_average_lags_behind_a_perfect_line_and_then_nears_it():
    lines = lines_after_visits(BOOK, 40)
    assert np.flatnonzero(np.diff(lines, axis=0).any(axis=1))[-1] + 1 in range(
        3 * FACTS["found"] - 3, 3 * FACTS["found"]
    )
    means = [lines[: 3 * passes].mean(axis=0) for passes in (FACTS["enough"], 20, 40)]
    assert [wrong(BOOK.X @ mean[:2] + mean[2], BOOK) for mean in means] == [FACTS["left"], 0, 0] == [1, 0, 0]
    assert (np.diff(np.linalg.norm(means - lines[-1], axis=1)) < 0).all()


def test_once_answered_the_lagging_average_plays_on_until_it_makes_no_mistake():
    show = opened("pocket/average/lag").gesture("reveal").show()
    assert [[each.text.at(row) for each in show.readouts] for row in (0, show.steps)] == [["10", "1"], ["100", "0"]]


def test_the_vote_is_of_the_lines_in_the_table_and_each_makes_a_part_of_the_boundary():
    lines = lines_after_visits(SEVEN, 1)
    says_red = lines @ [*NEW[0], 1] > 0
    assert [says_red.sum(), (~says_red).sum()] == [FACTS["red"], FACTS["green"]] == [5, 2]
    assert opened("pocket/average/vote").show().grid.rows == [["A", "2", "+5"], ["B", "2", "−3"], ["C", "3", "+5"]]
    on_a_b_c = np.array([[0.5, -1.5, 1], [0, 0, 1], [-0.5, 2.5, 1]])
    for nudge in (-0.01, 0.01):
        assert (np.sign(np.sign(np.add(on_a_b_c, [nudge, 0, 0]) @ lines.T).sum(axis=1)) == np.sign(nudge)).all()


def test_the_pocket_and_the_average_both_beat_the_last_line_and_only_the_pocket_counts():
    lines = np.vstack([np.zeros(3), lines_after_visits(BEANS, FACTS["many"])])
    fewest = min(wrong(BEANS.X @ line[:2] + line[2], BEANS) for line in lines)
    scores = (np.diff(lines, axis=0).any(axis=1).sum() + 1) * len(BEANS.y)
    rows = opened("pocket/average/choose").show().grid.rows
    assert [row[1:] for row in rows] == [["4", "0"], [str(fewest), str(scores)], ["1", "0"]]
    assert fewest < 4


@pytest.mark.parametrize("X", [[[3, 4], [-3, 4]], [[3, 0, 4, 0], [-3, 0, 4, 0]]])
def test_with_no_b_the_bound_is_measured_without_the_constant(X):
    tab = Tab("convergence", part="proof").place(X, [1, -1])
    assert tab.readings()["readouts"][1:] == ["2.889", "5.1, 3"]
    readings = tab.set(through_origin=True).readings()
    assert readings["readouts"][1:] == ["2.778", "5, 3"]
    assert readings["story"][0] == "The wall: w·w* = 6 ≥ tγ = 6"


def test_through_the_origin_a_gap_narrows_and_example_2_1_has_none():
    tab = Tab("convergence", part="gap").set(through_origin=True)
    assert "No line through the origin" in tab.readings()["prompt"]
    assert tab.place([[3, 4], [-3, 4]], [1, -1]).set(gap=0.1).readings()["readouts"][2] == "4.01, 0.3"
    assert Tab("convergence", part="proof").set(through_origin=True).show().verdict.offer == "Bring in b"


def test_in_free_play_the_last_line_depends_on_the_stop_and_the_average_does_not():
    points = Averaging().points
    runs = [lines_after_visits(points, passes) for passes in PASSES]
    last = [wrong(points.X @ lines[-1, :2] + lines[-1, 2], points) for lines in runs]
    means = {wrong(points.X @ lines[:, :2].mean(axis=0) + lines[:, 2].mean(), points) for lines in runs}
    assert (min(last), max(last), means) == (1, 10, {1})
