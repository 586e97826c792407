"""Lesson: handwritten digits."""

from pathlib import Path

from lab.activities.pages import Lesson, Part
from lab.lessons.digits import learning, pixels, shifting
from lab.lessons.digits.cover import cover
from lab.lessons.digits.pair import Pair
from lab.locale import N_
from simulator.images import recentred, shifted
from simulator.perceptron import perceptron_steps

LESSON = Lesson(
    "digits",
    N_("Can a line read handwriting?"),
    [
        Part("pixels", N_("Pixels"), Pair, pixels.score_show, pixels.CARDS, pixels.facts),
        Part(
            "learning",
            N_("Adding images"),
            learning.Tested,
            learning.learning_show,
            learning.CARDS,
            learning.facts,
            [perceptron_steps],
        ),
        Part(
            "shifting",
            N_("Draw and shift"),
            shifting.Shifting,
            shifting.shifting_show,
            shifting.CARDS,
            shifting.facts,
            [shifted, recentred],
        ),
    ],
    Path(__file__).parent,
    cover=cover,
    promise=N_("Teach a perceptron to tell a 3 from an 8, and try it on your own handwriting."),
    terms={
        N_("handwritten digits"): "pixels/task",
        N_("weight image"): "pixels/weights",
        N_("data augmentation"): "shifting/copies",
    },
    learnt=[
        N_("An image is a point with one feature for each pixel, so w is an image too."),
        N_("An update adds the mistaken image to w, or subtracts it."),
        N_("A linear classifier ties each weight to one place, so it fails on a digit that has been shifted."),
    ],
)
