"""A teacher's lecture: build it, present it, and ask a live class."""

from lab.catalogue import LECTURE
from pages.frame.routing import show

show(LECTURE)
