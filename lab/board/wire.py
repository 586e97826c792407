"""An answer as bytes: a line of JSON, and then its arrays, once each. `static/wire.js` reads it."""

import json
import math
from dataclasses import is_dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lab.limits import GIF_FRAMES
from lab.views.show import PAGE, Moving, Show

PLAIN = {str, int, bool, type(None)}
ALREADY_JSON = ("state", "page")


def encode(answer: dict[str, Any]) -> bytes:
    arrays: list[dict[str, Any]] = []
    places: dict[int, int] = {}
    tail = bytearray()

    def walk(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: entry if type(entry) in PLAIN else walk(entry) for key, entry in value.items()}
        if isinstance(value, list | tuple | range):
            return [entry if type(entry) in PLAIN else walk(entry) for entry in value]
        if isinstance(value, Moving | np.ndarray):
            if id(value) not in places:
                rows = value.rows if isinstance(value, Moving) else value
                packed = {"list": walk(rows)} if isinstance(rows, list) else _append(rows, tail)
                places[id(value)] = len(arrays)
                arrays.append(packed | {"moving": isinstance(value, Moving)})
            return {"$array": places[id(value)]}
        if isinstance(value, str):
            return value
        if is_dataclass(value):
            return walk(_sent(value) if isinstance(value, Show) else vars(value))
        return float(value) if math.isfinite(value) else None

    head = walk({name: value for name, value in answer.items() if name not in (*ALREADY_JSON, "bytes")})
    head |= {name: answer[name] for name in ALREADY_JSON if name in answer}
    text = json.dumps({**head, "arrays": arrays}, separators=(",", ":"), allow_nan=False)
    return b"\n".join([text.encode(), answer.get("bytes", tail)])


def _sent(show: Show) -> dict[str, Any]:
    return vars(show) | {
        "table": show.table(show.window),
        "window": [int(show.window[0]), int(show.window[-1])],
        "page": PAGE,
        "mostFrames": GIF_FRAMES,
        "points": None,
        "hasPoints": show.points is not None,
        "downloads": [(name, label) for name, (label, _make) in show.downloads.items()],
        "source": [f"{function.__module__}:{function.__name__}" for function in show.source],
    }


def _append(array: NDArray[Any], tail: bytearray) -> dict[str, Any]:
    """Add an array to the bytes, with a mask as bits, and say where it is."""
    if array.dtype == bool:
        kind, array = "u1", np.packbits(array, axis=-1)
    else:
        kind = "i4" if array.dtype.kind == "i" else "f4" if array.dtype == np.float32 else "f8"
    start = len(tail)
    tail += array.astype(f"<{kind}", copy=False).tobytes()
    return {"kind": kind, "shape": array.shape, "span": (start, len(tail))}
