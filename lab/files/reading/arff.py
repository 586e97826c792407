"""Weka's ARFF: an `@attribute` line for each column, and after `@data` the rows, with commas between cells."""

import csv
import re
from dataclasses import replace
from itertools import islice

from lab.files.reading.rows import Row, wrong_width
from lab.files.reading.sizes import NOT_FEATURES, check_shape
from lab.files.reading.table import Table, tabulate
from lab.limits import Refusal
from lab.locale import _

ATTRIBUTE = re.compile(r"""\s*@attribute\s+(?:'(.*?)'|"(.*?)"|([^\s{]+))""", re.IGNORECASE)


def is_arff(lines: list[str]) -> bool:
    opening = islice((line for line in lines if _says_something(line)), 5)
    return any(map(ATTRIBUTE.match, opening))


def read_arff(lines: list[str]) -> Table:
    start = next((at + 1 for at, line in enumerate(lines) if line.strip().lower().startswith("@data")), len(lines))
    names = ["".join(match.groups("")) for match in map(ATTRIBUTE.match, lines[:start]) if match]
    check_shape(features=len(names) - NOT_FEATURES)
    data = [(line, text) for line, text in enumerate(lines[start:], start + 1) if _says_something(text)]
    if not data:
        raise Refusal(_("There are no rows of data."))
    return replace(tabulate(names, (_row(line, text, len(names)) for line, text in data)), has_header=True)


def _says_something(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith("%")


def _row(line: int, text: str, width: int) -> Row:
    if text.lstrip().startswith("{"):
        raise Refusal(_("This is a sparse ARFF file. Apply Weka's SparseToNonSparse filter, or save it as CSV."))
    quote = '"' if '"' in text.partition("'")[0] else "'"
    cells = next(csv.reader([text.strip().replace("\t", " ")], quotechar=quote, escapechar="\\", skipinitialspace=True))
    if len(cells) == 1:
        cells = text.split()
    if len(cells) != width:
        raise wrong_width(line, len(cells), width)
    return Row(line, [cell.replace("\n", " ") for cell in cells])
