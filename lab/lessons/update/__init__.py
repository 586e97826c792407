"""Lesson: the perceptron's update, as geometry, as an algorithm, in weight space and in the dual form."""

from pathlib import Path

from lab.activities.pages import Lesson, Part
from lab.lessons.update import batch, book, dual, gradient, picks, space, triangle
from lab.lessons.update.cover import cover
from lab.locale import N_
from simulator.dual import dual_steps
from simulator.perceptron import batch_steps, perceptron_steps

LESSON = Lesson(
    "update",
    N_("Why add y·x?"),
    [
        Part(
            "triangle",
            N_("Triangle"),
            triangle.Triangle,
            triangle.triangle,
            triangle.CARDS,
            triangle.facts,
            [perceptron_steps],
        ),
        Part("book", N_("Example 2.1"), book.Book, book.book, book.CARDS, book.facts, [perceptron_steps]),
        Part("pick", N_("You pick"), picks.YouPick, picks.picks_show, picks.CARDS, picks.facts),
        Part("weights", N_("Weight space"), space.Walk, space.walk, space.CARDS, space.facts),
        Part("gradient", N_("Gradient"), gradient.Gradient, gradient.gradient, gradient.CARDS, gradient.facts),
        Part("batch", N_("Batch"), batch.Batch, batch.batch, batch.CARDS, batch.facts, [batch_steps]),
        Part("dual", N_("Dual form"), dual.Dual, dual.dual, dual.CARDS, dual.facts, [dual_steps]),
    ],
    Path(__file__).parent,
    cover=cover,
    promise=N_("Run the algorithm by hand, and see why each update helps."),
    terms={
        N_("PLA"): "book/steps",
        N_("stochastic gradient descent"): "gradient/stochastic",
        N_("weight space"): "weights/space",
        N_("dual form"): "dual/products",
    },
    learnt=[
        N_("PLA picks a mistake, adds y·x to w and y to b, and repeats until no mistake is left."),
        N_("Each update is a step downhill on one mistake's loss, which makes PLA stochastic gradient descent."),
        N_("Another order of mistakes can give another line. The dual form counts how often each point was used."),
    ],
)
