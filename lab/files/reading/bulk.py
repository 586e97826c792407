"""A whole column's numbers at once. msgspec rounds exactly as `float` does, and is four times as fast."""

import re
from contextlib import suppress

import msgspec
import numpy as np

from simulator.arrays import Floats

GAPS = dict.fromkeys(["", "?", "NA", "N/A"], "nan")
JSON_NUMBERS = msgspec.json.Decoder(list[float])
NEGATIVE_ZERO = re.compile(r"-0(?!\S)")  # As an integer of JSON, it would lose its sign.


def plain_numbers(text: str, mark: str) -> Floats | None:
    """The number on each line, with NaN for the usual gaps; None if a line holds anything else."""
    if ("." if mark == "," else ",") in text:
        return None
    text = text.replace("−", "-").replace(",", ".")
    with suppress(msgspec.DecodeError, UnicodeError):
        numbers = np.fromiter(JSON_NUMBERS.decode("[" + text.replace("\n", ",") + "]"), float)
        if len(numbers) and (numbers.all() or not NEGATIVE_ZERO.search(text)):
            return numbers
    cells = text.split("\n")
    cells = [cell.strip() for cell in cells] if " " in text else cells
    with suppress(ValueError):  # JSON has no gaps, and no +1, .5 or 007.
        return np.fromiter(map(float, map(GAPS.get, cells, cells)), float, len(cells))
    return None
