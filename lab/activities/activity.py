"""An activity is one thing that a person works on. Its whole state is one small frozen dataclass."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import numpy as np

from lab.locale import _
from lab.state.parameters import Parameters
from lab.views.controls import Tool, button
from lab.views.show import Show
from simulator.arrays import Floats

Action = dict[str, Any]  # one thing that a person did, as JSON with a "kind"


@dataclass(frozen=True)
class Gesture:
    """A named handle was dragged to a spot, a spot was picked ("pick"), or a button was pressed."""

    name: str
    spot: Floats
    step: int  # the one on show
    words: Sequence[str] = ()  # what was typed, for an "answer"

    @classmethod
    def of(cls, action: Action) -> "Gesture":
        return cls(
            action["name"], np.array(action.get("spot", []), float), int(action["step"]), action.get("words", ())
        )


@dataclass(frozen=True)
class Activity(Parameters):
    PRIVATE: ClassVar[tuple[str, ...]] = ()  # settings that a link neither holds nor replaces

    def apply(self, action: Action) -> Self:
        """The state after an action. A `Refusal` leaves it as it was."""
        match action["kind"]:
            case "set":
                return self.changed(**action["values"])
            case "reset":
                return type(self)()
            case "gesture":
                return self.respond(Gesture.of(action))
        return self

    def respond(self, _gesture: Gesture) -> Self:
        return self

    @property
    def untouched(self) -> bool:
        return not self.settings()

    def tools(self) -> list[Tool]:
        """The toolbar. Unlike a show's own controls, it is there whatever the state is."""
        # The button is there even when it has nothing to do, so that a first edit does not move the plane.
        return [button("reset", _("Reset"), "reset", enabled=not self.untouched)]

    def prompted(self, prompt: str) -> Show:
        """What to show when there is no run: a sentence on what to do."""
        return Show([], prompt=prompt, still=True)

    def finished(self, show: Show) -> Show:
        """The last touch to any view of this state."""
        return show

    def progress(self) -> dict[str, int]:
        """What outlives the tab. Each entry is written once, so that two tabs never overwrite each other."""
        return {}

    def with_progress(self, _progress: dict[str, int]) -> Self:
        return self
