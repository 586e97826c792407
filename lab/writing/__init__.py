"""Write your own PLA: a ladder of five functions, which the browser's sandbox runs and the engine judges."""

from lab.activities.pages import Page, Part
from lab.locale import N_
from lab.writing.state import Writing
from lab.writing.steps import LABELS

WRITE = Page(
    "write",
    N_("Write your own PLA"),
    [Part(step, label, Writing, Writing.points_show, shares="write") for step, label in LABELS.items()],
)
