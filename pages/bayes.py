"""Lesson: classify by counting."""

from lab.lessons import filters, tallies, uploads
from lab.locale import N_
from pages.frame.corpora import files_menu, messages_menu
from pages.frame.lesson import Part, lesson
from simulator import datasets
from simulator.naive_bayes import bernoulli, categorical, multinomial

lesson(
    "bayes",
    Part("spam", N_("Spam filter"), filters.spam_filter, source=[bernoulli, multinomial], menu=messages_menu),
    Part("zero", N_("No smoothing"), filters.no_smoothing, menu=messages_menu),
    Part("table", N_("Example 4.1"), tallies.example, source=[categorical]),
    Part("bins", N_("Bins"), tallies.binned, datasets.rings),
    Part("file", N_("Your file"), uploads.your_file, menu=files_menu),
)
