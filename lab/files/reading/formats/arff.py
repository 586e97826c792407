"""Weka's ARFF: an `@attribute` line for each column, and after `@data` the rows, with commas between cells."""

import re
from dataclasses import replace
from itertools import islice

from lab.files.reading.rows import Row, wrong_width
from lab.files.reading.sizes import NOT_FEATURES, check_shape
from lab.files.reading.table import Table, tabulate
from lab.limits import Refusal
from lab.locale import _

QUOTED = r"""'(?:\\.|[^'\\])*+'|"(?:\\.|[^"\\])*+\""""
ATTRIBUTE = re.compile(rf"\s*@attribute\s+({QUOTED}|[^\s{{]+)", re.IGNORECASE)
CELL = re.compile(rf"{QUOTED}|%.*|[^\s,%][^,%\t]*")  # or the comment that ends a row
WEIGHT = re.compile(r"\{[\d.\s]+\}\s*")


def is_arff(lines: list[str]) -> bool:
    opening = islice((line for line in lines if _has_content(line)), 5)
    return any(map(ATTRIBUTE.match, opening))


def read_arff(lines: list[str]) -> Table:
    start = next((at + 1 for at, line in enumerate(lines) if line.strip().lower().startswith("@data")), len(lines))
    names = [_unquote(match[1]) for match in map(ATTRIBUTE.match, lines[:start]) if match]
    check_shape(features=len(names) - NOT_FEATURES)
    data = [(line, text) for line, text in enumerate(lines[start:], start + 1) if _has_content(text)]
    if not data:
        raise Refusal(_("There are no rows of data."))
    table = tabulate(names, (_row(line, text, len(names)) for line, text in data))
    return replace(table, has_header=True, weighted=any(WEIGHT.search(text) for _line, text in data))


def _has_content(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith("%")


def _row(line: int, text: str, width: int) -> Row:
    if text.lstrip().startswith("{"):
        raise Refusal(_("This is a sparse ARFF file. Apply Weka's SparseToNonSparse filter, or save it as CSV."))
    cells = [cell for cell in CELL.findall(text) if cell[0] != "%" and not (cell[0] == "{" and WEIGHT.fullmatch(cell))]
    cells = cells[0].split() if len(cells) == 1 else cells
    if len(cells) != width:
        raise wrong_width(line, len(cells), width)
    return Row(line, list(map(_unquote, cells)))


def _unquote(cell: str) -> str:
    return re.sub(r"\\(.)", r"\1", cell[1:-1]) if cell[0] == cell[-1] in "'\"" else cell
