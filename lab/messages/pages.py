"""What a board needs to know of its page."""

from collections.abc import Sequence
from typing import Annotated, NotRequired, TypedDict

from lab.messages.actions import Address
from lab.messages.lectures import LectureLimits, LecturePage
from lab.views.thumbnails import Thumbnail

BoardLabels = Annotated[dict[str, str], "Record<BoardLabel, string>"]


class CardTitle(TypedDict):
    key: str  # under which the browser notes that the card was seen
    title: str


class Part(TypedDict):
    name: str
    label: str
    cards: Sequence[CardTitle]


class IndexedCard(CardTitle):
    """A card, with the words by which a search finds it."""

    address: Address
    part: str  # its label
    terms: Sequence[str]  # that it introduces
    translations: Sequence[str]  # of those terms and of its title, in the other languages


class LessonOutline(TypedDict):
    name: str
    title: str
    cover: Thumbnail
    promise: str
    terms: dict[str, Address]  # those of a syllabus, and the card that teaches each
    minutes: int
    cards: Sequence[IndexedCard]


class CourseOutline(TypedDict):
    tour: LessonOutline
    lessons: Sequence[LessonOutline]


class Page(TypedDict):
    """All that depends only on the page and the language."""

    labels: BoardLabels
    languages: dict[str, str]
    pageNames: dict[str, str]
    thumbnails: dict[str, Thumbnail]  # of the data sets, by name
    fileBytes: int
    lectureLimits: LectureLimits
    title: str
    parts: Sequence[Part]
    course: NotRequired[CourseOutline]
    lectures: NotRequired[LecturePage]
