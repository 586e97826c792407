"""The playground: place points, choose an algorithm, and watch it learn."""

from lab.playground import PLAYGROUND
from pages.frame.routing import show

show(PLAYGROUND)
