"""Lesson: which of the many right lines is best."""

from pathlib import Path

from lab.activities.pages import Lesson, Part
from lab.lessons.margin import choosing, forms, sigmoid, soft
from lab.lessons.margin.confidence import Confidence, probabilities
from lab.lessons.margin.cover import cover
from lab.lessons.margin.jiggle import Jiggle, jiggle_show
from lab.lessons.margin.street import Street, three_forms
from lab.locale import N_
from simulator.regression import newton_steps
from simulator.svm.interior import interior_steps

LESSON = Lesson(
    "margin",
    N_("Which line is best?"),
    [
        Part("jiggle", N_("Jiggle"), Jiggle, jiggle_show, choosing.CARDS, choosing.facts),
        Part("confidence", N_("Confidence"), Confidence, probabilities, sigmoid.CARDS, sigmoid.facts, [newton_steps]),
        Part("street", N_("Widest street"), Street, three_forms, forms.CARDS, forms.facts),
        Part("soft", N_("Soft margin"), soft.Soft, soft.soft_margin_show, soft.CARDS, soft.facts, [interior_steps]),
    ],
    Path(__file__).parent,
    cover=cover,
    promise=N_("Among the lines that make no mistake, find the safest."),
    terms={
        N_("SVM"): "street/form-3",
        N_("maximum margin"): "jiggle/widest",
        N_("soft margin"): "soft/slack",
        N_("logistic regression"): "confidence/logistic",
    },
    learnt=[
        N_("The line with the largest margin leaves the most room for error. A support vector machine finds it."),
        N_("Only the support vectors decide that line. A soft margin lets points into the street, at a price."),
        N_("Logistic regression turns a score into a probability."),
    ],
)
