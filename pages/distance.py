"""Lesson: how far is a point from the line?"""

from pages.ui.frame.lesson import Part, lesson
from pages.ui.lessons import distance
from pages.ui.lessons.hand import move_line
from pages.ui.locale import N_
from simulator import datasets

lesson(
    "distance",
    Part("distances", N_("Two distances"), distance.two_distances, datasets.warm_up, move_line),
    Part("cases", N_("The four cases"), distance.four_cases, datasets.warm_up, move_line),
)
