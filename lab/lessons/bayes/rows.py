"""A new row of a table, which has no label: each factor, both joint probabilities, and the posterior."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Context
from fractions import Fraction
from math import prod
from typing import Annotated, Self

from lab.activities.activity import Activity
from lab.lessons.bayes.bars import probability_bars
from lab.locale import _
from lab.messages.gestures import Gesture
from lab.numerals import number
from lab.state.parameters import AnyText, ListOf
from lab.views.controls import Control
from lab.views.show import Grid, Show, say
from simulator.naive_bayes import TableModel

MOST_LISTED = 40  # features that each get a drop-down and a line of the calculation
LARGEST_DENOMINATOR = 10**12


@dataclass(frozen=True)
class NamedModel:
    """A model of a whole table, whose classes are False for green and True for red, with all its names."""

    model: TableModel
    classes: Sequence[str]  # green's and red's
    features: Sequence[str]
    values: Sequence[Sequence[str]]  # for each feature, the name of each of the model's levels


@dataclass(frozen=True)
class WithRow(Activity):
    row: Annotated[tuple[str, ...], ListOf(AnyText())] = ()  # the name of each feature's value, where one was chosen

    def respond(self, gesture: Gesture) -> Self:
        feature = gesture.index(MOST_LISTED)
        row = [*self.row, *[""] * (feature + 1 - len(self.row))]
        return self.with_settings(row=[*row[:feature], "".join(gesture.words), *row[feature + 1 :]])


def fraction_text(numerator: Fraction, denominator: Fraction) -> str:
    """A count over its total, not cancelled, so that it can be checked against the table."""
    return f"{number(float(numerator))}/{number(float(denominator))}"


def _probability_text(chance: Fraction) -> str:
    """A product of hundreds of factors is too small for a float."""
    if chance.denominator < LARGEST_DENOMINATOR:
        return str(chance)
    return format(Context(3).divide(chance.numerator, chance.denominator), "g").replace("-", "−")


def with_chosen(table: NamedModel, usual: Sequence[str], row: Sequence[str]) -> list[str]:
    """For each feature, the value that was chosen, if it has such a value, and otherwise the usual one."""
    chosen = [*row, *[""] * len(usual)]
    return [name if name in names else cell for names, cell, name in zip(table.values, usual, chosen, strict=False)]


def new_row_show(table: NamedModel, chosen: Sequence[str]) -> Show:
    """`chosen` names a value of each feature."""
    model, (green, red) = table.model, (name[:24] for name in table.classes)
    x = [levels[names.index(name)] for levels, names, name in zip(model.levels, table.values, chosen, strict=True)]
    factors = [[(Fraction(int(size)), Fraction(int(model.sizes.sum()))) for size in model.sizes]]
    factors += [[model.factor(feature, value, side) for side in (0, 1)] for feature, value in enumerate(x)]
    names = [
        _("prior"),
        *(f"{feature[:16]} = {name[:16]}" for feature, name in zip(table.features, chosen, strict=True)),
    ]
    rows = [[name, fraction_text(*pair[1]), fraction_text(*pair[0])] for name, pair in zip(names, factors, strict=True)]
    if rest := factors[1 + MOST_LISTED :]:
        products = (prod((Fraction(*pair[side]) for pair in rest), start=Fraction(1)) for side in (1, 0))
        rows[1 + MOST_LISTED :] = [[_("the other features"), *map(_probability_text, products)]]
    joint = model.joint(x)
    evidence = sum(joint)
    posterior = [number(float(each / evidence), 3) if evidence else "0/0" for each in joint]
    rows += [
        [_("joint"), _probability_text(joint[1]), _probability_text(joint[0])],
        [_("posterior"), posterior[1], posterior[0]],
    ]
    if not evidence:
        verdict = _("Both joint probabilities are 0, so there is no answer. Raise λ.")
    elif joint[0] == joint[1]:
        verdict = _("The two classes are equally likely.")
    else:
        verdict = _("The new row is called “{name}”, with a posterior of {chance}.")
    is_red = joint[1] > joint[0]
    call = say(verdict, name=(green, red)[is_red], chance=posterior[is_red])
    bars = [
        (name, float(Fraction(*pair[1])), float(Fraction(*pair[0])))
        for name, pair in zip(names[:9], factors, strict=False)
    ]
    return Show(
        # A wide table's controls push the story out of sight, so the picture has the answer too.
        [probability_bars(call.at(0), bars, [red, green])],
        grid=Grid(_("Counts"), ["", red, green], rows, len(rows) - 1),
        story=[
            call,
            say(_("All {count} rows were counted."), "note", count=int(model.sizes.sum())),
        ],
        controls=[
            Control(str(feature), label[:24], name, "select", options, options, "gesture")
            for feature, (label, name, options) in enumerate(zip(table.features, chosen, table.values, strict=True))
            if not rest
        ],
        trained_on=int(model.sizes.sum()),
        still=True,
        dense=True,
    )
