"""Lesson: why PLA stops on separable points, and what it does on others."""

from pathlib import Path

from lab.activities.pages import Page, Part
from lab.lessons.convergence import bound, premises, proof
from lab.locale import N_

LESSON = Page(
    "convergence",
    N_("Why does it stop?"),
    [
        Part("proof", N_("The proof"), bound.Proof, bound.proof, proof.CARDS, proof.facts),
        Part("gap", N_("A narrowing gap"), bound.Gap, bound.gap_show, premises.GAP_CARDS, premises.gap_facts),
        Part(
            "cycle",
            N_("When no line exists"),
            bound.Cycle,
            bound.cycle_show,
            premises.CYCLE_CARDS,
            premises.cycle_facts,
        ),
    ],
    Path(__file__).parent,
)
