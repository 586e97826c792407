"""Check my PLA: paste what a program printed, and see where it stops being PLA."""

from lab.homework import CHECK
from pages.frame.routing import show

show(CHECK)
