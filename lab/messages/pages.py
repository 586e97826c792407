"""What a board needs to know of its page."""

from collections.abc import Sequence
from typing import Annotated, NotRequired, TypedDict

from lab.messages.actions import Address
from lab.messages.lectures import LectureLimits, LecturePage

BoardLabels = Annotated[dict[str, str], "Record<BoardLabel, string>"]


class CardTitle(TypedDict):
    key: str  # under which the browser notes that the card was seen
    title: str


class Part(TypedDict):
    name: str
    label: str
    cards: Sequence[CardTitle]


class Page(TypedDict):
    """All that depends only on the page and the language."""

    labels: BoardLabels
    languages: dict[str, str]
    pageNames: dict[str, str]
    fileBytes: int
    lectureLimits: LectureLimits
    title: str
    parts: Sequence[Part]
    firstLesson: Address
    lectures: NotRequired[LecturePage]
