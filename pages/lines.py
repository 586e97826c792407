"""Lesson: what is a good line?"""

from lab.lessons.lines import LESSON
from pages.frame.routing import show

show(LESSON)
