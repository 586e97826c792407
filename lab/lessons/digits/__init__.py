"""Lesson: handwritten digits."""

from pathlib import Path

from lab.activities.activity import Activity
from lab.activities.pages import Lesson, Part
from lab.lessons.digits.cover import cover
from lab.locale import N_
from lab.views import images
from lab.views.show import Show
from simulator import datasets

LESSON = Lesson(
    "digits",
    N_("Can a line read handwriting?"),
    [
        Part(
            "pixels",
            N_("Pixels"),
            Activity,
            lambda _state, _focus: Show(
                [images.panel(images.strip("image", [images.ink(datasets.digits().X[3])]))], still=True
            ),
        )
    ],
    Path(__file__).parent,
    cover=cover,
    promise=N_("Teach a perceptron to tell a 3 from an 8, and try it on your own handwriting."),
    terms={},
    learnt=[
        N_("An image is a point with one feature for each pixel, so w is an image too."),
        N_("An update adds the mistaken image to w, or subtracts it."),
        N_("A linear classifier ties each weight to one place, so it fails on a digit that has been shifted."),
    ],
)
