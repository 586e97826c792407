"""Lesson: which of the many right lines is best?"""

from lab.lessons.margin import LESSON
from pages.frame.routing import show

show(LESSON)
