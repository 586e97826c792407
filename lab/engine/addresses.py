"""What an address names: a page, a part, an activity, and perhaps a link or a scene file to open in it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import urlencode

from lab.activities import stored
from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.decks import Deck
from lab.activities.pages import FREE_PLAY, Page, Part
from lab.board.labels import labels
from lab.catalogue import LESSONS, PAGES
from lab.files import format_1
from lab.files.scenes import Saved
from lab.limits import FILE_BYTES, LECTURE_CARDS, LECTURE_CHARACTERS, OFFLINE_BYTES
from lab.locale import LANGUAGES, _, language
from lab.playground import PLAYGROUND

Address = dict[str, str]  # "page", and the parameters of the URL
FOR_FREE_PLAY = {"s", "scene", "step", "hide", "embed"}  # With one of these and no card, a part opens on its last.


@dataclass(frozen=True)
class Place:
    page: Page
    part: Part[Any]
    number: int = 0  # of the card, from 1; 0 in a part that has none

    @classmethod
    def at(cls, address: Address) -> "Place":
        page = PAGES.get(address.get("page", ""), PLAYGROUND)
        part = page.part(address.get("part"))
        if not part.cards:
            return cls(page, part)
        last, asked = len(part.cards) + 1, settings_in(address, ["card"]).get("card")
        if isinstance(asked, int):
            return cls(page, part, max(1, min(asked, last)))
        return cls(page, part, last if address.keys() & FOR_FREE_PLAY else 1)

    @property
    def card(self) -> Card[Any] | None:
        """None in free play, and outside the lessons."""
        return self.part.cards[self.number - 1] if 0 < self.number <= len(self.part.cards) else None

    @property
    def start(self) -> Activity:
        state: Activity = self.card.state if self.card else self.part.state()
        return state

    @property
    def names(self) -> Address:
        names = {"page": self.page.name, "part": self.part.name, "card": str(self.number or "")}
        return {key: name for key, name in names.items() if name or key == "page"}

    def address(self, state: Activity) -> Address:
        """The one address of this state's activity in this part, fit for a bookmark."""
        return self.names | (state.address() if isinstance(state, Deck) else {})

    def link(self, state: Activity, url: str) -> str:
        """The address of a card, which sets all that it shows. `url` is the page's own."""
        address = self.address(state.shared() if isinstance(state, Deck) else state) | {"lang": language.get()}
        return f"{url}?{urlencode({name: value for name, value in address.items() if name != 'page'}, safe=',')}"

    def activity(self, state: Activity) -> str:
        """The name under which the browser keeps this state. What comes before a # names its progress."""
        own = self.card.name if self.card else ""
        if isinstance(state, Deck):
            own = f"{state.name}#{state.address()['card']}"
        return self.part.shares or "/".join(filter(None, [self.page.name, self.part.name, own]))

    def surroundings(self) -> dict[str, Any]:
        """All on the page that depends only on the page and the language."""
        page = self.page
        return {
            "labels": labels(),
            "languages": LANGUAGES,
            "pageNames": {name: _(each.title) for name, each in PAGES.items()},
            "fileBytes": FILE_BYTES,
            "lectureLimits": {"cards": LECTURE_CARDS, "characters": LECTURE_CHARACTERS, "bytes": OFFLINE_BYTES},
            "title": _(page.title) if page.folder else "",
            "parts": [
                {"name": each.name, "label": _(each.label), "cards": outline(page, each)}
                for each in page.parts
                if each.name
            ],
            "firstLesson": {"page": LESSONS[0].name},
        }


def outline(page: Page, part: Part[Any]) -> list[dict[str, str]]:
    """A part's cards, free play last, each with the name under which the browser notes that it was seen."""
    if not part.cards:
        return []
    names = [*(card.name for card in part.cards), FREE_PLAY]
    return [{"key": f"{page.name}/{part.name}/{name}", "title": page.words(part, name).title} for name in names]


def source_in(address: Address) -> stored.Source:
    """The link or the scene file that an address asks to open."""
    return {name: value for name, value in address.items() if name in ("s", "scene")}


def opened(address: Address) -> tuple[Place, Saved]:
    return adapt_to_page(stored.saved_in(source_in(address)), address)


def adapt_to_page(saved: Saved, address: Address) -> tuple[Place, Saved]:
    """A scene file opens on its own page. A link opens on the page that it was put on, with what suits that."""
    page, part = address.get("page", saved.page), address.get("part", "")
    if saved.version == 1:
        saved = format_1.migrated(saved, page, part)
    place = Place.at({"page": page, "part": part or saved.part, "s": ""})
    if place.part is not Place.at({"page": saved.page, "part": saved.part}).part:
        known = place.part.state.checks() if place.part.shares else {}
        saved = replace(saved, settings={name: value for name, value in saved.settings.items() if name in known})
    return place, saved


def settings_in(address: Address, names: Iterable[str]) -> dict[str, object]:
    """What is not a whole number stays text."""
    given = {name: address[name] for name in names if name in address}
    return {name: int(text) if re.fullmatch("[0-9]{1,12}", text) else text for name, text in given.items()}
