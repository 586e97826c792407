"""A new row of the reader's own table. It is typed whole or chosen value by value, and its numbers go into bins."""

import csv
import io
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lab.files.reading import Selection, Table, cells, select
from lab.files.reading.categories import Values
from lab.files.reading.labels import join_names
from lab.files.sources import column_names, rows_left_out
from lab.lessons.bayes.rows import NamedModel, new_row_show, with_chosen
from lab.lessons.bayes.tallies import bins_control
from lab.lessons.bayes.trials import Trial, fit_rows
from lab.limits import Refusal
from lab.locale import _
from lab.views.controls import Control
from lab.views.show import Show
from simulator.arrays import Floats
from simulator.features import bin_of

SEPARATORS = str.maketrans("\t，", ",,")  # A spreadsheet's row is pasted with tabs.


def own_row_show(table: Table, chosen: Selection, state: Trial) -> Show:
    """Every row is counted, since a new one needs none to be held out. The first stands in until one is given."""
    values, names = Values(table, chosen.features), column_names(table)
    rows = select(table, chosen, values.read)
    model, bins = fit_rows(rows.X, rows.y, values, state)
    named = NamedModel(
        model,
        [chosen.negative or _("the rest"), chosen.positive],
        [names[column] for column in chosen.features],
        [values.names(feature, levels, bins) for feature, levels in enumerate(model.levels)],
    )
    first = [
        cells.numeral(x) if feature in bins else values.names(feature, [x], bins)[0]
        for feature, x in enumerate(rows.X[0].tolist())
    ]
    row, written = _split(state.typed_row) or first, state.typed_row
    try:
        _check_length(row, len(first))
        row = with_chosen(named, row, state.row)
        written = _joined(row)
        show = new_row_show(
            named, [_value(named, feature, cell, bins.get(feature)) for feature, cell in enumerate(row)]
        )
    except Refusal as refusal:
        show = state.prompt_show(str(refusal))
    typing = Control("typed_row", _("The new row"), written, "line")
    notice = " ".join(rows_left_out(rows.missing, rows.other_classes))
    return replace(
        show, controls=[typing, *show.controls, *([bins_control(state.bins)] if bins else [])], notice=notice
    )


def _split(text: str) -> list[str]:
    line = " ".join(text.strip().splitlines()).translate(SEPARATORS)
    return [cell.strip() for cell in next(csv.reader([line], skipinitialspace=True))]


def _joined(row: Sequence[str]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(row)
    return text.getvalue().strip()


def _check_length(row: Sequence[str], features: int) -> None:
    if len(row) != features:
        message = _(
            "The new row needs {features} values, one for each feature, with commas between them. It has {count}."
        )
        raise Refusal(message.format(features=features, count=len(row)))


def _value(table: NamedModel, feature: int, cell: str, edges: Floats | None) -> str:
    """The feature's value, or its bin, that a cell stands for."""
    names = table.values[feature]
    if edges is not None and cells.is_number(cell):
        return names[int(bin_of(np.array([cells.number(cell)]), edges)[0])]
    for name in names:
        if cells.class_key(name) == cells.class_key(cell):
            return name
    message = (
        _("“{feature}” is never “{value}” in the table. Its values are: {names}.")
        if edges is None
        else _("“{feature}” needs a number, and “{value}” is not one.")
    )
    raise Refusal(
        message.format(
            feature=cells.excerpt(table.features[feature]), value=cells.excerpt(cell), names=join_names(names)
        )
    )
