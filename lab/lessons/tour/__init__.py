"""The tour: from the problem to PLA, pocket and max-margin. The ready-made lecture is built on its cards."""

from pathlib import Path

from lab.activities.pages import Lesson, Part
from lab.lessons.tour.cards import CARDS, facts
from lab.lessons.tour.cover import cover
from lab.lessons.tour.free_play import ThreeLearners, learner_show
from lab.locale import N_

TOUR = Lesson(
    "tour",
    N_("The tour"),
    [Part("tour", N_("The tour"), ThreeLearners, learner_show, CARDS, facts)],
    Path(__file__).parent,
    cover=cover,
    promise=N_("See how a machine learns to draw a line, and do one of its steps yourself."),
    terms={N_("PLA"): "tour/loop", N_("pocket algorithm"): "tour/pocket", N_("maximum margin"): "tour/widest"},
    learnt=[
        N_("PLA picks a mistake, adds y·x to w and y to b, and repeats until no mistake is left."),
        N_("It stops if some line separates the points, and otherwise it never does."),
        N_("The pocket algorithm is for points that no line separates. It keeps the best line so far."),
        N_("Max-margin chooses among the lines with no mistake. It takes the one with the most room for error."),
    ],
)
