"""An exercise as a card's question. The simulator marks it, and a typed answer is drawn."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import numpy as np

from lab.limits import Refusal
from lab.locale import _
from lab.messages.classes import Vote
from lab.messages.gestures import Gesture
from lab.numerals import number, parse_blanks
from lab.practice import wording
from lab.questions import RIGHT, WRONG, Choice, Given, Numbers, Pick, Question
from lab.questions.question import MIXED, Board
from lab.questions.table import Table
from lab.state.parameters import Parameters
from lab.state.points import Points
from lab.views import plane
from lab.views.show import Layer, Trace
from lab.views.style import stroke
from simulator.arrays import Floats
from simulator.exercises import Exercise, Kind, Slip, is_same
from simulator.vectors import feet


@dataclass(frozen=True, eq=False, kw_only=True)
class PickedExercise(Pick):
    HINT_AT_ONCE = True

    exercise: Exercise

    def mark(self, given: Given, board: Parameters) -> str:
        overlap = super().mark(given, board)  # It refuses an empty answer.
        right, slip = self.exercise.mark(parse_blanks(given))
        # Where any one mistake will do, a slip is about one point, and would hide that another is right.
        return RIGHT if right else MIXED if overlap == MIXED and slip is not Slip.TOO_MANY else slip or WRONG

    def is_partly_right(self, outcome: str) -> bool:
        return outcome in (Slip.TOO_FEW, Slip.TOO_MANY, MIXED)


@dataclass(frozen=True, eq=False, kw_only=True)
class OnePointExercise(PickedExercise):
    """Any one of the right points will do, so a new pick replaces the last."""

    FORM = "point"

    def pointed(self, _given: Given, gesture: Gesture) -> Given | None:
        return super().pointed((), gesture)

    def solved(self, _given: Given, board: Board) -> tuple[Given, Board]:
        return self.answers()[RIGHT][:1], board

    def accepts(self, vote: Vote) -> bool:
        return len(vote) == 1 and super().accepts(vote)


@dataclass(frozen=True, eq=False, kw_only=True)
class TypedExercise(Numbers):
    HINT_AT_ONCE = True

    exercise: Exercise

    def mark(self, given: Given, _board: Parameters) -> str:
        numbers = parse_blanks(given)
        right, slip = self.exercise.mark(numbers)
        pairs = (pair for answer in self.exercise.right for pair in zip(numbers, answer, strict=False))
        return RIGHT if right else slip or (MIXED if any(is_same([a], [b]) for a, b in pairs) else WRONG)

    def matches(self, numbers: Sequence[float], answer: Sequence[float]) -> bool:
        return is_same(numbers, answer)

    def every_right_answer(self) -> list[tuple[float, ...]]:
        return [tuple(map(float, answer)) for answer in self.exercise.right]


@dataclass(frozen=True, eq=False, kw_only=True)
class TracedExercise(Table):
    HINT_AT_ONCE = True

    exercise: Exercise
    points: Points

    def mark(self, given: Given, _board: Parameters) -> str:
        return self.exercise.mark(self.numbers_in(given))[1] or RIGHT

    def is_partly_right(self, outcome: str) -> bool:
        return outcome in (Slip.STOPPED_EARLY, Slip.WENT_ON)

    def answers(self) -> Mapping[str, Given]:
        return {RIGHT: tuple(map(number, self.exercise.right[0]))}

    def layers(self, given: Given, _is_open: bool) -> list[Layer]:
        """The line of the last whole row, so that the next mistake can be looked for in the picture."""
        for row in reversed(self.rows_in(given)):
            with suppress(Refusal):
                return _drawn(self.exercise, self.points, np.array(self.numbers_in(row)[1:]))
        return []


@dataclass(frozen=True, eq=False)
class Reason(Choice):
    HINT_AT_ONCE = True


def question_of(exercise: Exercise, points: Points) -> Question:
    if exercise.kind in (Kind.MISTAKE, Kind.SUPPORT):
        right = np.isin(np.arange(len(points.y)) + 1, np.concatenate(exercise.right))
        form = OnePointExercise if exercise.kind is Kind.MISTAKE else PickedExercise
        return form(points, right, exercise=exercise)
    if exercise.kind is Kind.TRACE:
        return TracedExercise(wording.blanks(exercise), exercise=exercise, points=points)
    drawn = partial(_drawn, exercise, points)
    return TypedExercise(wording.blanks(exercise), exercise.right[0], drawn=drawn, exercise=exercise)


def _drawn(exercise: Exercise, points: Points, numbers: Floats) -> list[Layer]:
    """A line as itself, a margin as the street that it would make, and a distance as a walk towards the line."""
    label, line = _("your answer"), exercise.line
    if exercise.kind in (Kind.UPDATE, Kind.POCKET, Kind.TRACE):
        theirs = np.append(numbers, 0)[None, :3]  # A course with no b asks for none.
        return [plane.many_lines(theirs, points.view, "guess", label, "amber", 3, "dash")]
    if exercise.kind is Kind.MARGIN:
        edges = line + np.outer([1, -1], [0, 0, numbers[0] * exercise.scored.norm])
        return [plane.many_lines(edges, points.view, "guess", label, "amber", 3, "dash")]
    x = points.X[exercise.row]
    share = min(numbers[0], 4 * points.view.half[0]) / exercise.scored.distances[exercise.row]
    ends = np.array([x, x + share * (feet(line, x[None])[0] - x)])
    return [Layer("guess", label, [Trace(plane.places(ends) | stroke("amber", 4))], "line amber")]
