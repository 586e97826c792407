"""Which format a file is in. Its content says, since names such as .dat and .txt do not."""

import math
import re

import charset_normalizer

from lab.files.reading.arff import is_arff, read_arff
from lab.files.reading.delimited import read_delimited, sample_of, text_lines
from lab.files.reading.libsvm import is_libsvm, read_libsvm
from lab.files.reading.sizes import check_bytes
from lab.files.reading.table import Table
from lab.limits import Refusal
from lab.locale import _

ZIP = b"PK\x03\x04"
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
MATLAB = (b"MATLAB 5.0 MAT-file", b"MATLAB 7.3 MAT-file", b"# Created by Octave", b"Octave-1-")
PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF", b"%PDF-")
DOCUMENT = re.compile(r'\s*(<!doctype|<html|<\?xml|<svg|\{\\rtf|\[?\s*\{\s*")', re.IGNORECASE)
ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]


def read_table(data: bytes, sheet: str | None = None, header: bool | None = None) -> Table:
    """The table in a file. `header` says whether it has one, in place of a guess."""
    check_bytes(len(data))
    if data.startswith(ZIP):
        from lab.files.reading.workbook import read_workbook  # Most visits never need openpyxl.

        return read_workbook(data, sheet, header).without_margins()
    lines = text_lines(text_of(data))
    if is_arff(lines):
        return read_arff(lines)
    return read_libsvm(lines) if is_libsvm(sample_of(lines)) else read_delimited(lines, header).without_margins()


def text_of(data: bytes) -> str:
    if data.startswith(OLD_EXCEL):
        raise Refusal(_("This is an old .xls workbook, or one with a password. Save it as a plain .xlsx or CSV file."))
    if data.startswith(MATLAB):
        message = _("This is a MATLAB or Octave .mat file. Load it there, and save the table as CSV: {command}")
        raise Refusal(message.format(command="dlmwrite('data.csv', [X y], 'precision', 17)"))
    if data.startswith(PICTURES):
        raise Refusal(_("This file is a picture or a PDF, not a table."))
    if not (text := decoded(data)) or text.isspace():
        raise Refusal(_("The file is empty."))
    if DOCUMENT.match(text[:200]):
        raise Refusal(_("This file is a web page, XML, RTF or JSON, not a table. Save the table as CSV in UTF-8."))
    return text


def decoded(data: bytes) -> str:
    matches = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf)
    # They come best first, by how tidy the text looks. But bytes are valid UTF-8 only if they were meant to be.
    match = max(matches, key=lambda found: "utf_8" in found.could_be_from_charset, default=None)
    if match is None or "\0" in (text := str(match)):
        raise Refusal(_("This file is not text or an .xlsx workbook. Save the table as CSV in UTF-8."))
    return text
