"""Which ties a right program can miss. Its floats may give ±1e-16 for a score that is exactly 0, or they may not."""

import numpy as np

from ..arrays import Bools, Floats
from ..conventions import Convention
from ..training import starting_line


class FloatReplay:
    """These updates as a program makes them, in double and in single precision."""

    def __init__(self, X: Floats, y: Floats, convention: Convention, picks: list[int]) -> None:
        self.rows = np.column_stack([X, np.full(len(X), convention.constant)])
        start = starting_line(convention.start, X.shape[1]) / np.append(np.ones(X.shape[1]), convention.x0)
        with np.errstate(all="ignore"):  # Single precision may overflow, and then it can miss anything.
            self.paths = []
            for kind in (np.float64, np.float32):
                steps = (convention.rate * y[picks, None]).astype(kind) * self.rows[picks].astype(kind)
                self.paths.append(np.vstack([start.astype(kind), steps]).cumsum(axis=0))

    def can_miss(self, update: int, ties: Bools) -> Bools:
        """Which of these points, on the line after that update, are off it in some way of adding up a score."""
        missed = np.zeros(len(ties), bool)
        for path in self.paths if ties.any() else ():
            with np.errstate(all="ignore"):
                w, rows = path[update], self.rows[ties].astype(path.dtype)
                forwards, backwards = ((rows * w)[:, ::way].cumsum(axis=1)[:, -1] for way in (1, -1))
                missed[ties] |= (forwards != 0) | (backwards != 0) | (rows.astype(float) @ w != 0)
        return missed
