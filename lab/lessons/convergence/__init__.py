"""Lesson: why PLA stops on separable points, and what it does on others."""

from pathlib import Path

from lab.activities.pages import Lesson, Part
from lab.lessons.convergence import bound, premises, proof
from lab.lessons.convergence.cover import cover
from lab.locale import N_

LESSON = Lesson(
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
    cover=cover,
    promise=N_("Prove that PLA finishes whenever some line separates the points."),
    terms={
        N_("Novikoff's theorem"): "proof/doubt",
        N_("convergence"): "proof/best",
        N_("mistake bound"): "proof/bound",
        N_("XOR"): "cycle/xor",
    },
    learnt=[
        N_("On linearly separable points, PLA stops after at most (R/γ)² updates, in any order."),
        N_("The proof is a race: w makes steady progress towards a solution, while its length grows ever more slowly."),
        N_("If no line separates the points, PLA never stops, so we give it a budget of updates."),
    ],
)
