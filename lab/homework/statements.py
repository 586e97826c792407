"""A program's output, cut into statements: one for each time that it printed, with its words and its numbers."""

import math
import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from lab import limits
from lab.homework.sizes import check_row, lines_of
from lab.limits import Refusal
from lab.locale import N_, _
from simulator import progress
from simulator.arrays import LARGEST

NUMBER = r"[-+]?(?:\d++\.?+\d*+|\.\d++)(?:e[-+]?\d++)?+"
WORD = r"[a-zθ_][a-zθ_0-9]*|[^\W\d]+"
# A cell that holds no plain number. Its digits alone would be another number than the one that was meant.
UNREADABLE = "|".join(
    [
        r'[,;](?=[ "]*+[,;])',  # empty
        r"#(?:div/0|n/a|[a-z]++(?=[!?]))|err:\d++",  # a spreadsheet's error
        r"(?<![\w)])\( *+(?:\d++\.?+\d*+|\.\d++) *+\)",  # an accountant's negative
        r"(?<=[=,;\[(]) *+- ++[\d.]++",  # a sign that stands apart
        rf"{NUMBER}(?:-(?![-\d.>])|%|[./]\d[\d./]*+)",  # a sign behind, a percentage, a fraction, a second point
    ]
)
TOKEN = re.compile(f"({UNREADABLE})|({NUMBER})|({WORD})")
ALONE = re.compile(rf"\b(?:np\.\w+|array|tensor|matrix)\(({NUMBER})\)")
SIGNS = str.maketrans({"−": "-", "–": "-", "‐": "-", "‒": "-", "\ufeff": None})
# What languages wrap their numbers in, MATLAB's headings, and a terminal's colours.
WRAPPING = re.compile(
    r"\b(?:dtype|device|requires_grad|grad_fn)=[^,)\n]*|\b(?:np\.\w+|array|tensor|matrix)(?=\()|\bfloat\d+array\(\d+\)"
    r"|\bcolumns? \d+(?: (?:through|and) \d+)?:?|\bans =|\x1b\[[\d;]*m"
)
# In w_3 = [1, 1] the 3 counts the updates, and in w[3] = 1 it names one weight.
NUMBERED = re.compile(r"\b(?:(w|theta)_?\(?\d+\)?(?= ?[=:] ?[\[(] *[-\d.e]+[ ,]+[-\d.])|(b)_?\(?\d+\)?(?= ?[=:]))")
INDEXED = re.compile(r"\b(w|theta)[\[(](\d+)[\])](?= *[=:])")
INCOMPLETE = {
    re.compile(r"\d\.?,? {1,9}\.\.\.,? {1,9}[-\d]|^ *\.\.\.,?$"): N_(
        "Row {row} was cut short with “...”. Print every number."
    ),
    re.compile(r"e[-+]\d\d \*"): N_("Row {row} has a common factor, which hides digits. Print it with fprintf."),
}
NOT_FINITE = {"nan", "inf", "infinity"}


class Statement(NamedTuple):
    row: int  # of the text, from 1
    text: str
    words: tuple[str, ...]
    numbers: list[float]
    names: tuple[str, ...]  # for each number, the last word before it


def statements(text: str, features: int) -> list[Statement]:
    lines = [_normalize(row, line) for row, line in enumerate(lines_of(text), 1)]
    if all(line.startswith("[1] ") for line in lines if line):  # R
        lines = [line[4:] for line in lines]
    found = []
    for row, printed in _list_entries(lines) or _join_lines(lines):
        progress.report()
        check_row(row, printed)
        found.append(_statement(row, printed, features))
        if len(found) > limits.TRACE_ROWS:
            raise Refusal(_("A trace is limited to {most:,} rows.").format(most=limits.TRACE_ROWS))
    return found


def _normalize(row: int, line: str) -> str:
    """Strip what languages print around numbers. It takes one row, since a regular expression holds the GIL."""
    if not line:
        return line
    progress.report()
    line = WRAPPING.sub("", ALONE.sub(r" \1", line.lower().translate(SIGNS)))
    for pattern, message in INCOMPLETE.items():
        if pattern.search(line):
            raise Refusal(_(message).format(row=row))
    return INDEXED.sub(r"\1\2", NUMBERED.sub(r"\1\2", line))


def _join_lines(lines: list[str]) -> Iterator[tuple[int, str]]:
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


def _list_entries(lines: list[str]) -> list[tuple[int, str]]:
    """The entries, if the whole text is one list of rows, as a history is when it is printed at the end."""
    text, entries, depth, start, row, end = "\n".join(lines), [], 0, 0, 1, 0
    if not re.match(r"[^\d\[]*+\[\s*+[\[({]", text):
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
            if len(entries) > limits.TRACE_ROWS:
                return entries
        elif depth == 0:
            is_a_column = all(len(re.findall(NUMBER, entry)) == 1 for _row, entry in entries)
            return [] if is_a_column or re.search(r"\d", text[place:]) else entries
    return []


def _statement(row: int, text: str, features: int) -> Statement:
    if text.count(";") >= features:  # Then a comma is a decimal comma.
        text = re.sub(r"(?<=\d),(?=\d)", ".", text)
    numbers: list[float] = []
    words, names = [""], []
    tokens = TOKEN.findall(text.rstrip(",; "))
    for unreadable, number, word in tokens:
        if word and word not in NOT_FINITE:
            words.append(sys.intern(word))  # Every row repeats them.
            continue
        if unreadable and (digits := re.search(NUMBER, unreadable)):
            # As in "(1) 3 3 1" and "1/7 3 3 1", a counter may be written so. A vector of one weight may be too.
            is_a_counter = not numbers and sum(not token[2] for token in tokens) > features + 1
            is_a_vector = features == 1 and unreadable[0] == "(" and words[-1] in ("w", "weights")
            number = digits[0] if is_a_counter or is_a_vector else ""
        value = float(number or (math.inf if word else math.nan))
        if abs(value) > LARGEST:
            raise Refusal(
                _("Row {row} holds a value that is not a finite number: “{text}”.").format(row=row, text=text[:60])
            )
        numbers.append(value)
        names.append(words[-1])
    return Statement(row, text, tuple(words[1:]), numbers, tuple(names))
