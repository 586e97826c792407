"""The outlines of vectors and angles, and the handles by which a line is dragged. A line is (w₁, w₂, b)."""

import numpy as np

from lab.state.box import NEAR, Box
from lab.views.geometry import signed_angles
from simulator.analysis.weights import directions
from simulator.arrays import Floats, random_stream
from simulator.datasets import line_through
from simulator.vectors import feet


def slack_ends(line: Floats, X: Floats, y: Floats) -> Floats:
    """(n, 3, 2): each point, its foot on its own margin boundary, and a gap."""
    boundary = feet(line, X) + np.outer(y, line[:2]) / (line[:2] @ line[:2])
    return np.stack([X, boundary, np.nan * X], axis=1)


def arcs(first: Floats, second: Floats, radius: float) -> Floats:
    """(k, 12, 2): an arc about the origin from each first vector to its second. NaN where either is zero."""
    start = np.where(first.any(axis=1) & second.any(axis=1), np.arctan2(first[:, 1], first[:, 0]), np.nan)
    angles = start[:, None] + signed_angles(first, second)[:, None] * np.linspace(0, 1, 12)
    return np.asarray(radius * directions(angles))


def circles(radii: Floats) -> Floats:
    """(k, 73, 2): a circle about the origin for each radius."""
    return np.multiply.outer(radii, directions(np.linspace(0, 2 * np.pi, 73)))


def arrows(tails: Floats, tips: Floats, view: Box) -> Floats:
    """(..., 6, 2): a stroke for each vector at its true length, with a head, and then a gap."""
    tails, tips = np.broadcast_arrays(tails, tips)
    shaft = (tips - tails) / view.half
    length = np.linalg.norm(shaft, axis=-1, keepdims=True)
    head = shaft * np.minimum(0.4, 0.07 / np.where(length > 0, length, np.nan))
    barb, neck = 0.5 * head[..., ::-1] * [1, -1] * view.half, tips - head * view.half
    return np.stack([tails, tips, neck + barb, tips, neck - barb, np.nan * tips], axis=-2)


def label_places(tails: Floats, tips: Floats, away_from: Floats, view: Box) -> Floats:
    """A place for each vector's name: by its middle, on the side away from a point. NaN for a zero vector."""
    middle, across = (tails + tips) / 2, ((tips - tails) / view.half)[..., ::-1] * [1, -1]
    length = np.linalg.norm(across, axis=-1, keepdims=True)
    side = np.where((across * (middle - away_from) / view.half).sum(axis=-1, keepdims=True) < 0, -1, 1)
    return np.asarray(middle + 0.12 * view.half * side * across / np.where(length > 0, length, np.nan))


def nearest(X: Floats, spot: Floats, view: Box) -> int | None:
    """The point that a click at this spot means, if any is near enough on the screen."""
    distances = np.linalg.norm((X - spot) / view.half, axis=1)
    return int(distances.argmin()) if len(X) and distances.min() < 0.12 else None


def grips(line: Floats, pivot: Floats, view: Box) -> Floats:
    """A line's two drag handles: one on it near the pivot, to move it, and one out along w, to turn it."""
    normal = line[:2] * view.half
    scaled = np.append(normal, line[:2] @ view.centre + line[2])
    foot = feet(scaled, (pivot - view.centre) / view.half)
    return np.asarray(view.centre + view.half * np.array([foot, foot + 0.36 * normal / np.linalg.norm(normal)]))


def spots_along(line: Floats, view: Box) -> Floats:
    """Spots all along a line, close enough together that it can be dragged anywhere."""
    foot, tip = (grips(line, view.centre, view) - view.centre) / view.half
    direction = (tip - foot)[::-1] * [1, -1] / np.linalg.norm(tip - foot)
    return np.asarray(view.centre + view.half * (foot + np.outer(np.linspace(-NEAR, NEAR, 100), direction)))


def rounded_line(spot: Floats, w: Floats) -> Floats:
    """The line with this normal through a spot, rounded to the few digits that a person would type."""
    w = np.round(w, 2 - int(np.floor(np.log10(np.abs(w).max()))))
    return np.append(w, np.round(-w @ spot, 2 if np.abs(w).max() >= 0.1 else 8)) + 0.0


def rotate_line(line: Floats, foot: Floats, towards: Floats, view: Box) -> Floats:
    """The line turned about a foot until w, at its old length, points towards a spot on the screen."""
    w = (towards - foot) / view.half**2
    return rounded_line(foot, w * np.linalg.norm(line[:2]) / np.linalg.norm(w)) if w.any() else line


def random_lines(view: Box, count: int) -> Floats:
    """Seeded random lines that cross the view."""
    spots = view.centre + view.half * random_stream(1).uniform(-1, 1, (count, 2, 2))
    return np.array([line_through(first, second) for first, second in spots])
