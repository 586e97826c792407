"""What the cards of the five perceptron lessons say, held against their runs and against independent sums."""

import re
from itertools import pairwise

import numpy as np
import pytest
from scipy.optimize import linprog

from lab.catalogue import PAGES
from lab.lessons.convergence import premises, proof
from lab.lessons.distance import loss
from lab.lessons.lines import beans, learning
from lab.lessons.pocket import keeping, misreading
from lab.lessons.update import gradient, space
from lab.views.geometry import Lines
from simulator import Order, pla
from simulator.analysis.going_back import going_back
from tests.app.test_cards import layers_of, opened
from tests.tab import Tab


def facts(name):
    page, part = name.split("/")
    return {name: np.asarray(value).tolist() for name, value in PAGES[page].part(part).facts().items()}


def readouts(name):
    """Each of a card's readouts at every step, once its question is out of the way."""
    show = opened(name).gesture("reveal").show()
    rows = range(show.steps + 1)
    return [
        [float(re.sub("[%°]", "", each.text.at(t)).replace("−", "-").replace("—", "nan")) for t in rows]
        for each in show.readouts
    ]


def separable(X, y, bias=True):
    Z = y[:, None] * (np.column_stack([X, np.ones(len(X))]) if bias else X)
    return linprog(np.zeros(Z.shape[1]), -Z, -np.ones(len(Z)), bounds=(None, None)).status == 0


def falls(values):
    return all(later < earlier for earlier, later in pairwise(values))


@pytest.mark.parametrize(
    ("part", "numbers"),
    [
        ("lines/beans", {"mistakes1": 4, "mistakes2": 2, "mistakes3": 0}),
        ("lines/hand", {"score": 40 - 6 - 18, "otherScore": 10 - 6 - 18, "redScore": -4, "greenScore": 30 - 8 - 18}),
        ("lines/credit", {"sum": 8 - 3, "highest": 2, "lowest": 5}),
        ("distance/distances", {"norm": 5, "unit": [0.6, 0.8], "distance": (12 + 8 - 5) / 5, "otherDistance": 10 / 5}),
        ("distance/cases", {"red": 6 - 16 - 5, "green": -3 + 18 - 5, "total": 5, "loss": 25, "count": 2}),
        ("update/triangle", {"redBefore": -5, "redAfter": -5 + 13, "greenAfter": 7 - 10, "nearAfter": -3 + 2}),
        ("update/book", {"w2": [2, 2], "b2": 0, "score3": 7, "flat": 4, "flatB": -2, "updates": 7, "checks": 20}),
        ("update/pick", {"w": [1, 1], "b": -3, "v": [2, 1], "c": -5}),
        ("update/batch", {"w": [6, 5], "b": 1, "single": 7, "batch": 12}),
        ("update/dual", {"a1": 2, "a2": 0, "a3": 5, "product": 21}),
        ("update/gradient", {"z": [-3, 4], "sum": [-3, 7]}),
        ("convergence/proof", {"best": [0.6, 0.8], "gamma": 1.4, "R": 5, "most": 12, "bookBound": 117}),
        ("pocket/best", {"first": 5, "second": 6, "last": 5, "held": 2, "kept": 6, "best": 1, "answer": 3, "later": 5}),
        ("pocket/cost", {"pocket": 12 * 9}),
    ],
)
def test_the_numbers_in_the_words_are_those_worked_by_hand(part, numbers):
    found = facts(part)
    for name, expected in numbers.items():
        assert found[name] == pytest.approx(expected), name


def test_the_beans_are_separable_until_the_odd_one_arrives_and_not_by_sliding_alone():
    assert (separable(beans.BEANS.X, beans.BEANS.y), separable(beans.ODD_ONE_IN.X, beans.ODD_ONE_IN.y)) == (True, False)
    w = opened("tour/tour/line").situation.state.own_line.line[:2]
    assert not separable((beans.BEANS.X @ w)[:, None], beans.BEANS.y)
    run = pla(beans.BEANS.X, beans.BEANS.y, start=beans.BY_MACHINE.start)
    assert (run.mistakes.tolist(), run.scores([beans.NEW_BEAN])[0] > 0) == ([4, 3, 2, 1, 2, 0], True)


def test_the_first_lesson_opens_on_a_line_in_the_gap_that_gets_every_bean_wrong():
    line = opened("lines/beans/drag").situation.state.own_line.line
    assert (beans.BEANS.y * (beans.BEANS.X @ line[:2] + line[2]) < 0).all()


def test_every_bean_is_drawn_where_it_is_and_has_a_positive_length_and_mass():
    for name, points in (("lines/beans/drag", beans.BEANS), ("pocket/best/noise", keeping.BEANS)):
        for layer in layers_of(opened(name).show()):
            if label := {"red": 1, "green": -1}.get(layer.name):
                own, body = points.X[points.y == label], layer.traces[1].plotly
                outlines = np.column_stack([body["x"], body["y"]]).reshape(len(own), -1, 2)
                assert np.nanmean(outlines, axis=1) == pytest.approx(own, abs=0.1)
    assert min(each.X.min() for each in (beans.ODD_ONE_IN, keeping.BEANS, learning._more_beans()[0])) > 0


def test_only_bean_b_is_misjudged_and_more_beans_shrink_the_strip():
    new, target = np.array([*learning.NEW_BEANS.values()]), np.array(learning.BEANS.target)
    called, truth = pla(learning.BEANS.X, learning.BEANS.y).scores(new) > 0, new @ target[:2] + target[2] > 0
    assert (called.tolist(), truth.tolist()) == ([True, False, False], [True, True, False])
    assert falls(readouts("lines/learning/more")[1])


def test_sliding_the_readers_line_changes_the_distance_sum_or_the_board_says_why_not():
    tab = Tab("lines", part="hand")
    before, after = (tab.set(line=[-1, -4, b]).readings()["readouts"] for b in (22, 22.5))
    assert (before[0] == after[0], before[1] == after[1]) == (True, False)
    assert "Sliding helps" in tab.data("Warm-up").set(line=[1, 5, -2]).readings()["story"][-1]


def test_halving_keeps_the_distance_and_turning_lowers_it_before_the_count():
    assert readouts("distance/distances/scale") == [[15, 7.5], [5, 2.5], [3, 3]]
    turned = loss._rotated_lines()
    assert [each.wrong.sum() for each in turned[:6]] == [2] * 6
    assert falls([each.distance_sum for each in turned])


def test_dragging_a_point_selects_it():
    move = {"kind": "edit", "index": 6, "old": [-3, 2.5, -1], "new": [-3, -4, -1]}
    assert Tab("distance", part="cases").do(move).situation.state.probe == 7


def test_a_short_point_takes_two_updates():
    assert readouts("update/triangle/enough") == [[-3, -1, 1]]


def test_the_gradient_is_the_slope_of_the_loss():
    def loss_at(w):
        return sum(max(0, -y * (x @ w)) for x, y in zip(gradient.POINTS.X, gradient.POINTS.y, strict=True))

    found = facts("update/gradient")
    for w, downhill in ((found["w"], found["z"]), (found["v"], found["sum"])):
        slopes = [(loss_at(w + nudge) - loss_at(np.array(w))) / 1e-3 for nudge in 1e-3 * np.eye(2)]
        assert slopes == pytest.approx(np.negative(downhill))


def test_one_feature_needs_its_bias():
    X, y = space.ON_A_LINE.X, space.ON_A_LINE.y
    assert (separable(X, y, bias=False), separable(X, y), facts("update/weights")["threshold"]) == (False, True, -2)


@pytest.mark.parametrize("rate", [0.05, 0.4, 2])
@pytest.mark.parametrize("through_origin", [True, False])
def test_the_gradient_keeps_its_arrows_in_view_and_ends_on_a_line_with_no_ring(rate, through_origin):
    show = Tab("update", part="gradient").set(rate=rate, through_origin=through_origin).show()
    rings = next(layer for layer in layers_of(show) if layer.name == "mistakes")
    assert (show.verdict.good, rings.traces[0].only.rows[-1].any()) == (True, False)
    arrows = [layer.traces[0].plotly for layer in show.panels[1].layers if layer.name in ("shares", "sum", "step")]
    furthest = max(np.nanmax(np.abs(arrow[axis].rows)) for arrow in arrows for axis in "xy")
    assert furthest < show.panels[1].layout["xaxis"]["range"][1]


def test_batch_says_when_both_runs_hit_the_budget():
    assert Tab("update", part="batch").set(budget=3).readings()["verdict"].startswith("Both ran out")


def test_the_proofs_run_keeps_off_the_edges_and_the_wall_and_the_wall_passes_the_circle():
    assert (proof.RUN.weights[1:] @ proof.Z.T != 0).all()
    _t, progress, wall = readouts("convergence/proof/wall")
    assert all(ahead > behind for ahead, behind in zip(progress[1:], wall[1:], strict=True))
    assert (np.diff(progress) >= 1.4).all()
    _t, length, radius = readouts("convergence/proof/circle")
    assert np.less_equal(length, radius).all()
    assert falls(np.diff(radius))
    _t, wall, radius = readouts("convergence/proof/race")
    assert np.greater(wall, radius).tolist() == [False] * 12 + [True]
    _t, cosine, floor = readouts("convergence/proof/angle")
    assert ((np.diff(cosine) < 0).any(), (np.diff(floor) > 0).all()) == (True, True)


def test_the_proofs_first_picture_has_b_at_zero_and_the_rise_that_its_words_name():
    layers, found = (
        {each.name: each for each in layers_of(opened("convergence/proof/doubt").show())},
        facts("convergence/proof"),
    )
    rings = layers["mistakes"].traces[0].only.rows.sum(axis=1)
    assert not layers["sides"].lines()[:, 2].any()
    assert [*rings[found["rise"] - 1 :][:2], rings[-1]] == [found["fewer"], found["more"], 0] == [1, 3, 0]


def test_the_closed_wedge_has_no_line_and_its_walk_repeats():
    points, found = premises.MovablePoint(premises.CLOSING_SPOT).current_points, facts("convergence/cycle")
    path, period = pla(points.X, points.y, budget=60, bias=False).weights, found["again"] - found["first"]
    assert not separable(points.X, points.y, bias=False)
    assert (path[found["first"] : -period] == path[found["again"] :]).all()


def test_the_run_that_is_cut_short_is_separable_and_has_a_mistake_left():
    show = opened("convergence/cycle/budget").show()
    rings = next(layer for layer in layers_of(show) if layer.name == "mistakes")
    assert (separable(show.points.X, show.points.y), rings.traces[0].only.rows[0].any()) == (True, True)


def test_every_line_of_the_cycle_is_in_view():
    state = Tab("convergence", part="cycle").situation.state
    assert Lines(pla(state.points.X, state.points.y, budget=12).lines[1:], state.points.view).in_view.all()


def test_the_pocket_meets_a_worse_line_and_a_tie_and_shows_each_swap():
    assert not separable(keeping.BEANS.X, keeping.BEANS.y)
    assert (keeping.RUN.mistakes.tolist(), keeping.WORSE) == ([11, 5, 6, 4, 3, 5, 2, 4, 3, 2, 5], 2)
    banner = next(layer for layer in layers_of(opened("pocket/best/swaps").show()) if layer.name == "swap")
    assert ["Swap" in text for (text,) in banner.traces[0].plotly["text"].rows] == [0, 1, 1, 0, 1, 0, 0, 0, 0]


def test_going_back_stalls_and_the_line_that_it_undoes_is_drawn():
    _lines, mistakes, tried = going_back(misreading.POINTS.X, misreading.POINTS.y, Order.CYCLIC, 20, 0)
    assert (mistakes[-1], (tried[3:] == tried[3]).all(), misreading.RUN.mistakes.tolist()) == (1, True, [6, 4, 1, 2, 0])
    tab = Tab("pocket", part="misreading")
    for data, label in ((None, "update undone"), ("Li Hang, example 2.1", "")):
        show = (tab.data(data) if data else tab).show()
        assert [layer.label for layer in layers_of(show) if layer.name == "undone"] == [label]
        assert "stalled" in show.verdict.text


def test_a_line_turns_about_its_grip_however_many_moves_the_drag_is_cut_into():
    direct, gradual = Tab("lines", part="hand").gesture("turn", [3, 1]), Tab("lines", part="hand")
    for across in np.linspace(0, 3, 12):
        gradual.gesture("turn", [across, 2.5 - across / 2])
    assert gradual.situation.state.line == pytest.approx(direct.situation.state.line, abs=0.06)
