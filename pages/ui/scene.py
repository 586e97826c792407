"""A scene is what the person made: points and settings. It never changes; an edit makes a new one."""

from dataclasses import dataclass, field

import numpy as np

from pages.ui.settings import Settings
from simulator.arrays import Floats
from simulator.geometry import Box


@dataclass(frozen=True, eq=False)
class Points:
    X: Floats
    y: Floats
    view: Box = field(default_factory=Box)
    features: tuple[str, ...] = ()  # names; empty for x⁽¹⁾, x⁽²⁾
    classes: tuple[str, ...] = ()  # the names of +1 and −1; empty for red and green
    target: tuple[float, ...] = ()  # (*w, b) of the line that gave the labels
    loaded: int = 0  # how many came from a data set and not by hand

    @property
    def both_classes(self) -> bool:
        return bool(np.any(self.y > 0) and np.any(self.y < 0))


@dataclass(frozen=True)
class Scene:
    points: Points
    settings: Settings = field(default_factory=Settings)
