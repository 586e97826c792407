"""The exact outlines of the regions that several lines cut out of the plane."""

from itertools import combinations

import numpy as np

from lab.state.box import Box
from lab.views.geometry import FAR
from simulator.arrays import Floats

ON_THE_LINE = 1e-9  # in half-widths of the view
EVERYWHERE, NOWHERE = np.array([0.0, 0, 1]), np.array([0.0, 0, -1])


def polygons(limits: Floats, view: Box) -> Floats:
    """(..., corners, 2) from lines (..., count, 3): where none of them scores below 0. NaN if that is nowhere.

    Each line in turn cuts a corner off a square around the view. Spare corners repeat the first.
    """
    lines = limits.reshape(-1, *limits.shape[-2:])
    w, b = (lines[..., :2] * view.half) @ [1, -1j], lines[..., :2] @ view.centre + lines[..., 2]
    corners = np.tile(FAR * np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j, -1 - 1j]), (len(lines), 1))
    each = np.arange(len(lines))[:, None]
    for cut in range(lines.shape[1]):
        scores = (corners * w[:, cut, None]).real + b[:, cut, None]
        # Three borders often meet in one corner, and rounding must not say on which side of the third it lies.
        scores[np.abs(scores) <= ON_THE_LINE * np.abs(w[:, cut, None])] = 0
        start, end = scores[:, :-1], scores[:, 1:]
        crosses = np.sign(start) * np.sign(end) < 0
        crossings = corners[:, :-1] + start / np.where(crosses, start - end, 1) * np.diff(corners)
        found = np.stack([corners[:, :-1], crossings], axis=-1).reshape(len(lines), -1)
        kept = np.stack([start >= 0, crosses], axis=-1).reshape(len(lines), -1)
        order = np.argsort(~kept, axis=1, kind="stable")[:, : corners.shape[1] + 1]
        first = np.where(kept.any(axis=1, keepdims=True), found[each, order[:, :1]], complex(np.nan, np.nan))
        corners = np.where(kept[each, order], found[each, order], first)
        corners[:, -1:] = first
    outlines = view.centre + view.half * np.stack([corners.real, corners.imag], axis=-1)
    return np.asarray(outlines.reshape(*limits.shape[:-2], -1, 2))


def largest_score(lines: Floats, view: Box) -> Floats:
    """(steps, k, corners, 2): where each class wins. Of two with the same w and b, that is the first."""
    count = lines.shape[1]
    own, rival = (each.reshape(count, -1) for each in np.nonzero(~np.eye(count, dtype=bool)))
    ahead = lines[:, own] - lines[:, rival]
    ahead[~ahead.any(axis=-1) & (rival < own)] = NOWHERE
    return polygons(ahead, view)


def claimed(lines: Floats, view: Box) -> tuple[Floats, Floats, Floats]:
    """Where each line alone scores above 0, where none does, and in pieces where several do."""
    count = lines.shape[1]
    claims = np.where(lines.any(axis=-1, keepdims=True), lines, NOWHERE)
    # A piece is named by the first two lines that claim it. The lines after those do not matter.
    pairs = [
        [(k in pair) - (k not in pair and k < pair[1]) for k in range(count)] for pair in combinations(range(count), 2)
    ]
    signs = np.vstack([2 * np.eye(count) - 1, -np.ones(count), pairs])[:, :, None]
    pieces = polygons(np.where(signs == 0, EVERYWHERE, signs * claims[:, None]), view)
    return pieces[:, :count], pieces[:, count : count + 1], pieces[:, count + 1 :]
