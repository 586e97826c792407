"""The first half of every answer: from the browser's state and its waiting actions to the new state."""

from dataclasses import dataclass, field, replace
from typing import Any

from lab.activities import stored
from lab.activities.activity import Activity
from lab.activities.attempts import Attempt
from lab.activities.on_classes import OnClasses
from lab.activities.on_points import OnPoints
from lab.engine import addresses
from lab.engine.places import Place, place_at
from lab.files.scenes import SavedScene
from lab.limits import Refusal
from lab.locale import known_language, language
from lab.messages.actions import Action, Address, State, Subject
from lab.messages.answers import Opened
from lab.messages.checking import malformed, read_action, read_state
from lab.messages.requests import Viewed
from lab.state.points import Points
from lab.views.show import Focus, Show


@dataclass(frozen=True)
class Situation:
    """Where a person is, and the state of their activity there."""

    place: Place[Any]
    state: Activity
    notice: str = ""  # why something was refused
    opened: Opened | None = None
    attempt: Attempt = field(default_factory=Attempt)  # at a card's question

    @classmethod
    def of(cls, subject: Subject) -> "Situation":
        address, place = subject["address"], place_at(subject["address"])
        try:
            if addresses.source_in(address) and not place.lesson_card:
                return cls.opening(address)
        except Refusal as refusal:
            return cls(place, place.start, str(refusal))
        try:
            sent = read_state(subject.get("state"))
            state, notice = stored.from_json(place.start, sent), ""
            attempt = Attempt().with_settings(**sent.get("attempt", {}))
        except Refusal as refusal:
            attempt, state, notice = Attempt(), place.start, str(refusal)
        state, from_address = place.restored(state, address)
        situation = cls(place, state.with_progress(subject.get("progress", {})), notice, attempt=attempt)
        for action in [*from_address, *subject.get("actions", ())]:
            situation = situation.after(action)
        return situation

    @classmethod
    def opening(cls, address: Address) -> "Situation":
        """A link or a scene, in an untouched activity. The browser repeats its action on work that it has there."""
        place, saved = addresses.open_source(address)
        if "s" in address:
            language.set(known_language(address.get("lang")) or saved.language)
        opened: Opened = {
            "action": {"kind": "load", "address": address},
            "step": saved.step,
            "layers": saved.layers,
            "hideFuture": saved.hide,
        }
        return cls(place, stored.from_saved(place.part.state(), saved), opened=opened)

    def after(self, action: object) -> "Situation":
        """An action that is refused changes nothing, and does not stop those after it."""
        try:
            return self._apply(read_action(action))
        except Refusal as refusal:
            return replace(self, notice=str(refusal))

    def _apply(self, action: Action) -> "Situation":
        """Two actions bring something in from outside the activity. The place deals with the others."""
        if action["kind"] == "load":
            _place, saved = addresses.open_source(action["address"])
            return replace(self, state=stored.from_saved(self.state, saved))
        if action["kind"] == "copy" and not self.place.GUIDED:
            return replace(self, state=self._on_points.with_points(Situation.of(action["from"]).points))
        attempt, state = self.place.apply(action, self.attempt, self.state)
        return replace(self, state=state, attempt=attempt)

    @property
    def _on_points(self) -> OnPoints:
        if not isinstance(self.state, OnPoints):
            raise malformed("this activity has no points")
        return self.state

    @property
    def points(self) -> Points:
        return self._on_points.points

    def to_json(self) -> State:
        state = stored.to_json(self.state)
        if isinstance(self.state, OnClasses) and self.state.editable:
            state["labels"] = self.state.rows[:, 2].astype(int).tolist()
        return state | {"attempt": attempt} if (attempt := self.attempt.settings()) else state

    def show(self, focus: Focus) -> Show:
        return self.place.show(self.state, self.attempt, focus)

    def saved(self, viewed: Viewed) -> SavedScene:
        where = {"page": self.place.page.name, "part": self.place.part.name, "language": language.get()}
        return stored.to_saved(self.state, **where, step=viewed["step"], layers=viewed["layers"])
