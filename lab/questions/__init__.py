"""The forms of question that a card can ask. Each has one file, with its marking, its votes and their tally."""

from lab.questions.choice import Choice
from lab.questions.code import Code
from lab.questions.goal import Goal
from lab.questions.line import DrawLine
from lab.questions.numbers import Arrow, Numbers
from lab.questions.pick import Pick
from lab.questions.question import HALF, MIXED, RIGHT, WRONG, Given, Question

__all__ = [
    "HALF",
    "MIXED",
    "RIGHT",
    "WRONG",
    "Arrow",
    "Choice",
    "Code",
    "DrawLine",
    "Given",
    "Goal",
    "Numbers",
    "Pick",
    "Question",
]
