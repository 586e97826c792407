"""What an address names: a page, a part, an activity, and perhaps a link or a scene file to open in it."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from lab.activities import stored
from lab.activities.activity import Activity
from lab.activities.pages import Page, Part, prose
from lab.board.labels import labels
from lab.catalogue import LESSONS, PAGES
from lab.files import format_1
from lab.files.scenes import Saved
from lab.limits import FILE_BYTES
from lab.locale import LANGUAGES, _, language
from lab.playground import PLAYGROUND

Address = dict[str, str]  # "page", and the parameters of the URL


@dataclass(frozen=True)
class Place:
    page: Page
    part: Part[Any]

    @classmethod
    def at(cls, address: Address) -> "Place":
        page = PAGES.get(address.get("page", ""), PLAYGROUND)
        return cls(page, page.part(address.get("part")))

    def address(self, state: Activity) -> Address:
        """The one address of this state's activity in this part, fit for a bookmark."""
        numbers = {name: str(getattr(state, name)) for name in state.IN_ADDRESS}
        return {"page": self.page.name, **({"part": self.part.name} if self.part.name else {}), **numbers}

    def activity(self, state: Activity) -> str:
        """The name under which the browser keeps this state."""
        names = [self.page.name, self.part.name, *(str(getattr(state, name)) for name in state.IN_ADDRESS[:1])]
        return self.part.shares or "/".join(names)

    def surroundings(self) -> dict[str, Any]:
        """All on the page that depends only on the part and the language."""
        page, part = self.page, self.part
        about: dict[str, Any] = {
            "labels": labels(),
            "languages": LANGUAGES,
            "fileBytes": FILE_BYTES,
            "parts": [{"name": each.name, "label": _(each.label)} for each in page.parts if each.name],
            "lesson": None,
        }
        if page.folder:
            words, tries = prose(page.folder, language.get())[part.name]
            about["lesson"] = {
                "title": _(page.title),
                "part": _(part.label),
                "words": words,
                "tries": tries,
                "next": self._next(),
            }
        return about

    def _next(self) -> dict[str, Any] | None:
        if part := dict(pairwise(self.page.parts)).get(self.part):
            return {
                "label": _("Next: {title}").format(title=_(part.label)),
                "address": {"page": self.page.name, "part": part.name},
            }
        if page := dict(pairwise(LESSONS)).get(self.page):
            return {"label": _("Next lesson: {title}").format(title=_(page.title)), "address": {"page": page.name}}
        return None


def source_in(address: Address) -> stored.Source:
    """The link or the scene file that an address asks to open."""
    return {name: value for name, value in address.items() if name in ("s", "scene")}


def opened(address: Address) -> tuple[Place, Saved]:
    return suited(stored.saved_in(source_in(address)), address)


def suited(saved: Saved, address: Address) -> tuple[Place, Saved]:
    """A scene file opens on its own page. A link opens on the page that it was put on, with what suits that."""
    page, part = address.get("page", saved.page), address.get("part", "")
    if saved.version == 1:
        saved = format_1.migrated(saved, page, part)
    place = Place.at({"page": page, "part": part or saved.part})
    if place.part is not Place.at({"page": saved.page, "part": saved.part}).part:
        known = place.part.state.checks() if place.part.shares else {}
        saved = replace(saved, settings={name: value for name, value in saved.settings.items() if name in known})
    return place, saved


def numbers_in(address: Address, names: tuple[str, ...]) -> dict[str, object]:
    """What is not a whole number stays text, for the activity to refuse."""
    given = {name: address[name] for name in names if name in address}
    return {name: int(text) if re.fullmatch("[0-9]{1,12}", text) else text for name, text in given.items()}
