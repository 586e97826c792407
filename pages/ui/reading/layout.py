"""Where the table is among a file's rows: under titles and a header, between comments and blank rows."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

from pages.ui.limits import Refusal
from pages.ui.locale import _
from pages.ui.reading.cells import Row, folded, is_number, is_word, number
from pages.ui.reading.sizes import NOT_FEATURES, check_shape
from pages.ui.reading.table import Table, tabulate

COMMENT = re.compile(r"\s*(#(?!N/A|[A-Z/0]+[!?])|%|//)+")  # but not a spreadsheet's #N/A or #DIV/0!
BLANK = re.compile(r"\s*|[\s:+|]*[-=_]{3}[-=_\s:+|]*")  # or a rule, as under a header
HEAD = 60  # rows that are looked at to find the header


def arrange(rows: Iterable[Row], header: bool | None, spaced: bool = False) -> Table:
    """The table in these rows. `spaced` says that they were cut at white space, so a title has several cells too."""
    comments: list[Row] = []
    content = _content(rows, comments)
    head = list(islice(content, HEAD))
    if not head:
        raise Refusal(_("There are no rows of data."))
    least = _commonest(_reach(row.cells) for row in head)
    most = max(least, _commonest(len(row.cells) for row in head))
    check_shape(features=least - NOT_FEATURES)
    if least < 2:
        message = _("Row {row} has one cell. A table needs commas, semicolons, tabs or spaces between its columns.")
        raise Refusal(message.format(row=head[0].line))

    start = _first_data(head, least)
    names, start = _header(head, start, least, most, spaced) if header is not False else (None, start)
    if header is False and start and _reach(head[start - 1].cells) >= least:
        start -= 1
    if header and names is None:
        names, start = head[start], start + 1
    if start == len(head):
        raise Refusal(_("There are no rows of data."))
    if header is None and names is None:
        names = _commented_header(comments, head[start].line, least, spaced)

    notes: list[Row] = []
    body = _even(chain(head[start:], content), least, most, notes)
    table = tabulate(_padded(names.cells if names else [], most), body)
    skipped = {row.line for row in chain(head[:start], comments, notes)} - {names.line if names else 0}
    return replace(table, has_header=names is not None, skipped=tuple(sorted(skipped)))


def _content(rows: Iterable[Row], comments: list[Row]) -> Iterator[Row]:
    for row in rows:
        if row.cells and COMMENT.match(row.cells[0]):
            comments.append(Row(row.line, row.cells if len(comments) < HEAD else []))
        elif row.cells and not (BLANK.fullmatch(row.cells[0]) and BLANK.fullmatch("".join(row.cells))):
            yield row


def _reach(cells: list[str]) -> int:
    """How many cells there are without the empty ones at the end."""
    return next((count for count in range(len(cells), 0, -1) if cells[count - 1].strip()), 0)


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _commonest(widths: Iterable[int]) -> int:
    return (Counter(width for width in widths if width > 1).most_common(1) or [(1, 0)])[0][0]


def _padded(cells: list[str], width: int) -> list[str]:
    return cells[:width] + [""] * (width - len(cells))


def _first_data(head: list[Row], width: int) -> int:
    """The first row that is like the later ones: it has numbers where they do, or shares their words."""
    full = [_padded(row.cells, width) for row in head if len(row.cells) >= width and _filled(row.cells) > 1]
    later = list(zip(*full[len(full) // 2 :], strict=True))
    numeric = [i for i, cells in enumerate(later) if sum(map(is_number, cells)) >= max(1, sum(map(is_word, cells)))]
    for at, row in enumerate(head[:-1]):
        cells, below = _padded(row.cells, width), [_padded(other.cells, width) for other in head[at + 1 :]]
        if _counts_columns(cells, below):
            continue
        if not any(map(is_word, row.cells)) and any(map(is_number, row.cells)):
            return at
        if _filled(row.cells) < 2:
            continue
        if numeric and not any(is_word(cells[i]) for i in numeric) and any(cells[i].strip() for i in numeric):
            return at
        if _reach(row.cells) != width:
            continue
        if numeric and 2 * sum(is_number(cells[i]) for i in numeric) >= len(numeric):
            return at  # It has a slip in it, which is named when its column is chosen.
        if any(_recurs(cells, below, i) for i in range(width) if i not in numeric):
            return at
    return len(head) - 1


def _recurs(cells: list[str], below: list[list[str]], column: int) -> bool:
    """Whether rows below have this word in this column, other than copies of a header."""
    word = folded(cells[column])
    return bool(word) and any(folded(row[column]) == word and row != cells for row in below)


def _counts_columns(cells: list[str], below: list[list[str]]) -> bool:
    """Whether this is a header such as 0,1,2,label, which pandas writes for columns with no names."""
    counted = [i for i, cell in enumerate(cells) if is_number(cell)]
    if len(counted) < 2 or [cells[i].strip() for i in counted] != [str(k) for k in range(len(counted))]:
        return False
    return all(number(row[-1]) != number(cells[-1]) or is_word(row[-1]) for row in below) and (
        not _recurs(cells, below, -1) and (len(counted) > 3 or any("." in row[counted[0]] for row in below))
    )


def _header(head: list[Row], start: int, least: int, most: int, spaced: bool) -> tuple[Row | None, int]:
    """The header among the rows above the data, and the row that the data then starts at."""
    above = [at for at in range(start) if _filled(head[at].cells) > 1]
    fitting = [at for at in above if len(head[at].cells) >= least and _reach(head[at].cells) <= most]
    if fitting:
        at = max(reversed(fitting), key=lambda at: _filled(head[at].cells))
        return head[at], at + 1
    if start - 1 not in above or head[start - 1].line + 1 < head[start].line:
        return None, start
    line, cells = head[start - 1]
    firsts = [row.cells[0].strip() for row in head[start:]]
    row_names = firsts == [str(k + 1) for k in range(len(firsts))] or all(map(is_word, firsts))
    if len(cells) == least - 1 and row_names and len(set(firsts)) == len(firsts):
        return Row(line, ["", *cells]), start  # R gives its column of row names no header.
    if spaced:
        return None, start
    message = _("Row {row} has {count} names, but the rows under it have {usual} cells. If it is a title, put # first.")
    raise Refusal(message.format(row=line, count=_reach(cells), usual=least))


def _commented_header(comments: list[Row], first_line: int, width: int, spaced: bool) -> Row | None:
    """A header such as "# x y label", which NumPy writes."""
    for line, cells in comments:
        if line + 1 == first_line and cells:
            first = COMMENT.sub("", cells[0], count=1)
            names = cells[1:] if spaced and not first and len(cells) > width else [first, *cells[1:]]
            if _reach(names) == width and (first or not spaced or len(cells) > width or cells[0] == "#"):
                return None if any(map(is_number, names)) else Row(line, names)
    return None


def _even(rows: Iterable[Row], least: int, most: int, notes: list[Row]) -> Iterator[Row]:
    """The rows with `most` cells each. Empty cells past `least` may be left off, and notes may follow the table."""
    for row in rows:
        if len(row.cells) == most:
            yield row
        elif len(row.cells) >= least and _reach(row.cells) <= most:
            yield Row(row.line, _padded(row.cells, most))
        else:
            message = _("Row {row} has {count} cells, but the other rows have {usual}.")
            raise Refusal(message.format(row=row.line, count=max(_reach(row.cells), 1), usual=least))
