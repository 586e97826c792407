"""The first half of every answer: from the browser's state and its waiting actions to the new state."""

from dataclasses import dataclass, replace
from typing import Any

from lab.activities import stored
from lab.activities.activity import Action, Activity
from lab.activities.on_points import OnPoints
from lab.engine import addresses
from lab.engine.addresses import Address, Place
from lab.files.scenes import Saved
from lab.limits import Refusal
from lab.locale import known_language, language

Request = dict[str, Any]
Answer = dict[str, Any]


@dataclass(frozen=True)
class Work:
    place: Place
    state: Activity
    notice: str = ""  # why something was refused
    opened: dict[str, Any] | None = None  # for a link or a scene file: the action that opens it, and how it was viewed

    @classmethod
    def asked_for(cls, request: Request) -> "Work":
        address, place = request["address"], Place.at(request["address"])
        if addresses.source_in(address):
            try:
                return cls.opening(address)
            except Refusal as refusal:
                return cls(place, place.part.state(), str(refusal))
        try:
            work = cls(place, stored.from_json(place.part.state, request.get("state")))
        except Refusal as refusal:
            work = cls(place, place.part.state(), str(refusal))
        for name, number in addresses.numbers_in(address, work.state.IN_ADDRESS).items():
            work = work.after({"kind": "set", "values": {name: number}})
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
            return replace(self, state=self._applied(action))
        except Refusal as refusal:
            return replace(self, notice=str(refusal))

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

    def saved(self, viewed: Request) -> Saved:
        where = {"page": self.place.page.name, "part": self.place.part.name, "language": language.get()}
        return stored.to_saved(self.state, **where, step=viewed["step"], layers=viewed["layers"])
