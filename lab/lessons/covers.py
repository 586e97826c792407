"""What the lessons' covers, on the Course page, have in common."""

import numpy as np
from numpy.typing import ArrayLike

from lab.state.box import Box
from lab.views import shapes
from lab.views.geometry import Lines
from lab.views.thumbnails import Frame, Outline
from simulator.arrays import Floats, random_stream
from simulator.datasets import Dataset
from simulator.mistakes import line_scores

FRAME, VIEW = Frame(Box(-10, 10, -5, 5), 200), Box(-10, 10, -10, 10)
SAFE = np.array([9.0, 3.5])  # A wide screen crops a cover's top and bottom, so points keep within this.
POINT = 3.6


def apart(X: Floats, room: float) -> Floats:
    """The points that have this much room, when they are placed in turn."""
    kept = X[:1]
    for x in X:
        kept = np.vstack([kept, x]) if np.linalg.norm(kept - x, axis=1).min() > room else kept
    return kept


def either_side(line: Floats, margin: float, room: float, seed: int = 0) -> Dataset:
    """Points all over a cover, but for a street along the line that labels them."""
    X = random_stream(seed).uniform(-SAFE, SAFE, (60, 2))
    X = apart(X[np.abs(line_scores(line, X)) > margin * np.linalg.norm(line[:2])], room)
    return Dataset(X, np.sign(line_scores(line, X)))


def sides(line: Floats) -> list[Outline]:
    halves = Lines(line[None], VIEW)
    return [FRAME.path(halves.side(1), fill="red-tint"), FRAME.path(halves.side(-1), fill="green-tint")]


def strokes(lines: Floats, colour: str = "ink", width: float = 2) -> Outline:
    return pieces(Lines(np.atleast_2d(lines), VIEW).line(), colour, width)


def pieces(corners: Floats, colour: str, width: float) -> Outline:
    """Several polylines: (k, corners, 2)."""
    return FRAME.path(np.concatenate([corners, np.nan * corners[:, :1]], axis=1), colour, width=width)


def rings(X: Floats, colour: str) -> Outline:
    return pieces(X[:, None] + shapes.circles(np.array([0.68])), colour, 1.2)


def arrow(tail: ArrayLike, tip: ArrayLike, colour: str, width: float = 2.5) -> Outline:
    return FRAME.path(shapes.arrows(np.asarray(tail, float), np.asarray(tip, float), VIEW), colour, width=width)
