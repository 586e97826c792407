"""A whole column's numbers at once. msgspec rounds exactly as `float` does, and is four times as fast."""

import re
import struct
from contextlib import suppress

import msgspec
import numpy as np

from simulator.arrays import Floats

GAP = re.compile(r"\n(?![-\d]) *+(?:\?|N/?A)?+ *+(?=\n)")
NEGATIVE_ZERO = re.compile(r"-0(?!\S)")
TO_JSON = bytes.maketrans(b",\n", b".,")


def plain_numbers(text: str, mark: str) -> Floats | None:
    """The number on each line, with NaN for the usual gaps; None if a line holds anything else."""
    if ("." if mark == "," else ",") in text or '"' in text:
        return None
    text = text.replace("−", "-")
    if text.strip() and (numbers := _read_as_json(text)) is not None:
        return numbers
    text = GAP.sub("\nnan", f"\n{text}\n")[1:-1]
    if (numbers := _read_as_json(text.replace("nan", '"nan"'), strict=False)) is not None:
        return numbers
    with suppress(ValueError):  # JSON has no +1, .5 or 007.
        return np.array(text.replace(",", ".").split("\n"), float)
    return None


def _read_as_json(text: str, strict: bool = True) -> Floats | None:
    try:
        values = msgspec.json.decode(b"[%b]" % text.encode().translate(TO_JSON), type=list[float], strict=strict)
    except (msgspec.DecodeError, UnicodeError):
        return None
    numbers = np.empty(len(values))
    struct.pack_into(f"{len(values)}d", numbers.data, 0, *values)  # NumPy takes twice as long over a list.
    return numbers if numbers.all() or not NEGATIVE_ZERO.search(text) else None  # JSON's integer -0 has no sign.
