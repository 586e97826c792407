"""Lesson: the pocket algorithm."""

from pathlib import Path

from lab.activities.pages import Page, Part
from lab.lessons.pocket import best, cost, keeping, misreading
from lab.locale import N_
from simulator.analysis.going_back import going_back_steps
from simulator.perceptron import pocket_steps

LESSON = Page(
    "pocket",
    N_("What if no line exists?"),
    [
        Part(
            "best", N_("Keep the best"), best.KeepTheBest, best.best_line, keeping.CARDS, keeping.facts, [pocket_steps]
        ),
        Part(
            "misreading",
            N_("A misreading"),
            misreading.Misreading,
            misreading.misreading,
            misreading.CARDS,
            misreading.facts,
            [going_back_steps],
        ),
        Part("cost", N_("What it costs"), cost.Cost, cost.cost, cost.CARDS, cost.facts),
    ],
    Path(__file__).parent,
)
