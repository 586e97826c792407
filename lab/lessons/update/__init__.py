"""Lesson: the perceptron's update, as geometry, as gradient descent and in the dual form."""

from pathlib import Path

from lab.activities.pages import Page, Part
from lab.lessons.update.textbook import Book, Dual, YouPick, book, dual, you_pick
from lab.lessons.update.vectors import Batch, Gradient, Triangle, batch, gradient, triangle
from lab.locale import N_
from simulator.dual import dual_steps
from simulator.perceptron import batch_steps, perceptron_steps

LESSON = Page(
    "update",
    N_("Why add y·x?"),
    [
        Part("triangle", N_("Triangle"), Triangle, triangle, [perceptron_steps]),
        Part("gradient", N_("Gradient"), Gradient, gradient),
        Part("book", N_("Example 2.1"), Book, book),
        Part("pick", N_("You pick"), YouPick, you_pick),
        Part("batch", N_("Batch"), Batch, batch, [batch_steps]),
        Part("dual", N_("Dual form"), Dual, dual, [dual_steps]),
    ],
    Path(__file__).parent,
)
