"""An activity that makes its own cards, as a practice set does. Each card keeps its own attempt."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from lab.activities.activity import Activity
from lab.activities.attempts import Attempt
from lab.activities.words import Words
from lab.messages.actions import Address
from lab.numerals import whole_or_text
from lab.questions import Question
from lab.state.parameters import Range


@dataclass(frozen=True)
class Deck(Activity):
    """Its address holds all of its settings, and its progress the rest."""

    card: int = 1

    @property
    def name(self) -> str:
        """The name under which its progress is stored."""
        raise NotImplementedError

    @property
    def reveals(self) -> bool:
        """Whether its cards have Show answer."""
        return True

    @property
    def needs_name(self) -> bool:
        """Whether it asks nothing until it knows who the student is."""
        return False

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

    def before_losing(self, _attempt: Attempt) -> Self:
        """With what it keeps of an attempt that is about to be started again, or to have its answer shown."""
        raise NotImplementedError

    def address(self) -> Address:
        raise NotImplementedError

    def settings_in(self, address: Mapping[str, object]) -> dict[str, object]:
        """The fields of an address that are its settings, yet to be checked."""
        checks = {name: check for name, check in self.checks().items() if name in address and name not in self.PRIVATE}
        return {
            name: whole_or_text(str(address[name])) if isinstance(check, Range) else address[name]
            for name, check in checks.items()
        }

    def shared(self) -> Self:
        """The deck as a student's link opens it."""
        raise NotImplementedError
