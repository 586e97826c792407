"""Lesson: the distance from a point to a line, and the loss that is built from it."""

from pathlib import Path

from lab.activities.pages import Lesson, Part
from lab.lessons.distance import formula, loss
from lab.lessons.distance.cover import cover
from lab.lessons.distance.distances import Distances, four_cases, two_distances
from lab.locale import N_

LESSON = Lesson(
    "distance",
    N_("How far is a point from the line?"),
    [
        Part("distances", N_("Two distances"), Distances, two_distances, formula.CARDS, formula.facts),
        Part("cases", N_("The four cases"), Distances, four_cases, loss.CARDS, loss.facts),
    ],
    Path(__file__).parent,
    cover=cover,
    promise=N_("Measure how wrong a line is, so that it can be made better."),
    terms={
        N_("distance to a hyperplane"): "distances/divide",
        N_("norm"): "distances/norm",
        N_("perceptron loss"): "cases/loss",
    },
    learnt=[
        N_("A point's distance to the line is the size of its score, divided by the length of w."),
        N_("A point of either colour is a mistake when y(w·x + b) is not positive."),
        N_("The loss adds up how wrong the mistakes are. Unlike their count, it changes when the line turns a little."),
    ],
)
