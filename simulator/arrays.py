"""The array types, and the checks that turn a caller's input into them."""

from numbers import Integral
from typing import Any

import numpy as np
from numpy.random.bit_generator import ISeedSequence
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]  # 32 bits in the browser, as `int` is: enough for an index, but not for a product of two
Bools = NDArray[np.bool_]

# A score multiplies coordinates by weights that are sums of coordinates. This keeps it finite.
LARGEST = 1e50


def numbers(values: ArrayLike, name: str) -> Floats:
    """Return a copy as floats, all of them finite."""
    try:
        array = np.asarray(values).astype(np.float64, casting="same_kind" if np.iscomplexobj(values) else "unsafe")
    except (TypeError, ValueError, OverflowError) as error:
        raise ValueError(f"{name} must hold real numbers, in rows of one length") from error
    if not (np.abs(array) <= LARGEST).all():
        raise ValueError(f"{name} must hold finite numbers of size at most {LARGEST:g}")
    return array


def points(X: ArrayLike, features: int | None = None) -> Floats:
    """Return X as (n, d) floats."""
    array = numbers(X, "X")
    if array.size == 0:
        raise ValueError("X holds no points")
    if array.ndim != 2:
        raise ValueError(f"X must have one row for each point, but its shape is {array.shape}")
    if features is not None and array.shape[1] != features:
        raise ValueError(f"X must have {features} features, but it has {array.shape[1]}")
    return array


def labelled_points(X: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
    """Return X as (n, d) floats, and y as (n,) of +1 and −1."""
    rows, labels = points(X), numbers(y, "y")
    if labels.shape != (len(rows),):
        raise ValueError(f"y must hold one label for each of {len(rows)} points, but its shape is {labels.shape}")
    positive = labels == 1
    if not ((positive | (labels == -1)).all() or (positive | (labels == 0)).all()):
        raise ValueError("y must hold +1 and -1, or 1 and 0")
    return rows, np.where(positive, 1.0, -1.0)


def two_class_points(X: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
    rows, labels = labelled_points(X, y)
    if labels.min() == labels.max():
        raise ValueError("y must hold points of both classes")
    return rows, labels


def positive_number(value: float, name: str) -> float:
    number = numbers(value, name)
    if number.ndim or number < 1 / LARGEST:
        raise ValueError(f"{name} must be a positive number, at least {1 / LARGEST:g}")
    return float(number)


def whole_number(value: object, name: str, most: float = np.inf) -> int:
    """Return a whole number between 0 and `most`."""
    if not isinstance(value, Integral) or not 0 <= int(value) <= most:
        raise ValueError(f"{name} must be a whole number from 0 to {most}, not {value!r}")
    return int(value)


class _BlankSeed(ISeedSequence):
    def generate_state(self, n_words: int, dtype: Any = np.uint32) -> NDArray[Any]:
        return np.zeros(n_words, dtype)


def random_stream(seed: int) -> np.random.RandomState:
    """NumPy keeps this stream the same in every version, which it does not promise for `default_rng`."""
    # This is `RandomState(seed)`, which spends most of its time on a random state that the seed then replaces.
    stream = np.random.RandomState(np.random.MT19937(_BlankSeed()))  # type: ignore[arg-type]
    stream.seed(whole_number(seed, "seed", 2**32 - 1))
    return stream
