"""PLA, with the reader choosing which mistake comes next."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.on_points import OnPoints, opens_on
from lab.activities.words import Facts
from lab.learners.learner import Trained
from lab.learners.perceptron import PLA
from lab.lessons.drawing import (
    with_points,
)
from lab.lessons.update.book import BOOK_VIEW
from lab.limits import Refusal
from lab.locale import _
from lab.messages.gestures import Gesture
from lab.numerals import weights_and_bias
from lab.questions import RIGHT, WRONG, Choice, Goal
from lab.state import presets
from lab.state.parameters import PointNumbers
from lab.state.points import Points
from lab.views import plane
from lab.views.controls import button
from lab.views.shapes import nearest
from lab.views.show import Focus, Show
from simulator import Ending, Order, PerceptronRun, datasets, pla

MOST_BUTTONS = 8


@dataclass(frozen=True)
class YouPick(OnPoints):
    points: Points = opens_on(datasets.example_2_1)
    picks: PointNumbers = ()

    def picked_run(self) -> Trained[PerceptronRun]:
        """The run that the reader's picks make, as far as they hold."""
        used = PLA.train(self.scene(picks=self.picks, budget=len(self.picks))).picks_used
        return PLA.train(self.scene(picks=self.picks[:used], budget=used))

    def with_points(self, points: Points) -> Self:
        return replace(self, points=points, picks=())

    def respond(self, gesture: Gesture) -> Self:
        if gesture.name == "again":
            return replace(self, picks=())
        run = self.picked_run().run
        if gesture.name == "pick":
            step, row = min(gesture.step, run.updates), nearest(self.points.X, gesture.spot, self.points.view)
        else:
            step, row = run.updates, {_button_name(row): row for row in range(len(self.points.y))}.get(gesture.name)
        if row is None or not run.wrong(np.array([step]))[0, row]:
            raise Refusal(_("Only a mistake can be corrected. Click a ringed point."))
        return self.with_settings(picks=[*(run.picked[:step] + 1).tolist(), row + 1])


def _button_name(row: int) -> str:
    return f"correct {row + 1}"


def picks_show(state: YouPick, focus: Focus) -> Show:
    trained = state.picked_run()
    run = trained.run
    show = PLA.show(trained, focus)
    usual = PLA.train(state.scene(order=Order.FIRST))
    verdict = show.verdict if run.ending is Ending.CONVERGED else None
    if verdict and usual.run.ending is Ending.CONVERGED:
        words = _(" Taking the first mistake each time gives {line}.").format(line=weights_and_bias(usual.answer))
        verdict = replace(verdict, text=verdict.text + words)
    hint = ""
    if run.ending is Ending.INSEPARABLE:
        hint = _("No line separates these points, so picking never ends. Move or erase a point.")
    # Buttons for the keyboard. They are for the last step, which is where picking goes on.
    mistakes = np.flatnonzero(run.wrong(np.array([run.updates]))[0])[:MOST_BUTTONS]
    buttons = [button(_button_name(row), _("Point {point}").format(point=row + 1)) for row in mistakes.tolist()]
    controls = [button("again", _("Start over"), enabled=bool(state.picks)), *buttons]
    return replace(show, verdict=verdict, picking=True, hint=hint, controls=controls, counting="picks")


@dataclass(frozen=True)
class PickToTheEnd(YouPick):
    """On a card there is no going back, so every pick follows the last."""

    def respond(self, gesture: Gesture) -> Self:
        return super().respond(replace(gesture, step=len(self.picks)))


POINTS = replace(presets.example(datasets.example_2_1), view=BOOK_VIEW)
OTHER_PICKS = (1, 3, 3, 3, 2, 3, 3, 3, 1, 3, 3)  # the book's second way
ANSWERS = np.array(
    [
        pla(POINTS.X, POINTS.y, Order.FIRST, picks=np.subtract(picks, 1).tolist()).lines[-1]
        for picks in ((1,), OTHER_PICKS)
    ]
)


def finish_show(state: PickToTheEnd, focus: Focus) -> Show:
    show = picks_show(state, replace(focus, stretch=(len(state.picks), len(state.picks))))
    return replace(
        show, curves=(), verdict=None, readouts=(), controls=[each for each in show.controls if each.name != "again"]
    )


def two_answers(_state: Activity, _focus: Focus) -> Show:
    layers = [
        plane.many_lines(line[None], BOOK_VIEW, name, weights_and_bias(line), colour, 4)
        for line, name, colour in zip(ANSWERS, ("first", "second"), ("accent", "violet"), strict=True)
    ]
    return Show([with_points(POINTS, layers)])


def facts() -> Facts:
    (*w, b), (*v, c) = ANSWERS
    return {"w": w, "b": b, "v": v, "c": c, "picks": ", ".join(map(str, OTHER_PICKS))}


def grade_picks(state: PickToTheEnd) -> str:
    return RIGHT if state.picked_run().run.ending is Ending.CONVERGED else WRONG


CARDS: list[Card[Any]] = [
    Card(
        "finish",
        finish_show,
        PickToTheEnd(POINTS),
        question=Goal(grade_picks, {"picks": OTHER_PICKS}, {WRONG: {"picks": [1]}}),
    ),
    Card("two", two_answers, question=Choice("first second both", "both")),
]
