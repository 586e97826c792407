"""The points and the convention that the five steps share. The code itself is kept by the browser."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Self

from lab import limits
from lab.activities.menus import data_menu
from lab.activities.on_points import PLAYGROUND, OnPoints
from lab.limits import Refusal
from lab.locale import _
from lab.state.parameters import ListOf, OneOf, Switch
from lab.state.points import Points
from lab.views.controls import Control, Menu, Tool, among, button, note
from lab.views.show import Focus, Show
from lab.writing.question import CodingStep
from lab.writing.steps import STEPS, code_question
from simulator import OnLine
from simulator.conventions import Convention

SEED = 1


@dataclass(frozen=True)
class Writing(OnPoints):
    PRIVATE = ("step", "passed")

    on_line: Annotated[OnLine, OneOf(OnLine)] = OnLine.MISTAKE
    through_origin: Switch = False
    step: Annotated[str, OneOf(STEPS)] = STEPS[0]  # the one that the attempt is at
    passed: Annotated[tuple[str, ...], ListOf(OneOf(STEPS))] = ()

    def question_at(self, step: str) -> CodingStep:
        return code_question(step, SEED, Convention(on_line=self.on_line, bias=not self.through_origin), self.points)

    @property
    def untouched(self) -> bool:
        return self.on_example and self.settings().keys() <= set(self.PRIVATE)

    def with_points(self, points: Points) -> Self:
        if not points.editable or len(points.y) > limits.HAND_POINTS:
            message = _("Your code runs on at most {most:,} points, with two features.")
            raise Refusal(message.format(most=limits.HAND_POINTS))
        return super().with_points(points)

    def points_show(self, _focus: Focus) -> Show:
        return self.prompt_show("")

    def progress(self) -> dict[str, int]:
        return dict.fromkeys(self.passed, 1)

    def with_progress(self, progress: Mapping[str, int]) -> Self:
        return replace(self, passed=tuple(step for step in STEPS if step in progress or step in self.passed))

    def tools(self) -> list[Tool]:
        rules = {
            OnLine.MISTAKE: _("is a mistake (Li Hang)"),
            OnLine.NEGATIVE: _("is green: sign(0) = −1 (Lin)"),
            OnLine.POSITIVE: _("is red: sign(0) = +1"),
        }
        settings = [
            [among("on_line", _("A point on the line"), self.on_line, "radio", rules)],
            [Control("through_origin", _("No b"), self.through_origin)],
            [note(_("Any order of mistakes is accepted."))],
        ]
        data = data_menu(self.points)
        copying = [
            button("copy in", _("Use my points"), "copy in", PLAYGROUND),
            button("copy out", _("To playground"), "copy out", PLAYGROUND),
        ]
        return [replace(data, rows=[*data.rows, copying]), Menu(_("Settings"), settings)]
