"""Beans, and a line that sorts them."""

import numpy as np

from lab.lessons.bean_shapes import OUTLINES
from lab.lessons.covers import FRAME, either_side, sides, strokes
from lab.views.thumbnails import Outline, Thumbnail
from simulator import max_margin
from simulator.arrays import Floats


def cover() -> Thumbnail:
    data = either_side(np.array([1.0, -0.9, 0]), margin=1.1, room=2.1)
    X, line = data.X, max_margin(data.X, data.y).lines[-1]
    beans = _beans(X[data.y > 0], "red"), _beans(X[data.y < 0], "green")
    return FRAME.thumbnail(*sides(line), strokes(line), *beans)


def _beans(X: Floats, colour: str) -> Outline:
    """They are scattered in the complex plane, where a product turns them."""
    edges = np.outer(np.exp(0.5j * np.sin(2 * np.arange(len(X)))), np.append(0.75 * OUTLINES[colour] @ [1, 1j], np.nan))
    return FRAME.path(X[:, None] + np.stack([edges.real, edges.imag], axis=-1), f"{colour}-edge", colour, 0.6)
