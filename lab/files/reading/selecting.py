"""A selection's X and y, with an account of every row and column that is not in them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from lab import limits
from lab.files.reading.cells import class_key, excerpt, is_ambiguous, is_number
from lab.files.reading.choosing import Selection, find_column, why_no_feature
from lab.files.reading.kinds import holds_categories, holds_messages
from lab.files.reading.labels import MOST_CLASSES, classes, join_names, row_classes
from lab.files.reading.sizes import check_shape
from lab.files.reading.table import Column, Table
from lab.limits import Refusal
from lab.locale import _
from lab.state.encoding import commonest_words, word_counts
from simulator.arrays import Floats, Ints
from simulator.features import one_hot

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
    one_hot: tuple[int, ...] = ()  # the features that each stand for one value of a text column
    categories: dict[int, list[str]] = field(default_factory=dict)  # those values, by the place among the columns
    texts: tuple[str, ...] = ()  # the messages, if the features are counts of their words
    words_left_out: int = 0  # as too rare to fit within the limits


Cells = Callable[[Table, Sequence[int]], Floats]  # a table's columns as numbers, with NaN for what is missing


def select(table: Table, selection: Selection, cells: Cells | None = None) -> Sample:
    """Text is one-hot, or is counted by the word, unless `cells` reads it in a way of its own."""
    _check_label(table, selection)
    if cells or set(selection.features) <= set(table.numeric):
        return _take(table, selection, cells or _numbers_like(table, selection), both_classes=True)
    has_words = _check_text(table, selection)
    sample = _take(table, selection, _no_gaps if has_words else _numbers_like(table, selection), both_classes=True)
    if has_words:
        texts = _texts(sample, table, selection)
        most = min(limits.FEATURES, limits.CELLS // len(texts))
        if not (words := commonest_words(texts, most)):
            raise Refusal(_("The messages have no words."))
        left_out = len(commonest_words(texts)) - most if len(words) == most else 0
        return replace(sample, X=word_counts(texts, words), features=words, texts=texts, words_left_out=left_out)
    categories = {
        place: sorted({name for name in map(row_classes(table, index).__getitem__, sample.rows) if name})
        for place, index in enumerate(selection.features)
        if not table.columns[index].numeric
    }
    return _with_one_hot(sample, table, selection, categories)


def select_like(test: Table, train: Table, selection: Selection, cells: Cells | None = None) -> Sample:
    """From a second table, the columns and classes that `selection` takes from the first."""
    if test.sparse and train.sparse:
        absent = tuple(name for name in train.names if name not in test.names)
        zeros = Column.parse("\n".join("0" * len(test)), ".")
        check_shape(len(test), len(selection.features))
        test = replace(test, names=test.names + absent, columns=test.columns + (zeros,) * len(absent))
    label, *features = (counterpart(test, train, index) for index in (selection.label, *selection.features))
    new = new_classes(row_classes(test, label), test.lines, list(classes(train, selection.label)))
    own = replace(selection, label=label, features=tuple(features))
    if cells or set(selection.features) <= set(train.numeric):
        return _take(test, own, cells or _numbers_like(train, selection), new=new)
    model = select(train, selection)
    sample = _take(test, own, _no_gaps if model.texts else _numbers_like(train, selection), new=new)
    if not model.texts:
        return _with_one_hot(sample, test, own, model.categories)
    check_shape(len(sample.y), len(model.features))
    texts = _texts(sample, test, own)
    return replace(sample, X=word_counts(texts, model.features), features=model.features, texts=texts)


def _numbers_like(train: Table, selection: Selection) -> Cells:
    """Where the training table has text, this gives 0, or NaN for a missing value."""

    def cells(table: Table, columns: Sequence[int]) -> Floats:
        return np.column_stack(
            [
                column_numbers(table, index)
                if train.columns[model].numeric
                else [0 if name else np.nan for name in row_classes(table, index)]
                for index, model in zip(columns, selection.features, strict=True)
            ]
        ).astype(float, copy=False)

    return cells


def _no_gaps(table: Table, _columns: Sequence[int]) -> Floats:
    """An empty message is not a missing value."""
    return np.zeros((len(table), 1))


def _texts(sample: Sample, table: Table, selection: Selection) -> tuple[str, ...]:
    return tuple(map(table.words(selection.features[0]).__getitem__, sample.rows))


def _check_text(table: Table, selection: Selection) -> bool:
    """Whether the features are the words of a column of messages."""
    for index in selection.features:
        name, column = excerpt(table.names[index]), table.columns[index]
        if holds_messages(table, index):
            if len(selection.features) == 1:
                return True
            message = _("Column “{name}” holds messages, whose words are the features. Choose it alone, or not at all.")
            raise Refusal(message.format(name=name))
        if not (column.numeric or column.first_word is None or holds_categories(table, index)):
            message = _("Column “{name}” cannot be a feature: it holds neither numbers nor categories that recur.")
            raise Refusal(message.format(name=name))
    return False


def _with_one_hot(sample: Sample, table: Table, selection: Selection, categories: dict[int, list[str]]) -> Sample:
    """Each text column gives way to a column for each of its categories."""
    check_shape(len(sample.y), len(selection.features) + sum(len(values) - 1 for values in categories.values()))
    blocks, names, indicators = [], list[str](), list[int]()
    for place, (index, name) in enumerate(zip(selection.features, sample.features, strict=True)):
        if (values := categories.get(place)) is None:
            blocks.append(sample.X[:, [place]])
            names.append(name)
            continue
        cells = row_classes(table, index)
        keys = {cell: cell and class_key(cell) for cell in set(cells)}
        blocks.append(one_hot([keys[cells[row]] for row in sample.rows], list(map(class_key, values))))
        indicators += range(len(names), len(names) + len(values))
        names += [f"{name} = {value}" for value in values]
    return replace(sample, X=np.hstack(blocks), features=tuple(names), one_hot=tuple(indicators), categories=categories)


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


def counterpart(test: Table, train: Table, index: int) -> int:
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
        raise Refusal(_("There are no features: the label needs a column of numbers, categories or text beside it."))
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
