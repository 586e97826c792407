"""Lesson: what a perceptron is, and what it means for it to learn."""

from pathlib import Path

from lab.activities.pages import Lesson, Part
from lab.lessons.lines import beans, credit, hand, learning
from lab.lessons.lines.cover import cover
from lab.locale import N_

LESSON = Lesson(
    "lines",
    N_("What is a good line?"),
    [
        Part("beans", N_("Sorting beans"), beans.Beans, beans.beans, beans.CARDS, beans.facts),
        Part("hand", N_("Your own line"), hand.ByHand, hand.own_line_show, hand.CARDS, hand.facts),
        Part(
            "learning",
            N_("What is learned"),
            learning.Learning,
            learning.target_show,
            learning.CARDS,
            learning.facts,
        ),
        Part("credit", N_("Credit cards"), credit.Credit, credit.credit, credit.CARDS, credit.facts),
    ],
    Path(__file__).parent,
    cover=cover,
    promise=N_("Sort beans with a line, and see how a few numbers describe it."),
    terms={
        N_("perceptron"): "beans/machine",
        N_("linear separability"): "beans/separable",
        N_("hyperplane"): "beans/three",
        N_("weights and bias"): "hand/score",
        N_("hypothesis set"): "learning/hypotheses",
    },
    learnt=[
        N_("A perceptron gives each point the score w·x + b, and the sign of the score is its answer."),
        N_("The points whose score is zero form a line. The weights turn it, and the bias slides it."),
        N_("Learning means choosing a line from labelled examples, so that it is right about new ones too."),
    ],
)
