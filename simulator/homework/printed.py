"""The rows that a program printed, with a bound on the rounding error of each number."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..arrays import Bools, Floats, numbers

MOST_DIGITS = 12
NOISE = 1e-12
MOST_SLACK = 0.25  # of the gap between two usual rates
# The relative error that each update can add to a weight: as a double, and as a C `float` or a tensor.
DOUBLE, SINGLE = 2.0**-50, 2.0**-23


@dataclass(frozen=True, eq=False)
class PrintedTrace:
    start: Floats
    lines: Floats  # (*w, b) after each update
    tolerance: Floats  # for each of those numbers
    decimals: int  # of the weights
    repeats: int = 0  # rows that were left out, since they changed nothing
    ends_in_repeats: bool = False

    @classmethod
    def after(cls, start: Floats, rows: Floats, to_b: float, precision: float) -> "PrintedTrace":
        """A trace from `start`, with every row taken as an update. `to_b` turns the last column into b."""
        factors = np.append(np.ones(len(start) - 1), to_b)
        tolerance = rounding_of(rows, precision, start / factors) * np.abs(factors)
        return cls(start, rows * factors, tolerance, decimals_of(rows[:, :-1]))

    def changes(self) -> "PrintedTrace":
        """The trace without the rows that repeat the one before, or the start."""
        changed = np.asarray(np.diff(self.lines, axis=0, prepend=self.start[None]).any(axis=1))
        if self.start.any():
            changed[0] = not self.agrees(self.start, 1)
        return replace(self.only(changed), repeats=int((~changed).sum()), ends_in_repeats=not changed[-1])

    def readings(self, moves: Floats) -> Iterator["PrintedTrace"]:
        """The ways to read repeated rows. One may be an update too small to show, such as a point's at the origin."""
        if decimals_of(self.start) >= max(self.decimals, 2):
            # A random start is known only as it was printed. Moves that need no rounding carry its error unseen.
            are_rounded = [decimals_of(column) > decimals_of(self.start) for column in moves.T]
            whole = replace(self, tolerance=self.tolerance + are_rounded * rounding_of(self.start[None]))
        else:
            whole = self
        changes = whole.changes()
        # Rounding hides less than a whole digit. Rows that never change show nothing of their rounding.
        hidden = 1.99 * whole.tolerance.max(axis=0) if len(changes.lines) else 0.0
        if changes.repeats and (np.abs(moves) <= hidden).all(axis=1).any():
            readings = [whole.only(slice(1, None)), whole] if whole.agrees(self.start, 1) else [whole]
            # If point 1 is the origin and repeats are printed, a lone first row of the start is that point's update.
            is_update = not moves[0].any() and changes.repeats > 1 and not whole.agrees(self.start, 2)
            yield from reversed(readings) if is_update else readings
        yield changes

    def only(self, rows: Bools | slice) -> "PrintedTrace":
        return replace(self, lines=self.lines[rows], tolerance=self.tolerance[rows])

    def first(self, count: int) -> "PrintedTrace":
        return self.only(slice(count))

    def agrees(self, lines: Floats, update: int) -> Bools:
        """Which of these lines could have been printed as that update's row. Updates count from 1."""
        return np.asarray((np.abs(lines - self.lines[update - 1]) <= self.tolerance[update - 1]).all(axis=-1))

    def is_path(self, lines: Floats) -> bool:
        return len(lines) == len(self.lines) and bool((np.abs(lines - self.lines) <= self.tolerance).all())


def as_rows(lines: Any, features: int, bias: bool) -> Floats:
    """The trace as (T, features + 1). With no bias, its rows may leave b out."""
    if not hasattr(lines, "__len__") or not len(lines):
        raise ValueError("lines has no row 1: it must hold a row (*w, b) for each update")
    widths = [features + 1] if bias else [features + 1, features]
    try:
        table = numbers(lines, "lines")
        if table.ndim == 2 and table.shape[1] in widths:
            return np.pad(table, ((0, 0), (0, features + 1 - table.shape[1])))
    except ValueError:
        pass
    for place, row in enumerate(lines, 1):
        shape = numbers(row, f"row {place} of lines, as [*w, b],").shape
        if len(shape) != 1 or shape[0] not in widths:
            raise ValueError(f"row {place} of lines must hold {widths[0]} numbers, for {features} weights and then b")
        widths = [shape[0]]
    raise ValueError("lines must hold a row (*w, b) for each update")


def rounding_of(rows: Floats, precision: float = SINGLE, start: Floats | float = 0.0) -> Floats:
    """A bound on each number's error, from printing and from arithmetic. b may be printed in another format than w."""
    of_w, of_b = _half_a_digit(rows[:, :-1]), _half_a_digit(rows[:, -1:])
    sizes = np.abs(start) + np.abs(rows).cumsum(axis=0)
    drift = (precision if decimals_of(rows) else DOUBLE) * sizes + NOISE * (np.abs(start) + np.abs(rows))
    return np.asarray(np.hstack([of_w, of_b]) + drift + NOISE * NOISE)


def implied_rate(unit: Floats, line: Floats, tolerance: Floats) -> float | None:
    """The rate that scales `unit` to the printed line, if its digits determine one.

    Within the rounding tolerance some rate nearly always fits. So the line must be an exact multiple, or else the rate
    must be a common one, with a tolerance that is small beside the gap to the next common rate.
    """
    column = int((np.abs(unit) / tolerance).argmax())
    if np.sign(unit[column]) * line[column] <= tolerance[column]:
        return None
    ratio, slack = float(line[column] / unit[column]), float(tolerance[column] / abs(unit[column]))
    if np.abs((short := float(f"{ratio:.2g}")) * unit - line).max() <= NOISE * np.abs(line).max():
        return short
    digit, k = 10.0 ** math.floor(math.log10(ratio + slack)), max(1, round(1 / ratio))
    for rate, gap in ((float(f"{round(ratio / digit) * digit:.1g}"), digit), (1 / k, 1 / (k * (k + 1)))):
        if slack <= MOST_SLACK * gap and (np.abs(rate * unit - line) <= tolerance).all():
            return rate
    return None


def decimals_of(values: Floats) -> int:
    """The most decimals that any of these numbers shows."""
    return next((count for count in range(MOST_DIGITS) if _is_whole(values * 10.0**count)), MOST_DIGITS)


def _half_a_digit(values: Floats) -> Floats:
    """Formats keep so many decimals, as %.4f does, or so many digits, as %g does. Small whole numbers are exact."""
    size = 10.0 ** np.floor(np.log10(np.where(values == 0, NOISE, np.abs(values))))
    decimals, digits = decimals_of(values), 1 + decimals_of(values / size)
    by_decimals = 0.5 * 10.0**-decimals if decimals else 0.0
    may_be_cut = digits >= 3 if decimals else (digits >= 5) & (size >= 10.0**digits)
    return np.maximum(by_decimals, may_be_cut * 5 * size / 10.0**digits)


def _is_whole(values: Floats) -> bool:
    return bool((np.abs(values - np.rint(values)) <= NOISE * np.maximum(1, np.abs(values))).all())
