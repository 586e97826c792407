"""A page is a list of parts. A part is one view of one activity and, in a lesson, the cards that lead up to it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts, Words, lesson_words
from lab.limits import Refusal
from lab.locale import language
from lab.views.controls import Tool
from lab.views.show import Focus, Show
from lab.views.thumbnails import Thumbnail

A = TypeVar("A", bound=Activity)
FREE_PLAY = "play"  # the name of a part's last card


@dataclass(frozen=True, eq=False)
class Part(Generic[A]):
    name: str  # in the address
    label: str
    state: type[A]
    view: Callable[[A, Focus], Show]
    cards: Sequence[Card[Any]] = ()  # a lesson's. After them comes one more, free play, on its own state and view.
    facts: Callable[[], Facts] = dict  # the numbers in the cards' words
    source: Sequence[Callable[..., object]] = ()  # the simulator's functions that it is about
    shares: str = ""  # the name of its activity, if it does not have one to itself
    tools: Callable[[A], list[Tool]] = lambda state: state.tools()

    @property
    def card_names(self) -> list[str]:
        """With free play last."""
        return [*(card.name for card in self.cards), FREE_PLAY] if self.cards else []

    def card(self, name: str) -> Card[Any]:
        return self.cards[self.card_names.index(name)]

    def show(self, state: A, focus: Focus) -> Show:
        try:
            show = state.decorate_show(self.view(state, focus))
        except Refusal as refusal:
            show = state.prompt_show(str(refusal))
        # A learner offers to change settings that only the playground may have.
        if show.verdict and not show.verdict.settings.keys() <= state.checks().keys():
            show = replace(show, verdict=replace(show.verdict, offer="", settings={}))
        return replace(show, source=self.source or show.source)


@dataclass(frozen=True, eq=False)
class Page:
    name: str  # in the address; empty for the playground
    title: str
    parts: Sequence[Part[Any]]
    folder: Path | None = None  # a lesson's, with its words in a Markdown file for each language

    def part(self, name: object) -> Part[Any]:
        """A page opens on its first part."""
        return next((part for part in self.parts if part.name == name), self.parts[0])

    def words(self, part: Part[Any], card: str) -> Words:
        assert self.folder
        return lesson_words(self.folder, language.get())[part.name][card]

    def key(self, part: Part[Any], card: str) -> str:
        """Under which the browser notes that a card was seen."""
        return f"{self.name}/{part.name}/{card}"


@dataclass(frozen=True, eq=False, kw_only=True)
class Lesson(Page):
    """A page of cards, with all that the Course page says of it."""

    cover: Callable[[], Thumbnail]
    promise: str  # what it is about, in a sentence, for someone who has not begun it
    terms: Mapping[str, str]  # its name in a syllabus, and where that is taught, as "part/card"
    learnt: Sequence[str]  # what its reader knows at the end
