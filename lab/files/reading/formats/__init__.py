"""Which format a file is in. The content decides, since extensions such as .dat and .txt say nothing."""

import re
from dataclasses import replace

import chardet

from lab.files.reading.formats.arff import is_arff, read_arff
from lab.files.reading.formats.delimited import read_delimited, sample_of, text_lines
from lab.files.reading.formats.libsvm import is_libsvm, read_libsvm
from lab.files.reading.header import starts_with_names
from lab.files.reading.scoring import likely_labels
from lab.files.reading.sizes import check_bytes
from lab.files.reading.table import Table
from lab.limits import Refusal
from lab.locale import _

WORD = re.compile(rb"[A-Za-z\x80-\xff][@-\xff]*")
ZIP = b"PK\x03\x04"
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
MATLAB = (b"MATLAB 5.0 MAT-file", b"MATLAB 7.3 MAT-file", b"# Created by Octave", b"Octave-1-")
PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF", b"%PDF-")
DOCUMENT = re.compile(r'\s*(<!doctype|<html|<\?xml|<svg|\{\\rtf|\[?\s*\{\s*")', re.IGNORECASE)


def read_table(data: bytes, sheet: str | None = None, header: bool | None = None, encoding: str | None = None) -> Table:
    """The table in a file. `header` says whether it has one, and `encoding` how its text is written, if known."""
    check_bytes(len(data))
    if data.startswith(ZIP):
        from lab.files.reading.formats.workbook import read_workbook  # Most visits never need openpyxl.

        table = read_workbook(data, sheet, header).without_margins()
    else:
        encoding = encoding or encoding_of(data)
        lines = text_lines(text_of(data, encoding))
        read = read_arff if is_arff(lines) else read_libsvm if is_libsvm(sample_of(lines)) else None
        table = read(lines) if read else read_delimited(lines, header).without_margins()
        table = replace(table, encoding=None if data.isascii() else encoding)
    if header is None and not table.has_header and any(starts_with_names(table, i) for i in likely_labels(table)[:3]):
        return read_table(data, sheet, True, encoding)
    return table


def text_of(data: bytes, encoding: str | None = None) -> str:
    if data.startswith(OLD_EXCEL):
        raise Refusal(_("This is an old .xls workbook, or one with a password. Save it as a plain .xlsx or CSV file."))
    if data.startswith(MATLAB):
        message = _("This is a MATLAB or Octave .mat file. Load it there, and save the table as CSV: {command}")
        raise Refusal(message.format(command="dlmwrite('data.csv', [X y], 'precision', 17)"))
    if data.startswith(PICTURES):
        raise Refusal(_("This file is a picture or a PDF, not a table."))
    if not (text := decode_text(data, encoding)) or text.isspace():
        raise Refusal(_("The file is empty."))
    if DOCUMENT.match(text[:200]):
        raise Refusal(_("This file is a web page, XML, RTF or JSON, not a table. Save the table as CSV in UTF-8."))
    return text


def encoding_of(data: bytes) -> str:
    """chardet goes by how often letters occur, which a label in every row distorts. So it gets each word once."""
    found = () if data.isascii() else WORD.finditer(data)
    words = b" ".join(dict.fromkeys(word[0] for word in found if not word[0].isascii()))
    return chardet.detect(words or data, encoding_era=chardet.EncodingEra.MODERN_WEB)["encoding"] or "UTF-8"


def decode_text(data: bytes, encoding: str | None = None) -> str:
    try:
        if "\0" not in (text := data.decode(encoding or encoding_of(data))):
            return text
    except UnicodeError:
        pass
    raise Refusal(_("This file cannot be read as text. Choose another encoding, or save the table as CSV in UTF-8."))
