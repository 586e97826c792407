"""Any number of features, from Fisher's irises or from the reader's own file."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.on_classes import opens_with
from lab.activities.words import Facts
from lab.lessons.multiclass.playing import Classes, illustrated, run_show
from lab.lessons.multiclass.rule import POINTS
from lab.lessons.multiclass.training import TrainedClasses, train
from lab.locale import _
from lab.questions import Choice
from lab.state.classes import MOST_CLASSES, three_irises
from lab.state.points import Points
from lab.views.controls import button
from lab.views.show import Focus, Show

BUDGET = 100


@dataclass(frozen=True)
class OwnFile(Classes):
    EXAMPLE: ClassVar[str] = "Three irises"

    points: Points = opens_with(three_irises)  # noqa: RUF009

    def decorate_show(self, show: Show) -> Show:
        show = super().decorate_show(show)
        return replace(show, controls=[button("open", _("Open file"), "open file"), *show.controls])


def trained_irises() -> TrainedClasses:
    return train(illustrated(three_irises(), order="shuffled", standardize=True, budget=BUDGET))


def irises_show(_state: Activity, focus: Focus) -> Show:
    return run_show(trained_irises(), focus)


def facts() -> Facts:
    return {"budget": BUDGET, "left": trained_irises().run.mistakes[-1], "most": MOST_CLASSES}


SHOWN = f"{POINTS} regions wall mistakes"
CARDS: list[Card[Any]] = [
    Card("irises", irises_show, shows=f"{SHOWN} spotlight readouts"),
    Card(
        "apart",
        irises_show,
        shows=SHOWN,
        question=Choice("setosa versicolor virginica", "setosa"),
        steps=(BUDGET, BUDGET),
    ),
]
