"""Every page, in the order of the menu. Each has a script of its name in `pages/`."""

from lab.activities.activity import Activity
from lab.activities.pages import Page, Part
from lab.homework import CHECK
from lab.lessons import bayes, convergence, curves, distance, lines, margin, pocket, update
from lab.locale import N_
from lab.playground import COMPARE, PLAYGROUND
from lab.practice import PRACTICE
from lab.views.show import Show

LESSONS = [lesson.LESSON for lesson in (lines, distance, update, convergence, pocket, margin, curves, bayes)]
BOARDS: dict[str, Page] = {page.name: page for page in (PLAYGROUND, *LESSONS, COMPARE, PRACTICE, CHECK)}

# These two show cards that come from a teacher's browser, so they have no picture of their own.
LECTURE, CLASS = (
    Page(name, title, [Part("", "", Activity, lambda _state, _focus: Show([], still=True), tools=lambda _state: [])])
    for name, title in (("lecture", N_("Lecture")), ("class", N_("Join a class")))
)
MORE = [COMPARE, PRACTICE, CHECK, LECTURE, CLASS]
PAGES = BOARDS | {page.name: page for page in (LECTURE, CLASS)}
