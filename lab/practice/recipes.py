"""What a set is made from: its number, its topics, and perhaps a teacher's own points."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from lab import limits
from lab.limits import Refusal
from lab.locale import _
from lab.state.box import Box
from lab.state.points import Points
from simulator.arrays import Floats
from simulator.exercises import Exercise, Kind, exercise, exercise_on

WHY = "why"
TOPICS = [*Kind, WHY]
REASONS = 2  # questions that ask why, for each kind of exercise


class Topics:
    """Names with commas between them, in one order. The six kinds of exercise alone are written as nothing."""

    def validate(self, value: Any) -> str:
        if not isinstance(value, str) or not (names := set(filter(None, value.split(",")))) <= set(TOPICS):
            raise TypeError
        return "" if names == set(Kind) else ",".join(name for name in TOPICS if name in names)


class OwnPoints:
    """Rows such as 3,3,1 with semicolons between them, as an address holds them."""

    def validate(self, value: Any) -> str:
        if not isinstance(value, str) or len(value) > limits.LINK_CHARACTERS:
            raise TypeError
        try:
            return value and as_text(Points(*_read(value)))
        except Refusal:
            raise
        except ValueError:
            raise TypeError from None


def as_text(points: Points) -> str:
    X, most = points.X, limits.PRACTICE_POINTS
    if points.dimension != 2 or not 3 <= len(X) <= most or not points.both_classes:
        raise Refusal(_("A set needs from 3 to {most} points of both classes, with two features.").format(most=most))
    if not (np.abs(X).max() <= 100 and (X.round(2) == X).all()):
        raise Refusal(
            _("Exercises are worked by hand, so coordinates must lie within ±100 and have two decimals at most.")
        )
    return ";".join(f"{a:g},{b:g},{label:g}" for (a, b), label in zip(X + 0.0, points.y, strict=True))


def _read(text: str) -> tuple[Floats, Floats]:
    first, second, labels = np.array([row.split(",") for row in text.split(";")], float).T
    return np.column_stack([first, second]), np.where(labels > 0, 1.0, -1.0)


class Item(NamedTuple):
    exercise: Exercise
    reason: str = ""  # the name of a question that asks why. Its picture is then the exercise, solved.

    @property
    def points(self) -> Points:
        half = 5.0 * np.ceil((np.abs(self.exercise.X).max() + 0.25) / 5)
        return Points(self.exercise.X, self.exercise.y, Box(-half, half, -half, half), locked=True)


@dataclass(frozen=True)
class Recipe:
    number: int
    topics: str = ""
    points: str = ""

    @property
    def chosen(self) -> list[str]:
        return self.topics.split(",") if self.topics else [*Kind]

    @property
    def left_out(self) -> list[Kind]:
        """The chosen kinds of exercise that the teacher's points do not suit. These get points that do."""
        return [kind for kind in Kind if kind in self.chosen and self.points and not _on_own(self.points, kind, 0, 0)]

    def item(self, place: int) -> Item:
        return _item(self, place)


@lru_cache(maxsize=512)
def _item(recipe: Recipe, place: int) -> Item:
    """A round has one exercise of each kind. The first rounds are each followed by one of questions that ask why."""
    kinds = [kind for kind in Kind if kind in recipe.chosen]
    in_a_round = kinds or [*Kind]
    rounds, within = divmod(place, len(in_a_round))
    reasons = REASONS if WHY in recipe.chosen else 0
    if not kinds or (rounds % 2 and rounds < 2 * reasons):
        # Its own points, so that on a worksheet its picture answers no other question.
        example = exercise(place + 100 * len(in_a_round), recipe.number, in_a_round)
        return Item(example, f"{example.kind}-{1 + (rounds // 2 if kinds else rounds) % REASONS}")
    turn = (rounds - min(rounds // 2, reasons)) * len(kinds) + within
    kind = kinds[turn % len(kinds)]
    if recipe.points and kind not in recipe.left_out:
        return Item(_on_own(recipe.points, kind, turn, recipe.number) or _on_own(recipe.points, kind, 0, 0))
    return Item(exercise(turn, recipe.number, kinds))


@lru_cache(maxsize=512)
def _on_own(points: str, kind: Kind, turn: int, number: int) -> Any:
    return exercise_on(*_read(points), kind, turn, number)
