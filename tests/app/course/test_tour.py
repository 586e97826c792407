"""What the tour's words claim, against its runs. `test_cards.py` plays its cards with those of the lessons."""

import re
from itertools import pairwise

import numpy as np
from scipy.optimize import linprog
from sklearn.svm import SVC

from lab.activities.attempts import SHOWN, Attempt
from lab.catalogue import TOUR
from lab.course.outline import minutes
from lab.lessons.convergence import proof
from lab.lessons.lines import beans
from lab.lessons.margin import choosing
from lab.lessons.pocket import keeping
from lab.lessons.tour import by_hand
from lab.lessons.update import triangle
from tests.tab import Tab

(PART,) = TOUR.parts
FACTS = PART.facts()


def lines_on(name, layer="sides", panel=0):
    """The line that a card draws at each of its steps."""
    card = PART.card(name)
    return next(
        each.lines()
        for each in card.show(card.state, Attempt(outcome=SHOWN)).panels[panel].layers
        if each.name == layer
    )


def mistakes(lines, points):
    return (points.y * (lines[:, :2] @ points.X.T + lines[:, 2:]) <= 0).sum(axis=1).tolist()


def is_separable(points):
    signed = points.y[:, None] * np.column_stack([points.X, np.ones(len(points.y))])
    return linprog(np.zeros(3), -signed, -np.ones(len(signed)), bounds=(None, None)).success


def answered(name, *words):
    tab = Tab("tour", card=str(PART.card_names.index(name) + 1))
    return tab.gesture("answer", words=words).gesture("check").answer["card"]["question"]


def test_it_takes_a_quarter_of_an_hour_and_every_run_is_behind_a_question():
    assert minutes(TOUR) == 15
    assert [card.name for card in PART.cards if card.show(card.state, Attempt()).steps and not card.question] == []


def test_the_new_bean_lies_with_the_red_and_the_machine_gets_every_bean_right():
    nearest = np.linalg.norm(beans.BEANS.X - beans.NEW_BEAN, axis=1).argsort()[:3]
    assert beans.BEANS.y[nearest].tolist() == [1, 1, 1]
    first, *_between, last = mistakes(lines_on("machine"), beans.BEANS)
    assert (first > 0, last) == (True, 0)


def test_the_score_and_the_update_are_marked_as_they_come_out_by_hand():
    assert (FACTS["exampleScore"], answered("sign", str(3 * -2 + 1 * 2 + 1))["right"]) == (3 * 2 + 1 * 4 + 1, True)
    assert lines_on("rule").tolist() == [[3 - 2, 1 + 2, 1 + 1]]
    assert lines_on("hand").tolist() == [[1, 3, 2], [1 + 4, 3 - 1, 2 - 1]]
    assert (FACTS["greenX"].tolist(), FACTS["greenScore"], FACTS["greenAfter"]) == ([-4, 1], 1, -17)
    assert answered("hand", "5", "2", "1")["right"]
    assert "as for a red point" in answered("hand", "-3", "4", "3")["reply"]


def test_each_correction_turns_w_the_way_that_is_said_and_puts_its_point_right():
    for name, points in (("red", triangle.RED), ("green", triangle.GREEN)):
        lines = lines_on(name)
        before, after = lines[:, :2] @ points.X[0] / np.linalg.norm(lines[:, :2], axis=1)
        assert (mistakes(lines, points), after > before) == ([1, 0], name == "red")


def test_the_readers_own_update_is_the_one_that_makes_more_mistakes():
    counts = mistakes(lines_on("loop"), by_hand.POINTS)
    assert " → ".join(map(str, counts)) == FACTS["counts"]
    (worse,) = (update for update, (before, after) in enumerate(pairwise(counts), 1) if after > before)
    assert (lines_on("loop")[worse].tolist(), counts[-1]) == (lines_on("hand")[-1].tolist(), 0)


def test_the_loss_is_marked_as_it_comes_out_by_hand_and_its_curve_waits_for_the_answer():
    card, points = PART.card("loss"), by_hand.POINTS
    assert lines_on("loss").tolist() == lines_on("hand")[-1:].tolist()
    assert (FACTS["below"], FACTS["above"], answered("loss", "8")["right"]) == (
        5 * -2 + 2 * 2 + 1,
        5 * 2 - 2 * 4 + 1,
        True,
    )
    (curve,) = card.show(card.state, Attempt(outcome=SHOWN)).curves
    losses = [np.maximum(0, -points.y * (points.X @ line[:2] + line[2])).sum() for line in lines_on("loop")]
    assert curve.layers[0].traces[0].plotly["y"].tolist() == losses == [0, 6, 1, 8, 0]
    assert not card.show(card.state, Attempt()).curves


def test_the_walls_legend_does_without_t_which_only_the_answer_introduces():
    card = PART.card("wall")
    labels = [layer.label for layer in card.show(card.state, Attempt()).main_panel.layers]
    assert [label for label in labels if re.search(r"\bt(γ|\b)", label)] == []


def test_w_stays_beyond_the_wall_and_inside_the_circle_until_they_part():
    gamma, radius, X, W = FACTS["proof_gamma"], FACTS["proof_R"], proof.POINTS.X, proof.RUN.weights
    best, t = lines_on("margin")[0, :2], np.arange(len(W))
    assert np.allclose([gamma, radius], [(proof.POINTS.y * (X @ best)).min(), np.linalg.norm(X, axis=1).max()])
    assert (len(X), t[-1]) == (4, FACTS["proof_updates"])
    assert (W @ best >= t * gamma - 1e-9).all()
    assert ((W[:-1] * np.diff(W, axis=0)).sum(axis=1) <= 0).all()
    assert (np.linalg.norm(W, axis=1) <= np.sqrt(t) * radius).all()
    parted = next(t for t in range(1, 99) if t * gamma > np.sqrt(t) * radius)
    assert (parted, parted - 1) == (FACTS["proof_late"], FACTS["proof_most"])


def test_on_noisy_beans_plas_last_line_is_worse_than_the_pockets_which_never_gets_worse():
    tried, kept = mistakes(lines_on("noise"), keeping.BEANS), mistakes(lines_on("pocket", panel=1), keeping.BEANS)
    assert (is_separable(keeping.BEANS), keeping.BEANS.y[FACTS["pocket_odd"] - 1]) == (False, -1)
    assert (tried[-1], min(tried)) == (FACTS["pocket_last"], FACTS["pocket_held"])
    assert tried[-1] > min(tried) > 1
    assert kept == np.minimum.accumulate(tried)[1:].tolist()


def test_line_b_survives_every_shake_and_is_the_max_margin_line():
    points, card = choosing.POINTS, PART.card("trust")
    show = card.show(card.state, Attempt(outcome=SHOWN))
    assert mistakes(choosing.LINES, points) == [0, 0, 0]
    assert [readout.text.at(show.steps) == "0" for readout in show.readouts] == [False, True, False]
    machine = SVC(kernel="linear", C=1e6, tol=1e-9).fit(points.X, points.y)
    assert np.allclose([lines_on("widest")[0], choosing.LINES[1]], [*machine.coef_[0], *machine.intercept_], atol=1e-5)
    assert np.isclose(1 / np.linalg.norm(machine.coef_), FACTS["jiggle_marginB"], atol=1e-4)


def drawn(name, outcome=""):
    card = PART.card(name)
    return {layer.name: layer for layer in card.show(card.state, Attempt(outcome=outcome)).main_panel.layers}


def test_the_new_bean_turns_red_with_the_answer_and_the_rules_mistake_has_its_ring():
    assert "sorted" not in drawn("problem")
    assert "@red" in [trace.plotly.get("fillcolor") for trace in drawn("problem", SHOWN)["sorted"].traces]
    assert np.flatnonzero(drawn("rule")["mistakes"].traces[0].only.rows[0]).tolist() == [by_hand.GREEN_ROW]


def test_the_arrow_in_the_colour_of_w_starts_at_the_origin():
    layers = drawn("circle")
    w, step = (layers[name].traces[0].plotly for name in ("w", "step"))
    assert [[w[axis].rows[row][0] for axis in "xy"] for row in range(4)] == [[0, 0]] * 4
    assert w["line"]["color"] != step["line"]["color"]
