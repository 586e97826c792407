"""The names of an answer that is drawn beside PLA's moving line."""

from dataclasses import dataclass
from typing import Literal

from lab.locale import _


@dataclass(frozen=True)
class Answer:
    name: str  # of its layers
    whose: str  # what stands before "line" in the legend
    measures: str  # a template for what is counted, with {measure}
    equation: str = "{line}"  # under an exported picture

    def shape(self, shape: Literal["line", "plane", "hyperplane", "boundary", "w"]) -> str:
        return {
            "line": _("{whose} line"),
            "plane": _("{whose} plane"),
            "hyperplane": _("{whose} hyperplane"),
            "boundary": _("{whose} boundary"),
            "w": "{whose} w",
        }[shape].format(whose=_(self.whose))

    def measure(self, measure: str) -> str:
        return _(self.measures).format(measure=measure)

    def heading(self, heading: str) -> str:
        words = self.measure(heading[0].lower() + heading[1:])
        return words[0].upper() + words[1:]
