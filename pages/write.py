"""Write your own PLA: five small functions, which run in the browser and are drawn on the board."""

from lab.writing import WRITE
from pages.frame.routing import show

show(WRITE)
