"""A 3, an 8, and the w that tells them apart."""

from lab.lessons.covers import FRAME
from lab.views.images import outlines
from lab.views.thumbnails import Outline, Thumbnail
from simulator import datasets, pla


def cover() -> Thumbnail:
    data = datasets.digits(3, 8)
    three, eight, w = data.X[data.y > 0][0], data.X[data.y < 0][0], pla(data.X, data.y).w
    tints = Outline("M0 0h64v100H0z", fill="red-tint"), Outline("M136 0h64v100h-64z", fill="green-tint")
    middle = outlines(w, 66, 16, 68, ("red", "green"))
    return FRAME.thumbnail(*tints, *outlines(three, 6, 24, 52), *middle, *outlines(eight, 142, 24, 52))
