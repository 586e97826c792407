"""Every page. Each has a script of its name in `pages/`."""

from lab.activities.activity import Activity
from lab.activities.pages import Page, Part
from lab.homework import CHECK
from lab.lessons import bayes, convergence, curves, digits, distance, lines, margin, multiclass, pocket, update
from lab.lessons.tour import TOUR
from lab.locale import N_
from lab.marking import MARK
from lab.playground import COMPARE, PLAYGROUND
from lab.practice import PRACTICE
from lab.views.show import Show
from lab.writing import WRITE

__all__ = ["BOARDS", "CLASS", "COURSE", "LECTURE", "LESSONS", "MARK", "MENU", "PAGES", "TOUR"]


def _pictureless(name: str = "") -> Part[Activity]:
    return Part(name, name, Activity, lambda _state, _focus: Show([], still=True), tools=lambda _state: [])


LESSONS = [
    lesson.LESSON
    for lesson in (lines, distance, update, convergence, pocket, margin, curves, bayes, digits, multiclass)
]
BOARDS: dict[str, Page] = {page.name: page for page in (PLAYGROUND, TOUR, *LESSONS, COMPARE, PRACTICE, WRITE, CHECK)}

# Its first part is the map of the lessons, and the others are their endings.
COURSE = Page("course", N_("Course"), [_pictureless(), *(_pictureless(lesson.name) for lesson in (TOUR, *LESSONS))])
# These two show cards that come from a teacher's browser.
LECTURE = Page("lecture", N_("Lecture"), [_pictureless()])
CLASS = Page("class", N_("Join a class"), [_pictureless()])
PAGES = BOARDS | {page.name: page for page in (COURSE, LECTURE, CLASS, MARK)}

# By heading. The tour and the lessons are reached from the Course page.
MENU = {
    "": [PLAYGROUND, COURSE],
    N_("Homework"): [PRACTICE, WRITE, CHECK],
    N_("Teach"): [LECTURE, MARK, COMPARE, CLASS],
}
