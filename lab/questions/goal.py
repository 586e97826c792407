"""Something to bring about on the board, such as a line with no mistakes. It has no form of its own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from lab.questions.question import RIGHT, Board, Given, Question
from lab.state.parameters import Parameters


@dataclass(frozen=True, eq=False)
class Goal(Question):
    """An answer is the board's settings."""

    judge: Callable[[Any], str]  # from the board's state to the outcome
    right: Mapping[str, Any]
    slips: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    def mark(self, _given: Given, board: Parameters) -> str:
        return self.judge(board)

    def answers(self) -> Mapping[str, Mapping[str, Any]]:
        return {RIGHT: self.right, **self.slips}

    def solved(self, given: Given, board: Board) -> tuple[Given, Board]:
        return given, board if self.judge(board) == RIGHT else board.with_settings(**self.right)
