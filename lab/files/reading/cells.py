"""What one cell says: a number, a word, or that its value is missing."""

import math
import re
import unicodedata
from collections.abc import Sequence

MISSING = frozenset({"", "?", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "null", "缺失"})
# Among words these may be classes, as in "+" and "-".
NO_NUMBER = MISSING | {"-", "--", ".", "none", "missing", "无"}
SURE_LABEL_NAMES = {"label", "labels", "target", "outcome", "species", "diagnosis", "标签", "标记", "类标记", "好瓜"}
LABEL_NAMES = SURE_LABEL_NAMES | {"class", "类别", "类", "分类"}  # A school class or a ticket's class is a feature.

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_TO_ASCII = _FULL_WIDTH | dict.fromkeys(map(ord, "−–—‐‑﹣"), ord("-"))

# 1,234 and 1.234 are each a thousand in one country and a little over one in another.
_EITHER = r"[+-]?[1-9]\d{0,2}[.,]\d{3}"
_GROUPED = r"[+-]?[1-9]\d{{0,2}}(?:[{0}]\d{{3}})+(?:[{1}]\d+)?"
_DECIMAL = r"[+-]?\d*[{0}]\d+(?:[eE][+-]?\d+)?"
_AMBIGUOUS = re.compile(_EITHER)
_SPACED = re.compile(_GROUPED.format(r"\s'’", ".,"))
_WRITTEN_WITH = {
    mark: re.compile(rf"^ *(?!{_EITHER} *$)(?:{_DECIMAL.format(mark)}|{_GROUPED.format(other, mark)}) *$", re.MULTILINE)
    for mark, other in (".,", ",.")
}


def tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", cell).split())


def to_ascii(text: str) -> str:
    """With ASCII in place of full-width characters and typeset minus signs."""
    return text if text.isascii() else text.replace("−", "-").translate(_TO_ASCII)


def fold(cell: str) -> str:
    """A key for comparing cells that ignores case, character width and extra spaces."""
    return to_ascii(tidy(cell)).casefold()


def excerpt(cell: str) -> str:
    """The cell, shortened to fit in a message."""
    text = tidy(cell)
    return text if len(text) <= 40 else text[:39] + "…"


def decimal_mark(columns: Sequence[str]) -> str:
    """The mark that these columns, one cell a line, show to be the decimal one; "" if they show both or neither."""
    if not any("," in text for text in columns):
        return "."
    shown = [
        mark for mark, form in _WRITTEN_WITH.items() if any(mark in text and form.search(text) for text in columns)
    ]
    return shown[0] if len(shown) == 1 else ""


def number(cell: str, mark: str = ".") -> float | None:
    """The cell's value; NaN if it is missing; None for a word, or a number that `mark` leaves in doubt."""
    text = to_ascii(cell).strip()
    if text[:1].isalpha() and text[0] not in "iI":  # Only inf is a number that starts with a letter.
        return math.nan if text.casefold() in NO_NUMBER else None
    if mark != "." and _AMBIGUOUS.fullmatch(text) and ("." in text) == (mark == ","):
        return None
    try:
        return float(text)
    except ValueError:
        pass
    if text.casefold() in NO_NUMBER:
        return math.nan
    if not text[-1].isdecimal():
        return None
    if _AMBIGUOUS.fullmatch(text):
        return float(text.replace(",", "." if mark == "," else ""))
    if _WRITTEN_WITH[","].fullmatch(text):
        return float(text.replace(".", "").replace(",", "."))
    if _WRITTEN_WITH["."].fullmatch(text):
        return float(text.replace(",", ""))
    if _SPACED.fullmatch(text):
        return float(re.sub(r"[\s'’]", "", text).replace(",", "."))
    return None


def is_number(cell: str) -> bool:
    value = number(cell)
    return value is not None and not math.isnan(value)


def is_word(cell: str) -> bool:
    return number(cell) is None


def is_ambiguous(cell: str) -> bool:
    """Whether its value depends on the decimal mark, as that of 1,234 does."""
    return bool(_AMBIGUOUS.fullmatch(to_ascii(cell).strip()))


def is_name(cell: str) -> bool:
    """Whether it is a word, and not a mistyped number such as 1.o or 2..5."""
    return is_word(cell) and not re.match(r"\s*[-+.]?\d", to_ascii(cell))


def class_key(name: str) -> str:
    """The same for all ways to write one class: 1, 1.0 and +1, or Yes, yes and "yes." with a full stop."""
    value = number(name)
    if value is None:
        return fold(name).rstrip(".。") or name
    return fold(name) if math.isnan(value) else numeral(value)


def numeral(value: float) -> str:
    return repr(value + 0.0).removesuffix(".0")
