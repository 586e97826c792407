"""A table as it was read, before anything is chosen from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

import numpy as np

from lab.files.reading.bulk import plain_numbers
from lab.files.reading.cells import decimal_mark, is_ambiguous, number, tidy
from lab.files.reading.rows import Row
from lab.files.reading.sizes import NOT_FEATURES, check_shape
from lab.files.reading.totals import count_computed_totals
from simulator import progress
from simulator.arrays import Floats

BATCH = 100  # rows held as separate strings at one time


@dataclass(frozen=True, eq=False)
class Column:
    text: str  # one cell a line: a string for each cell would take eight times the memory
    numbers: Floats  # NaN where a cell is missing or a word
    first_word: int | None  # the first row that is neither a number nor missing
    numeric: bool  # it holds numbers, and no more words than numbers
    named: bool = True  # by the header, and not just by its place
    apart: bool = False  # An empty column stands between it and the start of the table.

    @classmethod
    def parse(cls, text: str, mark: str) -> "Column":
        if (numbers := plain_numbers(text, mark)) is not None:
            return cls(text, numbers, None, not np.isnan(numbers).all())
        cells = text.split("\n")
        meaning = {cell: number(cell, mark) for cell in set(cells)}
        numbers = np.array([meaning[cell] for cell in cells], dtype=float)
        words = [row for row, cell in enumerate(cells) if meaning[cell] is None]
        doubtful = sum(is_ambiguous(cells[row]) for row in words) if mark != "." else 0
        count = np.count_nonzero(~np.isnan(numbers)) + doubtful
        return cls(text, numbers, words[0] if words else None, bool(count >= max(1, len(words) - doubtful)))

    def cell(self, row: int) -> str:
        return self.text.split("\n", row + 1)[row]

    @property
    def empty(self) -> bool:
        return not self.text.strip()


@dataclass(frozen=True, eq=False)
class Table:
    names: tuple[str, ...]
    columns: tuple[Column, ...]
    lines: tuple[int, ...]  # each row's line in the file
    has_header: bool = False
    title: int | None = None  # the line of the header, if it could as well be a title
    skipped: tuple[int, ...] = ()  # the lines of titles, comments and notes
    sheets: tuple[str, ...] = ()
    sheet: str | None = None
    encoding: str | None = None  # of a text file that is not plain ASCII
    weighted: bool = False  # ARFF: some rows have weights, which no learner here uses
    sparse: bool = False  # LIBSVM: columns are named by index, and one that is absent is all zeros
    label: int | None = None  # the label column, in a file that was read as messages

    def __len__(self) -> int:
        return len(self.lines)

    @property
    def numeric(self) -> tuple[int, ...]:
        return tuple(index for index, column in enumerate(self.columns) if column.numeric)

    def words(self, column: int) -> list[str]:
        return [tidy(cell) for cell in self.columns[column].text.split("\n")]

    def is_stray(self, index: int) -> bool:
        """Whether it is no part of the table, like a sum or a remark at its side."""
        column = self.columns[index]
        gaps = np.isnan(column.numbers).sum() if column.numeric else self.words(index).count("")
        is_aside = column.apart or (self.has_header and not column.named)
        return bool(2 * gaps > len(self)) or (is_aside and "" in column.text.split("\n"))

    def preview(self, count: int) -> list[list[str]]:
        tops = [column.text.split("\n", count)[:count] for column in self.columns]
        return [[tidy(cell) for cell in row] for row in zip(*tops, strict=True)]

    @cached_property
    def totals(self) -> int:
        """How many of the last rows could be the sums or the means of those above them, or their extremes too."""
        return count_computed_totals(self)

    def without_totals(self) -> "Table":
        end = len(self) - self.totals
        columns = (replace(c, text="\n".join(c.text.split("\n")[:end]), numbers=c.numbers[:end]) for c in self.columns)
        kept = tuple(replace(c, first_word=None) if (c.first_word or 0) >= end else c for c in columns)
        return replace(self, columns=kept, lines=self.lines[:end], skipped=(*self.skipped, *self.lines[end:]))

    def without_margins(self) -> "Table":
        """Without the columns that have neither name nor content, which spreadsheets leave around a table."""
        given = [name if column.named else "" for name, column in zip(self.names, self.columns, strict=True)]
        kept = [index for index, column in enumerate(self.columns) if given[index] or not column.empty]
        if self.sparse or len(kept) == len(self.columns):
            return self
        columns = (replace(self.columns[index], apart=index - kept[0] > place) for place, index in enumerate(kept))
        return replace(self, names=_unique([given[index] for index in kept]), columns=tuple(columns))


def tabulate(names: Sequence[str], rows: Iterator[Row]) -> Table:
    """A table of rows that each have a cell for every name. An empty name becomes the column's number."""
    lines: list[int] = []
    pieces: list[list[str]] = [[] for _ in names]
    while batch := list(islice(rows, BATCH)):
        progress.report()
        lines += [row.line for row in batch]
        check_shape(len(lines), len(names) - NOT_FEATURES)
        for piece, cells in zip(pieces, zip(*(row.cells for row in batch), strict=True), strict=True):
            piece.append("\n".join(cells))
    texts = ["\n".join(piece) for piece in pieces]
    mark = decimal_mark(texts)
    columns = (replace(Column.parse(text, mark), named=bool(names[i].strip())) for i, text in enumerate(texts))
    return Table(_unique(names), tuple(progress.reporting(columns)), tuple(lines))


def _unique(names: Sequence[str]) -> tuple[str, ...]:
    unique: list[str] = []
    for position, given in enumerate(names, 1):
        name = tidy(given) or (f"({position})" if str(position) in names else str(position))
        while name in unique:
            name = f"{name} ({position})"
        unique.append(name)
    return tuple(unique)
