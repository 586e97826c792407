"""What the cards on margins, curves and naive Bayes say, held against their runs and against scikit-learn."""

from fractions import Fraction
from math import prod

import numpy as np
import pytest
from sklearn.metrics import confusion_matrix
from sklearn.naive_bayes import BernoulliNB, MultinomialNB
from sklearn.svm import SVC

from lab.lessons.bayes import confusion, counting, course, mail, smoothing
from lab.lessons.curves import backward, building, lifting, trick
from lab.lessons.margin import choosing, forms, soft
from lab.lessons.margin.example import BEST, POINTS
from lab.lessons.own_line import WithOwnLine
from simulator import datasets
from tests.app.lessons.test_claims import facts, falls, readouts, separable
from tests.app.test_cards import checked, layers_of, opened, question_in, words_of
from tests.course import course_file
from tests.tab import Tab


def widest(X, y, C=1e9):
    peer = SVC(kernel="linear", C=C, tol=1e-9).fit(X, y)
    return np.append(peer.coef_, peer.intercept_)


def layer(show, name):
    return next(layer for layer in layers_of(show) if layer.name == name)


def test_three_lines_are_perfect_and_only_the_widest_survives_every_jiggle():
    assert (choosing.MARGINS > 0).all()
    assert widest(POINTS.X, POINTS.y) == pytest.approx(BEST, abs=1e-5)
    assert [counts[-1] for counts in readouts("margin/jiggle/trust")] == [1, 0, 3]


@pytest.mark.parametrize("degrees", range(25, 85, 6))
def test_the_reply_says_to_slide_the_line_just_when_sliding_can_make_the_street_wide_enough(degrees):
    w = [np.cos(np.radians(degrees)), np.sin(np.radians(degrees))]
    biases = np.arange(-4, 2, 0.02)
    outcomes = [choosing.grade_margin(WithOwnLine(POINTS, (*w, b))) for b in biases]
    assert set(outcomes) - {"mistakes"} in ({"slide", "right"}, {"wrong"})
    assert ("right" in outcomes) == (47 < degrees < 64)


def test_each_of_the_three_forms_keeps_the_geometric_margin_while_the_functional_one_changes():
    for card, least in {"geometric": [10, 100], "form-1": [10, 2], "form-2": [2, 10], "choose-scale": [10, 1]}.items():
        functional, _norms, geometric = readouts(f"margin/street/{card}")
        assert (functional, geometric) == (least, [2, 2])


def test_just_the_points_that_are_not_support_vectors_can_be_nudged():
    def is_free(row):
        moved = [POINTS.X + np.outer(np.arange(7) == row, nudge) for nudge in forms.NUDGES]
        return all(np.allclose(widest(X, POINTS.y), BEST, atol=1e-4) for X in moved)

    assert facts("margin/street")["free"] == ", ".join(str(row + 1) for row in range(7) if is_free(row))


def test_the_shortest_allowed_w_is_the_widest_street_and_has_no_bias():
    assert widest(forms.MIRRORED.X, forms.MIRRORED.y) == pytest.approx([*forms.SHORTEST, 0], abs=1e-5)


def test_dear_slack_gives_the_hard_margin_and_cheaper_slack_widens_the_street():
    prices, widths, slacks = readouts("margin/soft/cheap")
    X, y = soft.WITH_OUTLIER.X, soft.WITH_OUTLIER.y
    assert widths == pytest.approx([2 / np.linalg.norm(widest(X, y, C)[:2]) for C in prices], abs=0.01)
    assert (falls(widths[::-1]), falls(slacks[::-1]), slacks[0]) == (True, True, 0)


def test_the_soft_margins_dots_are_those_of_each_step_and_all_in_view():
    show = Tab("margin", part="soft").add([-4.9, -4.9, 1]).show()
    margins = layer(show, "dots").traces[0].plotly["x"].rows
    left, right = show.curves[0].layout["xaxis"]["range"]
    assert (margins.shape[0], len(np.unique(margins[:, 0])) > 2) == (show.steps + 1, True)
    assert left < margins.min() < margins.max() < right


def test_no_line_separates_the_ring_or_xor_until_they_are_lifted():
    for points, heights in ((lifting.RING, lambda X: (X**2).sum(axis=1)), (lifting.XOR, lambda X: X.prod(axis=1))):
        assert not separable(points.X, points.y)
        assert separable(heights(points.X)[:, None], points.y)
    assert (((lifting.RING.X**2).sum(axis=1) < lifting.RING_HEIGHT) == (lifting.RING.y > 0)).all()


def test_lifts_free_play_leaves_the_height_of_other_points_to_the_reader():
    def heights(tab):
        return [
            height for height in ("product", "radius", "cube") if tab.set(height=height).readings()["readouts"] == ["0"]
        ]

    for name, height in (("XOR", "product"), ("Moons", "cube")):
        tab = Tab("curves", part="lift").data(name)
        assert "no plane separates" in tab.readings()["story"][-1]
        assert heights(tab) == [height]


def test_the_kernel_cards_boundary_is_that_of_the_kernel_in_its_words():
    assert r"$(x \cdot z + 1)^3$" in words_of("curves/kernels/kernel").markdown("words", facts("curves/kernels"))
    peer = SVC(C=10, kernel=lambda X, Z: (X @ Z.T + 1) ** 3, tol=1e-9).fit(trick.MOONS.X, trick.MOONS.y)
    show = opened("curves/kernels/kernel").show()
    assert np.flatnonzero(layer(show, "support").traces[0].only.rows).tolist() == sorted(peer.support_)
    boundary = np.column_stack([layer(show, "line").traces[0].plotly[axis].rows[0] for axis in "xy"])
    assert np.abs(peer.decision_function(boundary[trick.MOONS.view.contains(boundary, 0.6)])).max() < 0.1


def test_degree_3_is_the_lowest_that_separates_the_moons():
    tab = Tab("curves", part="kernels").set(kernel="poly")
    assert [tab.set(degree=degree).readings()["readouts"][0] == "0" for degree in (1, 2, 3)] == [False, False, True]


def test_the_kernel_is_the_long_ways_dot_product_and_a_large_gamma_overfits():
    assert facts("curves/kernels")["long"] == facts("curves/kernels")["dot"] ** 2 == 25
    gammas, mistakes, errors = readouts("curves/kernels/overfit")
    fresh = datasets.moons(1000, seed=5)
    peers = [SVC(C=10, gamma=gamma).fit(trick.MOONS.X, trick.MOONS.y) for gamma in gammas]
    assert errors == pytest.approx([100 * (1 - peer.score(fresh.X, fresh.y)) for peer in peers], abs=0.5)
    assert (mistakes, errors[-1] > errors[0] + 5) == ([0, 0, 0], True)


@pytest.mark.parametrize(("card", "is_done"), [("two-units", [False, True]), ("fence", [False, False, True])])
def test_only_the_last_unit_removes_the_last_ring(card, is_done):
    rings = layer(opened(f"curves/network/{card}").gesture("reveal").show(), "mistakes").traces[0].only.rows
    assert (~rings.any(axis=1)).tolist() == is_done


def test_the_fences_legend_does_not_give_away_how_many_units_it_takes():
    assert [each.label for each in layers_of(opened("curves/network/fence").show()) if "unit" in each.name] == [
        "unit 1"
    ]


def test_one_network_learns_and_the_one_that_is_said_to_get_stuck_does():
    assert readouts("curves/network/train")[1][-1] == 0
    assert (building.STUCK.run().stuck, readouts("curves/network/stuck")[1][-1]) == (True, 2)
    assert [Tab("curves", part="network").set(units=units).show().verdict.good for units in (2, 3)] == [False, True]


def test_backpropagations_numbers_are_the_slopes_of_the_loss():
    def loss(first=0.0, v1=0.0):
        hidden = np.tanh(backward.W[:, :2] @ backward.X[0] + [first * backward.X[0, 0], 0])
        return (np.tanh(hidden @ np.add(backward.V[:2], [v1, 0])) - 1) ** 2 / 2

    stated = facts("curves/numbers")
    slopes = [(loss(**{weight: 1e-6}) - loss()) / 1e-6 for weight in ("first", "v1")]
    assert [stated["first"], stated["slope"]] == pytest.approx(slopes, abs=0.006)
    assert [stated["loss"], stated["newLoss"]] == pytest.approx(
        [loss(), loss(v1=stated["newV"] - stated["v1"])], abs=0.01
    )


def test_each_gradient_in_the_table_of_units_is_an_input_times_the_units_error():
    table = {
        name: np.array([cell.replace("−", "-") for cell in cells], float)
        for name, *cells in Tab("curves", part="numbers").set(probe=2).readings()["grid"]
    }
    z = {"w₁": -1, "w₂": 1, "b": 1}  # XOR's second point, standardised
    assert np.tanh(sum(table[name] * value for name, value in z.items())) == pytest.approx(table["a"], abs=0.002)
    for name, value in z.items():
        assert table[f"gradient of {name}"] == pytest.approx(value * table["δ"], abs=0.0006)


def test_gradients_that_vanish_after_a_run_that_diverged_are_explained():
    show = Tab("curves", part="numbers").set(rate=50).show()
    assert "Lower η" in show.verdict.text
    assert any(word in show.story[-1].at(-1) for word in ("vanish", "round to 0"))


def test_the_spam_filters_numbers_are_scikit_learns():
    def fitted(peer, messages):
        return peer.fit(messages.counts(*messages.good, *messages.spam), [0] * 6 + [1] * 4)

    peer = fitted(BernoulliNB(alpha=1e-9), mail.FOUR_WORDS)
    posterior = peer.predict_proba(mail.FOUR_WORDS.counts(counting.NEW))[0, 1]
    assert facts("bayes/spam")["posterior"] == round(posterior, 2)
    peer, stated = fitted(MultinomialNB(), mail.SIX_WORDS), facts("bayes/zero")
    odds = np.diff(peer.predict_log_proba(mail.SIX_WORDS.counts(smoothing.NEW, smoothing.QUESTION_MESSAGE)))[:, 0]
    assert [stated["sum"], stated["score"]] == pytest.approx(odds, abs=0.015)


@pytest.mark.parametrize(("chance", "advice"), [(0, "larger"), (0.7, "larger"), (0.8, "smaller"), (1, "smaller")])
def test_the_reply_to_a_missed_maximum_points_towards_it(chance, advice):
    assert advice in question_in(checked(opened("bayes/spam/maximum"), {"chance": chance}))["reply"]


def test_the_confusion_matrix_has_eight_new_messages_and_both_kinds_of_mistake():
    known, new = [*mail.SIX_WORDS.good, *mail.SIX_WORDS.spam], [*confusion.NEW_SPAM, *confusion.NEW_GOOD]
    calls = MultinomialNB().fit(mail.SIX_WORDS.counts(*known), [0] * 6 + [1] * 4).predict(mail.SIX_WORDS.counts(*new))
    peer = confusion_matrix([1] * 4 + [0] * 4, calls, labels=[1, 0]).tolist()
    assert [[len(cell) for cell in row] for row in confusion.MATRIX] == peer == [[3, 1], [1, 3]]
    assert not set(known) & set(new)


def test_the_cells_of_the_grid_of_bins_are_equal_and_span_the_points():
    tab = opened("bayes/bins/bins")
    grid = layer(tab.show(), "bins").traces[0].plotly
    for axis, feature in zip("xy", tab.situation.state.points.X.T, strict=True):
        lines = np.unique(grid[axis][~np.isnan(grid[axis])])
        assert lines == pytest.approx(np.linspace(feature.min(), feature.max(), 6))


def test_the_factors_of_each_story_multiply_to_its_messages_joint_probability():
    def product(card):
        return prod(map(Fraction, opened(f"bayes/spam/{card}").readings()["story"][-1].split(" × ")))

    assert product("bernoulli") == mail.FOUR_WORDS.joint((mail.FREE, mail.WIN))[1]
    peer = MultinomialNB(alpha=1e-9).fit(counting.MAIL.counts(*mail.GOOD, *mail.SPAM), [0] * 6 + [1] * 4)
    drawn = counting.MAIL.counts((mail.WIN, mail.FREE, mail.WIN))
    assert float(product("multinomial")) == pytest.approx(np.exp(peer.predict_joint_log_proba(drawn)[0, 1]))


def test_a_rare_word_gives_zero_and_an_unseen_one_gives_nothing():
    good, spam = mail.SIX_WORDS.joint((*smoothing.NEW, mail.EXAM))
    assert (good > 0, spam, mail.SIX_WORDS.joint((mail.PRIZE,))) == (True, 0, [0, 0])
    good, spam = mail.SIX_WORDS.joint(smoothing.NEW)
    assert spam > 5 * good


def test_the_fractions_of_example_4_1_are_the_books():
    stated = facts("bayes/table")
    assert [stated[name] for name in ("red", "green", "redPriorToo", "greenPriorToo")] == [
        "1/45",
        "1/15",
        "5/153",
        "28/459",
    ]


def test_a_new_row_of_play_tennis_gets_the_textbooks_fractions():
    tab = Tab("bayes", part="file")
    tab.set(train=tab.upload(course_file("PlayTennis.csv").read_bytes())).set(classify=True, smoothing=0)
    for feature, value in enumerate(["sunny", "cool", "high", "true"]):
        tab.gesture(str(feature), words=[value])
    grid = tab.show().grid
    columns = {name.lower(): [row[place] for row in grid.rows] for place, name in enumerate(grid.head)}
    assert columns["no"] == ["5/14", "3/5", "1/5", "4/5", "3/5", "18/875", "0.795"]
    assert Fraction(columns["yes"][-2]) == Fraction(1, 189)


def test_on_the_moons_a_kernel_is_perfect_and_no_line_is():
    tab = Tab("bayes", part="which")
    wrong = {name: layer(tab.set(learner=name).show(), "mistakes").traces[0].only.rows.sum() for name in course.CHOICES}
    assert (wrong["kernel"], min(wrong["pocket"], wrong["soft"], wrong["logistic"]) > 0) == (0, True)
    assert not separable(course.CLOUDS.X, course.CLOUDS.y)
