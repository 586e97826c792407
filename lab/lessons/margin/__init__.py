"""Lesson: which of the many right lines is best."""

from pathlib import Path

from lab.activities.pages import Page, Part
from lab.lessons.margin.confidence import Confidence, probabilities
from lab.lessons.margin.jiggle import Jiggle, jiggled
from lab.lessons.margin.street import Soft, Street, softened, three_forms
from lab.locale import N_
from simulator.interior import interior_steps
from simulator.regression import newton_steps

LESSON = Page(
    "margin",
    N_("Which line is best?"),
    [
        Part("jiggle", N_("Jiggle"), Jiggle, jiggled),
        Part("confidence", N_("Confidence"), Confidence, probabilities, source=[newton_steps]),
        Part("street", N_("Widest street"), Street, three_forms),
        Part("soft", N_("Soft margin"), Soft, softened, source=[interior_steps]),
    ],
    Path(__file__).parent,
)
