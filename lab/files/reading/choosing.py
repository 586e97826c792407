"""What to take from a table: the label, the features and the two classes, with a default for each."""

from dataclasses import dataclass

import numpy as np

from lab.files.reading.cells import LABEL_NAMES, folded, quoted
from lab.files.reading.identifiers import ID_NAME, is_identifier
from lab.files.reading.labels import classes, default_positive, find_class, listed
from lab.files.reading.table import Table
from lab.limits import Refusal
from lab.locale import _

FEW_CLASSES = 20


@dataclass(frozen=True)
class Selection:
    label: int
    features: tuple[int, ...]
    positive: str
    negative: str | None  # None for all the rest


def suggest(
    table: Table,
    label: int | None = None,
    features: tuple[int, ...] | None = None,
    positive: str | None = None,
    negative: str | None = None,
) -> Selection:
    """A selection with what is given, checked, and the defaults for the rest."""
    for index in (*(features or ()), label or 0):
        if not 0 <= index < len(table.names):
            raise _no_column(table, str(index + 1))
    if label is None:
        label = _default_label(table, [index for index in range(len(table.names)) if index not in (features or ())])
    if features is None:
        features = _default_features(table, label)
    if label in features:
        raise Refusal(_("Column “{name}” cannot be both the label and a feature.").format(name=_name(table, label)))
    names = list(classes(table, label))
    if not names:
        raise Refusal(_("Column “{name}” is empty, so it cannot be the label.").format(name=_name(table, label)))
    if negative is not None:
        negative = find_class(negative, names)
    if positive is None:
        positive = default_positive([name for name in names if name != negative] or names)
    positive = find_class(positive, names)
    if positive == negative:
        raise Refusal(_("Class “{name}” cannot be both red and green.").format(name=quoted(positive)))
    if len(names) == 2:
        negative = names[1 - names.index(positive)]
    return Selection(label, tuple(dict.fromkeys(features)), positive, negative)


def column(table: Table, name_or_number_from_1: str) -> int:
    typed = name_or_number_from_1
    if (index := named(table, typed)) is not None:
        return index
    numbers = {str(index + 1): index for index in range(len(table.names))}
    if folded(typed) not in numbers:
        raise _no_column(table, typed)
    return numbers[folded(typed)]


def named(table: Table, name: str) -> int | None:
    if name in table.names:
        return table.names.index(name)
    return next((index for index, known in enumerate(table.names) if folded(known) == folded(name)), None)


def _name(table: Table, index: int) -> str:
    return quoted(table.names[index])


def _no_column(table: Table, name: str) -> Refusal:
    message = _("There is no column “{name}”. The columns are: {names}.")
    return Refusal(message.format(name=quoted(name), names=listed(table.names)))


def _default_label(table: Table, free: list[int]) -> int:
    """The column that is named as one, or else looks most like one. Labels usually come last, and sometimes first."""
    for index in reversed(free):
        if folded(table.names[index]) in LABEL_NAMES and not (table.columns[index].apart and table.is_stray(index)):
            return index
    free = [index for index in free if not table.is_stray(index) and not is_identifier(table, index)]
    if not free:
        return len(table.names) - 1
    if len(free) > 2 and len(classes(table, free[-1])) == 1 and not any(table.columns[i].numeric for i in free[-2:]):
        free.pop()  # one remark all the way down, after the labels
    first, last = free[0], free[-1]
    at_end = len(classes(table, last))
    ys = [index for index in free if folded(table.names[index]) == "y" and len(classes(table, index)) == 2]
    if at_end == 2:
        return first if first in ys and table.columns[last].numeric else last  # In x, y, colour, y is a coordinate.
    words = [index for index in (last, first) if not table.columns[index].numeric]
    signs = [first] if classes(table, first).keys() == {"1", "-1"} else []
    # A last column with one value may be a label that has one class, so no column of numbers stands in for it.
    others = [index for index in reversed(free) if at_end > 1 or not table.columns[index].numeric]
    return next((index for index in (*words, *ys, *signs, last, first, *others) if _has_classes(table, index)), last)


def _has_classes(table: Table, index: int) -> bool:
    """Whether a column holds a few values that recur."""
    values = table.columns[index].numbers
    if table.columns[index].numeric:
        return 2 <= len(np.unique(values[~np.isnan(values)])) <= min(FEW_CLASSES, len(table) // 2)
    return 2 <= len(classes(table, index)) <= min(FEW_CLASSES, len(table) - 1)


def _default_features(table: Table, label: int) -> tuple[int, ...]:
    numeric = [index for index in table.numeric if index != label]
    features = [index for index in numeric if not why_no_feature(table, index)]
    # A lone column that counts 1, 2, 3, … is a number line.
    return tuple(features or [index for index in numeric if not ID_NAME.fullmatch(table.names[index])])


def why_no_feature(table: Table, index: int) -> str:
    """Why a column is left out unless it is chosen, whatever the learner; empty if it is not."""
    if table.columns[index].empty:
        return _("empty")
    if table.is_stray(index):
        return _("mostly empty")
    if (table.columns[index].numbers == 1).all():
        return _("the constant x₀ = 1, whose weight is b")
    return _("row number or ID") if is_identifier(table, index) else ""
