"""Lesson: the pocket algorithm."""

from pathlib import Path

from lab.activities.pages import Page, Part
from lab.lessons.pocket.best import Cost, KeepTheBest, Misreading, best_line, cost, misreading
from lab.locale import N_
from simulator.effort import going_back_steps
from simulator.perceptron import pocket_steps

LESSON = Page(
    "pocket",
    N_("What if no line exists?"),
    [
        Part("best", N_("Keep the best"), KeepTheBest, best_line, [pocket_steps]),
        Part("misreading", N_("A misreading"), Misreading, misreading, [going_back_steps]),
        Part("cost", N_("What it costs"), Cost, cost),
    ],
    Path(__file__).parent,
)
