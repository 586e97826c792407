"""Robustness to noise: how far the points can be moved at random before a line misclassifies one."""

import numpy as np

from ..arrays import Floats, random_stream
from ..features import signed_distances


def jiggles(points: int, trials: int, seed: int) -> Floats:
    """(trials, points, 2): a random move for each point, uniform in the unit disc."""
    area, turn = random_stream(seed).random_sample((2, trials, points))
    return np.stack([np.sqrt(area) * wave(2 * np.pi * turn) for wave in (np.cos, np.sin)], axis=-1)


def breaking_sizes(lines: Floats, X: Floats, y: Floats, moves: Floats) -> Floats:
    """(trials, lines): how large each jiggle can be made before it carries some point across each line."""
    normals = lines[:, :2] / np.linalg.norm(lines[:, :2], axis=1, keepdims=True)
    approach_rate = (-y[:, None] * (moves @ normals.T) / (y * signed_distances(lines, X)).T).max(axis=1)
    return np.asarray(1 / np.maximum(approach_rate, 1e-300))
