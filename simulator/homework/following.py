"""Follow printed rows with exact PLA, for as long as some mistake explains each one.

Every row is compared with the exact w, and never with the row before it, so no rounding adds up.
"""

from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..exact import Scaled
from .printed import Printed

SPARE_TRIES = 30_000


class Followed(NamedTuple):
    picks: list[int]  # the point that each legal update corrected
    w: Floats  # after them, in the problem's units
    is_sure: bool  # False if the rows are rounded so coarsely that not every reading of them was tried


Picks = tuple[int, "Picks"] | None  # the last pick and those before it, so that branches share their past


def follow(problem: Scaled, y: Floats, ties: Floats, printed: Printed) -> Followed:
    """Rounding can leave several points that fit a row. The nearest is tried first, and the others at a dead end."""
    signed = y[:, None] * problem.rows
    points = np.unique(np.column_stack([signed, ties]), axis=0, return_index=True)[1]  # sorted by the first feature
    signed, ties = np.ascontiguousarray(signed[points]), ties[points]
    moves, lines = problem.rate * signed, problem.in_units(printed.lines)
    tolerance = np.abs(problem.in_units(printed.tolerance))

    # The change of the first weight narrows each row's points down to a few.
    change = np.diff(lines[:, 0], prepend=problem.start[0])
    reach = 1.001 * (tolerance[:, 0] + np.r_[0, tolerance[:, 0]][:-1])
    firsts, lasts = (np.searchsorted(moves[:, 0], change + side * reach).tolist() for side in (-1, 1))

    untried: list[tuple[int, Floats, Picks]] = [(0, problem.start, None)]
    furthest, tries = untried[0], 2 * len(lines) + SPARE_TRIES
    while untried and tries:
        done, w, picks = here = untried.pop()
        tries -= 1
        if done > furthest[0]:
            furthest = here
        if done == len(lines):
            if (signed @ w > ties).all():
                return Followed(points[_in_order(picks)].tolist(), w, True)
            tries = min(tries, SPARE_TRIES // 10)  # Another reading may end with no mistake.
            continue
        near = slice(firsts[done], lasts[done] + 1)
        after = w + moves[near]
        misses = (np.abs(after - lines[done]) / tolerance[done]).max(axis=1).tolist()
        for _miss, place in sorted(((miss, place) for place, miss in enumerate(misses) if miss <= 1), reverse=True):
            if signed[point := near.start + place] @ w <= ties[point]:
                untried.append((done + 1, after[place], (point, picks)))
    _done, w, picks = furthest
    return Followed(points[_in_order(picks)].tolist(), w, not untried)


def _in_order(picks: Picks) -> list[int]:
    backwards = []
    while picks:
        point, picks = picks
        backwards.append(point)
    return backwards[::-1]
