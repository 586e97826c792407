"""One visitor's state. No other module touches `st.session_state`."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import streamlit as st

from pages.ui import presets
from pages.ui.limits import Refusal
from pages.ui.locale import known_language, language
from pages.ui.scene import Points, Scene
from pages.ui.training import Trained, train
from simulator import datasets


@dataclass
class Visit:
    language: str
    scene: Scene = field(default_factory=lambda: Scene(presets.generated(datasets.warm_up)))
    # It changes when Python replaces the points. The browser's copy of any other edition is out of date.
    edition: str = field(default_factory=secrets.token_urlsafe)
    revision: int = 0  # the browser's last request that was dealt with
    notice: str = ""  # why the last thing asked for was refused
    routed: bool = False
    choices: dict[str, Any] = field(default_factory=dict)  # what widgets hold that is no part of the scene
    _trained: tuple[Scene, Trained] | None = None

    def load(self, points: Points) -> None:
        """Replace the points, over whatever the browser holds."""
        self.scene = replace(self.scene, points=points)
        self.edition = secrets.token_urlsafe()

    def set(self, **settings: object) -> None:
        self.scene = replace(self.scene, settings=self.scene.settings.changed(**settings))

    def trained(self, scene: Scene) -> Trained:
        """The scene's run. The last one is kept, since a long run is asked for again a window at a time."""
        if self._trained is None or self._trained[0] != scene:
            self._trained = scene, train(scene)
        return self._trained[1]

    def attempt(self, action: Callable[[], object]) -> None:
        """Do what the visitor asked for or, if it is refused, keep the reason for the board to show."""
        self.notice = ""
        try:
            action()
        except Refusal as refusal:
            self.notice = str(refusal)


def visit() -> Visit:
    """This visitor's state. It also makes their language the current one, as each script run has a new thread."""
    if "visit" not in st.session_state:
        st.session_state.visit = Visit(known_language(st.context.locale) or "en")
    current: Visit = st.session_state.visit
    language.set(current.language)
    return current


def widget_value(key: str) -> Any:
    return st.session_state.get(key)


def bound(name: str, value: object, write: Callable[[Any], object]) -> dict[str, Any]:
    """The arguments that make a widget show `value`, and call `write` when the visitor changes it."""
    key = f"{name}-{language.get()}"  # A widget knows its options by their labels.
    st.session_state[key] = value  # At every run: a widget in a closed menu remembers nothing.
    return {"key": key, "on_change": lambda: visit().attempt(lambda: write(st.session_state[key]))}
