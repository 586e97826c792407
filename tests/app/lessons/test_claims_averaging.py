"""What the part on averaging says, and the proof's bound through the origin, against independent sums."""

import numpy as np
import pytest

from lab.lessons.pocket.averaging import BEANS, BOOK
from tests.app.lessons.test_claims import facts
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
    found = [wrong(each, BEANS) for each in (scores[-1], scores.mean(axis=0), np.sign(scores).sum(axis=0))]
    assert found == [FACTS["last"], FACTS["mean"], FACTS["vote"]] == [4, 1, 1]
    means = lines.cumsum(axis=0) / np.arange(1, len(lines) + 1)[:, None]
    assert np.ptp(means[-22:, :2], axis=0).max() < np.ptp(lines[-22:, :2], axis=0).min() / 5


def test_the_worked_average_is_that_of_example_2_1():
    lines = lines_after_visits(BOOK, FACTS["few"])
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
