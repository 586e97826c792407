"""Points to start from. The seeded ones lie in [−5, 5]², rounded to 0.01 like clicks, so their traces are exact."""

import gzip
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from .analysis.weights import directions
from .arrays import Floats, random_stream, whole_number

EDGE = 4.6


@dataclass(frozen=True, eq=False)
class Dataset:
    X: Floats
    y: Floats
    target: Floats | None = None  # (*w, b) of the line that gave the labels, where one did


def example_2_1() -> Dataset:
    """Li Hang, Statistical Learning Methods, examples 2.1 and 7.1."""
    return _table((3, 3, 1), (4, 3, 1), (1, 1, -1))


def exercise_7_2() -> Dataset:
    """Li Hang, Statistical Learning Methods, exercise 7.2."""
    return _table((1, 2, 1), (2, 3, 1), (3, 3, 1), (2, 1, -1), (3, 2, -1))


def example_4_1() -> tuple[list[tuple[str, str]], list[int]]:
    """Li Hang, Statistical Learning Methods, example 4.1: two features of three values each."""
    first, second, signs = "111112222233333", "SMMSSSMMLLLMMLL", "--++---+++++++-"
    return list(zip(first, second, strict=True)), [1 if sign == "+" else -1 for sign in signs]


def and_gate() -> Dataset:
    return _table((0, 0, -1), (0, 1, -1), (1, 0, -1), (1, 1, 1))


def or_gate() -> Dataset:
    return _table((0, 0, -1), (0, 1, 1), (1, 0, 1), (1, 1, 1))


def xor_gate() -> Dataset:
    return _table((0, 0, -1), (0, 1, 1), (1, 0, 1), (1, 1, -1))


def warm_up() -> Dataset:
    """Well-spread points with easy arithmetic, on which PLA takes a watchable number of updates."""
    across = [2.5, 1, 1.5, 3.5, 3, -0.5, -3, -1.5, 3, -1.5, 1.5, -3.5]
    up = [-3.5, 2, -1, -1, 1, 4, 2.5, -2.5, 2.5, 0.5, 3.5, -1]
    return Dataset(np.column_stack([across, up]), np.array([-1, 1, -1, 1, 1, 1, -1, -1, 1, -1, 1, -1], dtype=float))


def wide_gap(size: int = 20, seed: int = 0) -> Dataset:
    """Two classes with a margin of at least 1."""
    return _street(size, seed, margin=1.0, depth=2.0)


def thin_gap(size: int = 30, seed: int = 0) -> Dataset:
    """Two classes that crowd a street with a margin of at least 0.08."""
    return _street(size, seed, margin=0.08, depth=1.0)


def one_outlier(size: int = 20, seed: int = 0) -> Dataset:
    """A wide gap, and last a negative point in the midst of the positive ones."""
    clean = wide_gap(whole_number(size, "size") - 1, seed)
    red = clean.X[clean.y > 0]
    return Dataset(np.vstack([clean.X, np.round(red.mean(axis=0), 2)]), np.append(clean.y, -1))


def overlapping_clouds(size: int = 40, noise: float = 0.3, seed: int = 0) -> Dataset:
    """Two Gaussian clouds. `noise`, from 0 to 1, widens them."""
    y = _alternating_labels(size)
    return _add_noise(np.outer(y, [1.1, 0.8]) + np.array([0.4, -0.3]), y, 0.4 + 3 * _share(noise), random_stream(seed))


def rings(size: int = 60, noise: float = 0.2, seed: int = 0) -> Dataset:
    """A positive ring inside a negative one."""
    y, stream = _alternating_labels(size), random_stream(seed)
    X = np.where(y > 0, 1.3, 3.6)[:, None] * directions(stream.uniform(0, 2 * np.pi, size))
    return _shuffle_classes(_add_noise(X, y, _share(noise), stream), stream)


def moons(size: int = 60, noise: float = 0.2, seed: int = 0) -> Dataset:
    """Two half circles that reach into each other."""
    y, stream = _alternating_labels(size), random_stream(seed)
    X = 2.6 * y[:, None] * (directions(stream.uniform(0, np.pi, size)) - [0.5, 0.25])
    return _shuffle_classes(_add_noise(X, y, _share(noise), stream), stream)


def target_line(size: int = 30, noise: float = 0.0, seed: int = 0) -> Dataset:
    """Uniform points, labelled by a line through two random points. A share `noise` of the labels is then flipped."""
    size, stream = len(_alternating_labels(size)), random_stream(seed)
    target = line_through(*stream.uniform(-EDGE, EDGE, (2, 2)))
    X = np.round(stream.uniform(-EDGE, EDGE, (size, 2)), 2)
    return Dataset(X, flip_labels(np.where(X @ target[:2] + target[2] > 0, 1.0, -1.0), noise, stream), target)


def line_through(first: Floats, second: Floats) -> Floats:
    w = np.array([second[1] - first[1], first[0] - second[0]]) / np.linalg.norm(second - first)
    return np.append(w, -w @ first)


def flip_labels(y: Floats, noise: float, stream: np.random.RandomState) -> Floats:
    """The labels, with a share of them made wrong."""
    y = y.copy()
    y[stream.permutation(len(y))[: round(_share(noise) * len(y))]] *= -1
    return y


def beans() -> Dataset:
    """Made-up beans: diameter, mass and smoothness. Each further feature sorts them better, and three sort them all."""
    stream, y = random_stream(27), _alternating_labels(24)
    return Dataset((np.outer(y, [0.8, 0.7, 0.8]) + np.array([6, 5, 5]) + stream.standard_normal((24, 3))).round(1), y)


def ten_points() -> Dataset:
    """Points around the origin. PLA needs five updates, and none meets a tie."""
    return _table(
        (-4, 2, -1), (4, 0, 1), (-3, 0, -1), (4, 3, 1), (1, 3, 1),
        (1, -3, -1), (-2, -2, -1), (-1, 4, 1), (4, -3, 1), (-3, 4, -1),
    )  # fmt: skip


def ten_beans() -> Dataset:
    """Made-up beans: length in mm, and mass in units of 10 mg. The positive ones are long for their mass."""
    beans = _table(
        (4, 6, -1), (3, 9, -1), (3, 1, 1), (1, 3, -1), (6, 8, -1),
        (8, 6, 1), (5, 3, 1), (8, 1, 1), (2, 6, -1), (9, 4, 1),
    )  # fmt: skip
    return Dataset(beans.X, beans.y, np.array([3.0, -2, -4]))


def noisy_beans() -> Dataset:
    """The ten beans in another order, and as the tenth a negative one among the positive."""
    beans, order = ten_beans(), [8, 5, 7, 0, 6, 2, 4, 1, 9, 3]
    return Dataset(np.insert(beans.X[order], 9, [7, 3], axis=0), np.insert(beans.y[order], 9, -1))


def crossed() -> Dataset:
    """Four points that no line separates. PLA goes round four lines, all of which pass between them."""
    return _table((3, 1, 1), (-2, 3, -1), (-3, -2, 1), (2, -4, -1))


def detour() -> Dataset:
    """Separable points, on which PLA's third update makes more mistakes and its fourth makes none."""
    return _table((2, 2, 1), (-3, -4, -1), (-1, -2, 1), (-3, 4, -1), (1, -2, 1), (-1, 4, -1))


def wedge() -> Dataset:
    """Four points that a line through the origin separates, with R = 5, w* = (0.6, 0.8) and γ = 1.4."""
    return _table((0, 3, 1), (-1, -1, -1), (4, -1, 1), (3, -4, -1))


def noisy_line() -> Dataset:
    return target_line(40, noise=0.1, seed=35)


def mingled() -> Dataset:
    return overlapping_clouds(20, noise=0.45, seed=1)


def applicants() -> Dataset:
    """Made-up applicants for a credit card: income and debt. Those who paid it back are +1."""
    return _table(
        (9, 2, 1), (6, 1, 1), (8, 3, 1), (5, 0, 1), (10, 4, 1), (7, 0, 1),
        (2, 1, -1), (4, 3, -1), (6, 4, -1), (3, 5, -1), (8, 6, -1), (5, 7, -1),
    )  # fmt: skip


def triangles() -> Dataset:
    """Points that a line through the origin separates, and whose updates are triangles that are far from flat."""
    return _table((-2, 1, 1), (0, -4, 1), (4, 1, -1), (2, -2, -1), (-3, -2, 1), (1, 4, -1))


def digits(red: int | None = None, green: int | None = None) -> Dataset:
    """1,797 handwritten digits, each 8×8 pixels from 0 to 16, row by row. y is the digit, or ±1 for two that are named.

    E. Alpaydin and C. Kaynak, Optical Recognition of Handwritten Digits, UCI Machine Learning Repository, CC BY 4.0.
    They are its test set, as scikit-learn's `load_digits` gives it.
    """
    *pixels, y = _digit_columns().astype(float)
    X = np.column_stack(pixels)
    if red is None and green is None:
        return Dataset(X, y)
    if red == green or red not in range(10) or green not in range(10):
        raise ValueError("red and green must be two different digits")
    kept = (y == red) | (y == green)
    return Dataset(X[kept], np.where(y[kept] == red, 1.0, -1.0))


@cache
def _digit_columns() -> np.ndarray:
    """The file has a byte for each number: the first pixel of every image, then the second, and last the digits."""
    return np.frombuffer(gzip.decompress((files(__package__) / "digits.gz").read_bytes()), np.uint8).reshape(65, -1)


def _table(*rows: tuple[int, int, int]) -> Dataset:
    table = np.array(rows, dtype=np.float64)
    return Dataset(table[:, :2], table[:, 2])


def _street(size: int, seed: int, margin: float, depth: float) -> Dataset:
    y, stream = _alternating_labels(size), random_stream(seed)
    axes = directions(stream.uniform(0, 2 * np.pi) + np.array([0, np.pi / 2]))
    # The street misses the origin, so that b has work to do. The extra 0.01 is room for rounding.
    across = 0.7 + y * (margin + 0.01 + stream.uniform(0, depth, size))
    reach = np.sqrt(EDGE**2 - across**2) * stream.uniform(-1, 1, size)
    return Dataset((np.column_stack([across, reach]) @ axes).round(2), y)


def _add_noise(X: Floats, y: Floats, spread: float, stream: np.random.RandomState) -> Dataset:
    return Dataset((X + spread * stream.standard_normal(X.shape)).clip(-4.9, 4.9).round(2), y)


def _shuffle_classes(data: Dataset, stream: np.random.RandomState) -> Dataset:
    """Each class's points in a new order.

    Row i's angle is the i-th number of the seed's stream, and so is its draw in `features.holdout_mask`. In the order
    in which they were drawn, a split with the same seed would hold out the smallest angles.
    """
    X = data.X.copy()
    for label in (1, -1):
        X[data.y == label] = stream.permutation(X[data.y == label])
    return Dataset(X, data.y)


def _alternating_labels(size: int) -> Floats:
    if whole_number(size, "size") < 2:
        raise ValueError("size must leave room for both classes")
    return np.resize([1.0, -1.0], size)


def _share(noise: float) -> float:
    if not 0 <= noise <= 1:
        raise ValueError("noise must be between 0 and 1")
    return noise
