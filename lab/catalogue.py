"""Every page, in the order of the menu. Each has a script of its name in `pages/`."""

from lab.activities.pages import Page
from lab.lessons import bayes, convergence, curves, distance, lines, margin, pocket, update
from lab.playground import COMPARE, PLAYGROUND
from lab.practice import PRACTICE

LESSONS = [lesson.LESSON for lesson in (lines, distance, update, convergence, pocket, margin, curves, bayes)]
MORE = [COMPARE, PRACTICE]
PAGES: dict[str, Page] = {page.name: page for page in (PLAYGROUND, *LESSONS, *MORE)}
