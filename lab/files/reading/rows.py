"""A row of cells, as every format gives them."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from lab.limits import Refusal
from lab.locale import _

COMMENT = re.compile(r"\s*(#(?!N/A|[A-Z/0]+[!?])|%|//)+")  # but not a spreadsheet's #N/A or #DIV/0!


class Row(NamedTuple):
    line: int  # in the file, from 1
    cells: list[str]


def used_width(cells: list[str]) -> int:
    """How many cells there are without the empty ones at the end."""
    return next((count for count in range(len(cells), 0, -1) if cells[count - 1].strip()), 0)


def count_filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def pad(cells: list[str], width: int) -> list[str]:
    return cells[:width] + [""] * (width - len(cells))


def usual_width(widths: Iterable[int]) -> tuple[int, int]:
    """The commonest number of cells, if over one, and how many rows have it."""
    return (Counter(width for width in widths if width > 1).most_common(1) or [(1, 0)])[0]


def wrong_width(line: int, count: int, usual: int) -> Refusal:
    message = _("Row {row} has the wrong number of cells: {count}, where the other rows have {usual}.")
    return Refusal(message.format(row=line, count=count, usual=usual))
