"""A table's columns as values to count, for naive Bayes. Rows and labels are chosen as for any other learner."""

from collections.abc import Hashable, Sequence
from itertools import pairwise

import numpy as np

from lab.files.reading.cells import class_key
from lab.files.reading.choosing import why_no_feature
from lab.files.reading.kinds import is_free_text
from lab.files.reading.labels import row_classes
from lab.files.reading.selecting import column_numbers
from lab.files.reading.table import Table
from lab.numerals import number
from simulator.arrays import Floats
from simulator.features import bin_edges, bin_of

MOST_LEVELS = 10  # A column with more numbers is cut into bins.
Bins = dict[int, Floats]  # the inner edges, by feature


def countable_columns(table: Table, label: int) -> tuple[int, ...]:
    """Every column but the label, IDs, and names that never recur."""
    others = [index for index in range(len(table.names)) if index != label and not why_no_feature(table, index)]
    return tuple(index for index in others if not is_free_text(table, index))


class Values:
    """Numbers stay as they are, and each word gets a code, the same in the training table and in the test table."""

    def __init__(self, table: Table, features: Sequence[int]) -> None:
        self.words: dict[int, dict[str, tuple[int, str]]] = {
            feature: {} for feature, column in enumerate(features) if not _is_continuous(table, column)
        }

    def read(self, table: Table, columns: Sequence[int]) -> Floats:
        return np.column_stack([self._column(table, column, feature) for feature, column in enumerate(columns)])

    def _column(self, table: Table, column: int, feature: int) -> Floats:
        if (known := self.words.get(feature)) is None:
            return column_numbers(table, column)
        cells = row_classes(table, column)
        codes = {
            word: known.setdefault(class_key(word), (len(known), word))[0] for word in dict.fromkeys(cells) if word
        }
        return np.array([codes[word] if word else np.nan for word in cells], float)

    def bins(self, X: Floats, count: int) -> Bins:
        return {feature: bin_edges(column, count) for feature, column in enumerate(X.T) if feature not in self.words}

    def names(self, feature: int, levels: Sequence[Hashable], bins: Bins) -> list[str]:
        if feature in self.words:
            spelling: dict[Hashable, str] = dict(self.words[feature].values())
            return [spelling[level] for level in levels]
        edges = bins[feature]
        digits = next(
            (digits for digits in range(3, 13) if len({number(edge, digits) for edge in edges}) == len(edges)), 13
        )
        return [f"{low}…{high}" for low, high in pairwise(["", *(number(edge, digits) for edge in edges), ""])]


def apply_bins(X: Floats, bins: Bins) -> np.ndarray:
    columns = [bin_of(column, bins[feature]) if feature in bins else column for feature, column in enumerate(X.T)]
    return np.column_stack(columns).astype(np.int64)


def _is_continuous(table: Table, index: int) -> bool:
    column = table.columns[index]
    return column.numeric and len(np.unique(column.numbers[~np.isnan(column.numbers)])) > MOST_LEVELS
