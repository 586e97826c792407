"""A program's output, cut into statements: one for each time that it printed, with its words and its numbers."""

import math
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from lab import limits
from lab.limits import Refusal
from lab.locale import N_, _
from simulator.arrays import LARGEST

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
WORD = r"[a-zθ_][a-zθ_0-9]*|[^\W\d]+"
TOKEN = re.compile(f"({NUMBER})|({WORD})|,(?=,)")  # The last is an empty cell.
# What languages wrap their numbers in, MATLAB's headings, and a terminal's colours.
WRAPPING = re.compile(
    r"\b(?:dtype|device|requires_grad|grad_fn)=[^,)\n]*|\b(?:np\.\w+|array|tensor|matrix)(?=\()|\bfloat\d+array\(\d+\)"
    r"|\bcolumns? \d+(?: (?:through|and) \d+)?:?|\bans =|\x1b\[[\d;]*m"
)
# In w_3 = [1, 1] the 3 counts the updates, and in w[3] = 1 it names one weight.
NUMBERED = re.compile(r"\b(?:(w|theta)_?\(?\d+\)?(?= ?[=:] ?[\[(] *[-\d.e]+[ ,]+[-\d.])|(b)_?\(?\d+\)?(?= ?[=:]))")
INDEXED = re.compile(r"\b(w|theta)[\[(](\d+)[\])](?= *[=:])")
INCOMPLETE = {
    r"\d\.?,? {1,9}\.\.\.,? {1,9}[-\d]|^ *\.\.\.,?$": N_("Row {row} was cut short with “...”. Print every number."),
    r"e[-+]\d\d \*": N_("Row {row} has a common factor, which hides digits. Print it with fprintf."),
}
NOT_FINITE = {"nan", "inf", "infinity"}


class Statement(NamedTuple):
    row: int  # of the text, from 1
    text: str
    words: tuple[str, ...]
    numbers: list[float]
    names: tuple[str, ...]  # for each number, the last word before it


def statements(text: str, features: int) -> list[Statement]:
    plain = unicodedata.normalize("NFKC", text).lower().replace("−", "-").replace("\ufeff", "")
    plain = INDEXED.sub(r"\1\2", NUMBERED.sub(r"\1\2", WRAPPING.sub("", plain)))
    lines = plain.splitlines()
    for pattern, message in INCOMPLETE.items():
        if found_at := re.search(pattern, "\n".join(lines), re.MULTILINE):
            raise Refusal(_(message).format(row=found_at.string.count("\n", 0, found_at.start()) + 1))
    if all(line.startswith("[1] ") for line in lines if line):  # R
        lines = [line[4:] for line in lines]
    found = []
    for row, printed in _listed(lines) or _joined(lines):
        found.append(_statement(row, printed, features))
        if len(found) > limits.TRACE_ROWS:
            raise Refusal(_("A trace is limited to {most:,} rows.").format(most=limits.TRACE_ROWS))
    return found


def _joined(lines: list[str]) -> Iterator[tuple[int, str]]:
    """An array goes on until its brackets close. After MATLAB's "w =", it goes on until the next word."""
    pieces: list[str] = []
    first = depth = 0
    for row, line in enumerate(map(str.strip, lines), 1):
        if not line:
            continue
        if pieces and depth <= 0 and not (pieces[0].endswith("=") and re.match(NUMBER, line)):
            yield first, " ".join(pieces)
            pieces, depth = [], 0
        first = first if pieces else row
        pieces.append(line)
        depth += line.count("[") + line.count("{") - line.count("]") - line.count("}")
    if pieces:
        yield first, " ".join(pieces)


def _listed(lines: list[str]) -> list[tuple[int, str]]:
    """The entries, if the whole text is one list of rows, as a history is when it is printed at the end."""
    text, entries, depth, start, row, end = "\n".join(lines), [], 0, 0, 1, 0
    if not re.match(r"[^\d\[]*\[\s*[\[({]", text):
        return []
    for bracket in re.finditer(r"[\[({\])}]", text[(outer := text.index("[")) :]):
        place, opens = outer + bracket.start(), bracket[0] in "[({"
        if depth == 1 and end and re.search(r"\d", text[end:place]):
            return []
        depth += 1 if opens else -1
        if opens and depth == 2:
            row, start = row + text.count("\n", start, place), place
        elif not opens and depth == 1:
            entries.append((row, text[start : (end := place + 1)]))
        elif depth == 0:
            is_a_column = all(len(re.findall(NUMBER, entry)) == 1 for _row, entry in entries)
            return [] if is_a_column or re.search(r"\d", text[place:]) else entries
    return []


def _statement(row: int, text: str, features: int) -> Statement:
    if text.count(";") >= features:  # Then a comma is a decimal comma.
        text = re.sub(r"(?<=\d),(?=\d)", ".", text)
    words, numbers, names = [""], [], []
    for number, word in TOKEN.findall(text.rstrip(",")):
        if word and word not in NOT_FINITE:
            words.append(word)
            continue
        value = float(number or (math.inf if word else math.nan))
        if abs(value) > LARGEST:
            raise Refusal(
                _("Row {row} holds a value that is not a finite number: “{text}”.").format(row=row, text=text[:60])
            )
        numbers.append(value)
        names.append(words[-1])
    return Statement(row, text, tuple(words[1:]), numbers, tuple(names))
