"""An answer as bytes: a line of JSON, and then its arrays, once each. `web/src/engine/wire.ts` reads it."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

import msgspec
import numpy as np
from numpy.typing import NDArray

from lab.limits import GIF_FRAMES
from lab.views.show import PAGE, Moving, Readout, Show


class ShowAsSent(TypedDict):
    """What the browser gets in place of a `Show`'s own fields, or beside them."""

    table: Sequence[Readout]
    window: tuple[int, int]  # the first and the last step that tracks cover
    page: int  # rows of the step table
    mostFrames: int  # in an animation
    points: None
    hasPoints: bool
    downloads: list[tuple[str, str]]  # the name and the label of each
    source: list[str]


def encode(answer: Mapping[str, Any]) -> bytes:
    """NaN and functions become null."""
    arrays: list[dict[str, Any]] = []  # It comes last in the JSON, and fills while the rest is written.
    places: dict[int, tuple[int, object]] = {}  # Holding a value keeps its id from being given to another.
    tail = bytearray()

    def as_json(value: Any) -> Any:
        if isinstance(value, Moving | np.ndarray):
            if id(value) not in places:
                places[id(value)] = len(arrays), value
                arrays.append(_packed(value, tail))
            return {"$array": places[id(value)][0]}
        if isinstance(value, np.generic):
            return value.item()
        return None if callable(value) else list(value)

    head = {name: value for name, value in answer.items() if name != "bytes"}
    if "show" in head:
        head["show"] = {**vars(head["show"]), **_as_sent(head["show"])}
    text = msgspec.json.encode({**head, "arrays": arrays}, enc_hook=as_json)
    return b"\n".join([text, answer.get("bytes", tail)])


def _as_sent(show: Show) -> ShowAsSent:
    return {
        "table": show.table(show.window),
        "window": (int(show.window[0]), int(show.window[-1])),
        "page": PAGE,
        "mostFrames": GIF_FRAMES,
        "points": None,
        "hasPoints": show.points is not None,
        "downloads": [(name, label) for name, (label, _make) in show.downloads.items()],
        "source": [f"{function.__module__}:{function.__name__}" for function in show.source],
    }


def _packed(value: Moving | NDArray[Any], tail: bytearray) -> dict[str, Any]:
    """Add an array to the bytes, with a mask as bits, and say where it is."""
    array, moving = (value.rows, True) if isinstance(value, Moving) else (value, False)
    if isinstance(array, list):
        return {"list": array, "moving": moving}
    if array.dtype == bool:
        kind, array = "u1", np.packbits(array, axis=-1)
    else:
        kind = "i4" if array.dtype.kind == "i" else "f4" if array.dtype == np.float32 else "f8"
    start = len(tail)
    tail += array.astype(f"<{kind}", copy=False).tobytes()
    return {"kind": kind, "shape": array.shape, "span": (start, len(tail)), "moving": moving}
