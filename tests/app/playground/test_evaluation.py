"""Polynomial features and evaluation, against scikit-learn and exact fractions."""

from dataclasses import replace
from fractions import Fraction
from math import prod

import numpy as np
import pytest
from sklearn.linear_model import Perceptron
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from lab import limits
from lab.learners import LEARNERS
from lab.limits import Refusal
from lab.playground.features import needs_standardising
from lab.playground.validation import are_lopsided, fold_errors
from lab.state.points import Points
from lab.state.scene import Scene, TrainingData
from simulator import OnLine, evaluation, pla, voted
from simulator.features import monomials, polynomial
from tests.tab import Tab

RANDOM = np.random.RandomState(1)
X = RANDOM.uniform(-2, 2, (43, 2))
Y = np.where(X[:, 0] + X[:, 1] ** 2 + RANDOM.normal(0, 0.7, len(X)) > 1, 1.0, -1.0)
PLA = LEARNERS["pla"]


def section(show, title):
    return next(each for each in show.sections if title in each.title)


def test_polynomial_features_are_scikit_learns():
    wide = RANDOM.normal(size=(9, 3))
    assert np.allclose(polynomial(wide, 4), PolynomialFeatures(4, include_bias=False).fit_transform(wide), rtol=1e-14)


def test_products_of_short_decimals_are_exact():
    short = RANDOM.randint(-30, 30, (40, 2)) / 10
    exact = [[float(prod(Fraction(str(x[i])) for i in factors)) for factors in monomials(2, 3)] for x in short]
    assert polynomial(short, 3).tolist() == exact


def test_products_are_named_from_their_factors():
    assert TrainingData(Scene(Points(X, Y), degree=2)).names[2:] == ("x⁽¹⁾²", "x⁽¹⁾x⁽²⁾", "x⁽²⁾²")
    named = TrainingData(Scene(Points(X, Y, features=("age", "mass (g)")), degree=2))
    assert named.names == ("age", "mass (g)", "age²", "age·(mass (g))", "(mass (g))²")


@pytest.mark.parametrize(
    ("points", "degree", "cause"),
    [
        (np.ones((2, 1000)), 10, "limit is 1,000"),
        (np.ones((50_000, 2)), 9, "cells"),
        (np.full((2, 2), 1e9), 2, "standardise"),
    ],
)
def test_a_degree_past_a_limit_is_refused_by_name(points, degree, cause):
    with pytest.raises(Refusal, match=cause):
        PLA.train(Scene(Points(points, np.resize([1.0, -1.0], len(points))), degree=degree))


def test_standardising_is_suggested_once_the_powers_are_badly_scaled():
    assert [needs_standardising(Scene(Points(X, Y), degree=degree)) for degree in (None, 2, 6)] == [False, False, True]


def test_confusion_counts_are_scikit_learns_with_a_column_for_scores_of_0(monkeypatch):
    monkeypatch.setattr(evaluation, "SCORES_AT_ONCE", 100)
    for run in (pla(X, Y, budget=12), voted(X, Y, passes=1)):
        steps = np.arange(run.updates + 1)
        calls = np.sign(run.scores_at(steps, X))
        expected = np.array([confusion_matrix(Y, each, labels=[1, -1, 0]) for each in calls])
        assert evaluation.confusions(run, steps, X, Y).tolist() == expected[:, :2].tolist()
        assert evaluation.confusion(Y, calls, [1, -1, 0]).tolist() == expected.tolist()
    at_zero = evaluation.confusions(pla(X, Y, budget=1), np.array([0]), X, Y, OnLine.NEGATIVE)
    assert at_zero[0].tolist() == [[0, (Y > 0).sum(), 0], [0, (Y < 0).sum(), 0]]


def test_fold_errors_are_scikit_learns_with_the_scale_fitted_in_each_fold():
    model = Perceptron(shuffle=False, tol=None, max_iter=3)
    peer = make_pipeline(PolynomialFeatures(2, include_bias=False), StandardScaler(), model)
    trained = PLA.train(Scene(Points(X, Y), degree=2, standardize=True, passes=3, folds=5))
    assert fold_errors(trained) == pytest.approx(1 - cross_val_score(peer, X, Y, cv=KFold(5)))


@pytest.mark.parametrize("algorithm", LEARNERS)
def test_every_learner_is_evaluated(algorithm):
    tab = Tab().place(X, Y).set(algorithm=algorithm, holdout=0.3, folds=3, budget=30, C=1)
    show, scene = tab.show(), tab.situation.state
    learner = LEARNERS[algorithm]
    trained = learner.train(learner.own(scene))
    test_X, test_y = trained.data.test
    counts = confusion_matrix(test_y, np.sign(trained.run.scores(test_X)), labels=[1, -1, 0])[:2]
    last = len(show.window) - 1
    assert [[int(cell.at(last)) for cell in row[1:]] for row in section(show, "Confusion").grid.rows] == counts.tolist()
    assert show.curves[0].layers[1].traces[0].plotly["y"][-1] == pytest.approx(100 * (1 - counts.trace() / len(test_y)))
    others, own = np.split(trained.data.rows, [20])
    alone = learner.train(replace(trained.data.scene, points=Points(X[others], Y[others]), holdout=0.0))
    wrong = (Y[own] * alone.run.scores(alone.data.to_training_units(X[own])) <= 0).sum()
    assert section(show, "3-fold").grid.rows[2][2] == f"{wrong}/10"


def test_the_best_stop_is_the_first_step_with_the_fewest_test_mistakes_and_waits_for_the_future():
    tab = Tab().place(X, Y).set(holdout=0.4, budget=60)
    data, show = TrainingData(tab.situation.state), tab.show()
    lines = pla(data.X, data.y, budget=60).lines
    wrong = (data.test[1] * (lines[:, :2] @ data.test[0].T + lines[:, 2:]) <= 0).sum(axis=1)
    best, star = section(show, "best stopping"), show.curves[0].layers[-1]
    assert best.step == star.traces[0].plotly["x"][0] == wrong.argmin()
    assert (best.tells_ending, star.tells_ending) == (True, True)


def test_a_long_runs_test_error_is_sampled_and_says_so(monkeypatch):
    monkeypatch.setattr(limits, "CURVE_STEPS", 10)
    assert "once in 7 steps" in section(Tab().place(X, Y).set(holdout=0.4, budget=65).show(), "best").paragraphs[-1]


def test_nothing_is_evaluated_until_it_is_asked_for():
    tab = Tab()
    assert (tab.show().sections, tab.show().grid) == ((), None)
    assert tab.set(confusion=True).readings()["grid"] == [["Truly red", "6", "0", "0"], ["Truly green", "0", "6", "0"]]


@pytest.mark.parametrize(
    ("folds", "cause"), [(2, "Without fold 1, the training points are all of one class"), (9, "there are 6")]
)
def test_folds_that_cannot_be_made_leave_the_run_and_say_why(folds, cause):
    show = Tab().place(X[:6], [1, 1, 1, -1, -1, -1]).set(folds=folds).show()
    assert show.steps
    assert cause in show.notice


def test_folds_of_rows_that_are_sorted_by_class_say_so_and_one_switch_shuffles_them_as_scikit_learn_does():
    order = np.argsort(Y, kind="stable")
    tab = Tab().place(X[order], Y[order]).set(folds=5, passes=3, split_seed=7)
    assert "grouped by class" in tab.show().verdict.text
    assert [control.value for control in tab.show().controls if control.name == "shuffle_folds"] == [False]
    show = tab.set(shuffle_folds=True).show()
    assert show.verdict.text.endswith("The rows were shuffled first, with seed 7.")
    assert [control.value for control in show.controls if control.name == "shuffle_folds"] == [True]
    model, cut = Perceptron(shuffle=False, tol=None, max_iter=3), KFold(5, shuffle=True, random_state=7)
    peer = 1 - cross_val_score(model, X[order], Y[order], cv=cut)
    assert fold_errors(PLA.train(tab.situation.state)) == pytest.approx(peer)


@pytest.mark.parametrize(
    ("y", "folds"), [(Y, 5), (np.resize([1.0, -1.0], 43), 5), (np.sort(Y), 43), (np.sort(Y), None)]
)
def test_nothing_is_said_of_the_order_where_it_does_no_harm(y, folds):
    assert not are_lopsided(TrainingData(Scene(Points(X, y), folds=folds)))


def test_a_fold_that_skips_test_points_is_not_written_as_a_range():
    whole = section(Tab().place(X, Y).set(folds=3).show(), "3-fold").grid.rows
    assert [row[1] for row in whole] == ["1–15", "16–29", "30–43"]
    broken = section(Tab().place(X, Y).set(folds=3, holdout=0.5).show(), "3-fold").grid.rows
    assert all(row[1].endswith("…") for row in broken)


def test_the_error_curve_of_one_update_shows_its_start():
    show = Tab().place(X, Y).set(algorithm="least-squares", holdout=0.3).show()
    assert show.curves[0].layout["yaxis"]["range"][1] >= 100


def test_compare_starts_with_the_playgrounds_learner_and_names_the_test_points():
    tab = Tab("compare").place(X, Y).set(algorithm="mira", holdout=0.3)
    assert [panel.title for panel in tab.show().panels] == ["PLA", "Pocket", "Max-margin", "MIRA"]
    assert "test points" in [layer.label for layer in tab.show().panels[0].layers if not layer.quiet]
    assert len(tab.set(compared=["pla", "pocket", "max-margin"]).show().panels) == 3
