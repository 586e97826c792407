"""A sheet of an .xlsx workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.utils import column_index_from_string

from lab import limits
from lab.files.reading import sizes
from lab.files.reading.cells import excerpt, fold
from lab.files.reading.layout import HEAD, find_table
from lab.files.reading.rows import Row, pad, used_width
from lab.files.reading.table import Table
from lab.limits import Refusal
from lab.locale import _
from simulator import progress

EXCEL_ROWS, EXCEL_COLUMNS = 2**20, 2**14
VALUE = re.compile(rb"</(?:\w+:)?(?:v|is)>")
ROW_END = re.compile(rb"</(?:\w+:)?row>")
TEXT = re.compile(rb'\st="(?:s|str|inlineStr)"')
MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d+):[A-Z]+(\d+)"')
STRICT = re.compile(rb"http://purl.oclc.org/ooxml/(spreadsheetml|officeDocument)/")
CELL = re.compile(rb"<(?:\w+:)?c[\s/>]")

warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")  # about styles, which are not read


def read_workbook(data: bytes, sheet: str | None, header: bool | None) -> Table:
    try:
        return _read(_unpack(data), sheet, header)
    except Refusal:
        raise
    except Exception as error:  # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl, in many ways.
        raise Refusal(_("This is not an .xlsx workbook, or it is damaged. Save it again as .xlsx or CSV.")) from error


def _unpack(data: bytes) -> io.BytesIO:
    """The workbook in the usual namespaces, since openpyxl does not know those of Strict Open XML."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(file := io.BytesIO(), "w") as usual:
        sizes.check_bytes(sum(part.file_size for part in archive.infolist()))
        for part in archive.infolist():
            with archive.open(part) as stream:
                xml = stream.read(part.file_size + 1)  # No more is unpacked than the part claims to hold.
            if "worksheets/" in part.filename:
                _check_sheet(xml)
            usual.writestr(part.filename, STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", xml))
    return file


def _check_sheet(xml: bytes) -> None:
    """openpyxl would take many seconds to reach a limit, so count rows and cells in the XML first."""
    rows = ROW_END.split(xml)
    if (widest := len(CELL.findall(max(rows, key=len)))) > EXCEL_COLUMNS:
        sizes.check_shape(features=widest)
    rows = [row for row in rows if VALUE.search(row)]
    headings = sum(len(TEXT.findall(row)) >= len(VALUE.findall(row)) for row in rows[:HEAD])
    widest = max((len(VALUE.findall(row)) for row in rows[:HEAD]), default=0)
    sizes.check_shape(len(rows) - headings, widest - sizes.NOT_FEATURES)


def _read(file: io.BytesIO, sheet: str | None, header: bool | None) -> Table:
    with closing(openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)) as book:
        pages = {page.title: page for page in sorted(book.worksheets, key=lambda page: page.sheet_state != "visible")}
        for page in pages.values():
            page.reset_dimensions()  # The range that a sheet claims is often wrong.
        if sheet is None:
            tables = (name for name, page in pages.items() if _has_table(_rows(page)))
            sheet = next(tables, next(iter(pages)))
        name = next((name for name in pages if fold(name) == fold(sheet)), None)
        if name is None:
            message = _("There is no sheet “{name}”. The sheets are: {names}.")
            raise Refusal(message.format(name=excerpt(sheet), names=", ".join(pages)))
        rows = list(_rows(pages[name]))
    width = max((len(row.cells) for row in rows), default=0)
    table = find_table((Row(line, pad(cells, width)) for line, cells in rows), header, typed=False)
    return replace(table, sheets=tuple(pages), sheet=name)


def _has_table(rows: Iterator[Row]) -> bool:
    """Whether two rows have several cells, unlike an empty sheet or a cover note."""
    return sum(sum(map(bool, row.cells)) > 1 for row in islice(rows, HEAD)) > 1


def _rows(page: Any) -> Iterator[Row]:
    """The rows that hold something, without the empty cells at their ends. A merged cell is in each row it spans."""
    merged: dict[int, list[tuple[int, int]]] = {}  # by first row: the column, and the last row
    for letters, top, bottom in MERGED.findall(page.parent._archive.read(page._worksheet_path)):
        merged.setdefault(int(top), []).append((column_index_from_string(letters.decode()) - 1, int(bottom)))
    spanned, carried = 0, dict[int, tuple[int, str]]()
    for line, row in enumerate(progress.reporting(page.values), 1):
        spanned += max([len(row), *carried])
        if line > EXCEL_ROWS:
            sizes.check_shape(rows=line)
        if spanned > 5 * limits.CELLS:  # Empty cells take time too.
            sizes.check_shape(features=len(row))
            sizes.check_shape(limits.ROWS, limits.FEATURES)
        if row and row.count(None) < len(row):
            cells = ["" if value is None else str(value).replace("\n", " ") for value in row]
            carried |= {index: (bottom, cells[index]) for index, bottom in merged.get(line, ()) if index < len(cells)}
            carried = {index: (bottom, cell) for index, (bottom, cell) in carried.items() if cell and line <= bottom}
            cells = pad(cells, max([len(cells) - 1, *carried]) + 1)
            cells = [carried[index][1] if index in carried else cell for index, cell in enumerate(cells)]
            sizes.check_shape(features=used_width(cells) - sizes.NOT_FEATURES)
            yield Row(line, cells[: used_width(cells)])
