"""Lesson: naive Bayes, and then all the learners side by side."""

from pathlib import Path

from lab.activities.pages import Lesson, Part
from lab.lessons.bayes import counting, course, smoothing, tables
from lab.lessons.bayes.cover import cover
from lab.lessons.bayes.filters import Filter, Unsmoothed, filter_show
from lab.lessons.bayes.own_file import file_show
from lab.lessons.bayes.tallies import Bins, BookExample, bins_show, book_example
from lab.lessons.bayes.trials import Trial
from lab.locale import N_
from simulator.naive_bayes import bernoulli, categorical, multinomial

LESSON = Lesson(
    "bayes",
    N_("Can counting classify?"),
    [
        Part("spam", N_("Spam filter"), Filter, filter_show, counting.CARDS, counting.facts, [bernoulli, multinomial]),
        Part("zero", N_("Smoothing"), Unsmoothed, filter_show, smoothing.CARDS, smoothing.facts),
        Part(
            "table", N_("Example 4.1"), BookExample, book_example, tables.TABLE_CARDS, tables.table_facts, [categorical]
        ),
        Part("bins", N_("Bins"), Bins, bins_show, tables.BIN_CARDS),
        Part("file", N_("Your file"), Trial, file_show, tables.FILE_CARDS),
        Part("which", N_("Which learner?"), course.LearnerChoice, course.learner_show, course.CARDS),
    ],
    Path(__file__).parent,
    cover=cover,
    promise=N_("Build a spam filter by counting words, and choose among all the learners."),
    terms={
        N_("naive Bayes"): "spam/naive",
        N_("Bayes' rule"): "spam/rule",
        N_("Laplace smoothing"): "zero/laplace",
        N_("confusion matrix"): "file/test",
    },
    learnt=[
        N_("Naive Bayes multiplies a class's prior by one likelihood for each feature, and picks the largest product."),
        N_("Smoothing keeps one unseen word from ruling a class out."),
        N_("No learner is best for all data, so compare them on a test set."),
    ],
)
