"""Text into rows of cells, with the separator found from the text itself."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from lab import limits
from lab.files.reading import sizes
from lab.files.reading.cells import is_number
from lab.files.reading.layout import find_table
from lab.files.reading.rows import COMMENT, Row, count_filled, usual_width
from lab.files.reading.table import Table

SPACE = " "  # stands for any run of white space
SEPARATORS = ("\t", ";", ",", "|")
FULL_WIDTH = {",": "，", ";": "；"}
QUOTED_ROW = re.compile(r'\s*"((?:[^"]++|"")*+)"\s*')
SAMPLE = 30  # lines, and cells of each, that the separator is found from
QUOTED_LINES = 20  # that one quoted cell may span


def text_lines(text: str) -> list[str]:
    for end in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(end, "\n") if end[0] in text else text
    for unseen in "\ufeff\u200b\u200e\u200f\u2060\x1a":
        text = text.replace(unseen, "")
    # A spreadsheet may write a million empty rows under the table.
    last = text.find("\n", len(text.rstrip("\n\t ,;")))
    text = text if last < 0 else text[:last]
    if text.count("\n") > sizes.LINES:
        sizes.check_shape(rows=limits.ROWS + 1)
    lines = text.split("\n")
    longest = max(lines, key=len)
    sizes.check_line(lines.index(longest) + 1, len(longest))
    return lines


def sample_of(lines: list[str]) -> list[str]:
    """Some lines that are likely to be data: the later half of the first few, since titles come first."""
    first = list(islice((line for line in lines if re.search(r"\w", line) and not COMMENT.match(line)), SAMPLE))
    return first[len(first) // 2 :]


def read_delimited(lines: list[str], header: bool | None) -> Table:
    if all(map(QUOTED_ROW.fullmatch, sample_of(lines))):  # A spreadsheet had each whole row in one cell.
        lines = [match[1].replace('""', '"') if (match := QUOTED_ROW.fullmatch(line)) else line for line in lines]
    separator, width = _separator(sample_of(lines))
    return find_table(_rows(lines, separator, width), header, spaced=separator == SPACE)


def _separator(sample: list[str]) -> tuple[str, int]:
    """Of the separators that cut most lines alike, the one that leaves most numbers; and the cells it gives a line."""
    spaced_width, spaced_alike = usual_width(len(_split(line, SPACE)) for line in sample)
    best, most = (SPACE, spaced_width), -1
    for separator in SEPARATORS:
        rows = [_split(line.replace(FULL_WIDTH.get(separator, separator), separator), separator) for line in sample]
        width, alike = usual_width(map(len, rows))
        if width < 2 or 2 * sum(len(row) > 1 for row in rows) < len(rows):
            continue
        if separator in "\t," and 2 * sum(any(map(_several_numbers, row[:SAMPLE])) for row in rows) > len(rows):
            continue  # as in "0.5 0.2<tab>1" and "0,5 0,2 1"
        if separator == "\t" and alike < spaced_alike:
            continue  # Tabs only line the columns up.
        numbers = sum(is_number(cell) for row in rows for cell in row[:SAMPLE])
        if numbers > most:
            best, most = (separator, width), numbers
    return best


def _several_numbers(cell: str) -> bool:
    parts = cell.replace("\t", " ").split(" ")
    return count_filled(parts) > 1 and all(is_number(part) for part in parts if part)


def _split(line: str, separator: str) -> list[str]:
    if '"' in line and (record := _quoted_record([line], separator)):
        return record[0]
    return line.split(None if separator == SPACE else separator)


def _quoted_record(lines: list[str], separator: str) -> tuple[list[str], int] | None:
    """The first record and the number of lines that it takes, or None if its quotes are stray ones."""
    if separator == SPACE:
        padless = (" ".join(line.split()) + "\n" for line in lines)
    else:
        padless = (re.sub(r'" +(?=[\t;,|]|$)', '"', line) + "\n" for line in lines)
    reader = csv.reader(padless, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return [cell.replace("\n", " ") for cell in next(reader)], reader.line_num
    except csv.Error:
        return None


def _rows(lines: list[str], separator: str, width: int) -> Iterator[Row]:
    at = 0
    while at < len(lines):
        line, taken = lines[at], 1
        cells = _split(line, separator)
        if '"' in line and separator != SPACE and line.count('"') % 2:
            # A cell may hold a line break, but a stray quote must not swallow the rows under it.
            ahead = lines[at : at + QUOTED_LINES]
            two_rows = all(text.count(separator) >= width - 1 for text in ahead[:2])
            if not two_rows and (record := _quoted_record(ahead, separator)) and len(record[0]) == width:
                cells, taken = record
        if len(cells) != width:
            cells = next((other for other in _other_readings(line, separator) if len(other) == width), cells)
        yield Row(at + 1, cells)
        at += taken


def _other_readings(line: str, separator: str) -> Iterator[list[str]]:
    """Ways to cut a line that was typed unlike the rest."""
    if separator in FULL_WIDTH:
        yield _split(line.replace(FULL_WIDTH[separator], separator), separator)
    if separator == SPACE:
        yield re.split(r"\s{2,}|\t", line.strip())  # aligned columns whose cells hold single spaces
    elif separator == "\t":
        yield re.split(r"\t+", line.strip())
