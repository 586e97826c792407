"""Mark: a class's hand-ins, marked afresh against the teacher's own set."""

from lab.marking import MARK
from pages.frame.routing import show

show(MARK)
