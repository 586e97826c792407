"""A student's phone in a live class."""

from lab.catalogue import CLASS
from pages.frame.routing import show

show(CLASS)
