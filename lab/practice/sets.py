"""A set of exercises, and one person's score in it. Its address names the set, and never holds an answer."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Self, cast

from lab.activities.attempts import SHOWN, Attempt
from lab.activities.decks import Deck
from lab.activities.on_points import PLAYGROUND
from lab.activities.words import Words
from lab.locale import N_, _
from lab.messages.actions import Address
from lab.practice import wording
from lab.practice.questions import Reason, question_of
from lab.practice.recipes import TOPICS, WHY, Item, OwnPoints, Recipe, Topics
from lab.questions import RIGHT, Question
from lab.state.parameters import SEEDS, ListOf, OneOf, Range
from lab.views.controls import Control, Menu, Tool, among, button, note
from simulator.arrays import random_stream

MOST_EXERCISES = 36


@dataclass(frozen=True)
class PracticeSet(Deck):
    PRIVATE = ("score",)

    set: Annotated[int, replace(SEEDS, label=N_("Set number"))] = 1
    size: Annotated[int, Range(N_("Number of exercises"), int, 1, MOST_EXERCISES)] = 12
    card: Annotated[int, Range(N_("Exercise"), int, 0, 10**12)] = 1
    topics: Annotated[str, Topics()] = ""
    own: Annotated[str, OwnPoints()] = ""  # the teacher's points
    student: Annotated[str, OneOf(["", "true"])] = ""
    score: Annotated[tuple[int, ...], ListOf(OneOf([-1, 0, 1]), MOST_EXERCISES)] = (0,) * MOST_EXERCISES

    @property
    def recipe(self) -> Recipe:
        return Recipe(self.set, self.topics, self.own)

    @property
    def place(self) -> int:
        """Of the exercise on show, from 0."""
        return max(1, min(self.card, self.size)) - 1

    @property
    def item(self) -> Item:
        return self.recipe.item(self.place)

    @property
    def name(self) -> str:
        return "/".join(filter(None, [str(self.set), self.topics, self.own]))

    @property
    def question(self) -> Question:
        return self.question_at(self.place)

    @property
    def has_key(self) -> bool:
        return not self.student

    def question_at(self, place: int) -> Question:
        item = self.recipe.item(place)
        if not item.reason:
            return question_of(item.exercise, item.points)
        options = random_stream((self.set + 7 * place) % 2**32).permutation(["true", "first", "second"])
        return Reason(" ".join(options), "true")

    def words(self, attempt: Attempt) -> Words:
        title = _("Set {set}, exercise {number}").format(set=self.set, number=self.place + 1)
        return Words(title, wording.fields(self.item, attempt.given))

    def marks(self) -> list[int]:
        return list(self.score[: self.size])

    def scored(self, attempt: Attempt) -> Self:
        """A miss brings a hint, so only the first try scores."""
        mark = -1 if attempt.missed or attempt.outcome == SHOWN else int(attempt.outcome == RIGHT)
        return self.with_progress({str(self.place): self.score[self.place] or mark})

    def address(self) -> Address:
        texts = {name: str(getattr(self, name)) for name in ("set", "size", "topics", "own", "student")}
        return cast(Address, {name: text for name, text in texts.items() if text}) | {"card": str(self.place + 1)}

    def shared(self) -> Self:
        return replace(self, card=1, student="true")

    def progress(self) -> dict[str, int]:
        return {str(place): mark for place, mark in enumerate(self.score) if mark}

    def with_progress(self, progress: Mapping[str, int]) -> Self:
        return self.with_settings(score=[progress.get(str(place), mark) for place, mark in enumerate(self.score)])

    def tools(self) -> list[Tool]:
        if self.student:
            another = {"set": str((self.set + 1) % 2**32), "size": "12", "topics": "", "own": "", "student": ""}
            return [button("leave", _("Leave this set"), "go", another)]
        numbers = [
            Control("set", _("Set number"), self.set, "number", does="go"),
            Control("size", _("Number of exercises"), self.size, "number", does="go"),
        ]
        names = wording.topic_names()
        topics = among(
            "topics", _("Topics"), self.recipe.chosen, "checks", {name: names[name] for name in TOPICS}, "go"
        )
        points = [button("own", _("Use my points"), "go with points", PLAYGROUND)]
        said = _("“Use my points” bases the exercises on the playground's points.")
        if self.own:
            points.append(button("own", _("Use random points"), "go", ""))
            said = _(
                "The exercises are based on your points, six at a time if there are over eight. "
                "Questions that ask why are not."
            )
        if left_out := self.recipe.left_out:
            unfit = _(" They make no fair question on these topics, which have random points: {topics}.")
            said += unfit.format(topics=_(", ").join(names[kind] for kind in left_out))
        rules = note(_("Every set follows Li Hang: η = 1, x₀ = 1, and a point on the line is a mistake."))
        sharing = note(
            _(
                "Share has the students' link, a worksheet and its answer key. The link offers no key, "
                "but anyone who makes the same set gets one."
            )
        )
        return [Menu(_("Make a set"), [numbers, [topics], points, [note(said)], [rules], [sharing]])]


@dataclass(frozen=True)
class Reasons(PracticeSet):
    topics: Annotated[str, Topics()] = WHY

    @property
    def has_key(self) -> bool:
        """It would answer these questions in a teacher's set too."""
        return False

    def words(self, attempt: Attempt) -> Words:
        return replace(super().words(attempt), title=_("Question {number}").format(number=self.place + 1))

    def tools(self) -> list[Tool]:
        return []
