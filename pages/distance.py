"""Lesson: how far is a point from the line?"""

from lab.lessons import distance
from lab.lessons.hand import move_line
from lab.locale import N_
from pages.frame.lesson import Part, lesson
from simulator import datasets

lesson(
    "distance",
    Part("distances", N_("Two distances"), distance.two_distances, datasets.warm_up, move_line),
    Part("cases", N_("The four cases"), distance.four_cases, datasets.warm_up, move_line),
)
