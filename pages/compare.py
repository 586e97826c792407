"""Compare: the three algorithms side by side, and the experiment that repeats them."""

from lab.playground import COMPARE
from pages.frame.routing import show

show(COMPARE)
