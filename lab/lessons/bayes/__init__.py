"""Lesson: naive Bayes."""

from pathlib import Path

from lab.activities.pages import Page, Part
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
        Part("spam", N_("Spam filter"), Filter, weighed, source=[bernoulli, multinomial]),
        Part("zero", N_("No smoothing"), Unsmoothed, weighed),
        Part("table", N_("Example 4.1"), BookExample, book_example, source=[categorical]),
        Part("bins", N_("Bins"), Bins, binned),
        Part("file", N_("Your file"), Trial, your_file),
    ],
    Path(__file__).parent,
)
