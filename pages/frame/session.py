"""One visitor's state. No other module touches `st.session_state`."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

import streamlit as st

from lab import limits
from lab.files.saved import Saved, to_code
from lab.learners.training import Trained, train
from lab.limits import Refusal
from lab.locale import known_language, language
from lab.state import presets
from lab.state.scene import Points, Scene
from simulator import datasets

T = TypeVar("T")
TOO_LARGE_TO_KEEP = "too large"


@dataclass
class Visit:
    language: str
    scene: Scene = field(default_factory=lambda: Scene(presets.example(datasets.warm_up)))
    page: str | None = None  # its address; None until routing has run
    session: str = field(default_factory=secrets.token_urlsafe)
    pristine: bool = True  # Nothing has been done yet, so the browser may restore what it kept.
    # It changes when Python replaces the points. The browser's copy of any other edition is out of date.
    edition: str = field(default_factory=secrets.token_urlsafe)
    goto: int | None = None  # the step at which this edition opens
    asked_step: int | None = None  # by the address, until the page has put up its example
    veil: bool = False  # The address asked to hide the future.
    revision: int = 0  # the browser's last request that was dealt with
    reply: dict[str, Any] | None = None  # the export that it asked for
    notice: str = ""  # why the last thing asked for was refused
    shelf: Points | None = None  # the last points that the browser could not hold, for undo
    on_show: set[str] = field(default_factory=set)  # the settings, or "example", that the page shows itself
    choices: dict[str, Any] = field(default_factory=dict)  # what widgets hold that is no part of the scene
    _runs: dict[Scene, Trained] = field(default_factory=dict)
    _results: dict[str, tuple[object, Any]] = field(default_factory=dict)

    def edit(self, points: Points) -> None:
        """Take the browser's points."""
        self.scene, self.pristine, self.goto = replace(self.scene, points=points), False, None

    def load(self, points: Points) -> None:
        """Replace the points, over whatever the browser holds."""
        if points.dimension != self.scene.points.dimension:
            self.set(start=(), picks=())
        self.edit(points)
        self.edition = secrets.token_urlsafe()
        self.shelf = self.shelf if points.editable else points

    def offer(self, example: presets.Maker) -> None:
        """Show a page's example, unless the visitor has points of their own. Those go with them from page to page."""
        if self.scene.points.example not in ("", example.__name__):
            pristine = self.pristine
            self.load(presets.example(example))
            self.pristine = pristine

    def open(self, saved: Saved) -> None:
        self.load(saved.scene.points)
        self.scene, self.goto, self.language = saved.scene, saved.step, saved.language
        language.set(self.language)

    def bring_back(self, scene: Scene) -> None:
        """Return to the settings and test data that a link displaced, and stay in this part of the page."""
        self.scene = replace(scene, settings=scene.settings.changed(part=self.scene.settings.part))
        self.shelf = self.shelf if scene.points.editable else scene.points

    def take_up_step(self) -> None:
        if self.asked_step is not None:
            self.goto, self.asked_step = self.asked_step, None

    def set(self, /, **settings: object) -> None:
        self.scene, self.pristine = replace(self.scene, settings=self.scene.settings.changed(**settings)), False

    def attempt(self, action: Callable[[], object]) -> None:
        """Do what the visitor asked for or, if it is refused, keep the reason for the board to show."""
        self.notice = ""
        try:
            action()
        except Refusal as refusal:
            self.notice = str(refusal)

    def remembered(self, slot: str, key: object, make: Callable[[], T]) -> T:
        """The last result of each kind is kept, and no more."""
        if slot not in self._results or self._results[slot][0] != key:
            self._results.pop(slot, None)
            self._results[slot] = key, make()
        result: T = self._results[slot][1]
        return result

    def trained(self, scene: Scene) -> Trained:
        """A long run is asked for again, a window at a time."""
        # A lesson may hold a few runs at once. Those on other points are of no further use.
        runs = {key: run for key, run in self._runs.items() if key.points is scene.points}
        runs[scene] = runs.pop(scene) if scene in runs else train(scene)
        self._runs = dict(list(runs.items())[-3:])
        return runs[scene]

    def keepsake(self) -> str:
        """The scene as the browser keeps it, to outlive a reload or this server."""
        scene = self.scene
        if sum(points.X.size for points in (scene.points, scene.test_points) if points) > limits.KEPT_CELLS:
            return TOO_LARGE_TO_KEEP
        return self.remembered("keepsake", (scene, self.language), lambda: to_code(Saved(scene, self.language)))

    def around_the_board(self) -> list[object]:
        """What the rest of the page shows. If any of it changes, the whole page must run again."""
        facts = vars(self.scene.settings) | {"example": self.scene.points.example}
        return [self.language, *(facts[name] for name in sorted(self.on_show))]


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


def bound_setting(current: Visit, name: str) -> dict[str, Any]:
    # `Settings` checks the range and not the widget, which would say so in English only.
    current.on_show.add(name)
    return bound(name, getattr(current.scene.settings, name), lambda value: current.set(**{name: value}))
