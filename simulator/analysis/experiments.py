"""For experiments that repeat a run: fresh samples from a target line, true errors, and summaries."""

from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats, Ints, random_stream
from ..datasets import Dataset, line_through
from ..vectors import clip_polygon

SQUARE = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]

BINS = 25


class Summary(NamedTuple):
    mean: float
    standard_error: float
    median: float
    runs: int
    mean_is_floor: bool = False  # The true one is at least this.
    median_is_floor: bool = False


def summary(values: Floats, cut_short: Bools | None = None) -> Summary:
    """Runs that were cut short are right-censored: they count at their value, and make the figures lower bounds."""
    error = values.std(ddof=1) / np.sqrt(len(values)) if len(values) > 1 else np.nan
    median = float(np.median(values))
    plain = Summary(float(values.mean()), float(error), median, len(values))
    if cut_short is None or not cut_short.any():
        return plain
    return plain._replace(
        mean_is_floor=True, median_is_floor=bool(np.median(np.where(cut_short, np.inf, values)) > median)
    )


def histogram(series: list[Floats], whole: bool) -> tuple[Floats, list[Ints]]:
    """Bin edges that all the series share, and each one's counts. Whole numbers get whole bins."""
    top = max(values.max(initial=0) for values in series) or 1.0
    width = np.ceil((top + 1) / BINS) if whole else 1.0001 * top / BINS
    edges = np.arange(top // width + 2) * width - (0.5 if whole else 0)
    return edges, [np.histogram(values, edges)[0] for values in series]


def fresh_sample(size: int, seed: int) -> Dataset:
    """Learning from Data's experiment: a line through two random points of [−1, 1]², and uniform points to label.

    A sample with only one class is drawn again, since max-margin needs both.
    """
    stream = random_stream(seed)
    while True:
        target, X = line_through(*stream.uniform(-1, 1, (2, 2))), stream.uniform(-1, 1, (max(size, 2), 2))
        y = np.where(X @ target[:2] + target[2] > 0, 1.0, -1.0)
        if np.ptp(y):
            return Dataset(X, y, target)


def true_error(line: Floats, target: Floats) -> float:
    """The exact share of [−1, 1]² on which two lines (w₁, w₂, b) disagree."""
    return sum(map(_area, disagreement(line, target))) / 4


def disagreement(line: Floats, target: Floats) -> list[list[tuple[float, float]]]:
    """The two polygons in [−1, 1]² on which they disagree. Either may be empty."""
    return [clip_polygon(clip_polygon(SQUARE, side * line), -side * target) for side in (1, -1)]


def _area(polygon: list[tuple[float, float]]) -> float:
    return (
        abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in zip(polygon, polygon[1:] + polygon[:1], strict=True))) / 2
    )
