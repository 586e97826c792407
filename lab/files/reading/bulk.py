"""A long column's numbers in one call. Arrow rounds exactly as `float` does, and is several times as fast."""

import numpy as np
import pyarrow as pa  # type: ignore[import-untyped]
import pyarrow.compute as pc  # type: ignore[import-untyped]

from simulator.arrays import Floats

GAPS = pa.array(["", "?", "NA", "N/A"])


def plain_numbers(text: str, mark: str) -> Floats | None:
    """The number on each line, with NaN for the usual gaps; None if a line holds anything else."""
    data = text.replace("−", "-").encode()
    if mark == ",":
        data = data.translate(bytes.maketrans(b",", b"."))
    cells = pc.split_pattern(pa.array([data], pa.string()), "\n").flatten()
    if " " in text:
        cells = pc.ascii_trim_whitespace(cells)
    try:
        return np.array(cells.cast(pa.float64()))
    except pa.ArrowInvalid:
        cells = pc.if_else(pc.is_in(cells, GAPS), "nan", cells)
    try:
        return np.array(cells.cast(pa.float64()))
    except pa.ArrowInvalid:
        return None
