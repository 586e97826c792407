"""Lesson: which of the many right lines is best?"""

from lab.lessons import confidence, jiggle, margin
from lab.locale import N_
from pages.frame.lesson import Part, lesson
from simulator import datasets
from simulator.interior import interior_steps
from simulator.regression import newton_steps

lesson(
    "margin",
    Part("jiggle", N_("Jiggle"), jiggle.jiggle, datasets.warm_up),
    Part(
        "confidence", N_("Confidence"), confidence.confidence, datasets.warm_up, confidence.move_probe, [newton_steps]
    ),
    Part("street", N_("Widest street"), margin.street, datasets.warm_up),
    Part("soft", N_("Soft margin"), margin.softened, margin.mingled, source=[interior_steps]),
)
