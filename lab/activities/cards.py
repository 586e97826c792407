"""A card is a few sentences beside the board, the state that the board is in, and perhaps one question."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

import numpy as np

from lab.activities.activity import Activity
from lab.activities.attempts import SHOWN, Attempt
from lab.questions import Code, Question
from lab.views.show import Focus, Show

A = TypeVar("A", bound=Activity)
# What can stand beside the picture, and what a show has in its place when a card leaves it out.
BESIDE: dict[str, Any] = {"readouts": (), "story": (), "curves": (), "grid": None, "pseudocode": None}
ALWAYS = ("red", "green")


@dataclass(frozen=True, eq=False)
class Card(Generic[A]):
    name: str  # of its words, in the lesson's Markdown
    view: Callable[[A, Focus], Show]
    state: A = field(default_factory=Activity)  # type: ignore[assignment]
    # What it shows of the view: layers, "control:NAME", "verdict" and the pieces of `BESIDE`. By default, all.
    shows: str = ""
    reveals: str = ""  # and what waits until its question is answered
    question: Question | None = None
    steps: tuple[int, int] | None = None  # the stretch of the view's run that it plays; by default, all
    opens_on_mistake: bool = False  # which is the first beat of its first update

    def show(self, state: A, attempt: Attempt) -> Show:
        def wanted(name: str, by_default: bool = True) -> bool:
            if name in self.reveals.split():
                return attempt.done or bool(attempt.reached)
            return name in (*self.shows.split(), *ALWAYS) if self.shows else by_default

        show = self.view(state, Focus(0, stretch=self.steps))
        panels = [
            replace(
                panel, layers=[replace(layer, shown=True) for layer in panel.layers if wanted(layer.name, layer.shown)]
            )
            for panel in show.panels
        ]
        show = replace(
            show,
            **{name: nothing for name, nothing in BESIDE.items() if not wanted(name)},
            panels=panels,
            controls=[control for control in show.controls if wanted(f"control:{control.name}")],
            steps=len(show.window) - 1,
            window=np.arange(len(show.window)),
            milestones=[step - int(show.window[0]) for step in show.milestones],
            still=len(show.window) == 1,
            verdict=replace(show.verdict, offer="") if show.verdict and wanted("verdict") else None,
            table=Show.table,
            hint="",
            result=None,
        )
        return with_answer(show, self.question, attempt) if self.question and panels else show


def with_answer(show: Show, question: Question, attempt: Attempt, focus: Focus | None = None) -> Show:
    """The person's own answer is drawn in the main picture, and can be given there. Code brings its own picture."""
    if isinstance(question, Code):
        run = question.show(attempt.given, focus or Focus())
        return replace(run, points=run.points or show.points, downloads=show.downloads, story=show.story)
    is_theirs = attempt.outcome != SHOWN or question.prediction
    layers = [*show.main_panel.layers, *(question.layers(attempt.given, not attempt.done) if is_theirs else [])]
    picking = show.picking or (question.PICKS_POINTS and not attempt.done)
    return replace(show, panels=[replace(show.main_panel, layers=layers), *show.panels[1:]], picking=picking)
