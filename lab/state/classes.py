"""Points of more than two classes, which are numbered from 0, and the examples of them.

`Points` keeps its ±1, for the first class against the rest. The classes travel beside it, as a letter for each point.
"""

from collections.abc import Callable
from functools import cache
from string import ascii_letters
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from lab import limits
from lab.locale import N_
from lab.state import presets
from lab.state.box import Box
from lab.state.points import Points
from simulator.arrays import Ints, random_stream

MOST_CLASSES = limits.CLASSES_OF_POINTS
LETTERS = ascii_letters[:MOST_CLASSES].encode()
NAMES = (N_("Red"), N_("Green"), N_("Blue"), N_("Yellow"), N_("Purple"))
COLOURS = ("red", "green", "blue", "yellow", "purple")
LABELS = (1, -1, 2, 3, 4)  # of the brushes. Red and green have the same ones as on every other page.


class Shape(NamedTuple):
    symbol: str  # Plotly's
    icon: str  # the board's
    sign: str
    size: float  # that looks as large as a circle of size 1


SHAPES = (
    Shape("circle", "dot", "●", 1),
    Shape("triangle-up", "triangle", "▲", 1.15),
    Shape("square", "square", "■", 0.88),
    Shape("diamond", "diamond", "◆", 0.92),
    Shape("star", "star", "★", 1.1),
    Shape("cross", "cross", "✚", 1),
)


def colour_of(place: int) -> str:
    return COLOURS[place % len(COLOURS)]


def shape_of(place: int) -> Shape:
    """With five colours and six shapes, no two of thirty classes look alike."""
    return SHAPES[place % len(SHAPES)]


def swatch_of(place: int) -> str:
    return f"{shape_of(place).icon} {colour_of(place)}"


class Letters:
    def validate(self, value: Any) -> str:
        if not isinstance(value, str) or len(value) > limits.ROWS or not set(value) <= set(LETTERS.decode()):
            raise TypeError
        return value


def as_letters(classes: Ints) -> str:
    return bytes(np.frombuffer(LETTERS, np.uint8)[classes]).decode()


def from_letters(letters: str) -> Ints:
    places = letters.encode().translate(bytes.maketrans(LETTERS, bytes(range(MOST_CLASSES))))
    return np.frombuffer(places, np.uint8).astype(np.intp)


class Example(NamedTuple):
    points: Points
    classes: Ints
    names: tuple[str, ...] = ()  # empty for the colours'


def example(X: ArrayLike, classes: Ints, names: tuple[str, ...] = (), features: tuple[str, ...] = ()) -> Example:
    points = Points(np.array(X, float), np.where(classes == 0, 1.0, -1.0), Box(), features, loaded=len(classes))
    return Example(points, classes, names)


def _clouds(centres: ArrayLike, each: int, spread: ArrayLike, seed: int) -> Example:
    """The classes take turns, and no point is further from its centre than the spread."""
    middles = np.array(centres, float)
    classes = np.tile(np.arange(len(middles)), each)
    # A sunflower's seeds fill a disc evenly, so that no mark hides another.
    turns = np.arange(len(classes)) // len(middles)
    angles = 2.4 * turns + random_stream(seed).uniform(0, 2 * np.pi, len(middles))[classes]
    offsets = np.sqrt((turns + 0.5) / each)[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])
    return example((middles[classes] + offsets * spread).round(1) + 0.0, classes)


@cache
def three_points() -> Example:
    return example([[2, 0], [-1, 2], [-1, -2]], np.arange(3))


@cache
def three_clouds() -> Example:
    return _clouds([[2.6, 0.6], [-1.4, 2.6], [-1.4, -2.4]], 5, 1.7, seed=0)


@cache
def five_clouds() -> Example:
    return _clouds([[3.2, 1], [0.2, 3.2], [-3.2, 1.2], [-2, -2.8], [2, -2.8]], 8, 1.6, seed=0)


@cache
def three_stripes() -> Example:
    return _clouds([[-3, 0], [0, 0], [3, 0]], 6, [0.9, 3.6], seed=0)


@cache
def mingled_clouds() -> Example:
    return _clouds([[1.9, 1.9], [-1.9, 1.9], [-1.9, -1.9], [1.9, -1.9]], 10, 2.7, seed=0)


@cache
def three_irises() -> Example:
    species, features = presets.IRIS_SPECIES, presets.IRIS_FEATURES
    X = np.block([[presets.iris(name, name, *pair).X for pair in (features[:2], features[2:])] for name in species])
    return example(X, np.repeat(np.arange(3), len(X) // 3), species, features)


EXAMPLES: dict[str, Callable[[], Example]] = {
    N_("Three points"): three_points,
    N_("Three clouds"): three_clouds,
    N_("Five clouds"): five_clouds,
    N_("Three stripes"): three_stripes,
    N_("Four mingled clouds"): mingled_clouds,
    N_("Three irises"): three_irises,
}
