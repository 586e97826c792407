"""A card's question as it is put to a class."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from lab import limits
from lab.lectures.staging import Staged
from lab.lessons.own_line import WithOwnLine
from lab.messages.classes import Tally, Vote
from lab.questions import RIGHT, WRONG, DrawLine, Given, Goal, Question
from lab.state.parameters import Parameters


@dataclass(frozen=True, eq=False)
class DrawnForGoal(DrawLine):
    """Where a lesson asks to drag its line, phones draw one. The lesson judges it, with either side as the red one."""

    goal: Goal = field(kw_only=True)

    def mark(self, given: Given, board: Parameters) -> str:
        lines = self._drawn(given)
        both_ways = [] if lines is None else [board.with_settings(line=(side * lines[0]).tolist()) for side in (1, -1)]
        return RIGHT if RIGHT in map(self.goal.judge, both_ways) else WRONG


@dataclass(frozen=True, eq=False)
class Ballot:
    question: Question
    labels: Mapping[str, str]  # of its fields, as plain text
    board: Parameters

    def verdict(self, numbers: object) -> str:
        """What a phone is told of its own answer, if anything."""
        vote = self.vote_in(numbers)
        return "" if vote is None else self.question.verdict(vote, self.board)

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
    if question.FORM not in ("", "table", "code"):  # No phone can send a table or a program.
        words = staged.words
        return Ballot(question, question.labels(lambda name: words.markdown(name, staged.facts)), staged.start)
    if isinstance(question, Goal) and isinstance(staged.start, WithOwnLine):
        return Ballot(DrawnForGoal(staged.start.points, goal=question), {}, staged.start)
    return None
