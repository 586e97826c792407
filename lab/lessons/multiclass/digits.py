"""All ten digits, with a picture of each w."""

from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Annotated, Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.lessons.multiclass.pictures import confusion_counts
from lab.lessons.multiclass.playing import Training, run_show
from lab.lessons.multiclass.training import ClassData, train
from lab.locale import N_, _
from lab.questions import Choice, Numbers
from lab.state.classes import Example, example
from lab.state.parameters import OrNone
from lab.state.presets import DIGITS_CREDIT
from lab.state.scene import PASSES, Scene
from lab.views.controls import Menu, Tool
from lab.views.show import Focus, Show
from simulator import datasets

TRAINED_ON, USUAL_PASSES = 1200, 10
# Of the run on the cards. A test holds each to it, so that no run is needed to list the cards.
TRUE_DIGIT, TAKEN_FOR, CONFUSED, CONFUSED_BACK = 1, 8, 12, 1


@cache
def _halves() -> list[Example]:
    digits = datasets.digits()
    return [
        example(digits.X[rows], digits.y[rows].astype(np.intp))
        for rows in np.split(np.arange(len(digits.y)), [TRAINED_ON])
    ]


@dataclass(frozen=True)
class TenDigits(Training):
    passes: Annotated[int | None, OrNone(PASSES)] = USUAL_PASSES

    @property
    def data(self) -> ClassData:
        training, test = _halves()
        scene = Scene(training.points, test.points, **self.training)
        return ClassData(scene, training.classes, [*map(str, range(10))], test.classes)

    def tools(self) -> list[Tool]:
        return [*super().tools(), Menu(_("Settings"), self.settings_rows())]

    def decorate_show(self, show: Show) -> Show:
        return self.with_chips(show, self.data.scene)


def digits_show(state: TenDigits, focus: Focus) -> Show:
    return replace(run_show(train(state.data), focus, state.picture), footnote=_(DIGITS_CREDIT))


def card_show(picture: str, _state: Activity, focus: Focus) -> Show:
    return digits_show(TenDigits(picture=picture), focus)


def facts() -> Facts:
    trained = train(TenDigits().data)
    run, tested = trained.run, len(trained.data.test_classes)
    counts = confusion_counts(trained, np.array([run.updates]))[1][0]
    return {
        "rows": f"{TRAINED_ON:,}",
        "passes": USUAL_PASSES,
        "updates": run.updates,
        "tested": tested,
        "wrong": run.mistakes[-1],
        "missed": trained.test_mistakes[-1],
        "training": round(100 * run.mistakes[-1] / TRAINED_ON, 1),
        "test": round(100 * trained.test_mistakes[-1] / tested, 1),
        "digit": TRUE_DIGIT,
        "taken": TAKEN_FOR,
        "count": counts[TRUE_DIGIT, TAKEN_FOR],
    }


END = (10**5, 10**5)
CARDS: list[Card[Any]] = [
    Card("ten", partial(card_show, "images"), shows="weights mistaken story", steps=(0, 40)),
    Card(
        "test",
        partial(card_show, "images"),
        shows="weights",
        reveals="readouts",
        question=Choice("lower same higher", "higher", prediction=True),
        steps=END,
    ),
    Card(
        "confusion",
        partial(card_show, "confusion"),
        shows="frame diagonal confused",
        question=Numbers([N_("images")], CONFUSED, {"turned": CONFUSED_BACK}),
        steps=END,
    ),
]
