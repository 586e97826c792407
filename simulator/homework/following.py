"""Follow printed rows with exact PLA, for as long as some mistake explains each one.

Every row is compared with the exact w, and never with the row before it, so no rounding adds up.
"""

from hashlib import blake2s
from typing import NamedTuple

import numpy as np

from .. import progress
from ..arrays import Floats, Ints
from ..exact import ScaledProblem
from .printed import PrintedTrace

SPARE_TRIES = 30_000
MOST_CANDIDATES = 16  # points that are tried for one row
REPORT_EVERY = 256  # tries


class LegalPicks(NamedTuple):
    picks: list[int]  # the point that each legal update corrected
    is_sure: bool  # False if the rows are rounded so coarsely that not every reading of them was tried


# Each point that was tried, with the place in this list of the pick before it. Nested tuples would be simpler, but
# freeing a long chain of them overflows the stack in a browser.
Tree = list[tuple[int, int]]
ROOT = -1


def follow(problem: ScaledProblem, y: Floats, ties: Floats, printed: PrintedTrace) -> LegalPicks:
    """A depth-first search with backtracking, since several points can fit a rounded row. The nearest is tried first.

    A point may be corrected if its margin is at most its entry in `ties`.
    """
    signed = y[:, None] * problem.rows
    points = np.unique(2 * kinds_of(signed) + (ties < 0), return_index=True)[1]
    # The change of one weight narrows each row's points down to a few. The more values it has, the fewer.
    key = int(np.argmax([len(np.unique(column)) for column in signed[points[:1000]].T]))
    points = points[signed[points, key].argsort(kind="stable")]
    signed, ties = np.ascontiguousarray(signed[points]), ties[points]
    moves, lines = problem.rate * signed, problem.in_units(printed.lines)
    tolerance = np.abs(problem.in_units(printed.tolerance))

    change = np.diff(lines[:, key], prepend=problem.start[key])
    reach = 1.001 * (tolerance[:, key] + np.r_[0, tolerance[:, key]][:-1])
    firsts = np.searchsorted(moves[:, key], change - reach, "left").tolist()
    lasts = np.searchsorted(moves[:, key], change + reach, "right").tolist()

    forks: list[tuple[int, Floats, int, list[int]]] = []  # each with the points that are still to be tried there
    done, w, is_exhaustive = 0, problem.start, True
    tree: Tree = []
    pick = ROOT
    furthest, tries = (done, pick), 2 * len(lines) + SPARE_TRIES
    while tries := tries - 1:
        if not tries % REPORT_EVERY:
            progress.report()
        if done > furthest[0]:
            furthest = done, pick
        if done == len(lines):
            if (signed @ w > ties).all():
                return LegalPicks(points[_in_order(tree, pick)].tolist(), True)
            tries = min(tries, SPARE_TRIES // 10)  # Another reading may end with no mistake.
        else:
            first, last = firsts[done], lasts[done]
            misses = (np.abs(moves[first:last] + w - lines[done]) / tolerance[done]).max(axis=1)
            fitting = [first + place for place in (misses <= 1).nonzero()[0].tolist()]
            if candidates := [point for point in fitting if signed[point] @ w <= ties[point]]:
                if len(candidates) > 1:
                    candidates = np.array(candidates)[misses[np.subtract(candidates, first)].argsort()[::-1]].tolist()
                    is_exhaustive &= len(candidates) <= MOST_CANDIDATES
                forks.append((done, w, pick, candidates[-MOST_CANDIDATES:]))
        if not forks:
            break
        done, w, pick, candidates = forks[-1]
        point = candidates.pop()
        if not candidates:
            forks.pop()
        tree.append((point, pick))
        done, w, pick = done + 1, w + moves[point], len(tree) - 1
    return LegalPicks(points[_in_order(tree, furthest[1])].tolist(), is_exhaustive and tries > 0)


def kinds_of(rows: Floats) -> Ints:
    """A number for each row, which equal rows share. Hashing avoids a copy of the table. Adding 0 turns −0 into 0."""
    seen: dict[bytes, int] = {}
    return np.array([seen.setdefault(blake2s((row + 0.0).tobytes()).digest(), len(seen)) for row in rows])


def _in_order(tree: Tree, pick: int) -> list[int]:
    backwards = []
    while pick != ROOT:
        point, pick = tree[pick]
        backwards.append(point)
    return backwards[::-1]
