"""The files inside what a teacher gives: loose files, zips, and zips within zips. Nothing is written to a disk."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from lab import limits
from lab.files.reading.formats import ZIP, encoding_of
from lab.limits import Refusal
from lab.locale import _

CLUTTER = re.compile(r"(^|/)(__MACOSX/|\._[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)")
OFFICE = "[Content_Types].xml"  # Word's and Excel's files are zips that hold this.
ENTRY = b"PK\x01\x02"  # It starts each entry of a zip's directory.
HAS_PASSWORD, HAS_UTF8_NAME = 0x1, 0x800
MEGABYTE = 2**20


class File(NamedTuple):
    path: str  # through any zips that hold it
    contents: bytes


class LeftOut(NamedTuple):
    path: str
    reason: str


@dataclass
class Allowance:
    """What one zip may still unpack to, with all the zips within it."""

    files: int = limits.MARKED_FILES
    size: int = limits.MARKED_BYTES


def unpack(path: str, contents: bytes | None) -> Iterator[File | LeftOut]:
    """`contents` is None for a file that was too large to read."""
    return _unpack(path, contents, Allowance(), limits.ZIP_DEPTH)


def check_amount(files: int, size: int) -> None:
    if files > limits.MARKED_FILES or size > limits.MARKED_BYTES:
        raise _too_much()


def _unpack(path: str, contents: bytes | None, allowance: Allowance, depth: int) -> Iterator[File | LeftOut]:
    path = unicodedata.normalize("NFC", path.replace("\\", "/"))
    if CLUTTER.search(path):
        return
    try:
        if contents is None or len(contents) > limits.FILE_BYTES:
            message = _("This file is over {most} MB. If it is a zip, unpack it and give the folder.")
            raise Refusal(message.format(most=limits.FILE_BYTES // MEGABYTE))
        archive = _opened(contents, allowance, depth) if contents.startswith(ZIP) else None
    except Refusal as refusal:
        yield LeftOut(path, str(refusal))
        return
    if not archive or OFFICE in archive.namelist():
        yield File(path, contents)
        return
    for name, entry in _named_entries(archive):
        try:
            yield from _unpack(f"{path}/{name}", read_entry(archive, entry), allowance, depth - 1)
        except Refusal as refusal:
            yield LeftOut(f"{path}/{name}", str(refusal))


def _opened(contents: bytes, allowance: Allowance, depth: int) -> zipfile.ZipFile:
    """It is refused by what its directory says, before anything is unpacked."""
    if not depth:
        raise Refusal(_("Zips are opened only {most} deep. Unpack this one first.").format(most=limits.ZIP_DEPTH))
    if contents.count(ENTRY) > 2 * limits.MARKED_FILES:  # Even to list so many takes seconds. Half may be folders.
        raise _too_much()
    try:
        archive = zipfile.ZipFile(io.BytesIO(contents))
    except Exception as error:  # A damaged zip fails in many ways.
        raise Refusal(_("This zip is damaged. Download it again.")) from error
    sizes = [entry.file_size for entry in archive.infolist() if not entry.is_dir()]
    # One student's zip must not use up what the whole class may unpack to.
    if (depth < limits.ZIP_DEPTH or OFFICE in archive.namelist()) and sum(sizes) > limits.FILE_BYTES:
        message = _("A zip within a zip, or an Office file, may unpack to {most} MB at most.")
        raise Refusal(message.format(most=limits.FILE_BYTES // MEGABYTE))
    if len(sizes) > allowance.files or sum(sizes) > allowance.size:
        raise _too_much()
    allowance.files -= len(sizes)
    allowance.size -= sum(sizes)
    return archive


def _named_entries(archive: zipfile.ZipFile) -> list[tuple[str, zipfile.ZipInfo]]:
    """Windows and macOS do not say how a name is encoded, and `zipfile` then takes it for code page 437."""
    entries = [entry for entry in archive.infolist() if not entry.is_dir()]
    unsaid = {
        entry: entry.filename.encode("cp437")
        for entry in entries
        if not entry.flag_bits & HAS_UTF8_NAME and entry.filename == entry.orig_filename
    }
    encoding = encoding_of(b"\n".join(unsaid.values()))
    return [(unsaid[each].decode(encoding, "replace") if each in unsaid else each.filename, each) for each in entries]


def read_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes | None:
    """No more is unpacked than the entry claims to hold. Only deflate can be stopped there."""
    if entry.file_size > limits.FILE_BYTES:
        return None
    if entry.flag_bits & HAS_PASSWORD or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refusal(_("This file is zipped with a password, or in an unusual way. Unpack it first."))
    try:
        with archive.open(entry) as stream:
            return stream.read(entry.file_size + 1)
    except Exception as error:
        raise Refusal(_("This file is damaged in its zip.")) from error


def _too_much() -> Refusal:
    message = _("This holds over {files:,} files, or over {most} MB once unpacked. Give it in parts.")
    return Refusal(message.format(files=limits.MARKED_FILES, most=limits.MARKED_BYTES // MEGABYTE))
