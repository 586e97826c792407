"""What to take from a table: the label, the features and the two classes, with a default for each."""

from dataclasses import dataclass

from lab.files.reading.cells import excerpt, fold
from lab.files.reading.identifiers import ID_NAME, is_identifier
from lab.files.reading.kinds import holds_categories, holds_messages
from lab.files.reading.labels import classes, default_positive, find_class, join_names, spam_last
from lab.files.reading.scoring import likely_labels
from lab.files.reading.table import Table
from lab.limits import Refusal
from lab.locale import _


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
        label = likely_labels(table, features or ())[0]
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
        of_messages = any(holds_messages(table, index) for index in features)
        ranked = spam_last(classes(table, label))[::-1] if of_messages else names
        positive = default_positive([name for name in ranked if name != negative] or names)
    positive = find_class(positive, names)
    if positive == negative:
        raise Refusal(_("Class “{name}” cannot be both red and green.").format(name=excerpt(positive)))
    if len(names) == 2:
        negative = names[1 - names.index(positive)]
    return Selection(label, tuple(dict.fromkeys(features)), positive, negative)


def column(table: Table, name_or_number_from_1: str) -> int:
    typed = name_or_number_from_1
    if (index := find_column(table, typed)) is not None:
        return index
    numbers = {str(index + 1): index for index in range(len(table.names))}
    if fold(typed) not in numbers:
        raise _no_column(table, typed)
    return numbers[fold(typed)]


def find_column(table: Table, name: str) -> int | None:
    if name in table.names:
        return table.names.index(name)
    return next((index for index, known in enumerate(table.names) if fold(known) == fold(name)), None)


def _name(table: Table, index: int) -> str:
    return excerpt(table.names[index])


def _no_column(table: Table, name: str) -> Refusal:
    message = _("There is no column “{name}”. The columns are: {names}.")
    return Refusal(message.format(name=excerpt(name), names=join_names(table.names)))


def numeric_features(table: Table, label: int) -> list[int]:
    return [index for index in table.numeric if index != label and not why_no_feature(table, index)]


def _default_features(table: Table, label: int) -> tuple[int, ...]:
    """The numbers. Failing those, the longest messages, or else the categories."""
    if numbers := numeric_features(table, label):
        return tuple(numbers)
    others = [index for index in range(len(table.names)) if index != label]
    if messages := [index for index in others if holds_messages(table, index)]:
        return (max(messages, key=lambda index: len(table.columns[index].text)),)
    # A lone column that counts 1, 2, 3, … is a number line.
    counters = [index for index in table.numeric if index != label and not ID_NAME.fullmatch(table.names[index])]
    return tuple([index for index in others if holds_categories(table, index)] or counters)


def why_no_feature(table: Table, index: int) -> str:
    """Why a column is left out unless it is chosen, whatever the learner; empty if it is not."""
    if table.columns[index].empty:
        return _("empty")
    if table.is_stray(index):
        return _("mostly empty")
    if (table.columns[index].numbers == 1).all():
        return _("the constant x₀ = 1, whose weight is b")
    return _("row number or ID") if is_identifier(table, index) else ""
