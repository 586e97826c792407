"""A table read with every class of its label column kept apart, and not as red against green."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from lab.files.drafts import Draft
from lab.files.reading import Sample, Selection, Table, classes
from lab.files.reading.cells import class_key, excerpt, is_number
from lab.files.reading.labels import row_classes
from lab.files.reading.selecting import counterpart
from lab.limits import Refusal
from lab.locale import _
from lab.state.classes import MOST_CLASSES
from simulator.arrays import Ints


def _in_order(table: Table, label: int) -> list[str]:
    names = classes(table, label)
    return sorted(names, key=float) if all(map(is_number, names)) else sorted(names)


def with_every_class(draft: Draft) -> Draft:
    """The first class against the rest, which leaves no class out. What is wrong with the file is said later."""
    draft = replace(draft, positive=None, negative=None)
    with suppress(Refusal):
        return replace(draft, positive=_in_order(draft.table, draft.selection.label)[0])
    return draft


def class_names(table: Table, label: int) -> tuple[str, ...]:
    """Numbers are in rising order, and words in that of the alphabet."""
    if len(names := _in_order(table, label)) > MOST_CLASSES:
        message = _("Column “{name}” has {count} classes, and the limit is {most}.")
        raise Refusal(message.format(name=excerpt(table.names[label]), count=len(names), most=MOST_CLASSES))
    return tuple(names)


def classes_of(sample: Sample, table: Table, label: int, names: Sequence[str]) -> Ints:
    """Each row's place among the names."""
    places, found = {class_key(name): place for place, name in enumerate(names)}, row_classes(table, label)
    known = {name: places.get(class_key(name), -1) for name in set(found) if name}
    return np.array([known[found[row] or ""] for row in sample.rows], np.intp)


def classes_of_test(sample: Sample, test: Table, train: Table, selection: Selection) -> Ints:
    return classes_of(sample, test, counterpart(test, train, selection.label), class_names(train, selection.label))
