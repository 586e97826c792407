"""Lesson: naive Bayes, and then all the learners side by side."""

from pathlib import Path

from lab.activities.pages import Page, Part
from lab.lessons.bayes import counting, course, smoothing, tables
from lab.lessons.bayes.filters import Filter, Unsmoothed, weighed
from lab.lessons.bayes.own_file import your_file
from lab.lessons.bayes.tallies import Bins, BookExample, binned, book_example
from lab.lessons.bayes.trials import Trial
from lab.locale import N_
from simulator.naive_bayes import bernoulli, categorical, multinomial

LESSON = Page(
    "bayes",
    N_("Can counting classify?"),
    [
        Part("spam", N_("Spam filter"), Filter, weighed, counting.CARDS, counting.facts, [bernoulli, multinomial]),
        Part("zero", N_("Smoothing"), Unsmoothed, weighed, smoothing.CARDS, smoothing.facts),
        Part(
            "table", N_("Example 4.1"), BookExample, book_example, tables.TABLE_CARDS, tables.table_facts, [categorical]
        ),
        Part("bins", N_("Bins"), Bins, binned, tables.BIN_CARDS),
        Part("file", N_("Your file"), Trial, your_file, tables.FILE_CARDS),
        Part("which", N_("Which learner?"), course.Choosing, course.one_of_them, course.CARDS),
    ],
    Path(__file__).parent,
)
