"""Lesson: what if the boundary is not straight?"""

from lab.lessons.curves import LESSON
from pages.frame.routing import show

show(LESSON)
