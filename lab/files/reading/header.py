"""Where the data starts, and which row above it names the columns."""

from lab.files.reading.cells import folded, is_number, is_word
from lab.files.reading.rows import COMMENT, Row, filled, padded, reach
from lab.limits import Refusal
from lab.locale import _


def first_data(head: list[Row], width: int) -> int:
    """The first row that is like the later ones: it has numbers where they do, or shares their words."""
    full = [padded(row.cells, width) for row in head if len(row.cells) >= width and filled(row.cells) > 1]
    later = list(zip(*full[len(full) // 2 :][:9], strict=True))
    numeric = [i for i, cells in enumerate(later) if sum(map(is_number, cells)) >= max(1, sum(map(is_word, cells)))]
    for at, row in enumerate(head[:-1]):
        cells, below = padded(row.cells, width), [padded(other.cells, width) for other in head[at + 1 :]]
        if _counts_columns(cells, below):
            continue
        numbers, words = sum(map(is_number, row.cells)), sum(map(is_word, row.cells))
        if numbers > words:
            return at
        if filled(row.cells) < 2:
            continue
        if numeric and not any(is_word(cells[i]) for i in numeric) and any(cells[i].strip() for i in numeric):
            return at
        if reach(row.cells) != width:
            continue
        if numeric and 2 * sum(is_number(cells[i]) for i in numeric) >= len(numeric):
            return at  # It has a slip in it, which is named when its column is chosen.
        titled = any(reach(other.cells) == width for other in head[:at])
        if titled and not numeric:
            return at  # Among words alone, only the first full row can be told to be a header.
        if not titled and len(numeric) > 1 and all(map(is_word, cells)):
            continue  # even if a column is named after one of its classes
        if any(_recurs(cells, below, i) for i in range(width) if i not in numeric or i == width - 1):
            return at
    return len(head) - 1


def _recurs(cells: list[str], below: list[list[str]], column: int) -> bool:
    """Whether rows below have this word in this column, other than the copies of a header in joined files."""
    word = folded(cells[column])
    others = [row for row in below if row != cells] if any(map(is_number, below[-1])) else below
    return bool(word) and any(folded(row[column]) == word for row in others)


def _counts_columns(cells: list[str], below: list[list[str]]) -> bool:
    """Whether this is a header such as 0,1,2,label, which pandas writes for columns with no names."""
    counted = [i for i, cell in enumerate(cells) if is_number(cell)]
    if len(counted) < 2 or [cells[i].strip() for i in counted] != [str(k) for k in range(len(counted))]:
        return False
    unlike_data = len(counted) > 3 or any("." in row[counted[0]] for row in below)
    return unlike_data and not _recurs(cells, below, -1)


def find_header(head: list[Row], start: int, least: int, most: int, spaced: bool) -> tuple[Row | None, int]:
    """The header among the rows above the data, and the row that the data then starts at."""
    above = [at for at in range(start) if filled(head[at].cells) > 1]
    fitting = [at for at in above if len(head[at].cells) >= least and reach(head[at].cells) <= most]
    if fitting:
        at = max(reversed(fitting), key=lambda at: filled(head[at].cells))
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
    raise Refusal(message.format(row=line, count=reach(cells), usual=least))


def commented_header(comments: list[Row], first_line: int, width: int, spaced: bool) -> Row | None:
    """A header such as "# x y label", which NumPy writes."""
    for line, cells in comments:
        if line + 1 == first_line and cells:
            first = COMMENT.sub("", cells[0], count=1)
            names = cells[1:] if spaced and not first else [first, *cells[1:]]
            if reach(names) == width and not any(map(is_number, names)):
                return Row(line, names)
    return None
