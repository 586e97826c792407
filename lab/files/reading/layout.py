"""Where the table is among a file's rows: under titles and a header, between comments and blank rows."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

from lab.files.reading import totals
from lab.files.reading.cells import is_number, is_word
from lab.files.reading.header import first_data_row, header_above, header_in_comment
from lab.files.reading.rows import COMMENT, Row, count_filled, pad, used_width, usual_width, wrong_width
from lab.files.reading.sizes import NOT_FEATURES, check_shape
from lab.files.reading.table import Table, tabulate
from lab.limits import Refusal
from lab.locale import _

BLANK = re.compile(r"\s*|[\s:+|]*[-=_]{3}[-=_\s:+|]*|```\w*")  # or a rule under a header, or a Markdown fence
# Cut at its spaces, a title may have a word for each column.
TITLE = re.compile(r"[A-Z][a-z]*( [a-z]{2,}){2,}|(?i:.*\b(data|dataset|set|homework|exercise|example)\b.*)")
HEAD = 60  # rows that are looked at to find the header


def find_table(rows: Iterable[Row], header: bool | None, spaced: bool = False, typed: bool = True) -> Table:
    """The table in these rows.

    `spaced` says that they were cut at white space, so a title has several cells too. Only `typed` text has comments.
    """
    comments: list[Row] = []
    content = (row for row in (_without_comments(rows, comments) if typed else rows) if not _is_blank(row))
    head = list(islice(content, HEAD))
    if not head:
        raise Refusal(_("There are no rows of data."))
    least = usual_width(used_width(row.cells) for row in head)[0]
    most = max(least, usual_width(len(row.cells) for row in head)[0])
    check_shape(features=least - NOT_FEATURES)
    if least < 2:
        message = _("Row {row} has one cell. A table needs commas, semicolons, tabs or spaces between its columns.")
        raise Refusal(message.format(row=head[0].line))

    if len(head) == 1 and header is not False and (header or not any(map(is_number, head[0].cells))):
        raise Refusal(_("Row {row} is a header, and there are no rows under it.").format(row=head[0].line))

    # Some courses' files open with how many rows and features there are.
    counts = [head.pop(0)] if used_width(head[0].cells) < least and "".join(head[0].cells).strip().isdecimal() else []
    start, names = first_data_row(head, least), None
    may_be_title = bool(spaced and start and TITLE.fullmatch(" ".join(head[start - 1].cells)))
    if header is False:
        if start and used_width(head[start - 1].cells) >= least and not may_be_title:
            start -= 1
    else:
        names, start = header_above(head, start, least, most, spaced)
        for comment in comments:
            if not names and comment.cells and comment.line + 1 == head[start].line:
                names = header_in_comment(comment, least, spaced)
        if header and not names:
            names, start = head[start], start + 1
    if start == len(head):
        raise Refusal(_("There are no rows of data."))

    notes: list[Row] = []
    body = _pad_rows(_without_notes(chain(head[start:], content), notes), least, most)
    table = tabulate(pad(names.cells if names else [], most), body)
    if counts and str(len(table)) not in map(str.strip, counts[0].cells):
        raise wrong_width(counts[0].line, used_width(counts[0].cells), least)
    skipped = {row.line for row in chain(head[:start], comments, notes, counts)} - {names.line if names else 0}
    title = names.line if names and may_be_title and header is None else None
    return replace(table, has_header=bool(names), title=title, skipped=tuple(sorted(skipped)))


def _without_comments(rows: Iterable[Row], comments: list[Row]) -> Iterator[Row]:
    """Only the last comment of a run of them keeps its cells, and only near the top: it may be a header."""
    passed = 0
    for row in rows:
        if row.cells and COMMENT.match(row.cells[0]):
            if comments and comments[-1].line + 1 == row.line:
                comments[-1].cells.clear()
            comments.append(Row(row.line, row.cells if passed < HEAD else []))
        else:
            passed += 1
            yield row


def _is_blank(row: Row) -> bool:
    return not row.cells or bool(BLANK.fullmatch(row.cells[0]) and BLANK.fullmatch("".join(row.cells)))


def _without_notes(rows: Iterable[Row], notes: list[Row]) -> Iterator[Row]:
    """All but rows of totals, last rows of means, and remarks that a blank row sets apart from the table."""
    tail: deque[Row] = deque()
    for row in rows:
        (notes if totals.is_labelled_total(row) else tail).append(row)
        if len(tail) > totals.MOST_ROWS + 1:
            yield tail.popleft()
    last = list(tail)
    for at in range(1, len(last)):
        remarks = all(count_filled(row.cells) == 1 and is_word("".join(row.cells)) for row in last[at:])
        if remarks and last[at].line > last[at - 1].line + 1:
            last, notes[:] = last[:at], notes + last[at:]
            break
    for _row in range(totals.count_labelled_summaries(last)):
        notes.append(last.pop())
    yield from last


def _pad_rows(rows: Iterable[Row], least: int, most: int) -> Iterator[Row]:
    """The rows with `most` cells each. Empty cells past `least` may be left off."""
    for row in rows:
        if len(row.cells) != most and (len(row.cells) < least or used_width(row.cells) > most):
            raise wrong_width(row.line, used_width(row.cells), least)
        yield row if len(row.cells) == most else Row(row.line, pad(row.cells, most))
