"""A set of exercises, and one person's score in it. Its address names the set, and never holds an answer."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self, cast
from urllib.parse import parse_qsl, urlsplit

from lab import limits
from lab.activities.attempts import SHOWN, Attempt
from lab.activities.decks import Deck
from lab.activities.words import Words
from lab.limits import Refusal
from lab.locale import N_, _
from lab.messages.actions import SET_FIELDS, Address
from lab.practice import wording
from lab.practice.hand_ins import Answer, HandIn
from lab.practice.names import Name, seed_for
from lab.practice.questions import Reason, question_of
from lab.practice.recipes import CODE_TOPICS, CONVENTIONS, WHY, Item, OwnPoints, Recipe, Topics
from lab.questions import MIXED, RIGHT, Given, Question
from lab.state.parameters import SEEDS, AnyText, ListOf, OneOf, Range, Switch
from lab.views.controls import Tool, button
from lab.writing.steps import code_words, slip_names
from simulator.arrays import random_stream
from simulator.exercises import Slip

UNANSWERED, UNREADABLE = "unanswered", "unreadable"


class Spelt:
    """One of a few words. An address leaves out the usual one, so that is kept as nothing."""

    def __init__(self, usual: str, *others: str) -> None:
        self.usual, self.words = usual, OneOf(["", *others])

    def validate(self, value: Any) -> str:
        return "" if value == self.usual else str(self.words.validate(value))


@dataclass(frozen=True)
class PracticeSet(Deck):
    PRIVATE = ("score", "first", "earlier", "shown")
    IS_ASSIGNMENT: ClassVar[bool] = True

    set: Annotated[int, replace(SEEDS, label=N_("Set number"))] = 1
    size: Annotated[int, Range(N_("Number of exercises"), int, 1, limits.EXERCISES)] = 12
    card: Annotated[int, Range(N_("Exercise"), int, 0, 10**12)] = 1
    topics: Annotated[str, Topics()] = ""
    own: Annotated[str, OwnPoints()] = ""  # the teacher's points
    distinct: Annotated[str, Spelt("false", "true")] = ""
    course: Annotated[str, Spelt("li-hang", *CONVENTIONS)] = ""
    each: Annotated[str, Spelt("false", "true")] = ""  # whether each student has numbers of their own
    reveal: Annotated[str, Spelt("true", "false")] = ""
    student: Annotated[str, Spelt("false", "true")] = ""
    who: Annotated[str, Name()] = ""  # whose numbers these are
    score: Annotated[tuple[int, ...], ListOf(OneOf([-1, 0, 1]), limits.EXERCISES)] = (0,) * limits.EXERCISES
    # The rest is about the card on show, and outlives its attempt.
    first: Annotated[Given, ListOf(AnyText())] = ()  # answer that was checked
    earlier: Annotated[Given, ListOf(AnyText())] = ()  # the answer before Do it again or Show answer
    shown: Switch = False

    @classmethod
    def from_address(cls, address: Mapping[str, object]) -> Self:
        return cls().with_settings(**cls().settings_in({name: address[name] for name in SET_FIELDS if name in address}))

    @classmethod
    def from_link(cls, text: str) -> Self:
        """A link, the query of one, or a set's number."""
        text = text.strip().replace("&amp;", "&")
        try:
            fields = {"set": text} if text.isdecimal() else dict(parse_qsl(urlsplit(text).query or text))
        except ValueError:
            fields = {}
        if not fields.keys() & SET_FIELDS:
            raise Refusal(_("That is not the link to an assignment. Use the one that you gave your students."))
        return cls.from_address(fields)

    def for_student(self, name: str) -> Self:
        return self.with_settings(who=name)

    def for_hand_in(self, hand_in: HandIn) -> Self:
        return self.for_student(hand_in.drawn_for or hand_in.name)

    @cached_property
    def recipe(self) -> Recipe:
        is_personal = bool(self.each and self.who)
        seed = seed_for(self.set, self.who) if is_personal else self.set
        return Recipe(seed, self.topics, self.own, self.course, bool(self.distinct), is_personal)

    @cached_property
    def plan(self) -> list[str]:
        """Each card's topic. The coding steps come once each, at the end, and none is cut off."""
        code = self.recipe.code_topics
        slots = self.recipe.slots[: max(1, self.size - len(code))]
        return [*(WHY if slot.reason else slot.kind for slot in slots), *code]

    @property
    def count(self) -> int:
        return len(self.plan)

    @property
    def place(self) -> int:
        """Of the exercise on show, from 0."""
        return max(1, min(self.card, self.count)) - 1

    @property
    def item(self) -> Item:
        return self.recipe.item(self.place)

    @property
    def name(self) -> str:
        address = cast(dict[str, str], self.address())
        # Code comes last, so there the size decides what a card asks.
        fields = ["distinct", "course", "each", *(["size"] if self.recipe.code_topics else [])]
        later = [f"{field}={address[field]}" for field in fields if field in address]
        # A name may hold the marks that divide the parts of an activity's name.
        student = str(self.recipe.seed) if self.recipe.is_personal else ""
        return "/".join(filter(None, [str(self.set), self.topics, self.own, *later, student]))

    @property
    def fingerprint(self) -> str:
        """Equal for sets that ask the same questions of each student."""
        facts = self.set, self.count, ",".join(self.recipe.chosen), self.own, self.course, self.each
        return hashlib.sha256(repr((*facts, bool(self.own and self.distinct))).encode()).hexdigest()[:12]

    @property
    def reveals(self) -> bool:
        return not self.reveal

    @property
    def needs_name(self) -> bool:
        return bool(self.IS_ASSIGNMENT and self.each and self.student and not self.who)

    @property
    def can_hand_in(self) -> bool:
        """Where each student has numbers of their own, those of no student could not be marked."""
        return self.IS_ASSIGNMENT and bool(self.who or not self.each)

    @property
    def question(self) -> Question:
        return self.question_at(self.place)

    @property
    def has_key(self) -> bool:
        return not self.student

    def is_code(self, place: int) -> bool:
        return self.plan[place] in CODE_TOPICS

    def question_at(self, place: int) -> Question:
        if self.is_code(place):
            return self.recipe.coding_step(self.plan[place])
        if self.plan[place] == WHY:
            options = random_stream((self.recipe.seed + 7 * place) % 2**32).permutation(["true", "first", "second"])
            return Reason(" ".join(options), "true")
        item = self.recipe.item(place)
        return question_of(item.exercise, item.points)

    def title_at(self, place: int) -> str:
        return wording.topic_names()[self.plan[place]]

    def outcome_at(self, place: int, given: Given) -> str:
        """The mark of an answer that is not code."""
        if not "".join(given).strip():
            return UNANSWERED
        try:
            return self.question_at(place).mark(given, self)
        except Refusal:
            return UNREADABLE

    def outcome_words(self, place: int, outcome: str) -> str:
        """For a teacher, as plain text that fits every student's numbers."""
        if self.is_code(place) and outcome not in (RIGHT, UNANSWERED):
            return slip_names().get(outcome, _("Another wrong answer"))
        if outcome in list(Slip):
            return wording.slip_names()[Slip(outcome)]
        if self.plan[place] == WHY:
            option = wording.reason_fields(self.recipe.slots[place].reason).get(f"option {outcome}")
            if option:
                return _("Chose “{option}”").format(option=option)
        return {
            RIGHT: _("Right"),
            MIXED: _("Partly right"),
            UNANSWERED: _("Not answered"),
            UNREADABLE: _("Unfinished, or not a number"),
        }.get(outcome, _("Another wrong answer"))

    def words_at(self, place: int, given: Given = ()) -> Words:
        title = _("Set {set}, exercise {number}").format(set=self.set, number=place + 1)
        if self.is_code(place):
            fields = code_words(self.recipe.coding_step(self.plan[place])).fields
            # Its own closing words speak of editing the points, and of the steps that follow.
            fields = {**fields, "answer": _("Your code passed every case.")}
        else:
            fields = wording.fields(self.recipe.item(place), given)
        return Words(title, {**fields, "words": wording.rules(self.recipe)})

    def words(self, attempt: Attempt) -> Words:
        if self.needs_name:
            return Words(_("Who is doing this assignment?"), {})
        return self.words_at(self.place, attempt.given)

    def marks(self) -> list[int]:
        return list(self.score[: self.count])

    def scored(self, attempt: Attempt) -> Self:
        """A miss brings a hint, so only the first try scores."""
        mark = -1 if attempt.missed or attempt.outcome == SHOWN else int(attempt.outcome == RIGHT)
        first = self.first or (self.own_answer(attempt).last if attempt.outcome not in ("", SHOWN) else ())
        return replace(self, first=first).with_progress({str(self.place): self.score[self.place] or mark})

    def before_losing(self, attempt: Attempt) -> Self:
        return replace(self, earlier=self.own_answer(attempt).last, shown=self.was_shown(attempt))

    def was_shown(self, attempt: Attempt) -> bool:
        return self.shown or attempt.revealed or attempt.outcome == SHOWN

    def own_answer(self, attempt: Attempt) -> Answer:
        """At the card on show. Once its answer has been shown, nothing that comes later is the student's own."""
        given = attempt.given[:1] if self.is_code(self.place) else attempt.given  # Code's run is a kind of score.
        last = self.earlier if self.was_shown(attempt) or not given else given
        last = last if "".join(last).strip() else ()
        return Answer(self.first or last, last, self.was_shown(attempt))

    def address(self) -> Address:
        texts = {name: str(getattr(self, name)) for name in SET_FIELDS}
        texts |= {"card": str(self.place + 1), "who": self.who if self.each else ""}
        if not self.own and (self.recipe.kinds or WHY not in self.plan):
            del texts["distinct"]  # Nothing could repeat.
        return cast(Address, {name: text for name, text in texts.items() if text})

    def shared(self) -> Self:
        return replace(self, card=1, student="true", who="")

    def progress(self) -> dict[str, int]:
        return {str(place): mark for place, mark in enumerate(self.score) if mark}

    def with_progress(self, progress: Mapping[str, int]) -> Self:
        return self.with_settings(score=[progress.get(str(place), mark) for place, mark in enumerate(self.score)])

    def tools(self) -> list[Tool]:
        another = dict.fromkeys([*SET_FIELDS, "who"], "") | {"set": str((self.set + 1) % 2**32), "size": "12"}
        return [replace(button("leave", _("Leave this set"), "go", another), place="rare")] if self.student else []


@dataclass(frozen=True)
class Reasons(PracticeSet):
    IS_ASSIGNMENT = False

    topics: Annotated[str, Topics()] = WHY

    @property
    def has_key(self) -> bool:
        """It would answer these questions in a teacher's set too."""
        return False

    def words(self, attempt: Attempt) -> Words:
        return replace(super().words(attempt), title=_("Question {number}").format(number=self.place + 1))

    def tools(self) -> list[Tool]:
        return []
