"""An activity is one thing that a person works on. Its whole state is one small frozen dataclass."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Self

from lab.locale import _
from lab.messages.actions import Action
from lab.messages.gestures import Gesture
from lab.state.parameters import Parameters
from lab.views.controls import Tool, button
from lab.views.show import Show


@dataclass(frozen=True)
class Activity(Parameters):
    PRIVATE: ClassVar[tuple[str, ...]] = ()  # settings that a link neither holds nor replaces

    def apply(self, action: Action) -> Self:
        """The state after an action. A `Refusal` leaves it as it was."""
        match action["kind"]:
            case "set":
                return self.with_settings(**action["values"])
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

    def prompt_show(self, prompt: str) -> Show:
        """What to show when there is no run: a sentence on what to do."""
        return Show([], prompt=prompt, still=True)

    def decorate_show(self, show: Show) -> Show:
        """Any view of this state, with what the state itself adds to it."""
        return show

    def progress(self) -> dict[str, int]:
        """Scores that outlive the tab. Each entry is written once, so that two tabs never overwrite each other."""
        return {}

    def with_progress(self, _progress: Mapping[str, int]) -> Self:
        return self
