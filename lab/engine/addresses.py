"""The link or the scene file that an address may ask to open."""

from dataclasses import replace
from typing import Any

from lab.activities import stored
from lab.engine.places import Place, place_at
from lab.files import format_1
from lab.files.scenes import SavedScene
from lab.messages.actions import Address, Source


def source_in(address: Address) -> Source:
    if "s" in address:
        return {"s": address["s"]}
    return {"scene": address["scene"]} if "scene" in address else {}


def open_source(address: Address) -> tuple[Place[Any], SavedScene]:
    return adapt_to_page(stored.saved_in(source_in(address)), address)


def adapt_to_page(saved: SavedScene, address: Address) -> tuple[Place[Any], SavedScene]:
    """A scene file opens on its own page. A link opens on the page that it was put on, with what suits that."""
    page, part = address.get("page", saved.page), address.get("part", "")
    if saved.version == 1:
        saved = format_1.migrate(saved, page, part)
    place = place_at({"page": page, "part": part or saved.part, "s": ""})
    if place.part is not place_at({"page": saved.page, "part": saved.part}).part:
        known = place.part.state.checks() if place.part.shares else {}
        saved = replace(saved, settings={name: value for name, value in saved.settings.items() if name in known})
    return place, saved
