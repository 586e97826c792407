"""The tour: the main ideas of the course in a quarter of an hour."""

from lab.lessons.tour import TOUR
from pages.frame.routing import show

show(TOUR)
