"""Lesson: what if there are more classes?"""

from lab.lessons.multiclass import LESSON
from pages.frame.routing import show

show(LESSON)
