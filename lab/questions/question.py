"""What every form of question has: fields, a right answer, the mistakes that are foreseen, and a class's votes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, TypeVar

from lab.locale import _
from lab.messages.answers import Form
from lab.messages.classes import Tally, Vote
from lab.messages.gestures import Gesture
from lab.state.parameters import Parameters
from lab.views.show import Layer

Board = TypeVar("Board", bound=Parameters)  # the state of the board beside the question
Given = tuple[str, ...]  # what stands in the form, as text: the name of an option, or what is in each blank
Wording = Callable[[str], str]  # from a name in the card's Markdown, such as "hint", to those words
RIGHT, WRONG = "right", "wrong"
HALF, MIXED = "half", "mixed"  # Some of the answer is right, and the rest is missing, or is wrong.
# Any other outcome of marking is the name of a foreseen mistake.


@dataclass(frozen=True, eq=False)
class Question:
    FORM: ClassVar[Form] = ""  # the component that shows it
    HINT_AT_ONCE: ClassVar[bool] = False  # Otherwise the hint comes with a second miss.
    PICKS_POINTS: ClassVar[bool] = False  # whether a click in the picture picks a point
    BARE_POINTS: ClassVar[bool] = False  # whether phones get only the points, until the answer is revealed

    prediction: bool = field(default=False, kw_only=True)  # It is not marked. The guess stays while the truth plays.
    close: str = field(default="", kw_only=True)  # the foreseen mistakes that are partly right, with spaces between

    def fields(self) -> Sequence[str]:
        return ()

    def labels(self, _wording: Wording) -> dict[str, str]:
        """What each field is called on screen."""
        return {name: _(name) for name in self.fields()}

    @property
    def right_field(self) -> str:
        """The field to highlight once the question is done, if one field is the answer."""
        return ""

    def mark(self, _given: Given, _board: Parameters) -> str:
        """The outcome. What cannot be read raises `Refusal`, and is not marked wrong."""
        raise NotImplementedError

    def answers(self) -> Mapping[str, Any]:
        """An answer for each outcome that is foreseen, `RIGHT` among them."""
        raise NotImplementedError

    def is_partly_right(self, outcome: str) -> bool:
        return outcome in (*self.usual_replies(), *self.close.split())

    def usual_replies(self) -> dict[str, str]:
        """For each way in which this form can be partly right, what is said if the card has no reply of its own."""
        return {}

    def every_answer(self) -> list[Given]:
        """All that can be given, if they are few. A lecture then marks them with no server."""
        return []

    def solved(self, _given: Given, board: Board) -> tuple[Given, Board]:
        """The form and the board, with the answer shown."""
        return self.answers()[RIGHT], board

    def pointed(self, _given: Given, _gesture: Gesture) -> Given | None:
        """The answer after a gesture in the picture, if that is a way to give one."""
        return None

    def layers(self, _given: Given, _is_open: bool) -> list[Layer]:
        """The answer, drawn."""
        return []

    def accepts(self, _vote: Vote) -> bool:
        """Whether the numbers that a phone sent are an answer."""
        return False

    def verdict(self, _vote: Vote, _board: Parameters) -> str:
        """What a phone is told of its own vote, where that is hard to compare with the true answer."""
        return ""

    def tally(self, _votes: Sequence[Vote], _labels: Mapping[str, str]) -> Tally:
        """The count of votes that were accepted."""
        raise NotImplementedError
