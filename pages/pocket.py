"""Lesson: what if no line exists?"""

from lab.lessons import pocket
from lab.locale import N_
from pages.frame.lesson import Part, lesson
from simulator import datasets
from simulator.effort import going_back_steps
from simulator.perceptron import pocket_steps

lesson(
    "pocket",
    Part("best", N_("Keep the best"), pocket.best_line, pocket.noisy_line, pocket.add_noise, [pocket_steps]),
    Part("misreading", N_("A misreading"), pocket.misreading, datasets.example_2_1, source=[going_back_steps]),
    Part("cost", N_("What it costs"), pocket.cost, datasets.warm_up),
)
