"""The first half of every answer: from the browser's state and its waiting actions to the new state."""

from dataclasses import dataclass, field, replace
from typing import Any

from lab.activities import stored
from lab.activities.activity import Action, Activity
from lab.activities.attempts import Attempt, apply_action
from lab.activities.cards import with_answer
from lab.activities.decks import Deck
from lab.activities.on_points import OnPoints
from lab.engine import addresses
from lab.engine.addresses import Address, Place
from lab.files.scenes import Saved
from lab.limits import Refusal
from lab.locale import known_language, language
from lab.views.show import Focus, Show

Request = dict[str, Any]
Answer = dict[str, Any]


@dataclass(frozen=True)
class Work:
    place: Place
    state: Activity
    notice: str = ""  # why something was refused
    opened: dict[str, Any] | None = None  # for a link or a scene file: the action that opens it, and how it was viewed
    attempt: Attempt = field(default_factory=Attempt)  # at a card's question

    @classmethod
    def asked_for(cls, request: Request) -> "Work":
        address, place = request["address"], Place.at(request["address"])
        if addresses.source_in(address) and not place.card:
            try:
                return cls.opening(address)
            except Refusal as refusal:
                return cls(place, place.part.state(), str(refusal))
        try:
            held = request.get("state")
            attempt = Attempt().changed(**(held or {}).get("attempt", {}))
            work = cls(place, stored.from_json(place.start, held), attempt=attempt)
        except Refusal as refusal:
            work = cls(place, place.start, str(refusal))
        if isinstance(work.state, Deck):
            work = replace(work, state=place.start.with_progress(work.state.progress()))
            for name, value in addresses.settings_in(address, work.state.checks().keys() - work.state.PRIVATE).items():
                work = work.after({"kind": "set", "values": {name: value}})
        work = replace(work, state=work.state.with_progress(request.get("progress", {})))
        for action in request.get("actions", ()):
            work = work.after(action)
        return work

    @classmethod
    def opening(cls, address: Address) -> "Work":
        """A link or a scene, in an untouched activity. The browser repeats its action on work that it has there."""
        place, saved = addresses.opened(address)
        if "s" in address:
            language.set(known_language(address.get("lang")) or saved.language)
        action = {"kind": "load", "address": address}
        opened = {"action": action, "step": saved.step, "layers": saved.layers}
        return cls(place, stored.from_saved(place.part.state(), saved), opened=opened)

    def after(self, action: Action) -> "Work":
        """An action that is refused changes nothing, and does not stop those after it."""
        try:
            if self.is_guided and action["kind"] != "load":
                return self._on_card(action)
            return replace(self, state=self._applied(action))
        except Refusal as refusal:
            return replace(self, notice=str(refusal))

    @property
    def is_guided(self) -> bool:
        """Whether a card sets all that is on show."""
        return self.place.card is not None or isinstance(self.state, Deck)

    def _on_card(self, action: Action) -> "Work":
        card, state = self.place.card, self.state
        if action["kind"] == "reset":
            return replace(self, state=card.state if card else state, attempt=Attempt())
        if not isinstance(state, Deck):
            attempt, state = apply_action(action, card.question if card else None, self.attempt, state)
            return replace(self, state=state, attempt=attempt)
        if action["kind"] != "gesture":
            return replace(self, state=state.apply(action))
        attempt, _same = apply_action(action, state.question, self.attempt, state)
        return replace(self, state=state.noting(attempt), attempt=attempt)

    def _applied(self, action: Action) -> Activity:
        """Two actions bring something in from outside the activity. The others are the activity's own affair."""
        if action["kind"] == "load":
            _place, saved = addresses.opened(action["address"])
            return stored.from_saved(self.state, saved)
        if action["kind"] == "copy":
            other = Work.asked_for(action["from"]).state
            assert isinstance(self.state, OnPoints)
            assert isinstance(other, OnPoints)
            return self.state.with_points(other.points)
        return self.state.apply(action)

    def to_json(self) -> dict[str, Any]:
        return stored.to_json(self.state) | ({"attempt": attempt} if (attempt := self.attempt.settings()) else {})

    def show(self, focus: Focus) -> Show:
        part, card = self.place.part, self.place.card
        if isinstance(self.state, Deck):
            show = part.show(self.state, replace(focus, solved=self.attempt.done))
            return with_answer(show, self.state.question, self.attempt)
        show = card.show(self.state, self.attempt) if card else part.show(self.state, focus)
        return replace(show, opens_at=0) if part.cards else show

    def saved(self, viewed: Request) -> Saved:
        where = {"page": self.place.page.name, "part": self.place.part.name, "language": language.get()}
        return stored.to_saved(self.state, **where, step=viewed["step"], layers=viewed["layers"])
