"""Practice: seeded exercises that the simulator marks, and challenges on the board."""

from lab.practice import PRACTICE
from pages.frame.routing import show

show(PRACTICE)
