"""Columns that only tell the rows apart. In a file sorted by class, such a column alone would separate them."""

import re

import numpy as np

from lab.files.reading.table import Table
from simulator.arrays import Floats

ID_NAME = re.compile(r"(?i:(.*[\W_])?id|id[\W_].*|unnamed: 0)|.*[a-z](ID|Id)|.*(编号|序号|学号|行号|编码)")
# These may also name a measurement, so they count only where no value comes twice.
COUNTER_NAME = re.compile(r"(?i)#|№|(.*[\W_])?(no\.?|nr\.?|number)|num|index|idx|row|rownames|sample|point|obs|样本")
COORDINATE_NAME = re.compile(r"(?i)[xyz][\W_]*\d*\W*")
COUNTED_ROWS = 8  # In fewer, 1, 2, 3, … may well be a coordinate.
LEAST_CODE = 1000


def is_identifier(table: Table, index: int) -> bool:
    """Whole numbers under a name that says so, or that count the rows."""
    name, values = table.names[index], _whole_numbers(table, index)
    if not len(values) or ID_NAME.fullmatch(name):
        return bool(len(values))
    if len(np.unique(values)) < max(2, len(values)):
        return False
    if COUNTER_NAME.fullmatch(name) or (table.has_header and index == 0 and not table.columns[0].named):
        return True
    in_order = (np.diff(values) == 1).all() and (index == 0 or values[0] in (0, 1))
    shuffled = index == 0 and values.min() in (0, 1) and np.ptp(values) == len(values) - 1
    return bool(len(values) >= COUNTED_ROWS * (1 if in_order else 3) and (in_order or shuffled))


def may_be_identifier(table: Table, index: int) -> bool:
    """A first column of long whole numbers that hardly recur, as salaries do too, or a short one that counts up."""
    values = _whole_numbers(table, index)
    distinct = len(np.unique(values))
    counts_up = len(values) > 3 and values[0] in (0, 1) and (np.diff(values) == 1).all()
    return index == 0 and distinct > max(2, 0.9 * len(values)) and bool(counts_up or values.min() >= LEAST_CODE)


def never_recurs(table: Table, index: int) -> bool:
    """Whether a column holds a different whole number in every row."""
    return len(np.unique(_whole_numbers(table, index))) == len(table)


def _whole_numbers(table: Table, index: int) -> Floats:
    """The column's values if they are all whole and it is no coordinate, and otherwise none."""
    column = table.columns[index]
    values = column.numbers[~np.isnan(column.numbers)]
    is_whole = column.numeric and np.isfinite(values).all() and (values == np.round(values)).all()
    return values if is_whole and not table.sparse and not COORDINATE_NAME.fullmatch(table.names[index]) else values[:0]
