"""Lesson: can a line read handwriting?"""

from lab.lessons.digits import LESSON
from pages.frame.routing import show

show(LESSON)
