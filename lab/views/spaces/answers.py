"""The names of an answer that is drawn beside PLA's moving line."""

from dataclasses import dataclass

from lab.locale import _


@dataclass(frozen=True)
class Answer:
    name: str  # of its layers
    shapes: str  # a template for what is drawn, with {shape}
    measures: str  # one for what is counted, with {measure}
    equation: str = "{line}"  # under an exported picture

    def shape(self, shape: str) -> str:
        return _(self.shapes).format(shape=shape)

    def measure(self, measure: str) -> str:
        return _(self.measures).format(measure=measure)

    def heading(self, heading: str) -> str:
        words = self.measure(heading[0].lower() + heading[1:])
        return words[0].upper() + words[1:]
