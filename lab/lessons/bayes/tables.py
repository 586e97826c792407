"""The cards on tables: features with several values, bins, a fair test, and a new row."""

from dataclasses import replace
from typing import Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.lessons.bayes.confusion import confusion_show
from lab.lessons.bayes.rows import NamedModel, WithRow, new_row_show, with_chosen
from lab.lessons.bayes.tallies import Bins, bins_show
from lab.lessons.drawing import points_from_rows, signed_number
from lab.locale import N_, _
from lab.questions import RIGHT, WRONG, Choice, Goal, Numbers
from lab.views.show import Focus, Layer, Show
from lab.views.sketches import boxes, labels, sketch
from simulator import datasets
from simulator.naive_bayes import categorical

ROWS, LABELS = datasets.example_4_1()
X = ("2", "S")
MODEL, SMOOTHED, PRIOR_TOO = (
    categorical(ROWS, np.greater(LABELS, 0), *how) for how in ((0, False), (1, False), (1, True))
)


def table_show(_state: Activity, _focus: Focus) -> Show:
    """The examples of each class in a column, with a frame round each value that the new row has too."""
    layers, framed = [], []
    for across, colour, sign in ((2.5, "red", 1), (7.5, "green", -1)):
        rows = [row for row, y in zip(ROWS, LABELS, strict=True) if y == sign]
        ups = 8.1 - 0.95 * np.arange(len(rows))
        cells = [
            ((across + side, up), value, wanted)
            for row, up in zip(rows, ups, strict=True)
            for side, value, wanted in zip((-1, 1), row, X, strict=True)
        ]
        heads = labels(
            [(across, 9.85), (across - 1, 8.95), (across + 1, 8.95)],
            [f"<b>y = {signed_number(sign)}</b>", "x<sup>(1)</sup>", "x<sup>(2)</sup>"],
        )
        tint = boxes([(across, up) for up in ups], (4, 0.85), f"{colour}-tint", f"{colour}-tint")
        layers.append(
            Layer(
                colour,
                "",
                [
                    tint,
                    heads,
                    labels([place for place, *_values in cells], [value for _place, value, _wanted in cells]),
                ],
                f"area {colour}",
            )
        )
        framed += [place for place, value, wanted in cells if value == wanted]
    frames = Layer("with", _("as in the new row"), [boxes(framed, (1, 0.8), "violet", "", 3)], "box violet")
    return Show([sketch([*layers, frames], stretches=True)])


def table_facts() -> Facts:
    values: dict[str, object] = {"first": X[0], "second": X[1], "rows": len(ROWS)}
    for side, name in enumerate(("green", "red")):
        values |= {f"{name}s": MODEL.sizes[side], name: str(MODEL.joint(X)[side])}
        values |= {f"{name}{feature + 1}": float(MODEL.factor(feature, X[feature], side)[0]) for feature in (0, 1)}
        values |= {f"{name}Smoothed": str(SMOOTHED.joint(X)[side]), f"{name}PriorToo": str(PRIOR_TOO.joint(X)[side])}
    return values


GREEN_JOINT = float(MODEL.joint(X)[0])
TABLE_CARDS: list[Card[Any]] = [
    Card("values", table_show),
    Card(
        "green",
        table_show,
        question=Numbers(
            [N_("probability")], GREEN_JOINT, {"no-prior": GREEN_JOINT / float(MODEL.prior[0])}, close="no-prior"
        ),
    ),
    Card("books", table_show),
]

XOR = replace(
    points_from_rows([(x * far, y * far, -x * y) for x in (-1, 1) for y in (-1, 1) for far in (2, 3)]), locked=False
)
BIN_CARDS: list[Card[Any]] = [
    Card("bins", bins_show, Bins(), "sides bins grid"),
    Card(
        "xor",
        bins_show,
        Bins(XOR, bins=2),
        "bins",
        reveals="sides mistakes",
        question=Choice("yes no", "no", prediction=True),
    ),
]


def example_row_show(state: WithRow, _focus: Focus) -> Show:
    values = [[str(level) for level in levels] for levels in MODEL.levels]
    table = NamedModel(MODEL, ["−1", "+1"], ["x⁽¹⁾", "x⁽²⁾"], values)
    return new_row_show(table, with_chosen(table, X, state.row))


def grade_row(state: WithRow) -> str:
    green, red = MODEL.joint(state.row)
    return RIGHT if red > 3 * green else WRONG


FILE_CARDS: list[Card[Any]] = [
    Card("test", confusion_show, question=Choice("missed lost", "lost")),
    Card("row", example_row_show, WithRow(X), question=Goal(grade_row, {"row": ["3", "L"]}, {WRONG: {}})),
]
