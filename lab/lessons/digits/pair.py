"""What the parts share: two digits to tell apart, and one of their images."""

from dataclasses import dataclass
from typing import Annotated

from lab.activities.activity import Activity
from lab.locale import N_, _
from lab.state import presets
from lab.state.parameters import OneOf, Range
from lab.state.points import Points
from lab.views.controls import Control, among

DIGITS = range(10)
IMAGES = 350  # Any two digits have at least as many.
HALF = 0.5


@dataclass(frozen=True)
class Pair(Activity):
    red: Annotated[int, OneOf(DIGITS)] = 3
    green: Annotated[int, OneOf(DIGITS)] = 8
    image: Annotated[int, Range(N_("Image number"), int, 1, IMAGES)] = 1

    @property
    def digits(self) -> Points:
        return presets.digits(self.red, self.green)

    def digit_controls(self) -> list[Control]:
        """Neither offers the other's digit."""
        return [
            among(name, label, own, "select", {digit: str(digit) for digit in DIGITS if digit != other})
            for name, label, own, other in (
                ("red", _("Red (+1)"), self.red, self.green),
                ("green", _("Green (−1)"), self.green, self.red),
            )
        ]

    def image_control(self) -> Control:
        return Control("image", _("Image number"), self.image, "slider", range(1, IMAGES + 1))
