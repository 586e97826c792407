"""A file for training, which is a table or else labelled messages. Those become a table of two columns."""

import re
from dataclasses import replace

from lab.files.reading.cells import LABEL_NAMES, fold
from lab.files.reading.choosing import numeric_features
from lab.files.reading.formats import ZIP, encoding_of, read_table, text_of
from lab.files.reading.formats.delimited import sample_of, text_lines
from lab.files.reading.kinds import LONGEST_NAME, holds_messages, is_free_text
from lab.files.reading.labels import classes
from lab.files.reading.messages import labelled_lines
from lab.files.reading.rows import usual_width
from lab.files.reading.scoring import likely_labels
from lab.files.reading.sizes import check_bytes
from lab.files.reading.table import Column, Table
from lab.limits import Refusal
from simulator.words import split

SEPARATOR = re.compile(r"[\t,;|，；]")
SENTENCE = 6  # words


def read_labelled(
    data: bytes,
    sheet: str | None = None,
    header: bool | None = None,
    encoding: str | None = None,
    like: Table | None = None,
) -> Table:
    """Test data is read in the same way as the training table that it is `like`."""
    check_bytes(len(data))
    if like is not None:
        return read_table(data, sheet, header, encoding) if like.label is None else _messages(data, encoding, like)
    try:
        table = read_table(data, sheet, header, encoding)
    except Refusal:
        if not _is_prose(data, encoding):
            raise
        return _messages(data, encoding)
    if header or not (_may_be_cut_up(table) and _is_prose(data, encoding)):
        return table
    try:
        return _messages(data, encoding)
    except Refusal:
        # Messages have two labels. More are classes of their own if each recurs, and otherwise one is mistyped.
        if _starts_with_message(table) or min(classes(table, likely_labels(table)[0]).values(), default=0) < 2:
            raise
        return table


def _may_be_cut_up(table: Table) -> bool:
    """Whether commas or quotes in messages may have made its columns. A header over each shows that they did not."""
    columns = range(len(table.names))
    if not any(is_free_text(table, index) or holds_messages(table, index) for index in columns):
        return False
    is_named = table.has_header and all(column.named for column in table.columns) and not _starts_with_message(table)
    return not is_named and not numeric_features(table, likely_labels(table)[0])


def _starts_with_message(table: Table) -> bool:
    """Whether what was taken for the header is rather a message with a mistyped label."""
    names = [fold(name) for name in table.names]
    return any(len(name.split()) > LONGEST_NAME for name in names) and LABEL_NAMES.isdisjoint(names)


def _is_prose(data: bytes, encoding: str | None) -> bool:
    """Whether the lines are like a label and a message, and not like the rows of a table that has a fault."""
    if data.startswith(ZIP):
        return False
    rows = [SEPARATOR.split(line) for line in sample_of(text_lines(text_of(data, encoding)))]
    width, alike = usual_width(map(len, rows))
    if 2 * sum(len(cells) > 1 for cells in rows) <= len(rows):
        return False
    words = sum(word[0].isalpha() for cells in rows for word in split(max(cells, key=len))) / len(rows)
    return words > SENTENCE or (words > 1.5 and (width == 2 or alike < 0.8 * len(rows)))


def _messages(data: bytes, encoding: str | None, like: Table | None = None) -> Table:
    is_text = not data.startswith(ZIP)
    encoding = encoding or (encoding_of(data) if is_text else None)
    known = list(classes(like, like.label)) if like is not None and like.label is not None else []
    found = labelled_lines(data, known, encoding)
    label = like.label if like is not None else int(found.label_is_last)
    texts = Column.parse("\n".join(found.texts), ".")
    columns = [Column.parse("\n".join(name or "" for name in found.labels), "."), replace(texts, numeric=False)]
    names = found.names[::-1] if label else found.names
    return Table(
        like.names if like is not None else names or ("1", "2"),
        tuple(columns[::-1] if label else columns),
        tuple(found.lines),
        has_header=bool(names),
        skipped=tuple(found.titles),
        encoding=encoding if is_text and not data.isascii() else None,
        label=label,
    )
