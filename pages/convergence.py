"""Lesson: why does it stop?"""

from lab.lessons.convergence import LESSON
from pages.frame.routing import show

show(LESSON)
