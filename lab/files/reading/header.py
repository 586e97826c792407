"""Where the data starts, and which row names the columns.

1. The data starts at the first row that is like the later ones: it has numbers where they do, or shares their words.
2. The fullest row above that is the header. Failing one, a comment just above the data may be.
3. Failing that too, the first row of data may be a header made of numbers. Its label then occurs nowhere else.
"""

import re
from collections.abc import Sequence

from lab.files.reading.cells import LABEL_NAMES, MISSING, class_key, is_name, is_number, is_word, number
from lab.files.reading.labels import classes, row_classes
from lab.files.reading.rows import Row, count_filled, pad, used_width
from lab.files.reading.table import Table
from lab.limits import Refusal
from lab.locale import _

UNIT = re.compile(r"\s*([(\[（].*[)\]）]|[^\w\s]*|[kcmµ]?[mgls][²³23]?(/\w+)?|°[CF]|years?|[厘毫千]?[米克])\s*")
Cells = Sequence[str]


def first_data_row(head: list[Row], width: int) -> int:
    rows = [pad(row.cells, width) for row in head]
    full = [cells for cells, row in zip(rows, head, strict=True) if len(row.cells) >= width and count_filled(cells) > 1]
    later = zip(*full[len(full) // 2 :][:9], strict=True)
    numeric = {i for i, cells in enumerate(later) if sum(map(is_number, cells)) >= max(1, sum(map(is_word, cells)))}
    past_header = False  # whether a row that could be the header has gone by
    for at, (_line, own) in enumerate(head[:-1]):
        cells, below, is_full = rows[at], rows[at + 1 :], used_width(own) == width
        alike = sum(is_number(cells[i]) if i in numeric else _recurs(cells, below, i) for i in range(width))
        unlike = sum(is_name(cells[i]) for i in numeric)
        if sum(map(is_number, own)) > sum(map(is_word, own)) or (alike and not unlike and count_filled(own) > 1):
            return at
        # A row with slips in it is still data. They are named when their column is chosen.
        has_label = _recurs(cells, below, -1) and (past_header or is_number(cells[-1]))
        if is_full and (has_label or (alike >= unlike and (numeric or past_header))):
            return at
        past_header |= is_full
    return len(head) - 1


def _recurs(cells: Cells, below: Sequence[Cells], column: int) -> bool:
    """Whether rows below have this value in this column, other than the copies of a header in joined files."""
    key = class_key(cells[column])
    others = [row for row in below if row != cells] if any(map(is_number, below[-1])) else below
    return key not in MISSING and any(class_key(row[column]) == key for row in others)


def header_above(head: list[Row], start: int, least: int, most: int, spaced: bool) -> tuple[Row | None, int]:
    """The header among the rows above the data, and the row that the data then starts at."""
    above = [at for at in range(start) if count_filled(head[at].cells) > 1]
    if fitting := [at for at in above if len(head[at].cells) >= least and used_width(head[at].cells) <= most]:
        at = max(reversed(fitting), key=lambda at: sum(not UNIT.fullmatch(cell) for cell in head[at].cells[:least]))
        units = pad(head[at + 1].cells, least)
        are_units = at + 1 < start and any(map(UNIT.fullmatch, units)) and not any(map(is_number, units))
        return head[at], at + 2 if are_units else at + 1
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
    raise Refusal(message.format(row=line, count=used_width(cells), usual=least))


def header_in_comment(comment: Row, width: int, spaced: bool) -> Row | None:
    """NumPy writes "# x y label". But "#" and "% fat" are names, and keep their first sign."""
    first, *others = comment.cells
    unmarked = re.sub(r"^\s*(#+|//)(?=\s*\S)", "", first)
    names = others if spaced and len(others) == width else [unmarked, *others]
    is_lone_mark = spaced and names[0].strip() in ("%", "//")
    fits = used_width(names) == width and not is_lone_mark and not any(map(is_number, names))
    return Row(comment.line, names) if fits else None


def starts_with_names(table: Table, label: int) -> bool | None:
    """Whether the first row names the columns, though it was read as data. None if that is unclear."""
    if table.has_header or table.sparse or len(table) < 3:
        return False
    first, counts, below = table.preview(1)[0], classes(table, label), len(table) - 1
    numbers = [number(cell) or 0 for cell in first if is_number(cell)]
    counts_up = len(numbers) > 1 and numbers == [numbers[0] // 1 + k for k in range(len(numbers))]
    if counts.get(row_classes(table, label)[0] or "") == 1 and 2 < len(counts) <= 1 + max(2, below // 2) <= below:
        is_named = class_key(first[label]) in LABEL_NAMES or any(is_name(first[index]) for index in table.numeric)
        is_words = not numbers and label == len(first) - 1  # In another column, a rare word is nothing odd.
        return is_named or is_words or (counts_up and (len(numbers) > 2 or numbers[0] == 0)) or None
    if counts_up and numbers[0] in (0, 1) and len(numbers) > (2 if "." in table.columns[0].text else 3):
        return (numbers[0] == 0 and classes(table, -1).get(class_key(first[-1])) == 1) or None  # as pandas names them
    return False
