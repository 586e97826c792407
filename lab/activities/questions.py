"""The kinds of question that a card can ask. Each knows its right answer, and the mistakes that are foreseen.

An answer is what stands in the question's form, as text: the name of an option, or what is in each blank.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, ClassVar

import numpy as np

from lab.activities.activity import Activity, Gesture
from lab.limits import Refusal
from lab.locale import _
from lab.numerals import filled_blanks, number
from lab.state.box import Box
from lab.state.points import Points
from lab.views import marks, plane, vectors
from lab.views.shapes import nearest
from lab.views.show import Layer
from simulator.arrays import Floats
from simulator.exercises import is_same

Given = tuple[str, ...]
RIGHT, WRONG = "right", "wrong"  # Any other outcome of marking is the name of a foreseen mistake.


@dataclass(frozen=True, eq=False)
class Question:
    FORM: ClassVar[str] = ""  # "one" or "many" of its fields are chosen, or they are "blanks"
    HINT_AT_ONCE: ClassVar[bool] = False  # Otherwise the hint comes with a second miss.

    prediction: bool = field(default=False, kw_only=True)  # It is not marked. The guess stays while the truth plays.

    def fields(self) -> Sequence[str]:
        return ()

    def mark(self, _given: Given, _board: Activity) -> str:
        """The outcome. What cannot be read raises `Refusal`, and is not marked wrong."""
        raise NotImplementedError

    def answers(self) -> Mapping[str, Any]:
        """An answer for each outcome that is foreseen, `RIGHT` among them."""
        raise NotImplementedError

    def solved(self, _given: Given, board: Activity) -> tuple[Given, Activity]:
        return self.answers()[RIGHT], board

    def pointed(self, _given: Given, _gesture: Gesture) -> Given | None:
        """The answer after a gesture in the picture, if that is a way to give one."""
        return None

    def layers(self, _given: Given, _is_open: bool) -> list[Layer]:
        """The answer, drawn."""
        return []


@dataclass(frozen=True, eq=False)
class Choice(Question):
    FORM = "one"

    options: str  # their names, with spaces between
    right: str

    def fields(self) -> Sequence[str]:
        return self.options.split()

    def mark(self, given: Given, _board: Activity) -> str:
        if len(given) != 1 or given[0] not in self.fields():
            raise Refusal(_("Choose an answer first."))
        return RIGHT if given[0] == self.right else given[0]

    def answers(self) -> Mapping[str, Given]:
        return {RIGHT if option == self.right else option: (option,) for option in self.fields()}


@dataclass(frozen=True, eq=False)
class Numbers(Question):
    FORM = "blanks"

    blanks: Sequence[str]
    right: Any  # a number for each blank
    slips: Mapping[str, Any] = field(default_factory=dict)
    drawn: Callable[[Floats], list[Layer]] = field(default=lambda _numbers: [], kw_only=True)

    def fields(self) -> Sequence[str]:
        return self.blanks

    def mark(self, given: Given, _board: Activity) -> str:
        numbers = filled_blanks(given)
        known = {RIGHT: self.right, **self.slips}
        return next((name for name, answer in known.items() if is_same(numbers, np.ravel(answer).tolist())), WRONG)

    def answers(self) -> Mapping[str, Given]:
        known = {RIGHT: self.right, **self.slips}
        return {name: tuple(map(_as_typed, np.ravel(answer).tolist())) for name, answer in known.items()}

    def every_right_answer(self) -> list[tuple[float, ...]]:
        return [tuple(np.ravel(self.right).tolist())]

    def understood(self, given: Given) -> Floats | None:
        with suppress(Refusal):
            if len(given) == len(self.blanks):
                return np.array(filled_blanks(given))
        return None

    def layers(self, given: Given, _is_open: bool) -> list[Layer]:
        numbers = self.understood(given)
        return [] if numbers is None else self.drawn(numbers)


@dataclass(frozen=True, eq=False, kw_only=True)
class Arrow(Numbers):
    """An arrow from the origin. Its tip is dragged to whole numbers, or typed."""

    start: Floats
    view: Box

    def pointed(self, _given: Given, gesture: Gesture) -> Given | None:
        return tuple(map(number, gesture.spot.round())) if gesture.name == "guess" else None

    def layers(self, given: Given, is_open: bool) -> list[Layer]:
        tip = self.start if (numbers := self.understood(given)) is None else numbers
        arrow = vectors.arrows(0 * tip[None], tip[None], self.view, "amber", 3)
        drawn = [] if numbers is None else [Layer("guess", _("your answer"), [arrow], "arrow amber")]
        return drawn + [vectors.grips({"guess": tip if self.view.holds(tip) else self.start})] * is_open


@dataclass(frozen=True, eq=False)
class Pick(Question):
    """All the points of some kind. `right` and the slips are masks over them."""

    FORM = "many"

    points: Points
    right: Any
    slips: Mapping[str, Any] = field(default_factory=dict)

    def fields(self) -> Sequence[str]:
        return [str(row + 1) for row in range(len(self.points.y))]

    def mark(self, given: Given, _board: Activity) -> str:
        if not given:
            raise Refusal(_("Click a point in the picture first, or tick its number."))
        return next((name for name, answer in self.answers().items() if set(answer) == set(given)), WRONG)

    def answers(self) -> Mapping[str, Given]:
        known = {RIGHT: self.right, **self.slips}
        return {name: tuple(str(row + 1) for row in np.flatnonzero(mask)) for name, mask in known.items()}

    def pointed(self, given: Given, gesture: Gesture) -> Given | None:
        if gesture.name != "pick" or (row := nearest(self.points.X, gesture.spot, self.points.view)) is None:
            return None
        return tuple(sorted({str(row + 1)} ^ set(given)))

    def layers(self, given: Given, _is_open: bool) -> list[Layer]:
        return [marks.chosen(np.isin(self.fields(), given)[None]).layer(plane.places(self.points.X))] * bool(given)


@dataclass(frozen=True, eq=False)
class Goal(Question):
    """Something to bring about on the board, such as a line with no mistakes. An answer is the board's settings."""

    judge: Callable[[Any], str]  # from the board's state to the outcome
    right: Mapping[str, Any]
    slips: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    def mark(self, _given: Given, board: Activity) -> str:
        return self.judge(board)

    def answers(self) -> Mapping[str, Mapping[str, Any]]:
        return {RIGHT: self.right, **self.slips}

    def solved(self, given: Given, board: Activity) -> tuple[Given, Activity]:
        return given, board if self.judge(board) == RIGHT else board.changed(**self.right)


def _as_typed(value: float) -> str:
    """A short decimal, or else a small fraction if it is one."""
    fraction = Fraction(value).limit_denominator(100)
    is_endless = not np.isclose(value, round(value, 4), rtol=0, atol=1e-9)
    return str(fraction) if is_endless and np.isclose(float(fraction), value, rtol=1e-9) else number(value, 4)
