"""What the browser is told of an update's motion. `web/src/plot/traces.test.ts` plays it."""

import numpy as np
import pytest

from lab.state.box import Box
from lab.views.geometry import Lines
from lab.views.motion import sliding
from lab.views.show import Layer
from tests.tab import Tab


def turn_between(old, new, box):
    return Lines(np.array([old, new], float), box).turn["turn"].rows[1].tolist()


@pytest.mark.parametrize("rounding", [-1e-15, 0, 1e-15])
def test_rounding_chooses_neither_a_pivot_nor_the_way_of_a_half_turn(rounding):
    assert turn_between([1, 2, -1], [1, 2 + rounding, -1 - 3 * rounding], Box()) == pytest.approx([0, 0, 0, 1])
    assert turn_between([1, 2, -1], [-1, -2 + rounding, 3], Box()) == pytest.approx([0, 0, np.pi, 1])


def test_a_line_turns_about_where_it_crosses_the_next_one():
    assert turn_between([1, 0, -2], [0, 3, -3], Box()) == pytest.approx([2, 1, np.pi / 2, 1])


@pytest.mark.parametrize("new", [[-1, 3, 0], [-2, -4, 0], [2, 4, 0]])
def test_with_no_b_it_turns_about_the_origin_wherever_the_view_is(new):
    assert turn_between([1, 2, 0], new, Box(-2, 6, -2, 6))[:2] == [0, 0]


def test_the_vector_that_flies_is_y_times_x_and_is_told_where_the_tip_of_w_is():
    show = Tab().data("Li Hang, example 2.1").show()
    pull, w = (
        {layer.name: layer for layer in show.main_panel.layers}[name].traces[0].plotly for name in ("pull", "normal")
    )
    (tails, tips), (_feet, w_tips) = (np.array([each["x"].rows, each["y"].rows]).T[:2] for each in (pull, w))
    drawn, flight = np.isfinite(tips[:, 0]), pull["flight"].rows
    # The book's table 2.1. There is no update into step 0, and no w at step 4.
    assert np.flatnonzero(drawn).tolist() == [1, 2, 3, 5, 6, 7]
    assert (tips - tails)[drawn].tolist() == [[3, 3], [-1, -1], [-1, -1], [3, 3], [-1, -1], [-1, -1]]
    assert flight[:, :2] == pytest.approx(w_tips, nan_ok=True)
    assert (flight[drawn, 2] > 0).all()


def test_a_triangles_side_slides_from_a_red_points_vector_or_back_along_a_green_ones():
    x, weights = np.array([[0, 0], [-2, 3], [1, 3]]), np.array([[4.0, 1], [2, 4], [1, 1]])
    (side,) = (trace.plotly for trace in sliding(Layer("step", "", [], ""), x, weights, Box()).traces)
    tails, tips = np.array([side["x"].rows, side["y"].rows]).T[:2, 1:]
    assert (tails.tolist(), tips.tolist()) == ([[0, 0], [1, 3]], [[-2, 3], [0, 0]])
    assert side["flight"].rows.tolist() == [[4, 1, 1], [2, 4, 1], [1, 1, 1]]
