import numpy as np
import pytest

from simulator.features import Scaler, holdout_mask, is_badly_scaled
from simulator.mistakes import count_mistakes
from tests.simulator.peers import StandardScaler


def test_standardising_agrees_with_scikit_learn_and_a_constant_feature_becomes_zero():
    X = np.column_stack([np.random.RandomState(0).normal(50, 9, (7, 2)), np.full(7, 0.1)])
    scaler, line = Scaler.fitted(X), np.array([[2.0, -1, 3, 0.5]])
    assert scaler.standard(X) == pytest.approx(StandardScaler().fit_transform(X))
    (*w, b) = scaler.original_lines(line)[0]
    assert X @ w + b == pytest.approx(scaler.standard(X) @ line[0, :3] + 0.5)


def test_standardising_is_advised_for_age_and_salary_and_not_for_clicks():
    assert is_badly_scaled(np.array([[35.0, 82000], [48, 61000]]))
    assert not is_badly_scaled(np.array([[3.0, 3], [4, 3], [1, 1]]))


def test_one_more_point_barely_changes_the_split():
    before, after = holdout_mask(40, 0.25, 1), holdout_mask(41, 0.25, 1)
    assert (before.sum(), (before != after[:40]).sum() <= 1) == (10, True)


def test_a_test_point_on_the_line_is_a_mistake_despite_rounding():
    assert count_mistakes(np.array([[1, 1, -0.3]]), np.array([[0.1, 0.2], [1, 1]]), np.ones(2)).tolist() == [1]
