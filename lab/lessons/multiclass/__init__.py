"""Lesson: more than two classes."""

from pathlib import Path

from lab.activities.pages import Lesson, Part
from lab.lessons.multiclass import digits, own_file, rest, rule
from lab.lessons.multiclass.cover import cover
from lab.lessons.multiclass.playing import Classes, classes_show
from lab.locale import N_
from simulator.relatives.multiclass import multiclass_steps, one_against_rest

SOURCE = [multiclass_steps]
LESSON = Lesson(
    "multiclass",
    N_("What if there are more classes?"),
    [
        Part("regions", N_("A w for each class"), Classes, classes_show, rule.CARDS, rule.facts, SOURCE),
        Part(
            "rest",
            N_("One against the rest"),
            rest.AgainstTheRest,
            rest.rest_show,
            rest.CARDS,
            rest.facts,
            [one_against_rest, *SOURCE],
        ),
        Part("digits", N_("Ten digits"), digits.TenDigits, digits.digits_show, digits.CARDS, digits.facts, SOURCE),
        Part("file", N_("More features"), own_file.OwnFile, classes_show, own_file.CARDS, own_file.facts, SOURCE),
    ],
    Path(__file__).parent,
    cover=cover,
    promise=N_("Sort points into five classes, and handwriting into all ten digits."),
    terms={
        N_("multiclass perceptron"): "regions/update",
        N_("decision region"): "regions/regions",
        N_("one against the rest"): "rest/lines",
    },
    learnt=[
        N_("Each class has its own w and b, and the class with the largest score wins."),
        N_("On a mistake, the point is added to the true class's weights and subtracted from the winner's."),
        N_("Unlike the multiclass perceptron, one against the rest fails on a class that lies between others."),
        N_("A confusion matrix shows which classes are taken for which."),
    ],
)
