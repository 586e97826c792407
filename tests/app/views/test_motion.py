"""What the browser is told of an update's motion. `web/src/plot/traces.test.ts` plays it."""

import numpy as np
import pytest

from lab.state.box import Box
from lab.views.geometry import Lines
from tests.tab import Tab


def turn_between(old, new, box):
    return Lines(np.array([old, new], float), box).turn["turn"].rows[1].tolist()


def test_a_line_turns_about_where_it_crosses_the_next_one():
    assert turn_between([1, 0, -2], [0, 3, -3], Box()) == pytest.approx([2, 1, np.pi / 2, 1])


@pytest.mark.parametrize("new", [[-1, 3, 0], [-2, -4, 0], [2, 4, 0]])
def test_with_no_b_it_turns_about_the_origin_wherever_the_view_is(new):
    assert turn_between([1, 2, 0], new, Box(-2, 6, -2, 6))[:2] == [0, 0]


def test_the_vector_that_flies_is_y_times_x_and_lands_with_its_tip_on_that_of_w():
    show = Tab().data("Li Hang, example 2.1").show()
    pull, w = (
        {layer.name: layer for layer in show.main_panel.layers}[name].traces[0].plotly for name in ("pull", "normal")
    )
    (tails, tips), (_feet, w_tips) = (np.array([each["x"].rows, each["y"].rows]).T[:2] for each in (pull, w))
    drawn, (*landing, scale) = np.isfinite(tips[:, 0]), pull["flight"].rows.T
    # The book's table 2.1. There is no update into step 0, and no w at step 4.
    assert np.flatnonzero(drawn).tolist() == [1, 2, 3, 5, 6, 7]
    assert (tips - tails)[drawn].tolist() == [[3, 3], [-1, -1], [-1, -1], [3, 3], [-1, -1], [-1, -1]]
    assert (np.transpose(landing) + scale[:, None] * (tips - tails))[drawn] == pytest.approx(w_tips[drawn])
