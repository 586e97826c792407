"""The limits on a trace. They are checked before it is parsed, which takes many times its size in memory."""

import re
import unicodedata

from lab import limits
from lab.files.reading.formats import decode_text
from lab.limits import Refusal
from lab.locale import _
from simulator import progress

LINE = re.compile(r"([^\r\n]*+)(?:\r\n?|\n|$)")
# A number, an empty cell, or a word. Each needs memory of its own.
ENTRY = re.compile(r'(\d++\.?\d*+(?:e[-+]?\d++)?|[,;](?=[ "]*+[,;]))|[a-zθ_][a-zθ_\d]*+|[^\W\d]++', re.IGNORECASE)
COLOUR = re.compile(r"\x1b\[[\d;]*m")  # a terminal's
SIGNS = str.maketrans({"−": "-", "–": "-", "‐": "-", "‒": "-", "\ufeff": None, "\0": None})


def text_of(contents: bytes) -> str:
    _check_size(len(contents))
    return decode_text(contents)


def _check_size(count: int) -> None:
    if count > limits.TRACE_BYTES:
        raise Refusal(_("A trace is limited to {most} MB.").format(most=limits.TRACE_BYTES // 2**20))


def _check_row(row: int, text: str) -> None:
    if len(text) > limits.TRACE_LINE:
        message = _("Row {row} is too long: the limit is {most:,} characters. Print each update on a row of its own.")
        raise Refusal(message.format(row=row, most=limits.TRACE_LINE))


def lines_of(text: str) -> list[str]:
    """With full-width signs and subscripts in their plain forms. It stops at the first limit that is passed."""
    lines: list[str] = []
    characters = numbers = words = 0
    for row, found in enumerate(LINE.finditer(text), 1):
        if found.start() == len(text):
            break
        progress.report()
        _check_row(row, found[1])
        _check_row(row, line := unicodedata.normalize("NFKC", found[1]))  # One character can become eighteen.
        _check_size(characters := characters + len(line))
        entries = ENTRY.findall(line)
        words += entries.count("")
        numbers += len(entries) - entries.count("")
        if numbers > limits.TRACE_NUMBERS or words > limits.TRACE_NUMBERS:
            message = _("A trace is limited to {most:,} numbers, and as many words.")
            raise Refusal(message.format(most=limits.TRACE_NUMBERS))
        if row > limits.TRACE_LINES:
            raise Refusal(_("A trace is limited to {most:,} rows.").format(most=limits.TRACE_LINES))
        lines.append(COLOUR.sub("", line).translate(SIGNS).strip())
    return lines
