"""A selection's X and y, with an account of every row and column that is not in them."""

from dataclasses import dataclass, replace

import numpy as np

from lab import limits
from lab.files.reading.cells import in_doubt, quoted
from lab.files.reading.choosing import Selection, is_identifier, named
from lab.files.reading.labels import class_key, classes, listed, row_classes
from lab.files.reading.sizes import check_shape
from lab.files.reading.table import Column, Table
from lab.limits import Refusal
from lab.locale import _
from simulator.arrays import Floats

MOST_CLASSES = 100


@dataclass(frozen=True, eq=False)
class Selected:
    X: Floats
    y: Floats
    features: tuple[str, ...]
    missing: tuple[int, ...]  # the lines of rows left out for a missing value
    other_classes: int  # rows left out as neither class
    unused: dict[str, str]  # why each other column is not a feature


def select(table: Table, selection: Selection) -> Selected:
    _check_label(table, selection.label)
    selected = _take(table, selection)
    if len(set(selected.y)) < 2:
        message = _("Every row of one class has a missing value, such as row {row}. Choose fewer features.")
        raise Refusal(message.format(row=selected.missing[0]))
    return selected


def select_like(test: Table, train: Table, selection: Selection) -> Selected:
    """From a second table, the columns and classes that `selection` takes from the first."""
    if test.sparse and train.sparse:
        absent = tuple(name for name in train.names if name not in test.names)
        zeros = Column.parse("\n".join("0" * len(test)), ".")
        check_shape(len(test), len(selection.features))
        test = replace(test, names=test.names + absent, columns=test.columns + (zeros,) * len(absent))
    label, *features = (_counterpart(test, train, index) for index in (selection.label, *selection.features))
    known = classes(train, selection.label)
    keys = set(map(class_key, known))
    found = classes(test, label)
    new = [name for name in found if class_key(name) not in keys]
    if new and (len(known) == 2 or len(new) == len(found)):
        message = _("Row {row} of the test data has the class “{name}”, but the training classes are: {names}.")
        line = test.lines[row_classes(test, label).index(new[0])]
        raise Refusal(message.format(row=line, name=quoted(new[0]), names=listed(known)))
    return _take(test, replace(selection, label=label, features=tuple(features)))


def _counterpart(test: Table, train: Table, index: int) -> int:
    if (test.has_header and train.has_header) or (test.sparse and train.sparse):
        if (found := named(test, train.names[index])) is None:
            message = _("The test data has no column “{name}”. Its columns are: {names}.")
            raise Refusal(message.format(name=quoted(train.names[index]), names=listed(test.names)))
        return found
    if len(test.names) != len(train.names):
        message = _("The test data has {count} columns, but the training data has {usual}.")
        raise Refusal(message.format(count=len(test.names), usual=len(train.names)))
    return index


def _check_label(table: Table, label: int) -> None:
    column, name, names = table.columns[label], quoted(table.names[label]), classes(table, label)
    count = len(names)
    if count > 2 and column.numeric:
        checked_numbers(table, label)  # A slip such as l for 1 is not a third class.
    if count < 2:
        raise Refusal(_("The label column “{name}” has only one class. Two are needed.").format(name=name))
    measured = column.numeric and 2 * count > len(table) and any("." in name for name in names)
    if count > MOST_CLASSES or (count > 2 and (measured or count == len(table))):
        message = _("Column “{name}” has {count} different values in {rows} rows. Choose a label column of classes.")
        raise Refusal(message.format(name=name, count=count, rows=len(table)))


def _take(table: Table, selection: Selection) -> Selected:
    if not selection.features:
        raise Refusal(_("There are no features: at least one column of numbers is needed beside the label."))
    check_shape(len(table), len(selection.features))
    X = np.column_stack([checked_numbers(table, index) for index in selection.features])
    labels = row_classes(table, selection.label)
    signs = {name: _sign(name, selection) for name in set(labels)}
    y = np.array([signs[name] for name in labels])
    other = y == 0
    missing = ~other & (np.isnan(y) | np.isnan(X).any(axis=1))
    kept = ~other & ~missing
    if not kept.any():
        raise Refusal(_("No row is left: each has a missing value or is of another class."))
    used = {selection.label, *selection.features}
    return Selected(
        X if kept.all() else X[kept],
        y[kept],
        tuple(table.names[index] for index in selection.features),
        tuple(table.lines[row] for row in np.flatnonzero(missing)),
        int(other.sum()),
        {name: _why_unused(table, index) for index, name in enumerate(table.names) if index not in used},
    )


def _sign(name: str | None, selection: Selection) -> float:
    """+1 or −1; 0 for a class that is left out, and NaN for none."""
    if name is None:
        return np.nan
    if class_key(name) == class_key(selection.positive):
        return 1.0
    return -1.0 if selection.negative is None or class_key(name) == class_key(selection.negative) else 0.0


def _why_unused(table: Table, index: int) -> str:
    column = table.columns[index]
    if not column.numeric:
        return _("empty") if column.first_word is None else _("text")
    return _("row number or ID") if is_identifier(table, index) else _("not chosen")


def checked_numbers(table: Table, index: int) -> Floats:
    """A column's numbers, with NaN for missing ones. Anything else in it is refused."""
    column = table.columns[index]
    if (row := column.first_word) is not None:
        if in_doubt(column.cell(row)):
            message = _(
                "Row {row}, column “{column}”: “{value}” could be a decimal or thousands. "
                "Save the numbers with no thousands separator and one kind of decimal mark."
            )
        else:
            message = _("Row {row}, column “{column}”: “{value}” is not a number.")
        raise cell_refusal(message, table, row, index)
    if (huge := np.abs(column.numbers) > limits.COORDINATE).any():
        message = _("Row {row}, column “{column}”: “{value}” is too large. The limit is ±10¹⁵.")
        raise cell_refusal(message, table, int(huge.argmax()), index)
    return column.numbers


def cell_refusal(message: str, table: Table, row: int, index: int) -> Refusal:
    value = quoted(table.columns[index].cell(row))
    return Refusal(message.format(row=table.lines[row], column=quoted(table.names[index]), value=value))
