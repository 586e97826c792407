import numpy as np
import pytest
from scipy.spatial import ConvexHull
from sklearn.preprocessing import StandardScaler

from lab.views.cube import Cube
from simulator.features import Scaler, badly_scaled, count_mistakes, held_out


def test_standardising_agrees_with_scikit_learn_and_a_constant_feature_becomes_zero():
    X = np.column_stack([np.random.RandomState(0).normal(50, 9, (7, 2)), np.full(7, 0.1)])
    scaler, line = Scaler.fitted(X), np.array([[2.0, -1, 3, 0.5]])
    assert scaler.standard(X) == pytest.approx(StandardScaler().fit_transform(X))
    (*w, b) = scaler.original_lines(line)[0]
    assert X @ w + b == pytest.approx(scaler.standard(X) @ line[0, :3] + 0.5)


def test_standardising_is_advised_for_age_and_salary_and_not_for_clicks():
    assert badly_scaled(np.array([[35.0, 82000], [48, 61000]]))
    assert not badly_scaled(np.array([[3.0, 3], [4, 3], [1, 1]]))


def test_one_more_point_barely_changes_the_split():
    before, after = held_out(40, 0.25, 1), held_out(41, 0.25, 1)
    assert (before.sum(), (before != after[:40]).sum() <= 1) == (10, True)


def test_a_test_point_on_the_line_is_a_mistake_despite_rounding():
    assert count_mistakes(np.array([[1, 1, -0.3]]), np.array([[0.1, 0.2], [1, 1]]), np.ones(2)).tolist() == [1]


def test_a_section_is_the_whole_polygon_that_its_plane_cuts_from_the_box():
    cube, planes = Cube(np.zeros(3), np.ones(3)), np.random.RandomState(0).normal(size=(100, 4))
    for plane, corners, arrow in zip(planes, cube.sections(planes), cube.arrows(planes), strict=True):
        if abs(plane[3]) > np.abs(plane[:3]).sum():
            assert np.isnan(corners).all()
            continue
        assert corners @ plane[:3] + plane[3] == pytest.approx(0, abs=1e-12)
        x, y = np.delete(corners, np.abs(plane[:3]).argmax(), axis=1).T
        assert abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2 == pytest.approx(ConvexHull(np.c_[x, y]).volume)
        assert np.cross(arrow[1] - arrow[0], plane[:3]) == pytest.approx(0, abs=1e-12)
        assert np.abs(arrow[:2]).max() <= 1
