"""Where a person is: on a free board, on a lesson's card, or in a deck. Each says what its actions and pictures are."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar
from urllib.parse import urlencode

from lab.activities.activity import Activity
from lab.activities.attempts import Attempt, apply_action
from lab.activities.cards import Card, with_answer
from lab.activities.decks import Deck
from lab.activities.pages import FREE_PLAY, Lesson, Page, Part
from lab.catalogue import COURSE, LESSONS, PAGES, TOUR
from lab.engine.questions import question_on_show
from lab.limits import Refusal
from lab.locale import _, language
from lab.messages import answers
from lab.messages.actions import Action, Address, SetAction
from lab.numerals import whole_or_text
from lab.playground import PLAYGROUND
from lab.practice import PRACTICE, making
from lab.practice.sets import PracticeSet
from lab.questions import RIGHT, Question
from lab.views.controls import Tool, button
from lab.views.prose import markdown
from lab.views.show import Focus, Show
from lab.writing import WRITE
from lab.writing.question import CodingStep
from lab.writing.state import Writing
from lab.writing.steps import STEPS, code_words

A = TypeVar("A", bound=Activity)
FOR_FREE_PLAY = {"s", "scene", "step", "hide", "embed"}  # With one of these and no card, a part opens on its last.


@dataclass(frozen=True)
class Place(Generic[A]):
    """A board with no card beside it, such as the playground."""

    GUIDED: ClassVar[bool] = False  # whether a card sets all that is on show

    page: Page
    part: Part[A]
    number: int = 0  # of a lesson's card, from 1

    @property
    def lesson_card(self) -> Card[A] | None:
        return None

    @property
    def start(self) -> A:
        return self.part.state()

    @property
    def names(self) -> Address:
        return Address(page=self.page.name, part=self.part.name) if self.part.name else Address(page=self.page.name)

    def address(self, _state: A) -> Address:
        """The one address of this state's activity in this part, fit for a bookmark."""
        return self.names

    def link(self, state: A, url: str) -> str:
        """The address as a link, which is all that a guided place needs. `url` is the page's own."""
        address = self.address(state) | {"lang": language.get()}
        return f"{url}?{urlencode({name: value for name, value in address.items() if name != 'page'}, safe=',')}"

    def activity(self, state: A) -> str:
        """The name under which the browser keeps this state. What comes before a # names its progress."""
        return self.part.shares or "/".join(filter(None, [self.page.name, self.part.name, self._own_name(state)]))

    def _own_name(self, _state: A) -> str:
        return ""

    def question(self, _state: A) -> Question | None:
        return self.lesson_card.question if self.lesson_card else None

    def restored(self, state: A, _address: Address) -> tuple[A, list[Action]]:
        """What counts of a state that the browser has stored, and the actions that the address adds to it."""
        return state, []

    def apply(self, action: Action, attempt: Attempt, state: A) -> tuple[Attempt, A]:
        return attempt, state.apply(action)

    def show(self, state: A, _attempt: Attempt, focus: Focus) -> Show:
        return self.part.show(state, focus)

    def tools(self, state: A, _attempt: Attempt) -> list[Tool]:
        return self.part.tools(state)

    def card(self, _state: A, _attempt: Attempt) -> answers.Card | None:
        return None


class InLesson(Place[A]):
    """Any card of a lesson's part. As it stands it is the last, free play."""

    @property
    def names(self) -> Address:
        return super().names | {"card": str(self.number)}

    def show(self, state: A, _attempt: Attempt, focus: Focus) -> Show:
        return replace(self.part.show(state, focus), opens_at=0)

    def card(self, _state: A, attempt: Attempt) -> answers.Card:
        card = self.lesson_card
        words = self.page.words(self.part, card.name if card else FREE_PLAY)
        previous, following = _neighbours(self.names)
        wording = words.wording(self.part.facts())
        return {
            "number": self.number,
            "guided": self.GUIDED,
            "opensOnMistake": bool(card and card.opens_on_mistake),
            "title": words.title,
            "words": wording("words"),
            "question": question_on_show(card.question, attempt, wording) if card and card.question else None,
            "previous": previous,
            "next": following,
        }


class OnCard(InLesson[A]):
    GUIDED = True

    @property
    def lesson_card(self) -> Card[A]:
        return self.part.cards[self.number - 1]

    @property
    def start(self) -> A:
        return self.lesson_card.state

    def _own_name(self, _state: A) -> str:
        return self.lesson_card.name

    def apply(self, action: Action, attempt: Attempt, state: A) -> tuple[Attempt, A]:
        if action["kind"] == "reset":
            return Attempt(), self.start
        return apply_action(action, self.lesson_card.question, attempt, state)

    def show(self, state: A, attempt: Attempt, _focus: Focus) -> Show:
        return replace(self.lesson_card.show(state, attempt), opens_at=0)

    def tools(self, state: A, attempt: Attempt) -> list[Tool]:
        touched = attempt != Attempt() or state.settings() != self.start.settings()
        return [
            button("reset", _("Reset"), "reset", enabled=touched),
            button("progress", _("Forget my progress"), "forget"),
        ]


class AtEnding(Place[Activity]):
    """After a lesson's last card. The Course page has a part of the lesson's name, which says what was learnt."""

    GUIDED = True

    def card(self, _state: Activity, _attempt: Attempt) -> answers.Card:
        lesson = next(lesson for lesson in (TOUR, *LESSONS) if lesson.name == self.part.name)
        previous, following = _neighbours(self.names)
        return {
            "number": 1,
            "guided": True,
            "opensOnMistake": False,
            "title": _(lesson.title),
            "words": markdown("\n".join(f"- {_(sentence)}" for sentence in lesson.learnt)),
            "question": None,
            "previous": previous,
            "next": following,
        }


class InDeck(Place[Deck]):
    GUIDED = True

    def address(self, deck: Deck) -> Address:
        return self.names | deck.address()

    def link(self, deck: Deck, url: str) -> str:
        return super().link(deck.shared(), url)

    def _own_name(self, deck: Deck) -> str:
        return f"{deck.name}#{deck.address()['card']}"

    def question(self, deck: Deck) -> Question:
        return deck.question

    def restored(self, deck: Deck, address: Address) -> tuple[Deck, list[Action]]:
        settings = deck.settings_in(address)
        actions: list[Action] = [SetAction(kind="set", values={name: value}) for name, value in settings.items()]
        return replace(self.start, **{name: getattr(deck, name) for name in deck.PRIVATE}), actions

    def apply(self, action: Action, attempt: Attempt, deck: Deck) -> tuple[Attempt, Deck]:
        if action["kind"] == "reset":
            return Attempt(), deck.before_losing(attempt)
        if action["kind"] != "gesture":
            return attempt, deck.apply(action)
        if deck.needs_name:
            return attempt, deck
        if action["name"] == "reveal":
            if not deck.reveals:
                raise Refusal(_("Your teacher has turned off Show answer."))
            deck = deck.before_losing(attempt)
        attempt, deck = apply_action(action, deck.question, attempt, deck)
        return attempt, deck.scored(attempt)

    def show(self, deck: Deck, attempt: Attempt, focus: Focus) -> Show:
        if deck.needs_name:
            return deck.prompt_show(
                _("Each student gets different numbers. Type your name or ID, as your teacher asked.")
            )
        return with_answer(self.part.show(deck, replace(focus, solved=attempt.done)), deck.question, attempt, focus)

    def tools(self, deck: Deck, attempt: Attempt) -> list[Tool]:
        return [button("reset", _("Do it again"), "reset", enabled=attempt != Attempt()), *deck.tools()]

    def card(self, deck: Deck, attempt: Attempt) -> answers.Card:
        address, words, marks = self.address(deck), deck.words(attempt), deck.marks()
        number = int(address["card"])
        card: answers.Card = {
            "number": number,
            "guided": True,
            "opensOnMistake": False,
            "title": words.title,
            "words": words.html("words", {}),
            "question": question_on_show(deck.question, attempt, words.wording({})) | {"canReveal": deck.reveals},
            "previous": address | {"card": str(number - 1)} if number > 1 else None,
            "next": address | {"card": str(number + 1)} if number < len(marks) else None,
            "marks": marks,
        }
        if isinstance(deck, PracticeSet) and deck.IS_ASSIGNMENT:
            card["assignment"] = making.assignment(deck)
        return card | {"question": None, "previous": None, "next": None, "marks": []} if deck.needs_name else card


class OnStep(Place[Writing]):
    """A step of Write your own PLA. The steps share their points, and the attempt is at the one on show."""

    def question(self, state: Writing) -> CodingStep:
        return state.question_at(self.part.name)

    def restored(self, state: Writing, _address: Address) -> tuple[Writing, list[Action]]:
        return state, [SetAction(kind="set", values={"step": self.part.name})]

    def apply(self, action: Action, attempt: Attempt, state: Writing) -> tuple[Attempt, Writing]:
        if action["kind"] == "gesture":
            attempt, state = apply_action(action, self.question(state), attempt, state)
            return attempt, state.with_progress({self.part.name: 1} if attempt.outcome == RIGHT else {})
        after = state.apply(action)
        return attempt.on(after, self.question(after)) if after.step == state.step else Attempt(), after

    def show(self, state: Writing, attempt: Attempt, focus: Focus) -> Show:
        return replace(self.question(state).show(attempt.given, focus), folded=True)

    def card(self, state: Writing, attempt: Attempt) -> answers.Card:
        question, place = self.question(state), STEPS.index(self.part.name)
        wording = (words := code_words(question)).wording({})
        return {
            "number": place + 1,
            "guided": False,
            "opensOnMistake": False,
            "title": words.title,
            "words": wording("words"),
            "question": question_on_show(question, attempt, wording),
            "previous": self.names | {"part": STEPS[place - 1]} if place else None,
            "next": self.names | {"part": STEPS[place + 1]} if place + 1 < len(STEPS) else {"page": PRACTICE.name},
            "marks": [int(step in state.passed) for step in STEPS],
        }


def place_in(page: Page, part: Part[Any], number: int = 0) -> Place[Any]:
    """The one choice between the kinds of place. A lesson's part with no number is a free board."""
    if part.cards and number:
        return (OnCard if number <= len(part.cards) else InLesson)(page, part, number)
    if page is COURSE and part.name:
        return AtEnding(page, part)
    if page is WRITE:
        return OnStep(page, part)
    return InDeck(page, part) if issubclass(part.state, Deck) else Place(page, part)


def place_at(address: Address) -> Place[Any]:
    page = PAGES.get(address.get("page", ""), PLAYGROUND)
    part = page.part(address.get("part"))
    last, number = len(part.cards) + 1, whole_or_text(address.get("card", ""))
    if not isinstance(number, int):
        number = last if address.keys() & FOR_FREE_PLAY else 1
    return place_in(page, part, max(1, min(number, last)))


def _neighbours(address: Address) -> tuple[Address | None, Address | None]:
    """What comes before and after a lesson's card or its ending."""
    path = next(path for path in _paths() if address in path[1:-1])
    here = path.index(address)
    return path[here - 1], path[here + 1]


@cache
def _paths() -> list[list[Address | None]]:
    """The course leads to practice, and the tour to the course. Nothing leads back from the start of either."""
    course = [address for lesson in LESSONS for address in _addresses(lesson)]
    return [[None, *course, {"page": PRACTICE.name}], [None, *_addresses(TOUR), course[0]]]


def _addresses(lesson: Lesson) -> list[Address]:
    cards = [InLesson(lesson, part, row + 1).names for part in lesson.parts for row in range(len(part.card_names))]
    return [*cards, {"page": COURSE.name, "part": lesson.name}]
