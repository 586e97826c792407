"""One of several options. A vote is the place of the option, from 0."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lab.limits import Refusal
from lab.locale import _
from lab.messages.classes import Tally, TallyRow, Vote
from lab.questions.question import RIGHT, Given, Question, Wording
from lab.state.parameters import Parameters


@dataclass(frozen=True, eq=False)
class Choice(Question):
    FORM = "one"

    options: str  # their names, with spaces between
    right: str

    def fields(self) -> Sequence[str]:
        return self.options.split()

    def labels(self, wording: Wording) -> dict[str, str]:
        return {name: wording(f"option {name}") for name in self.fields()}

    @property
    def right_field(self) -> str:
        return self.right

    def mark(self, given: Given, _board: Parameters) -> str:
        if given not in self.every_answer():
            raise Refusal(_("Choose an answer first."))
        return RIGHT if given[0] == self.right else given[0]

    def answers(self) -> Mapping[str, Given]:
        return {RIGHT if option == self.right else option: (option,) for option in self.fields()}

    def every_answer(self) -> list[Given]:
        return [(option,) for option in self.fields()]

    def accepts(self, vote: Vote) -> bool:
        return len(vote) == 1 and vote[0] in range(len(self.fields()))

    def tally(self, votes: Sequence[Vote], labels: Mapping[str, str]) -> Tally:
        rows = [
            TallyRow(labels[name], votes.count((place,)), name == self.right)
            for place, name in enumerate(self.fields())
        ]
        return Tally(len(votes), rows, labels.get(self.right, ""))
