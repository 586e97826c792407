"""Columns that only tell the rows apart. In a file sorted by class, such a column alone would separate them."""

import re

import numpy as np

from lab.files.reading.cells import is_name
from lab.files.reading.table import Table
from simulator.arrays import Floats

ID_NAME = re.compile(r"(?i:(.*[\W_])?id|id[\W_].*|unnamed: 0)|.*[a-z](ID|Id)|.*(编号|序号|学号|行号|编码)")
# These may also name a measurement, so they count only where no value comes twice.
COUNTER_NAME = re.compile(r"(?i)#|№|(.*[\W_])?(no\.?|nr\.?|number)|num|index|idx|row|rownames|sample|point|obs|样本")
MEMBER_NAME = re.compile(
    r"(?i)student|pupil|patient|subject|participant|person|customer|user|case|code|roll|学生|病人|患者|.*号"
)
COORDINATE_NAME = re.compile(r"(?i)[xyz][\W_]*\d*\W*")
COUNTED_ROWS = 8  # In fewer, 1, 2, 3, … may well be a coordinate.


def is_identifier(table: Table, index: int) -> bool:
    """Whether it is left out unless it is chosen: whole numbers under a name that says so, or that count the rows."""
    values = _whole_numbers(table, index)
    counts_rows = len(values) >= COUNTED_ROWS and _counts_up(values) and (index == 0 or values[0] in (0, 1))
    shuffled = index == 0 and len(values) >= 3 * COUNTED_ROWS and values.min() in (0, 1) and _counts_up(np.sort(values))
    return bool(len(values) and (counts_rows or shuffled or _is_named_as_one(table, index, values)))


def may_be_identifier(table: Table, index: int) -> bool:
    """Whether the person must be asked: hours can count up like row numbers, and salaries can look like codes."""
    values, name = _whole_numbers(table, index), table.names[index]
    if len(values) < 3 or _is_named_as_one(table, index, values):
        return False
    if is_identifier(table, index):
        return table.has_header or len(values) < 3 * COUNTED_ROWS
    counts_rows = len(values) > 3 and values[0] in (0, 1) and _counts_up(values) and len(table.names) > 3
    rises = len(values) > 5 and (np.diff(values) > 0).all()
    # Under a name, such as "price", long numbers in no order are measurements.
    least = 100 if rises else np.inf if is_name(name) else 1000
    are_codes = MEMBER_NAME.fullmatch(name) or (values.min() >= least and (values % 10).any())
    return bool(index == table.numeric[0] and len(np.unique(values)) > 0.9 * len(values) and (counts_rows or are_codes))


def _is_named_as_one(table: Table, index: int, values: Floats) -> bool:
    name = table.names[index]
    is_counter = COUNTER_NAME.fullmatch(name) or (table.has_header and index == 0 and not table.columns[0].named)
    return bool(ID_NAME.fullmatch(name) or (is_counter and len(np.unique(values)) == len(values) > 1))


def _counts_up(values: Floats) -> bool:
    return bool((np.diff(values) == 1).all())


def never_recurs(table: Table, index: int) -> bool:
    """Whether a column holds a different whole number in every row."""
    return len(np.unique(_whole_numbers(table, index))) == len(table)


def _whole_numbers(table: Table, index: int) -> Floats:
    """The column's values if they are all whole and it is no coordinate, and otherwise none."""
    column = table.columns[index]
    values = column.numbers[~np.isnan(column.numbers)]
    is_whole = column.numeric and np.isfinite(values).all() and (values == np.round(values)).all()
    return values if is_whole and not table.sparse and not COORDINATE_NAME.fullmatch(table.names[index]) else values[:0]
