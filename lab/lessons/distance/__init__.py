"""Lesson: the distance from a point to a line, and the loss that is built from it."""

from pathlib import Path

from lab.activities.pages import Page, Part
from lab.lessons.distance import formula, loss
from lab.lessons.distance.distances import Distances, four_cases, two_distances
from lab.locale import N_

LESSON = Page(
    "distance",
    N_("How far is a point from the line?"),
    [
        Part("distances", N_("Two distances"), Distances, two_distances, formula.CARDS, formula.facts),
        Part("cases", N_("The four cases"), Distances, four_cases, loss.CARDS, loss.facts),
    ],
    Path(__file__).parent,
)
