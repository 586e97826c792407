"""Lesson: why does it stop?"""

from lab.lessons import convergence
from lab.locale import N_
from pages.frame.lesson import Part, lesson
from simulator import datasets

lesson(
    "convergence",
    Part("proof", N_("The proof"), convergence.proof, datasets.example_2_1),
    Part("gap", N_("A narrowing gap"), convergence.narrowing, datasets.example_2_1),
    Part("cycle", N_("When no line exists"), convergence.inseparable, datasets.xor_gate),
)
