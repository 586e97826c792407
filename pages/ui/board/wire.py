"""A `Show` as JSON. Arrays travel once each, in base64, and masks as bits. `static/wire.js` reads it."""

import base64
from dataclasses import is_dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pages.ui.board.show import PAGE, Moving, Show


def encode(show: Show) -> dict[str, Any]:
    arrays: list[dict[str, Any]] = []
    places: dict[int, int] = {}

    def walk(value: Any) -> Any:
        if isinstance(value, str | int | None):
            return value
        if isinstance(value, dict):
            return {key: walk(entry) for key, entry in value.items()}
        if isinstance(value, list | tuple | range):
            return [walk(entry) for entry in value]
        if isinstance(value, Moving | np.ndarray):
            if id(value) not in places:
                rows = value.rows if isinstance(value, Moving) else value
                packed = {"list": walk(rows)} if isinstance(rows, list) else _packed(rows)
                places[id(value)] = len(arrays)
                arrays.append({**packed, "moving": isinstance(value, Moving)})
            return {"$array": places[id(value)]}
        if is_dataclass(value):
            return walk(vars(value))
        return float(value) if np.isfinite(value) else None

    window = [int(show.window[0]), int(show.window[-1])]
    whole = {**vars(show), "table": show.table(show.window), "window": window, "page": PAGE}
    whole |= {"points": None, "downloads": [(name, label) for name, (label, _make) in show.downloads.items()]}
    body = walk(whole)
    return {"body": body, "arrays": arrays}


def _packed(array: NDArray[Any]) -> dict[str, Any]:
    if array.dtype == bool:
        kind, array = "bits", np.packbits(array, axis=-1)
    elif array.dtype.kind == "i":
        kind, array = "i4", array.astype("<i4")
    elif array.dtype == np.float32:
        kind, array = "f4", array.astype("<f4")
    else:
        kind, array = "f8", array.astype("<f8")
    return {"kind": kind, "shape": array.shape, "data": base64.b64encode(array.tobytes()).decode()}
