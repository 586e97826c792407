"""Rows pasted into the board's table of points."""

import re

import numpy as np

from lab.files.reading.cells import class_key, is_name, to_ascii
from lab.files.reading.formats.delimited import read_delimited, text_lines
from lab.files.reading.labels import NO, YES
from lab.files.reading.rows import COMMENT
from lab.files.reading.selecting import cell_refusal, column_numbers
from lab.files.reading.sizes import check_bytes
from lab.limits import Refusal
from lab.locale import _
from simulator.arrays import Floats

SIGNS = dict.fromkeys({"1", *YES}, 1.0) | dict.fromkeys({"-1", "0", *NO}, -1.0)
BRACKET = re.compile(r"[()\[\]{}]")


def pasted_points(text: str) -> Floats:
    """A row (x⁽¹⁾, x⁽²⁾, ±1) for each point. The class is 0 where the text gives none."""
    check_bytes(len(text))
    lines = text_lines(to_ascii(text))
    if len(lines) == 1:
        lines = re.split(r"(?<=[)\]])[\s,;]*(?=[(\[])", lines[0])  # (1, 2), (3, 4)
    lines = [_without_brackets(line) for line in lines]
    table = read_delimited(lines, header=False)
    first = [cell for cell in table.preview(1)[0] if cell]
    if len(table) > 1 and all(map(is_name, first)) and not SIGNS.keys() & map(class_key, first[2:]):
        table = read_delimited(lines, header=True)
    width = max(index + 1 for index, column in enumerate(table.columns) if not column.empty)
    unread = [line for line in table.skipped if not COMMENT.match(lines[line - 1])]
    if unread or width not in (2, 3):
        message = _("Row {row} is not two coordinates and, if you like, a class.")
        raise Refusal(message.format(row=(unread or table.lines)[0]))

    points = np.zeros((len(table), 3))
    for index in (0, 1):
        points[:, index] = column_numbers(table, index)
        if (gaps := np.isnan(points[:, index])).any():
            raise cell_refusal(_("Row {row}, column “{column}” has no value."), table, int(gaps.argmax()), index)
    for row, word in enumerate(table.words(2) if width == 3 else ()):
        if not word:
            raise cell_refusal(_("Row {row}, column “{column}” has no value."), table, row, 2)
        if class_key(word) not in SIGNS:
            message = _("Row {row}: “{value}” is not a class. Write +1 or −1, or red or green.")
            raise cell_refusal(message, table, row, 2)
        points[row, 2] = SIGNS[class_key(word)]
    return points


def _without_brackets(line: str) -> str:
    """Such as "((3, 3), +1)" and "(3, 3) red", as cells with commas between them."""
    if not BRACKET.search(line) or not re.search(r"\d\s*[,; ]\s*[-+.\d]", line):
        return line
    return ",".join(re.split(r" ?[,;] ?| ", " ".join(BRACKET.sub(" ", line).split()).rstrip(",; ")))
