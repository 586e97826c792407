"""A number in each of some blanks. A vote is those numbers."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

import numpy as np

from lab.limits import Refusal
from lab.locale import _
from lab.messages.classes import Tally, TallyRow, Vote
from lab.messages.gestures import Gesture
from lab.numerals import number, parse_blanks
from lab.questions.question import MIXED, RIGHT, WRONG, Given, Question
from lab.state.box import NEAR, Box
from lab.state.parameters import Parameters
from lab.views import vectors
from lab.views.show import Layer
from simulator.arrays import Floats
from simulator.exercises import is_same

MOST_BARS = 5
ROUGH = "rough"  # right, but rounded too far


@dataclass(frozen=True, eq=False)
class Numbers(Question):
    FORM = "blanks"

    blanks: Sequence[str]
    right: Any  # a number for each blank
    slips: Mapping[str, Any] = field(default_factory=dict)
    drawn: Callable[[Floats], list[Layer]] = field(default=lambda _numbers: [], kw_only=True)

    def fields(self) -> Sequence[str]:
        return self.blanks

    def mark(self, given: Given, _board: Parameters) -> str:
        numbers = parse_blanks(given)
        known = {RIGHT: self.right, **self.slips}
        # A mistake that is met exactly is not taken for a rounded answer.
        for matches in (_is_exact, is_same, self.matches):
            for name, answer in known.items():
                if matches(numbers, np.ravel(answer).tolist()):
                    return name
        rights = np.ravel(self.right).tolist()
        if len(numbers) == len(rights) and all(
            self.matches([typed], [right]) or _is_rough(typed, right)
            for typed, right in zip(numbers, rights, strict=True)
        ):
            return ROUGH
        return MIXED if self._has_a_right_one(numbers) else WRONG

    def _has_a_right_one(self, numbers: Sequence[float]) -> bool:
        pairs = zip(numbers, np.ravel(self.right).tolist(), strict=False)
        return any(self.matches([typed], [right]) for typed, right in pairs)

    def is_partly_right(self, outcome: str) -> bool:
        slip = np.ravel(self.slips.get(outcome, [])).tolist()
        return (len(slip) > 1 and self._has_a_right_one(slip)) or super().is_partly_right(outcome)

    def matches(self, numbers: Sequence[float], answer: Sequence[float]) -> bool:
        return len(numbers) == len(answer) and all(
            is_same([typed], [exact]) or _is_shortened(typed, exact)
            for typed, exact in zip(numbers, answer, strict=True)
        )

    def usual_replies(self) -> dict[str, str]:
        replies = {MIXED: _("Some of your numbers are right, but not all.")} if len(self.blanks) > 1 else {}
        if any(map(_is_endless, np.ravel(self.right).tolist())):
            replies[ROUGH] = _("That is close, but rounded too far. Give another digit, or type a fraction.")
        return replies

    def answers(self) -> Mapping[str, Given]:
        known = {RIGHT: self.right, **self.slips}
        return {name: tuple(map(_as_typed, np.ravel(answer).tolist())) for name, answer in known.items()}

    def every_right_answer(self) -> list[tuple[float, ...]]:
        return [tuple(np.ravel(self.right).tolist())]

    def numbers_in(self, given: Given) -> Floats | None:
        with suppress(Refusal):
            if len(given) == len(self.blanks):
                return np.array(parse_blanks(given))
        return None

    def layers(self, given: Given, _is_open: bool) -> list[Layer]:
        numbers = self.numbers_in(given)
        return [] if numbers is None else self.drawn(numbers)

    def accepts(self, vote: Vote) -> bool:
        return len(vote) == len(self.blanks)

    def tally(self, votes: Sequence[Vote], _labels: Mapping[str, str]) -> Tally:
        rights = self.every_right_answer()
        counts = Counter(
            next((right for right in rights if self.matches(vote, right)), tuple(round(each, 2) for each in vote))
            for vote in votes
        )
        rows = [TallyRow(_written(vote), count, vote in rights) for vote, count in counts.most_common(MOST_BARS)]
        if rest := len(votes) - sum(row.count for row in rows):
            rows.append(TallyRow(_("other answers"), rest))
        return Tally(len(votes), rows, "; ".join(map(_written, rights)))


@dataclass(frozen=True, eq=False, kw_only=True)
class Arrow(Numbers):
    """An arrow from the origin. Its tip is dragged to whole numbers, or typed."""

    start: Floats
    view: Box

    def pointed(self, _given: Given, gesture: Gesture) -> Given | None:
        return tuple(map(number, gesture.spot.round())) if gesture.name == "guess" else None

    def layers(self, given: Given, is_open: bool) -> list[Layer]:
        tip = self.start if (numbers := self.numbers_in(given)) is None else numbers
        arrow = vectors.arrows(0 * tip[None], tip[None], self.view, "amber", 3)
        layers = [] if numbers is None else [Layer("guess", _("your answer"), [arrow], "arrow amber")]
        if is_open:
            layers.append(vectors.grips({"guess": tip if self.view.contains(tip, NEAR) else self.start}))
        return layers


def _is_exact(numbers: Sequence[float], answer: Sequence[float]) -> bool:
    return len(numbers) == len(answer) and all(map(math.isclose, numbers, answer))


def _is_shortened(typed: float, exact: float) -> bool:
    """Whether a decimal is the exact number rounded or cut off, to two digits or more: 12.8 or 12.7 for 12.755."""
    if typed == round(typed):
        return False
    shifted = [(typed * 10**places, exact * 10**places) for places in (1, 2)]
    return any(
        abs(short) >= 10 and round(short, 6) in (round(long), math.trunc(round(long, 6))) for short, long in shifted
    )


def _is_rough(typed: float, exact: float) -> bool:
    """Whether an endless decimal was rounded to one place: 0.2 for 1/6."""
    return _is_endless(exact) and typed != round(typed) and typed == round(exact, 1)


def _is_endless(value: float) -> bool:
    return abs(value - round(value, 4)) > 1e-9


def _written(numbers: Vote) -> str:
    return ", ".join(number(each, 4) for each in numbers)


def _as_typed(value: float) -> str:
    """A short decimal, or else a small fraction if it is one."""
    fraction = Fraction(value).limit_denominator(1000)
    return str(fraction) if _is_endless(value) and math.isclose(fraction, value, abs_tol=1e-9) else number(value, 4)
