"""A scene is what the person made: points and settings. It never changes; an edit makes a new one."""

from dataclasses import dataclass, field

import numpy as np

from lab import limits
from lab.state.box import Box
from lab.state.settings import Settings
from simulator.arrays import Floats


@dataclass(frozen=True, eq=False)
class Points:
    X: Floats
    y: Floats
    view: Box = field(default_factory=Box)  # for two features
    features: tuple[str, ...] = ()  # names; empty for x⁽¹⁾, x⁽²⁾, …
    classes: tuple[str, ...] = ()  # the names of +1 and −1; empty for red and green
    target: tuple[float, ...] = ()  # (*w, b) of the line that gave the labels
    loaded: int = 0  # how many came from a data set or a file, and not by hand
    origin: str = ""  # the file's name
    example: str = ""  # the data set's name, while these are a page's own example and untouched
    locked: bool = False  # an illustration, which is not edited

    @property
    def dimension(self) -> int:
        return int(self.X.shape[1])

    @property
    def editable(self) -> bool:
        return not self.locked and self.dimension == 2 and len(self.y) <= limits.DRAWN_POINTS

    @property
    def both_classes(self) -> bool:
        return bool(np.any(self.y > 0) and np.any(self.y < 0))


@dataclass(frozen=True)
class Scene:
    points: Points
    settings: Settings = field(default_factory=Settings)
    test: Points | None = None  # from a second file; its `origin` names the training file

    @property
    def test_points(self) -> Points | None:
        """The test file's points, while the points that they belong to are on the board."""
        test, points = self.test, self.points
        return test if test and (test.origin, test.dimension) == (points.origin, points.dimension) else None
