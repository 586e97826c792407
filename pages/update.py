"""Lesson: why add y·x?"""

from lab.lessons import textbook, update
from lab.locale import N_
from pages.frame.lesson import Part, lesson
from simulator import datasets
from simulator.dual import dual_steps
from simulator.perceptron import perceptron_steps

lesson(
    "update",
    Part("triangle", N_("Triangle"), update.triangle, datasets.triangles, source=[perceptron_steps]),
    Part("gradient", N_("Gradient"), update.gradient, datasets.triangles),
    Part("book", N_("Example 2.1"), textbook.book),
    Part("pick", N_("You pick"), textbook.you_pick, datasets.example_2_1, textbook.correct),
    Part("batch", N_("Batch"), update.batch, datasets.example_2_1),
    Part("dual", N_("Dual form"), textbook.dual, datasets.example_2_1, source=[dual_steps]),
)
