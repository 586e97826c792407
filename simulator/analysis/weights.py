"""Weight space, where there are only two numbers to learn: w with b = 0, or one weight and b.

Z has a row z = y·x for each point, or y·(x, 1) where b is learned. A w gets that point right if w·z > 0.
"""

import numpy as np

from ..arrays import Floats, Ints
from ..mistakes import is_mistake, line_scores, signed_points


def signed_rows(X: Floats, y: Floats) -> Floats:
    """The rows of Z. They include the constant for b only if there is one feature."""
    return signed_points(X, y, bias=X.shape[1] == 1)


def directions(angles: Floats) -> Floats:
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)


def sectors(Z: Floats) -> tuple[Floats, Ints]:
    """The half-planes' edges cut the plane into sectors. The angles that bound them, and the mistakes in each."""
    nonzero = Z[Z.any(axis=1)]
    edges = np.arctan2(nonzero[:, 0], -nonzero[:, 1]) % np.pi if len(nonzero) else np.zeros(1)
    edges = np.unique(edges.round(12) % np.round(np.pi, 12))  # Parallel edges are one edge.
    angles = np.r_[edges, edges + np.pi, edges[0] + 2 * np.pi]
    return angles, mistakes(Z, directions((angles[:-1] + angles[1:]) / 2))


def mistakes(Z: Floats, W: Floats) -> Ints:
    """The number of mistakes for each row w of W."""
    return np.asarray(is_mistake(_margins(Z, W), np.ones(len(Z))).sum(axis=-1))


def losses(Z: Floats, W: Floats) -> Floats:
    return np.asarray(np.maximum(-_margins(Z, W), 0).sum(axis=-1))


def negative_gradient(Z: Floats, W: Floats) -> Floats:
    """Minus the loss's gradient: the sum of z over the mistakes."""
    return np.asarray(is_mistake(_margins(Z, W), np.ones(len(Z))) @ Z)


def _margins(Z: Floats, W: Floats) -> Floats:
    return line_scores(np.insert(W, 2, 0, axis=-1), Z)
