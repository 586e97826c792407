"""Lesson: why PLA stops on separable points, and what it does on others."""

from pathlib import Path

from lab.activities.pages import Page, Part
from lab.lessons.convergence.bound import Cycle, Gap, Proof, inseparable, narrowing, proof
from lab.locale import N_

LESSON = Page(
    "convergence",
    N_("Why does it stop?"),
    [
        Part("proof", N_("The proof"), Proof, proof),
        Part("gap", N_("A narrowing gap"), Gap, narrowing),
        Part("cycle", N_("When no line exists"), Cycle, inseparable),
    ],
    Path(__file__).parent,
)
