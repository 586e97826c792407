"""A lecture, and what its page needs."""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from lab.messages.actions import CardSettings

LectureLabels = Annotated[dict[str, str], "Record<LectureLabel, string>"]


class Lecture(TypedDict):
    id: str
    title: str
    cards: Sequence[Annotated[CardSettings, "LectureCard"]]


class Translation(TypedDict):
    """A card that has all of the old texts gets the new ones."""

    old: CardSettings
    new: CardSettings


class ImageLimits(TypedDict):
    count: int  # in a lecture
    bytes: int
    side: int
    pixels: int


class LecturePage(TypedDict):
    readyMade: Lecture
    translations: Sequence[Translation]
    titles: dict[str, str]  # of the lessons' cards, by their keys
    labels: LectureLabels
    mostText: int
    imageLimits: ImageLimits


class LectureLimits(TypedDict):
    cards: int
    characters: int
    bytes: int
