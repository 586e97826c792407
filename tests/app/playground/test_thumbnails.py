import numpy as np

from lab.state.box import Box
from lab.views.thumbnails import Frame


def test_a_box_lies_in_the_middle_of_a_wide_thumbnail_with_its_top_up():
    outline = Frame(Box(0, 10, 0, 10), width=200).path([[0, 0], [10, 10], [np.nan, np.nan], [5, 5], [10, 5]])
    assert outline.path == "M50 100L150 0M100 50L150 50"
