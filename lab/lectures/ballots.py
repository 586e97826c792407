"""A card's question as it is put to a class."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lab import limits
from lab.lectures.staging import Staged
from lab.lessons.own_line import WithOwnLine
from lab.messages.classes import Tally, Vote
from lab.questions import DrawLine, Question


@dataclass(frozen=True, eq=False)
class Ballot:
    question: Question
    labels: Mapping[str, str]  # of its fields, as plain text

    def vote_in(self, numbers: object) -> Vote | None:
        """What a phone sent, if it is an answer."""
        if not isinstance(numbers, list | tuple):
            return None
        are_numbers = all(type(each) in (int, float) and abs(each) <= limits.COORDINATE for each in numbers)
        return vote if are_numbers and self.question.accepts(vote := tuple(numbers)) else None

    def tally(self, votes: Sequence[Vote]) -> Tally:
        return self.question.tally([vote for vote in votes if self.vote_in(vote) is not None], self.labels)


def ballot_of(staged: Staged) -> Ballot | None:
    """None if the card asks nothing that a phone could answer."""
    if not (question := staged.question):
        return None
    if question.FORM:
        words = staged.words
        return Ballot(question, question.labels(lambda name: words.markdown(name, staged.facts)))
    # Where a lesson asks to drag its line, phones draw one.
    return Ballot(DrawLine(staged.start.points), {}) if isinstance(staged.start, WithOwnLine) else None
