"""Rows of totals, which are no data.

A row that is labelled as one is skipped. A row that only adds up as one may be chance, so the person is asked.
"""

import re
from typing import TYPE_CHECKING

import numpy as np

from lab.files.reading.cells import fold
from lab.files.reading.rows import Row

if TYPE_CHECKING:
    from lab.files.reading.table import Table

TOTAL = re.compile(r"(?i)\s*((sub|grand )?totals?|[合总小]计)[\s:：]*")
# These could also name a class, so they count only at the end of the table, and only once.
SUMMARIES = {"sum", "mean", "average", "平均", "平均值", "均值"}
MOST_ROWS = 5  # of totals and notes under a table


def is_labelled_total(row: Row) -> bool:
    """Whether it starts with a word such as "Total". Such a row may stand anywhere in the table."""
    return bool(TOTAL.fullmatch(_first_cell(row)))


def count_labelled_summaries(last_rows: list[Row]) -> int:
    """How many rows at the end start with a word such as "Mean"."""
    labels = [fold(_first_cell(row)).rstrip(":") for row in last_rows]
    while len(labels) > 2 and labels[-1] in SUMMARIES - set(labels[:-1]):
        labels.pop()
    return len(last_rows) - len(labels)


def count_computed_totals(table: "Table") -> int:
    """How many rows at the end hold the sums or means of those above, perhaps with their minima and maxima."""
    for end in range(max(3, len(table) - MOST_ROWS), len(table)):
        kinds = {_summary_kind(table, row, end) for row in range(end, len(table))}
        if "total" in kinds and "" not in kinds:
            return len(table) - end
    return 0


def _first_cell(row: Row) -> str:
    return next(filter(str.strip, row.cells), "")


def _summary_kind(table: "Table", row: int, end: int) -> str:
    """What this row could be of the rows before `end`: their "total", their "extreme", or neither."""
    cells = [(column, column.text.rsplit("\n", len(table) - row)[1]) for column in table.columns]
    # A word that occurs once may be the name of the total. One that recurs is a class, and counts against it.
    given = [c for c, cell in cells if cell.strip() and (c.numeric or c.text.split("\n").count(cell) > 1)]
    values = np.array([c.numbers for c in given if np.isfinite(c.numbers[row])]).reshape(-1, len(table))
    above, last = values[:, :end], values[:, row]
    # A truth table's last row can equal the sums, but it holds no new value.
    sums, is_new = np.nansum(above.clip(-1e300, 1e300), axis=1), (above != last[:, None]).all(axis=1)
    fits = np.isclose(last, [sums, sums / np.isfinite(above).sum(axis=1).clip(1)], rtol=0.005)
    # In a longer table it is no chance if most columns add up, whatever the others hold.
    mostly = end > 7 and (fits[0] & is_new).sum() >= max(2, len(given) / 2)
    if mostly or (is_new.any() and (fits.sum(axis=1) == len(given)).any()):
        return "total"
    extremes = (last == [np.fmax.reduce(above, axis=1), np.fmin.reduce(above, axis=1)]).sum(axis=1)
    return "extreme" if len(given) in extremes else ""
