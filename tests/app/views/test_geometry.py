import numpy as np
import pytest
from scipy.spatial import ConvexHull

from lab.state.box import Box
from lab.views.geometry import Lines, stack_heights
from lab.views.spaces.cube import Cube
from simulator.vectors import convex_hull

VIEWS = [Box(), Box(1e6, 1e6 + 8, -3, 5), Box(20, 60, 0, 1e5)]


def random_lines(box, count=300):
    stream = np.random.RandomState(0)
    w = stream.randint(-3, 4, (count, 2)) / box.half
    through = box.centre + box.half * stream.uniform(-1.5, 1.5, (count, 2))
    return np.column_stack([w, -(w * through).sum(axis=1)])[w.any(axis=1)]


def scores(lines, shapes):
    return (shapes * lines[:, None, :2]).sum(axis=2) + lines[:, 2:]


@pytest.mark.parametrize("box", VIEWS)
def test_shapes_lie_where_the_scores_say(box):
    lines = random_lines(box)
    drawn = Lines(lines, box)
    corners = scores(lines, box.centre + box.half * np.array([[[1, 1], [1, -1], [-1, 1], [-1, -1]]]))
    assert np.array_equal(drawn.in_view, corners.min(axis=1) * corners.max(axis=1) < 0)
    assert scores(lines, drawn.line())[drawn.in_view] == pytest.approx(0, abs=1e-6)
    for label in (1, -1):
        assert (label * scores(lines, drawn.side(label))[drawn.in_view] > -1e-6).all()


def test_the_arrow_starts_on_the_line_points_along_w_and_stays_in_view():
    lines = random_lines(Box())
    drawn = Lines(lines, Box())
    arrow, name = drawn.arrow(avoid=np.array([[0.0, 1.0]]))
    assert np.isnan(arrow[~drawn.in_view]).all()
    lines, arrow, name = (part[drawn.in_view] for part in (lines, arrow, name))
    assert scores(lines, arrow[:, :1]) == pytest.approx(0, abs=1e-9)
    shaft = arrow[:, 1] - arrow[:, 0]
    assert np.arctan2(*shaft.T + 1e-12) == pytest.approx(np.arctan2(*lines[:, :2].T + 1e-12), abs=1e-6)
    assert max(np.abs(arrow).max(), np.abs(name).max()) <= 5


def test_where_w_is_zero_there_is_no_line_and_b_tints_everything():
    drawn = Lines(np.array([[0.0, 0, -2]]), Box())
    assert np.isnan(drawn.line()).all()
    assert np.isnan(drawn.side(1)).all()
    assert np.abs(drawn.side(-1)[0, :4]).min() > 5


def test_hull_agrees_with_qhull():
    for seed in range(20):
        X = np.random.RandomState(seed).randint(0, 6, (15, 2)).astype(float)
        assert {tuple(corner) for corner in convex_hull(X)} == {tuple(corner) for corner in X[ConvexHull(X).vertices]}


@pytest.mark.parametrize("X", [[[7, 7]], [[0, 0], [0, 1e-9]], [[1e15, 0], [1e15, 0]], [[20, 3e4], [60, 9e4]]])
def test_a_fitted_view_has_room_for_the_points(X):
    box = Box.around(np.array(X, float))
    assert (np.abs(X - box.centre) < box.half).all()


def test_near_points_on_a_number_line_pile_up_and_lone_ones_stay_on_it():
    assert stack_heights(np.array([0.5, 0, 0.02, 0, 0.9]), room=0.1).tolist() == [0, 0, 0.18, 0.09, 0]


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


def test_a_point_beside_the_box_leaves_the_view_alone_and_a_far_one_does_not():
    X = np.array([[0.0, 0], [3, 1], [-2, 2]])
    assert Box().after_edit(X, np.vstack([X, [7.4, 0]])) == Box()
    assert Box().after_edit(X, np.vstack([X, [40, 0]])).contains(np.array([40, 0]))
