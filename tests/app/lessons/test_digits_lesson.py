"""What the lesson on digits claims, against scikit-learn's digits and its perceptron."""

import numpy as np
import pytest
from scipy import ndimage
from sklearn.datasets import load_digits
from sklearn.linear_model import Perceptron

from lab.engine import viewing
from lab.lessons.digits import learning, pixels, shifting
from lab.lessons.digits.pair import IMAGES
from lab.resources import cache
from tests.handwriting import EIGHTS, THREES, as_drawing
from tests.tab import Tab

ALL, DIGIT = load_digits(return_X_y=True)
X, Y = ALL[np.isin(DIGIT, (3, 8))], np.where(DIGIT[np.isin(DIGIT, (3, 8))] == 3, 1, -1)


def fitted(X, y):
    return Perceptron(shuffle=False, tol=None, max_iter=50).fit(X, y)


def moved(X, right):
    return ndimage.shift(X.reshape(-1, 8, 8), (0, 0, right), order=0).reshape(-1, 64)


MODEL = fitted(X, Y)
W = MODEL.coef_.reshape(8, 8)


def test_the_weights_are_most_negative_on_the_left_and_zero_in_the_first_column():
    facts = pixels.facts()
    assert (facts["least"], facts["most"], facts["b"]) == (W.min(), W.max(), MODEL.intercept_[0])
    assert (facts["product"], Y[pixels.EIGHT - 1]) == (X[1, pixels.ASKED] * W.flat[pixels.ASKED], -1)
    rows, columns = np.unravel_index(W.argsort(axis=None)[:6], W.shape)
    assert (set(rows) <= {2, 3, 4, 5}, set(columns) <= {2, 3}, W[:, 0].any()) == (True, True, False)
    assert np.sort(np.bincount(DIGIT))[:2].sum() >= IMAGES


def test_the_products_add_up_to_the_score():
    readings, score = Tab("digits", part="pixels").set(image=7).readings(), MODEL.decision_function(X[6:7])[0]
    assert float(readings["readouts"][0].replace("−", "-")) + 1 == score
    assert readings["verdict"] == f"The score is −{-score:.0f}, so it is called an 8."


def test_the_first_two_updates_are_a_3_and_an_8_and_a_few_unseen_images_are_wrong():
    facts, unseen = learning.facts(), learning.UNSEEN
    assert (Y[:2].tolist(), facts["score"], MODEL.score(X, Y)) == ([1, -1], X[0] @ X[1] + 1, 1)
    half = fitted(X[~unseen], Y[~unseen])
    assert half.score(X[~unseen], Y[~unseen]) == 1
    assert 1 < facts["wrong"] == (half.predict(X[unseen]) != Y[unseen]).sum() < 10
    assert facts["earlier"] > 10 * facts["wrong"]
    assert Tab("digits", part="learning").set(tested=True).readings()["readouts"][-1] == "2.8% (5/178)"


def test_a_shift_defeats_the_line_and_both_remedies_help():
    facts = shifting.facts()
    assert facts["before"] == MODEL.decision_function(X[1:2])[0] < 0
    assert facts["after"] == MODEL.decision_function(moved(X[1:2], 1))[0] > 0
    assert [facts["right"], facts["far"]] == [(MODEL.predict(moved(X, right)) != Y).sum() for right in (1, 2)]
    assert facts["far"] / len(Y) == pytest.approx(0.5, abs=0.02)
    assert facts["cross"] < -np.percentile(np.abs(MODEL.decision_function(X)), 25)
    tab = Tab("digits", part="shifting").set(tested=True)
    for remedy in ("centre", "copies"):
        plain, remedied = ([*map(int, row[1:])] for row in tab.set(remedy=remedy).readings()["grid"])
        assert max(remedied) < 10 < facts["plain"] == plain[3]
    assert (facts["fewest"], facts["most"]) == (min(remedied), max(remedied))


def test_where_shifted_copies_do_worst_with_no_shift_the_board_says_why():
    readings = Tab("digits", part="shifting").set(remedy="copies").readings()
    counts = [*map(int, readings["grid"][1][1:])]
    assert counts[2] == max(counts)
    assert f"gets {sum(counts)} of the {5 * len(Y)} copies wrong" in readings["story"][0]


def test_the_whole_run_goes_on_from_the_update_of_the_card_before():
    show = Tab("digits", part="learning", card="3").show()
    assert np.array_equal(show.main_panel.layers[0].strip.images[-1].pixels.rows[0], X[0] - X[1])
    assert show.steps == learning.facts()["more"]


def test_the_first_card_is_light_work_with_nothing_in_the_cache():
    cache.clear()
    assert not viewing.view({"kind": "view", "address": {"page": "digits"}, "language": "en"}).get("heavy")


def test_closing_a_3_changes_the_perceptrons_mind():
    tab = Tab("digits", part="shifting", card="1")
    for strokes, is_right in ((THREES[0], False), (EIGHTS[2], True)):
        assert tab.set(drawing=as_drawing(strokes)).gesture("check").answer["card"]["question"]["right"] == is_right


@pytest.mark.parametrize("part", ["pixels", "learning", "shifting"])
def test_free_play_takes_any_two_digits_and_refuses_one_twice(part):
    tab = Tab("digits", part=part).set(red=1, green=9, image=IMAGES)
    assert ("Kaynak" in tab.show().caption, tab.show().prompt) == (True, "")
    assert "cannot be" in tab.set(red=9).show().prompt
