"""Labelled points, with their names and their view."""

import hashlib
import json
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from lab import limits
from lab.state.box import Box
from simulator.arrays import Floats, Ints


@dataclass(frozen=True, eq=False)
class Points:
    X: Floats = field(default_factory=lambda: np.empty((0, 2)))
    y: Floats = field(default_factory=lambda: np.empty(0))
    view: Box = field(default_factory=Box)  # for two features
    features: tuple[str, ...] = ()  # names; empty for x⁽¹⁾, x⁽²⁾, …
    classes: tuple[str, ...] = ()  # the names of +1 and −1; empty for red and green
    target: tuple[float, ...] = ()  # (*w, b) of the line that gave the labels
    loaded: int = 0  # how many came from a data set or a file, and not by hand
    origin: str = ""  # the file's name
    dataset: dict[str, Any] | None = None  # what was chosen under Data, until a point is edited
    source: dict[str, Any] | None = None  # for large data: how to read X and y again from its file
    locked: bool = False  # an illustration, which is not edited
    one_hot: tuple[int, ...] = ()  # the features that each stand for one value of a text column
    texts: tuple[str, ...] = ()  # the messages, if the features are counts of their words

    @property
    def dimension(self) -> int:
        return int(self.X.shape[1])

    @property
    def editable(self) -> bool:
        return not (self.locked or self.texts) and self.dimension == 2 and len(self.y) <= limits.DRAWN_POINTS

    @property
    def both_classes(self) -> bool:
        return bool(np.any(self.y > 0) and np.any(self.y < 0))

    @cached_property
    def digest(self) -> str:
        """A name for X, y and the texts, for keys in the cache."""
        if self.source:
            return hashlib.sha256(json.dumps(self.source, sort_keys=True).encode()).hexdigest()
        numbers = np.column_stack([self.X, self.y]).astype(float).tobytes()
        texts = json.dumps(self.texts).encode() if self.texts else b""
        return hashlib.sha256(numbers + b"%d" % len(self.y) + texts).hexdigest()

    def subset(self, rows: Ints) -> "Points":
        texts = tuple(self.texts[row] for row in rows) if self.texts else ()
        return replace(self, X=self.X[rows], y=self.y[rows], texts=texts, dataset=None, source=None)
