"""Numbers as a textbook prints them. `web/src/text/` does the same for those that change with the step."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from decimal import ROUND_HALF_UP, Context
from functools import reduce
from operator import truediv

from lab.limits import COORDINATE, Refusal
from lab.locale import _

LONGEST_VECTOR = 6
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def number(value: float, digits: int = 5) -> str:
    """All the digits of a short decimal, and a few of any other number, though never fewer than its whole part."""
    if not math.isfinite(value):
        return "—"
    tidy = Context(13).create_decimal(float(value) + 0.0).normalize()  # Float noise lies past the 13th digit.
    if len(tidy.as_tuple().digits) > (9 if digits == 5 else digits):
        tidy = (
            Context(min(13, max(digits, tidy.adjusted() + 1)), ROUND_HALF_UP).create_decimal(float(value)).normalize()
        )
    return format(tidy, "f" if -7 < tidy.adjusted() < 21 else "e").replace("-", "−")


def vector(values: Iterable[float], most: int = LONGEST_VECTOR) -> str:
    entries = [number(value) for value in values]
    return f"({', '.join(entries if len(entries) <= most else [*entries[: most - 2], '…'])})"


def weights_and_bias(line: Iterable[float], most: int = LONGEST_VECTOR) -> str:
    *w, b = line
    return f"w\u00a0=\u00a0{vector(w, most)}, b\u00a0=\u00a0{number(b)}"


def join_list(entries: Sequence[str], most: int = LONGEST_VECTOR, between: str = ", ") -> str:
    return between.join(entries if len(entries) <= most else [*entries[:most], "…"])


def linear(line: Iterable[float]) -> str:
    """(*w, b) written as w·x + b, for up to three features."""
    *w, b = line
    terms = [(value, f"x⁽{place}⁾") for value, place in zip(w, "¹²³", strict=False)] + [(b, "")]
    parts = [
        f"{'−' if v < 0 else '+'} {'' if name and abs(v) == 1 else number(abs(v))}{name}" for v, name in terms if v
    ]
    return re.sub("^− ", "−", " ".join(parts).removeprefix("+ ")) or "0"


def parse_numbers(text: str) -> list[float]:
    """The numbers in a list as someone would type it, such as "(1, −2) 3/4 2√2"."""
    plain = unicodedata.normalize("NFKC", text).lower().translate(str.maketrans("−–⁄。,;、()[]", "--/.       "))
    plain = re.sub(r"(?<=[-+√/])\s+|\s+(?=/)|\*", "", plain.replace("sqrt", "√"))
    try:
        return [reduce(truediv, map(_surd, word.split("/"))) for word in plain.split()]
    except (ValueError, ZeroDivisionError):
        raise Refusal(_("“{text}” is not a list of numbers with commas between them.").format(text=text[:60])) from None


def parse_blanks(words: Sequence[str]) -> list[float]:
    """The one number in each blank of a question. So a comma there is a decimal comma. 40% is 0.4."""
    if not words or not all(word.strip() for word in words):
        raise Refusal(_("Fill in every blank first."))
    with suppress(Refusal):
        each = [parse_numbers(re.sub(r"[%％]\s*$", "/100", re.sub("[,，]", ".", word))) for word in words]
        if all(len(numbers) == 1 and abs(numbers[0]) <= COORDINATE for numbers in each):
            return [value for (value,) in each]
    raise Refusal(_("Each blank takes one number, such as −2, 1.4 or 7/5."))


def whole_or_text(text: str) -> int | str:
    """A field of an address. What is not a whole number stays text."""
    return int(text) if re.fullmatch("[0-9]{1,12}", text) else text


def _surd(word: str) -> float:
    """A number such as 2, √2 or -3√2."""
    factor, root, radicand = word.partition("√")
    if not root:
        return float(word)
    return float(f"{factor}1" if factor in ("", "-", "+") else factor) * math.sqrt(float(radicand))
