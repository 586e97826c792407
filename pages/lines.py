"""Lesson: what is a good line?"""

from pages.ui.frame.lesson import Part, lesson
from pages.ui.lessons import lines
from pages.ui.lessons.hand import move_line
from pages.ui.locale import N_
from simulator import datasets

lesson(
    "lines",
    Part("beans", N_("Sorting beans"), lines.beans),
    Part("hand", N_("Your own line"), lines.by_hand, datasets.warm_up, move_line),
    Part("credit", N_("Credit cards"), lines.credit, respond=lines.pick_applicant),
)
