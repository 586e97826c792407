"""A function to write. The browser's sandbox runs it, and the engine judges what came out: no Python here ever runs it.

An answer is the code that was last run and then, as one text, what is kept of that run. `lab/writing/` has the tasks.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import msgspec

from lab import limits
from lab.limits import Refusal
from lab.locale import _
from lab.messages.checking import malformed
from lab.messages.code import Call, Coding, Outcome
from lab.questions.question import RIGHT, Given, Question
from lab.state.parameters import Parameters
from lab.views.show import Focus, Show


@dataclass(frozen=True, eq=False)
class Code(Question):
    FORM = "code"

    @property
    def key(self) -> str:
        """It names the calls, so that a run counts only for those that it was made on."""
        raise NotImplementedError

    @property
    def solution(self) -> str:
        raise NotImplementedError

    def calls(self) -> list[Call]:
        raise NotImplementedError

    def ran(self, code: str, outcomes: Sequence[Outcome]) -> Given:
        """The answer, once the sandbox has made the calls."""
        raise NotImplementedError

    def outcome(self, given: Given) -> str:
        """`RIGHT` or the name of the slip; nothing if the answer has no run on these calls."""
        raise NotImplementedError

    def looking(self, given: Given, at_own: bool) -> Given:
        """The answer, with the person's own points on the board, or else the case that failed."""
        raise NotImplementedError

    def show(self, given: Given, focus: Focus) -> Show:
        raise NotImplementedError

    def coding(self, given: Given) -> Coding:
        """What stands around the editor."""
        raise NotImplementedError

    def judge(self, outcomes: Sequence[Outcome]) -> str:
        return self.outcome(self.ran("", outcomes))

    def mark(self, given: Given, _board: Parameters) -> str:
        if outcome := self.outcome(given):
            return outcome
        raise Refusal(_("Press Run first."))

    def answers(self) -> Mapping[str, Given]:
        return {RIGHT: (self.solution,)}

    def received(self, words: Sequence[str]) -> Given:
        """From the words of a "run" gesture: the key of the calls, the code, and the outcomes as JSON."""
        if len(words) != 3:
            raise malformed("a run has three words")
        key, code, outcomes = words
        if key != self.key:
            raise Refusal(_("The board changed while your code was running. Press Run again."))
        if len(code) > limits.CODE:
            raise Refusal(_("A program is limited to {most:,} characters.").format(most=limits.CODE))
        if len(outcomes) > limits.OUTCOMES:
            raise Refusal(_("Your code showed, printed or returned too much to be checked."))
        try:
            read = msgspec.json.decode(outcomes.encode(errors="replace"), type=list[Outcome])
        except (msgspec.DecodeError, RecursionError) as error:
            raise malformed(str(error)) from None
        return self.ran(code, read)
