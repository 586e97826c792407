"""Lesson: what a perceptron is, and what it means for it to learn."""

from pathlib import Path

from lab.activities.pages import Page, Part
from lab.lessons.lines import beans, credit, hand, learning
from lab.locale import N_

LESSON = Page(
    "lines",
    N_("What is a good line?"),
    [
        Part("beans", N_("Sorting beans"), beans.Beans, beans.beans, beans.CARDS, beans.facts),
        Part("hand", N_("Your own line"), hand.ByHand, hand.own_line_show, hand.CARDS, hand.facts),
        Part(
            "learning",
            N_("What is learned"),
            learning.Learning,
            learning.target_show,
            learning.CARDS,
            learning.facts,
        ),
        Part("credit", N_("Credit cards"), credit.Credit, credit.credit, credit.CARDS, credit.facts),
    ],
    Path(__file__).parent,
)
