"""Lesson: what a linear classifier is, and what makes one line better than another."""

from pathlib import Path

from lab.activities.pages import Page, Part
from lab.lessons.lines.classifiers import Beans, ByHand, Credit, beans, by_hand, credit
from lab.locale import N_

LESSON = Page(
    "lines",
    N_("What is a good line?"),
    [
        Part("beans", N_("Sorting beans"), Beans, beans),
        Part("hand", N_("Your own line"), ByHand, by_hand),
        Part("credit", N_("Credit cards"), Credit, credit),
    ],
    Path(__file__).parent,
)
