"""A gesture, as an activity or a question gets it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lab.messages.actions import GestureAction
from lab.messages.checking import malformed
from simulator.arrays import Floats


@dataclass(frozen=True)
class Gesture:
    """A named handle was dragged to a spot, a spot was picked ("pick"), or a button was pressed."""

    name: str
    numbers: Sequence[float] = ()  # a spot, or the two ends of a stroke
    step: int = 0  # the one on show
    words: Sequence[str] = ()  # what was typed, for an "answer"

    @classmethod
    def of(cls, action: GestureAction) -> "Gesture":
        return cls(action["name"], action.get("spot", ()), action["step"], action.get("words", ()))

    @property
    def spot(self) -> Floats:
        if len(self.numbers) != 2:
            raise malformed(f"the gesture {self.name!r} has no spot")
        return np.array(self.numbers, float)

    def index(self, count: int) -> int:
        """Which of so many handles or fields it is about, where they are named 0, 1, 2 and so on."""
        if self.name not in map(str, range(count)):
            raise malformed(f"there is no handle {self.name!r}")
        return int(self.name)
