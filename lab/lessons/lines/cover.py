"""Beans, and a line that sorts them."""

import numpy as np

from lab.lessons.covers import FRAME, either_side, sides, strokes
from lab.views.thumbnails import Outline, Thumbnail
from simulator import max_margin
from simulator.arrays import Floats

TURN = np.linspace(0, 2 * np.pi, 25)
# Outlines in the complex plane, where a product turns them: a long kidney, and a plump oval.
KIDNEY = (0.7 + 0.36 * np.sin(TURN) * (1 + 0.5 * np.cos(TURN) ** 2)) * np.exp(1.15j * np.cos(TURN)) - 0.6
OVAL = 0.66 * np.cos(TURN) + 0.5j * np.sin(TURN)


def cover() -> Thumbnail:
    data = either_side(np.array([1.0, -0.9, 0]), margin=1.1, room=2.1)
    X, line = data.X, max_margin(data.X, data.y).lines[-1]
    beans = _beans(X[data.y > 0], KIDNEY, "red"), _beans(X[data.y < 0], OVAL, "green")
    return FRAME.thumbnail(*sides(line), strokes(line), *beans)


def _beans(X: Floats, shape: np.ndarray, colour: str) -> Outline:
    edges = np.outer(np.exp(2j * np.arange(len(X))), np.append(shape, np.nan))
    return FRAME.path(X[:, None] + np.stack([edges.real, edges.imag], axis=-1), f"{colour}-edge", colour, 0.6)
