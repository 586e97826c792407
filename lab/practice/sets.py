"""A set of exercises, and one person's answers to it. A link holds the set, and never the answers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Self

from lab.activities.activity import Activity, Gesture
from lab.limits import Refusal
from lab.locale import N_, _
from lab.numerals import filled_blanks, typed_numbers
from lab.state.box import Box
from lab.state.parameters import SEEDS, AnyText, ListOf, OneOf, Range
from lab.views.controls import Control, Menu, Tool, note
from lab.views.shapes import nearest
from simulator import exercises
from simulator.exercises import Exercise, Kind, Slip

MOST_EXERCISES = 36
BY_CLICKING = (Kind.MISTAKE, Kind.SUPPORT)
exercise_of = lru_cache(maxsize=512)(exercises.exercise)


@dataclass(frozen=True)
class PracticeSet(Activity):
    PRIVATE = ("typed", "marked", "score")
    IN_ADDRESS = ("set", "size")
    UNDOABLE = False

    set: Annotated[int, replace(SEEDS, label=N_("Set number"))] = 1
    size: Annotated[int, Range(N_("Number of exercises"), int, 1, MOST_EXERCISES)] = 12
    question: Annotated[int, Range(N_("Exercise"), int, 1, MOST_EXERCISES)] = 1
    # For each exercise: what is in its blanks, whether that has been marked, and its first try (+1, −1, or 0 for none).
    typed: Annotated[tuple[tuple[str, ...], ...], ListOf(ListOf(AnyText()))] = ((),) * MOST_EXERCISES
    marked: Annotated[tuple[bool, ...], ListOf(OneOf([False, True]))] = (False,) * MOST_EXERCISES
    score: Annotated[tuple[int, ...], ListOf(OneOf([-1, 0, 1]))] = (0,) * MOST_EXERCISES

    @property
    def place(self) -> int:
        """Of the exercise on show, from 0."""
        return min(self.question, self.size) - 1

    @property
    def exercise(self) -> Exercise:
        return exercise_of(self.place, self.set)

    @property
    def given(self) -> list[float]:
        """The numbers in the blanks."""
        words = self.typed[self.place]
        return _understood(self.exercise, words) if any(words) else []

    @property
    def marking(self) -> tuple[bool, Slip | None] | None:
        return self.exercise.mark(self.given) if self.marked[self.place] else None

    def respond(self, gesture: Gesture) -> Self:
        exercise = self.exercise
        if gesture.name in ("previous", "next"):
            return replace(self, question=(self.place + (1 if gesture.name == "next" else -1)) % self.size + 1)
        if gesture.name == f"answer {self.place}":
            _understood(exercise, gesture.words)
            return self._writing(typed=gesture.words)._handed_in()
        if gesture.name != "pick" or exercise.kind not in BY_CLICKING:
            return self
        if (row := nearest(exercise.X, gesture.spot, Box())) is None:
            return self
        if exercise.kind is Kind.MISTAKE:
            return self._writing(typed=[str(row + 1)])._handed_in()
        chosen = sorted({row + 1.0} ^ {*self.given})
        return self._writing(typed=[", ".join(f"{point:g}" for point in chosen)], marked=False)

    def _handed_in(self) -> Self:
        """Marking shows the answer, so only the first try scores."""
        right, _slip = self.exercise.mark(self.given)
        return self._writing(marked=True, score=self.score[self.place] or (1 if right else -1))

    def _writing(self, **entries: object) -> Self:
        """Change the entries of the exercise on show."""
        lists = {name: list(getattr(self, name)) for name in entries}
        for name, entry in entries.items():
            lists[name][self.place] = entry
        return self.changed(**lists)

    def progress(self) -> dict[str, int]:
        return {str(place): mark for place, mark in enumerate(self.score) if mark}

    def with_progress(self, progress: dict[str, int]) -> Self:
        return self.changed(score=[progress.get(str(place), mark) for place, mark in enumerate(self.score)])

    def tools(self) -> list[Tool]:
        numbers = [
            Control("set", _("Set number"), self.set, "number", does="go"),
            Control("size", _("Number of exercises"), self.size, "number", does="go"),
        ]
        sharing = note(_("Share gives a link to this set, a worksheet to print, and its answer key."))
        return [Menu(_("Make a set"), [numbers, [sharing]])]


def _understood(exercise: Exercise, words: Sequence[str]) -> list[float]:
    """What cannot be read is not marked wrong."""
    if exercise.kind not in BY_CLICKING:
        return filled_blanks(words)
    given = typed_numbers(", ".join(words))
    if not given or not set(given) <= set(range(1, len(exercise.y) + 1)):
        raise Refusal(_("Name points from 1 to {count}, with commas between them.").format(count=len(exercise.y)))
    return given
