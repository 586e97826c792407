"""A selection's X and y, with an account of every row and column that is not in them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from lab import limits
from lab.files.reading.cells import class_key, excerpt, is_ambiguous, is_number
from lab.files.reading.choosing import Selection, find_column, why_no_feature
from lab.files.reading.labels import MOST_CLASSES, classes, join_names, row_classes
from lab.files.reading.sizes import check_shape
from lab.files.reading.table import Column, Table
from lab.limits import Refusal
from lab.locale import _
from simulator.arrays import Floats, Ints

FEW_ROWS = 5  # In more, a column whose every word differs holds names and not classes.
RANGE = re.compile(r"[<>≤≥]=? ?\d+|\d+ ?(\+|[-–] ?\d+)")


@dataclass(frozen=True, eq=False)
class Sample:
    X: Floats
    y: Floats
    rows: Ints  # the table's row of each
    features: tuple[str, ...]
    missing: tuple[int, ...]  # the lines of rows left out for a missing value
    other_classes: dict[str, int]  # how many rows of each were left out as neither red nor green
    unused: dict[str, str]  # why each other column is not a feature


Cells = Callable[[Table, Sequence[int]], Floats]  # a table's columns as numbers, with NaN for what is missing


def as_numbers(table: Table, columns: Sequence[int]) -> Floats:
    return np.column_stack([column_numbers(table, index) for index in columns])


def select(table: Table, selection: Selection, cells: Cells = as_numbers) -> Sample:
    _check_label(table, selection)
    return _take(table, selection, cells, both_classes=True)


def select_like(test: Table, train: Table, selection: Selection, cells: Cells = as_numbers) -> Sample:
    """From a second table, the columns and classes that `selection` takes from the first."""
    if test.sparse and train.sparse:
        absent = tuple(name for name in train.names if name not in test.names)
        zeros = Column.parse("\n".join("0" * len(test)), ".")
        check_shape(len(test), len(selection.features))
        test = replace(test, names=test.names + absent, columns=test.columns + (zeros,) * len(absent))
    label, *features = (_counterpart(test, train, index) for index in (selection.label, *selection.features))
    new = new_classes(row_classes(test, label), test.lines, list(classes(train, selection.label)))
    return _take(test, replace(selection, label=label, features=tuple(features)), cells, new=new)


def new_classes(labels: Sequence[str | None], lines: Sequence[int], known: Sequence[str]) -> tuple[str, ...]:
    """The classes of test data that training never saw. Their rows are left out.

    But if one has taken the place of a known class, as 0 may of −1, leaving it out would test on one class alone.
    """
    keys, found = set(map(class_key, known)), {class_key(name): name for name in dict.fromkeys(labels) if name}
    new = tuple(name for key, name in found.items() if key not in keys)
    if new and len(found) - len(new) < 2:
        message = _("Row {row} of the test data has the class “{name}”, but the training classes are: {names}.")
        raise Refusal(message.format(row=lines[labels.index(new[0])], name=excerpt(new[0]), names=join_names(known)))
    return new


def _counterpart(test: Table, train: Table, index: int) -> int:
    if (test.has_header and train.has_header) or (test.sparse and train.sparse):
        if (found := find_column(test, train.names[index])) is None:
            message = _("The test data has no column “{name}”. Its columns are: {names}.")
            raise Refusal(message.format(name=excerpt(train.names[index]), names=join_names(test.names)))
        return found
    if len(test.names) != len(train.names):
        message = _("The test data has {count} columns, but the training data has {usual}.")
        raise Refusal(message.format(count=len(test.names), usual=len(train.names)))
    return index


def _check_label(table: Table, selection: Selection) -> None:
    column, name = table.columns[selection.label], excerpt(table.names[selection.label])
    names = classes(table, selection.label)
    count = len(names)
    if count < 2:
        raise Refusal(_("The label column “{name}” has only one class. Two are needed.").format(name=name))
    measured = column.numeric and 2 * count > len(table) and any("." in name for name in names)
    if (
        count > MOST_CLASSES
        or (count > 2 and measured)
        or count == len(table) > (FEW_ROWS if column.first_word is not None else 2)
    ):
        message = _("Column “{name}” has {count} different values in {rows} rows. Choose a label column of classes.")
        raise Refusal(message.format(name=name, count=count, rows=len(table)))
    # Among numbers, a word in one row alone is likely a slip, such as l for 1. It must not join "the rest" unseen.
    for word, rows in names.items() if column.numeric and selection.negative is None else ():
        if rows == 1 and not (is_number(word) or RANGE.fullmatch(word) or word == selection.positive):
            message = _(
                "Row {row}, column “{column}”: “{value}” is not a number, and no other row has it. "
                "Correct it, or choose both the red class and the green one."
            )
            raise cell_refusal(message, table, row_classes(table, selection.label).index(word), selection.label)


def _take(
    table: Table, selection: Selection, cells: Cells, new: tuple[str, ...] = (), both_classes: bool = False
) -> Sample:
    if not selection.features:
        raise Refusal(_("There are no features: at least one column of numbers is needed beside the label."))
    check_shape(len(table), len(selection.features))
    X, labels = cells(table, selection.features), row_classes(table, selection.label)
    signs = {name: 0.0 if name in new else _sign(name, selection) for name in set(labels)}
    y, gaps = np.array([signs[name] for name in labels]), np.isnan(X)
    other = y == 0
    missing = ~other & (np.isnan(y) | gaps.any(axis=1))
    kept = ~other & ~missing
    for sign in (1, -1) if both_classes else ():
        if not kept[y == sign].any():
            worst = gaps[y == sign].sum(axis=0).argmax()
            message = _(
                "Every row of one class has a missing value, such as row {row} in column “{column}”. "
                "Choose fewer features."
            )
            raise cell_refusal(message, table, int(((y == sign) & gaps[:, worst]).argmax()), selection.features[worst])
    if not kept.any():
        raise Refusal(_("No row is left: each has a missing value or is of another class."))
    used = {selection.label, *selection.features}
    return Sample(
        X if kept.all() else X[kept],
        y[kept],
        np.flatnonzero(kept),
        tuple(table.names[index] for index in selection.features),
        tuple(table.lines[row] for row in np.flatnonzero(missing)),
        {name: rows for name, rows in Counter(labels).items() if name and not signs[name]},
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
    return why_no_feature(table, index) or (_("not chosen") if table.columns[index].numeric else _("text"))


def column_numbers(table: Table, index: int) -> Floats:
    """A column's numbers, with NaN for missing ones. Anything else in it is refused."""
    column = table.columns[index]
    if (row := column.first_word) is not None:
        if is_ambiguous(column.cell(row)):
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
    value = excerpt(table.columns[index].cell(row))
    return Refusal(message.format(row=table.lines[row], column=excerpt(table.names[index]), value=value))
