"""Lesson: how far is a point from the line?"""

from lab.lessons.distance import LESSON
from pages.frame.routing import show

show(LESSON)
