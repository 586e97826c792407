"""An activity in which a person draws an image, and shifts it."""

from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np

from lab.activities.activity import Activity
from lab.locale import N_, _
from lab.state.parameters import ListOf, Range
from lab.views.controls import Control
from simulator.arrays import Floats

PAD_SIDE, LIFT = 100, -1
MOST_NUMBERS = 1_200  # of a drawing. A digit takes about 150.
SHIFTS = range(-2, 3)


class Strokes:
    """The pen's places, as x and y in turn. Two of `LIFT` end a stroke."""

    def validate(self, value: Any) -> tuple[int, ...]:
        numbers = ListOf(Range(N_("Draw here"), int, LIFT, PAD_SIDE)).validate(value)
        if len(numbers) % 2 or len(numbers) > MOST_NUMBERS:
            raise TypeError
        return numbers


@dataclass(frozen=True)
class WithDrawing(Activity):
    drawing: Annotated[tuple[int, ...], Strokes()] = ()
    shift: Annotated[int, Range(N_("Shift to the right"), int, SHIFTS[0], SHIFTS[-1])] = 0

    @property
    def strokes(self) -> list[Floats]:
        places = np.reshape(self.drawing, (-1, 2)).astype(float)
        pieces = np.split(places, np.flatnonzero(places[:, 0] == LIFT))
        return [stroke for piece in pieces if len(stroke := piece[piece[:, 0] != LIFT])]

    def pad(self) -> Control:
        names = [
            _("Clear the pad"),
            _("Use the mouse or a finger. Any size will do."),
            _("The arrow keys move the pen. Space puts it down, and lifts it."),
        ]
        return Control("drawing", _("Draw here"), self.drawing, "pad", [PAD_SIDE, MOST_NUMBERS], names)

    def shift_control(self) -> Control:
        return Control("shift", _("Shift to the right"), self.shift, "slider", SHIFTS)
