"""Lesson: why add y·x?"""

from lab.lessons.update import LESSON
from pages.frame.routing import show

show(LESSON)
