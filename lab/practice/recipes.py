"""What a set is made from: its number, its topics, a course's convention, and perhaps a teacher's own points."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, islice
from typing import Any, NamedTuple

import numpy as np

from lab import limits
from lab.limits import Refusal
from lab.locale import _
from lab.state.box import Box
from lab.state.points import Points
from lab.state.presets import example
from lab.writing.question import CodingStep
from lab.writing.state import Writing
from lab.writing.steps import STEPS, code_question
from simulator import OnLine, datasets
from simulator.arrays import Floats
from simulator.conventions import COURSES, Convention
from simulator.exercises import USUAL_KINDS, WITH_A_LINE, Exercise, Kind, exercise, exercise_on, suits
from simulator.vectors import feet

WHY = "why"
CODE_TOPICS = {f"code-{step}": step for step in STEPS}
TOPICS = [*USUAL_KINDS, Kind.TRACE, WHY, *CODE_TOPICS]
REASONS = 2  # questions that ask why, for each kind of exercise
# By their names in an address. A set that names none follows Li Hang.
COURSE_NAMES = {name.lower().replace(" ", "-").removeprefix("li-hang"): name for name in COURSES}
CONVENTIONS = {**{slug: COURSES[name] for slug, name in COURSE_NAMES.items()}, "default": Convention()}


class Topics:
    """Names with commas between them, in one order. The six usual kinds of exercise alone are written as nothing."""

    def validate(self, value: Any) -> str:
        if not isinstance(value, str) or not (names := set(filter(None, value.split(",")))) <= set(TOPICS):
            raise TypeError
        return "" if names == set(USUAL_KINDS) else ",".join(name for name in TOPICS if name in names)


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
        return Points(self.exercise.X, self.exercise.y, _view(self.exercise), locked=True)


def _view(made: Exercise) -> Box:
    """The usual view, or else a square around the points and the line that comes with them."""
    X = made.X
    if np.abs(X).max() <= 4.75 and np.ptp(X, axis=0).max() >= 2:
        return Box()
    if made.kind in WITH_A_LINE:
        X = np.vstack([X, feet(made.line, X[[made.row]])])
    middle, half = (X.min(axis=0) + X.max(axis=0)) / 2, 0.7 * np.ptp(X, axis=0).max() or 1
    return Box(*np.column_stack([middle - half, middle + half]).ravel().tolist())


class Slot(NamedTuple):
    """A place in a set, before it has numbers."""

    kind: Kind
    turn: int  # which of the seed's exercises it is
    reason: str = ""


@dataclass(frozen=True)
class Recipe:
    seed: int
    topics: str = ""
    points: str = ""
    course: str = ""
    distinct: bool = (
        False  # Without it an exercise may come twice, as it did in the links that teachers have given out.
    )
    is_personal: bool = False  # whether the seed is one student's

    @property
    def convention(self) -> Convention:
        return CONVENTIONS[self.course]

    @property
    def offered(self) -> list[str]:
        """The topics that make sense under the convention. The questions that ask why speak of b."""
        unfit = [*(kind for kind in Kind if not suits(kind, self.convention)), *([] if self.convention.bias else [WHY])]
        return [topic for topic in TOPICS if topic not in unfit]

    @property
    def chosen(self) -> list[str]:
        offered, named = self.offered, self.topics.split(",")
        return [topic for topic in offered if topic in named] or [kind for kind in USUAL_KINDS if kind in offered]

    @property
    def kinds(self) -> list[Kind]:
        chosen = self.chosen
        return [kind for kind in Kind if kind in chosen]

    @property
    def code_topics(self) -> list[str]:
        return [topic for topic in self.chosen if topic in CODE_TOPICS]

    @property
    def left_out(self) -> list[Kind]:
        """The chosen kinds of exercise that the teacher's points do not suit. These get points that do."""
        return [kind for kind in self.kinds if self.points and not _any_on_own(self.points, kind, self.convention)]

    @property
    def slots(self) -> tuple[Slot, ...]:
        """As many as a set can have. Code has none."""
        return _slots(tuple(self.kinds), WHY in self.chosen, self.convention, self.distinct)

    def item(self, place: int) -> Item:
        return _item(self, place)

    def coding_step(self, topic: str) -> CodingStep:
        usual = Writing().points if self.convention.bias else example(datasets.wedge)  # It needs no b.
        X, y = _read(self.points) if self.points else (usual.X, usual.y)
        return code_question(CODE_TOPICS[topic], self.seed, self.convention, Points(X, y, Box.around(X), locked=True))


@lru_cache(maxsize=64)
def _slots(kinds: tuple[Kind, ...], asks_why: bool, convention: Convention, distinct: bool) -> tuple[Slot, ...]:
    """A round has one exercise of each kind. The first rounds are each followed by one of questions that ask why."""
    in_a_round, reasons = kinds or USUAL_KINDS, REASONS if asks_why else 0

    def in_turn() -> Iterator[Slot]:
        for rounds in range(reasons) if distinct and not kinds else count():
            for within, kind in enumerate(in_a_round):
                if kinds and not (rounds % 2 and rounds < 2 * reasons):
                    yield Slot(kind, (rounds - min(rounds // 2, reasons)) * len(kinds) + within)
                elif kind is not Kind.MISTAKE or convention.on_line is OnLine.MISTAKE:  # These are about that rule.
                    # It has its own points, so that on a worksheet its picture answers no other question.
                    turn = (rounds + 100) * len(in_a_round) + within
                    yield Slot(kind, turn, f"{kind}-{1 + (rounds // 2 if kinds else rounds) % REASONS}")

    return tuple(islice(in_turn(), limits.EXERCISES if kinds or asks_why else 0))


@lru_cache(maxsize=512)
def _item(recipe: Recipe, place: int) -> Item:
    slots, convention = recipe.slots, recipe.convention
    kind, turn, reason = slots[place]
    made = None
    if recipe.points and not reason and (fallback := _any_on_own(recipe.points, kind, convention)):
        earlier = [before for before in range(place) if slots[before].kind is kind and not slots[before].reason]
        taken: set[Hashable] = {_item(recipe, before).exercise.identity for before in earlier if recipe.distinct}
        in_order = not earlier and not recipe.is_personal
        made = exercise_on(*_read(recipe.points), kind, turn, recipe.seed, convention, taken, in_order)
        if not made and fallback.identity not in taken:
            made = fallback
    return Item(made or exercise(turn, recipe.seed, [kind], convention), reason)


@lru_cache(maxsize=64)
def _any_on_own(points: str, kind: Kind, convention: Convention) -> Exercise | None:
    return exercise_on(*_read(points), kind, 0, 0, convention, in_order=True)
