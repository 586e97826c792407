"""The hand-ins in a teacher's files, each with where it was found."""

import csv
import io
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

import msgspec

from lab import limits
from lab.files.reading.formats import OLD_EXCEL, PICTURES, ZIP, encoding_of
from lab.limits import Refusal
from lab.locale import _
from lab.marking.accounts import GRADESCOPE_LIST, Account, account_in_row, gradescope_accounts
from lab.marking.archives import File, LeftOut, read_entry, unpack
from lab.practice.hand_ins import HandIn, find_hand_ins
from simulator import progress

WORD_TEXT = "word/document.xml"
COLUMNS = 200  # of a workbook that are read
LINES = 200_000  # A longer table is searched as one text, since its rows would take too much memory.
Rows = Sequence[Sequence[str]]

csv.field_size_limit(limits.FILE_BYTES)


@dataclass(frozen=True)
class Found:
    path: str
    hand_in: HandIn  # without its answers
    answers: bytes  # as JSON. As objects, those of a large class would not fit in the cache.
    row: int  # of a form's table, from 1, or 0
    in_row: Account | None


@dataclass
class Findings:
    found: list[Found] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    gradescope: dict[str, Account] = field(default_factory=dict)
    size: int = 0  # of all the answers

    def read(self, file: File) -> None:
        if file.path.endswith(GRADESCOPE_LIST):
            self.gradescope |= gradescope_accounts(file.path, _decoded(file.contents))
            return
        found, left_out, size = [], [], self.size
        for each in _hand_ins_in(file):
            if isinstance(each, LeftOut):
                left_out.append(each)
            else:
                found.append(each)
                size += len(each.answers)
            if len(self.found) + len(found) + len(left_out) > limits.HAND_INS or size > limits.ANSWERS_BYTES:
                message = _("With this file there would be over {count:,} hand-ins, or over {most} MB of answers.")
                raise Refusal(message.format(count=limits.HAND_INS, most=limits.ANSWERS_BYTES // 2**20))
        self.found += found
        self.left_out += left_out
        self.size = size


def search(files: Iterable[tuple[str, bytes | None]]) -> Findings:
    """What is wrong with one file costs no other."""
    findings = Findings()
    for path, contents in files:
        for each in progress.reporting(unpack(path, contents)):
            if isinstance(each, LeftOut):
                findings.left_out.append(each)
                continue
            try:
                findings.read(each)
            except Refusal as refusal:
                findings.left_out.append(LeftOut(each.path, str(refusal)))
    return findings


def where(path: str, row: int) -> str:
    return _("{path}, row {row}").format(path=path, row=row) if row else path


def _hand_ins_in(file: File) -> Iterator[Found | LeftOut]:
    has_any, without = False, []
    for row, cells in progress.reporting(_pieces(file)):
        account = account_in_row(cells) if row else None
        place = where(file.path, row) + (f" ({account.name or account.email})" if account and any(account) else "")
        each = None
        for each in find_hand_ins("\n".join(cells)):
            has_any = True
            if isinstance(each, Refusal):
                yield LeftOut(place, str(each))
            else:
                yield Found(file.path, replace(each, answers=()), msgspec.json.encode(each.answers), row, account)
        if each is None and row and sum(map(bool, cells)) > 1:
            without.append(LeftOut(place, _("There is no hand-in in this row.")))
    if not has_any:
        raise Refusal(_("There is no hand-in in this file."))
    yield from without[1:]  # The first is the header.


def _pieces(file: File) -> Iterable[tuple[int, Sequence[str]]]:
    """A table's rows with their numbers. Any other file is one piece, numbered 0."""
    contents, suffix = file.contents, file.path.rpartition(".")[2].lower()
    if contents.startswith((*PICTURES, OLD_EXCEL)):
        raise Refusal(_("This is a picture, a PDF or an old Office file. Ask the student for the hand-in itself."))
    if contents.startswith(ZIP):
        return _office_pieces(contents)
    text = _decoded(contents)
    is_table = (
        suffix in ("csv", "tsv")
        and max(map(text.count, "\r\n")) <= LINES
        and sum(map(text.count, ",;\t")) <= limits.CELLS
    )
    return enumerate(_table_rows(text), 1) if is_table else [(0, [text])]


def _decoded(contents: bytes) -> str:
    return contents.decode(encoding_of(contents), "replace")


def _table_rows(text: str) -> Rows:
    """A wrong separator hides the quotes around a cell of several lines, and so makes more rows and fewer cells."""
    readings = ([*csv.reader(io.StringIO(text, newline=""), delimiter=separator)] for separator in ",;\t")
    return min(readings, key=lambda rows: (len(rows), -sum(map(len, rows))))


def _office_pieces(contents: bytes) -> list[tuple[int, Sequence[str]]]:
    """`unpack` has checked what these unpack to."""
    import openpyxl  # Most classes never need it.

    archive = zipfile.ZipFile(io.BytesIO(contents))
    if WORD_TEXT in archive.namelist():
        return [(0, [_decoded(read_entry(archive, archive.getinfo(WORD_TEXT)) or b"")])]
    try:
        pieces: list[tuple[int, Sequence[str]]] = []
        for sheet in openpyxl.load_workbook(io.BytesIO(contents), read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()  # The range that a sheet claims is often wrong.
            rows = islice(sheet.iter_rows(max_col=COLUMNS, values_only=True), 2 * limits.HAND_INS)
            for number, row in enumerate(progress.reporting(rows), 1):
                pieces.append((number, [str(value) for value in row if value is not None]))
        return pieces
    except Exception as error:  # It is another kind of document, or is damaged in one of many ways.
        raise Refusal(_("There is no hand-in in this file.")) from error
