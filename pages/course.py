"""The map of the lessons, and each lesson's ending."""

from lab.catalogue import COURSE
from pages.frame.routing import show

show(COURSE)
