"""A 3, an 8, and the w that tells them apart."""

from lab.lessons.covers import FRAME
from lab.views.images import outlines
from lab.views.thumbnails import Thumbnail
from simulator import datasets, pla


def cover() -> Thumbnail:
    data = datasets.digits(3, 8)
    three, eight, w = data.X[data.y > 0][0], data.X[data.y < 0][0], pla(data.X, data.y).w
    middle = outlines(w, 66, 16, 68, ("red", "green"))
    return FRAME.thumbnail(*outlines(three, 8, 24, 52), *middle, *outlines(eight, 140, 24, 52))
