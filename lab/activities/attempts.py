"""What a person has done about a card's question."""

from dataclasses import dataclass, replace
from typing import Annotated, TypeVar

from lab.activities.activity import Activity
from lab.messages.actions import Action
from lab.messages.gestures import Gesture
from lab.questions import RIGHT, Code, Given, Goal, Question
from lab.state.parameters import AnyText, ListOf, Parameters, Switch

A = TypeVar("A", bound=Activity)
PREDICTED, SHOWN = "predicted", "shown"


@dataclass(frozen=True)
class Attempt(Parameters):
    given: Annotated[Given, ListOf(AnyText())] = ()
    outcome: Annotated[str, AnyText()] = ""  # of the last check; a miss is forgotten when the answer changes
    reached: Annotated[str, AnyText()] = ""  # the outcome with which a goal was first met
    missed: Switch = False
    hinted: Switch = False
    revealed: Switch = False  # for code, which can still be run once its answer has been shown

    @property
    def done(self) -> bool:
        return self.outcome in (RIGHT, PREDICTED, SHOWN)

    def after(self, gesture: Gesture, question: Question, board: A) -> tuple["Attempt", A]:
        """A gesture that is not about the question goes to the board."""
        if isinstance(question, Code):
            return self._at_code(gesture, question, board), board
        match gesture.name:
            case "answer" | "check" | "hint" | "reveal" if self.done:  # such as the second click of a double click
                return self, board
            case "answer":
                return self.with_settings(given=gesture.words, outcome=""), board
            case "check":
                return self.marked(question.mark(self.given, board), question), board
            case "hint":
                return replace(self, hinted=True), board
            case "reveal" if question.prediction:
                return replace(self, outcome=SHOWN), board
            case "reveal":
                given, board = question.solved(self.given, board)
                return replace(self, given=given, outcome=SHOWN), board
        if not self.done and (pointed := question.pointed(self.given, gesture)) is not None:
            return replace(self, given=pointed, outcome=""), board
        return self.on(board := board.respond(gesture), question), board

    def _at_code(self, gesture: Gesture, question: Code, board: Activity) -> "Attempt":
        """Code is never settled for good, and its answer stands beside the person's own, not in its place."""
        match gesture.name:
            case "run":
                ran = self.with_settings(given=question.received(gesture.words))
                return replace(ran.marked(question.mark(ran.given, board), question), hinted=self.hinted)
            case "own" | "case":
                return replace(self, given=question.looking(self.given, gesture.name == "own"))
            case "hint":
                return replace(self, hinted=not self.hinted)
            case "reveal":
                return replace(self, revealed=True, outcome=self.outcome if self.done else SHOWN)
        return self

    def on(self, board: Activity, question: Question | None) -> "Attempt":
        """The board has changed. A reply to a miss is out of date, and a goal's answer stands only while it is met."""
        if isinstance(question, Code):
            return self if question.outcome(self.given) else replace(self, given=(), outcome="")
        if isinstance(question, Goal) and (reached := self.reached or (self.outcome if self.done else "")):
            return replace(self, reached=reached, outcome=reached if question.judge(board) == RIGHT else "")
        return self if self.done else replace(self, outcome="")

    def marked(self, outcome: str, question: Question) -> "Attempt":
        if question.prediction or outcome == RIGHT:
            return replace(self, outcome=PREDICTED if question.prediction else RIGHT)
        return replace(self, outcome=outcome, missed=True, hinted=self.hinted or self.missed or question.HINT_AT_ONCE)


def apply_action(action: Action, question: Question | None, attempt: Attempt, board: A) -> tuple[Attempt, A]:
    """A card's attempt and its board, after an action on either."""
    if action["kind"] == "gesture" and question:
        return attempt.after(Gesture.of(action), question, board)
    board = board.apply(action)
    return attempt.on(board, question), board
