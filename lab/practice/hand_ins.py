"""What a student hands in. `docs/homework.md` describes the format.

A course's form may add tags, wrap lines and change punctuation, so only the text's letters and digits carry meaning.
"""

import base64
import html
import re
import textwrap
import unicodedata
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

import msgspec

from lab import limits
from lab.limits import Refusal
from lab.locale import _
from lab.practice.names import Name, name_key
from lab.questions import Given

VERSION = 1
GZIP = 31  # zlib's number for that wrapping, whose checksum notices damage
BEGIN, END = "BEGINPERCEPTRONHANDIN", "ENDPERCEPTRONHANDIN"
ESCAPED = re.compile(r"\\u([0-9a-fA-F]{4})|_x([0-9A-F]{4})_")  # by JSON, or in a workbook
# A lone < in another cell of a table must not open a tag that swallows a hand-in.
MARKUP = re.compile(r"</?[a-zA-Z](?:(?!PERCEPTRON)[^<>]){0,2000}>|\\[nrt]")


@dataclass(frozen=True)
class Answer:
    """The student's own, which Show answer's is not. Both are empty if there is none."""

    first: Given = ()  # that was checked, or else the last
    last: Given = ()
    shown: bool = False  # whether they pressed Show answer


@dataclass(frozen=True)
class HandIn:
    address: dict[str, str]  # of the set
    name: str
    answers: Annotated[tuple[Answer, ...], msgspec.Meta(max_length=limits.EXERCISES)]
    drawn_for: str = ""  # the name that gave the numbers, if it has been corrected since

    @property
    def file_name(self) -> str:
        """Letters, marks and digits alone, so that no name is a path or a command."""
        kept = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in self.name)
        return "-".join(["perceptron", "hand-in", *kept[:50].split()]) + ".txt"


def write_hand_in(hand_in: HandIn) -> str:
    contents = msgspec.json.encode(hand_in)
    if len(contents) > limits.HAND_IN_BYTES:
        raise Refusal(_("Your answers are too long to hand in. Shorten your code."))
    letters = base64.b32encode(zlib.compress(contents, 9, GZIP)).decode().rstrip("=")
    lines = textwrap.wrap(letters, 60)
    return "\n".join([f"BEGIN PERCEPTRON HAND-IN {VERSION}", *lines, "END PERCEPTRON HAND-IN", ""])


def find_hand_ins(text: str) -> Iterator[HandIn | Refusal]:
    """All that stand anywhere in a text, in order. One that cannot be read gives the reason in its place."""
    text = ESCAPED.sub(lambda found: chr(int(found[1] or found[2], 16)), text)
    text = MARKUP.sub("", html.unescape(html.unescape(text)))  # An export may escape what a form has escaped.
    *ended, rest = re.sub("[^A-Z0-9]+", "", unicodedata.normalize("NFKC", text).upper()).split(END)
    for piece in ended:
        *without_end, letters = piece.split(BEGIN)[1:] or [""]
        yield from (_damaged() for _each in without_end)
        yield _read(letters)
    yield from (_damaged() for _each in range(rest.count(BEGIN)))


def read_hand_ins(text: str) -> list[HandIn]:
    """As `find_hand_ins`, but it raises the first refusal."""
    hand_ins = []
    for found in find_hand_ins(text):
        if isinstance(found, Refusal):
            raise found
        hand_ins.append(found)
    return hand_ins


def _read(letters: str) -> HandIn | Refusal:
    body = letters.lstrip("0123456789")  # What gzip writes starts with a letter.
    version = letters.removesuffix(body)
    if version != str(VERSION):
        later = _("This hand-in is from a later release of Perceptron Lab. Update the app to read it.")
        return Refusal(later) if version.strip("0") else _damaged()
    try:
        unpacker = zlib.decompressobj(GZIP)
        contents = unpacker.decompress(base64.b32decode(body + "=" * (-len(body) % 8)), limits.HAND_IN_BYTES + 1)
        if not unpacker.eof or unpacker.unused_data:
            return _damaged()
        read = msgspec.json.decode(contents, type=HandIn)
        name, drawn_for = Name().validate(read.name), Name().validate(read.drawn_for)
    except (ValueError, zlib.error, msgspec.MsgspecError, RecursionError):
        return _damaged()
    return replace(read, name=name, drawn_for=drawn_for) if name_key(name) else _damaged()


def _damaged() -> Refusal:
    return Refusal(_("This hand-in is damaged: part of it is missing or was changed. Ask the student for it again."))
