"""Lesson: what if no line exists?"""

from lab.lessons.pocket import LESSON
from pages.frame.routing import show

show(LESSON)
