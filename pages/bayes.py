"""Lesson: classify by counting."""

from lab.lessons.bayes import LESSON
from pages.frame.routing import show

show(LESSON)
