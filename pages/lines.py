"""Lesson: what is a good line?"""

from lab.lessons import lines
from lab.lessons.hand import move_line
from lab.locale import N_
from pages.frame.lesson import Part, lesson
from simulator import datasets

lesson(
    "lines",
    Part("beans", N_("Sorting beans"), lines.beans),
    Part("hand", N_("Your own line"), lines.by_hand, datasets.warm_up, move_line),
    Part("credit", N_("Credit cards"), lines.credit, respond=lines.pick_applicant),
)
