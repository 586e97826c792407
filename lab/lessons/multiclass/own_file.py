"""Any number of features, from Fisher's irises or from the reader's own file."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.on_classes import opens_with
from lab.activities.words import Facts
from lab.lessons.multiclass.pictures import class_marks
from lab.lessons.multiclass.playing import Classes, illustrated, run_show
from lab.lessons.multiclass.rule import POINTS
from lab.lessons.multiclass.training import TrainedClasses, train
from lab.lessons.states import ONE_AT_A_TIME
from lab.locale import N_, _
from lab.numerals import number
from lab.questions import Choice, Numbers
from lab.state.classes import MOST_CLASSES, three_irises
from lab.state.parameters import OneOf, Switch
from lab.state.points import Points
from lab.views import marks
from lab.views.controls import button
from lab.views.show import Focus, Layer, Panel, Show, Trace
from lab.views.style import axis, fill, stroke
from simulator import Order

BUDGET = 100
PETAL_LENGTH = 2  # its column
LENGTH, MEAN, SPREAD = 5.6, 3.8, 1.8  # one petal's length, and the mean and standard deviation of them all


@dataclass(frozen=True)
class OwnFile(Classes):
    EXAMPLE: ClassVar[str] = "Three irises"

    points: Points = opens_with(three_irises)  # noqa: RUF009
    order: Annotated[Order, OneOf(ONE_AT_A_TIME)] = Order.SHUFFLED  # Most tables are sorted by class.
    standardize: Switch = True

    def decorate_show(self, show: Show) -> Show:
        show = super().decorate_show(show)
        return replace(show, controls=[button("open", _("Open file"), "open file"), *show.controls])


def trained_irises() -> TrainedClasses:
    return train(illustrated(three_irises(), order="shuffled", standardize=True, budget=BUDGET))


def irises_show(_state: Activity, focus: Focus) -> Show:
    return run_show(trained_irises(), focus)


def petals_show(_state: Activity, _focus: Focus) -> Show:
    """One feature of every iris along a line, where the height only spreads the points out."""
    data = trained_irises().data
    lengths = data.points.X[:, PETAL_LENGTH]
    places = {"x": lengths, "y": np.arange(len(lengths)) * 0.618034 % 1}
    band = Trace({"x": MEAN + SPREAD * np.array([-1, 1, 1, -1]), "y": [-1, -1, 2, 2]} | fill("halo"))
    layers = [
        Layer("spread", _("mean ± spread"), [band], "area accent"),
        Layer("mean", _("mean"), [Trace({"x": [MEAN, MEAN], "y": [-1, 2]} | stroke("ink", 3))], "line ink"),
        *(mark.layer(places) for mark in class_marks(data, range(3))),
        replace(marks.new_points({"x": [LENGTH], "y": [1.15]}, [number(LENGTH)]), name="petal", label=""),
    ]
    across = axis(_("petal length (cm)"), range=[0, 7.5])
    up = axis("", range=[-0.1, 1.4], showticklabels=False, showgrid=False, zeroline=False)
    return Show([Panel("", {"xaxis": across, "yaxis": up}, layers, "figure")])


def facts() -> Facts:
    petals = {"length": LENGTH, "mean": MEAN, "spread": SPREAD}
    return petals | {"budget": BUDGET, "left": trained_irises().run.mistakes[-1], "most": MOST_CLASSES}


SHOWN = f"{POINTS} regions wall names mistakes"
CARDS: list[Card[Any]] = [
    Card("irises", irises_show, shows=f"{SHOWN} spotlight readouts"),
    Card(
        "apart",
        irises_show,
        shows=SHOWN,
        question=Choice("setosa versicolor virginica", "setosa"),
        steps=(BUDGET, BUDGET),
    ),
    Card(
        "standard",
        petals_show,
        shows=f"{POINTS} mean spread petal",
        question=Numbers([N_("standardised length")], (LENGTH - MEAN) / SPREAD, {"undivided": LENGTH - MEAN}),
    ),
]
