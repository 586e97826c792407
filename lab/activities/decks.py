"""An activity that makes its own cards, as a practice set does. Each card keeps its own attempt."""

from dataclasses import dataclass
from typing import Self

from lab.activities.activity import Activity
from lab.activities.attempts import Attempt
from lab.activities.words import Words
from lab.messages.actions import Address
from lab.questions import Question


@dataclass(frozen=True)
class Deck(Activity):
    """Its address holds all of its settings, and its progress the rest."""

    card: int = 1

    @property
    def name(self) -> str:
        """The name under which its progress is stored."""
        raise NotImplementedError

    @property
    def question(self) -> Question:
        raise NotImplementedError

    def words(self, _attempt: Attempt) -> Words:
        raise NotImplementedError

    def marks(self) -> list[int]:
        """For each card: +1 if its first try was right, −1 if it was not, and 0 before one."""
        raise NotImplementedError

    def scored(self, _attempt: Attempt) -> Self:
        """With this attempt at the card on show counted in its progress."""
        raise NotImplementedError

    def address(self) -> Address:
        raise NotImplementedError

    def shared(self) -> Self:
        """The deck as a student's link opens it."""
        raise NotImplementedError
