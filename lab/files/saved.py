"""A scene as it is stored: JSON in a file, and the same JSON, compressed, in a link. `docs/sharing.md` has the format.

What a release has written must open in every later one. A default is part of the format, since it is left out.
"""

import base64
import json
import zlib
from dataclasses import dataclass
from typing import Any

import numpy as np

from lab import limits
from lab.limits import Refusal
from lab.locale import _, known_language
from lab.state.box import Box
from lab.state.scene import Points, Scene
from lab.state.settings import Settings

FORMAT = "perceptron-lab"
VERSION = 1
ABOUT = ("view", "features", "classes", "target", "loaded", "origin")
LONGEST_NAME = 200


@dataclass(frozen=True)
class Saved:
    scene: Scene
    language: str
    step: int | None = None  # None is the end of the run
    page: str = ""  # its address, empty for the playground


def to_file(saved: Saved) -> bytes:
    scene, defaults = saved.scene, vars(Settings())
    document = {
        "format": FORMAT,
        "version": VERSION,
        "language": saved.language,
        "page": saved.page,
        "step": saved.step,
        "settings": {name: value for name, value in vars(scene.settings).items() if value != defaults[name]},
        "points": _written(scene.points),
        "test": scene.test_points and _written(scene.test_points),
    }
    kept = {name: value for name, value in document.items() if value not in (None, "", {})}
    return json.dumps(kept, ensure_ascii=False, separators=(",", ":")).encode()


def is_scene(data: bytes) -> bool:
    return data[:100].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{")


def from_file(data: bytes) -> Saved:
    _check_size(data)
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        raise Refusal(_("This scene is cut off or damaged: it is not valid JSON.")) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refusal(_("This JSON is not a Perceptron Lab scene."))
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        message = _(
            "This scene is from a newer version of Perceptron Lab (format {version}). Update the app to open it."
        )
        raise Refusal(message.format(version=str(version)[:20]))
    _require(version == VERSION, "version")
    settings, step, page = document.get("settings", {}), document.get("step"), document.get("page", "")
    _require(isinstance(settings, dict), "settings")
    _require(step is None or (isinstance(step, int) and 0 <= step < 10**9), "step")
    _require(isinstance(page, str), "page")
    test = _read(document["test"]) if "test" in document else None
    scene = Scene(_read(document.get("points")), Settings().changed(**settings), test)
    _require(test is None or (scene.test_points is not None and len(test.y) > 0), "test")
    return Saved(scene, known_language(str(document.get("language"))) or "en", step, page)


def to_code(saved: Saved) -> str:
    return base64.urlsafe_b64encode(zlib.compress(to_file(saved))).decode().rstrip("=")


def from_code(code: str) -> Saved:
    """zlib's checksum is what tells an edited link."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(code + "=="), limits.FILE_BYTES + 1)
    except (ValueError, zlib.error):
        data = b""
    if not unpacker.eof and len(data) <= limits.FILE_BYTES:
        raise Refusal(_("This link is cut off or has been edited. Ask for the whole link again."))
    return from_file(data)


def checked_points(X: Any, y: Any, about: dict[str, Any]) -> Points:
    """Points from outside the app, with everything about them checked."""
    features, classes = (_names(about.get(name, []), name) for name in ("features", "classes"))
    y = _numbers(y, "y", dimensions=1)
    X = _numbers(X, "X", dimensions=2) if len(y) else np.empty((0, 2))
    if len(y) > limits.ROWS or X.shape[1] > limits.FEATURES or X.size > limits.CELLS:
        raise _too_large()
    _require(len(X) == len(y) and bool((np.abs(y) == 1).all()), "y")
    _require(X.shape[1] > 0 and len(features) in (0, X.shape[1]), "features")
    _require(len(classes) in (0, 2), "classes")
    target, loaded = _numbers(about.get("target", []), "target", dimensions=1), about.get("loaded", 0)
    _require(not len(target) or (len(target), X.shape[1]) == (3, 2), "target")
    _require(isinstance(loaded, int) and loaded >= 0, "loaded")
    view = Box()
    if X.shape[1] == 2 and about.get("view", view) is None:
        view = Box.around(X)
    elif X.shape[1] == 2:
        sides = _numbers(about.get("view", view), "view", dimensions=1, largest=4 * limits.COORDINATE)
        _require(len(sides) == 4 and bool((sides[1::2] - sides[::2] > 1e-13).all()), "view")
        view = Box(*sides.tolist()).holding(X)
    origin, example = _names([about.get("origin", ""), about.get("example", "")], "origin")
    return Points(X, y, view, features, classes, tuple(target.tolist()), loaded, origin, example)


def _written(points: Points) -> dict[str, Any]:
    """A list for each feature, and whole numbers without their ".0": both make a link shorter."""
    columns = [column.astype(int) if (column % 1 == 0).all() else column for column in points.X.T]
    blank = Points(points.X, points.y)
    about = {
        name: getattr(points, name) for name in (*ABOUT, "example") if getattr(points, name) != getattr(blank, name)
    }
    return {"columns": [column.tolist() for column in columns], "y": points.y.astype(int).tolist(), **about}


def _read(part: Any) -> Points:
    _require(isinstance(part, dict), "points")
    return checked_points(_numbers(part.get("columns"), "columns", dimensions=2).T, part.get("y"), part)


def _numbers(values: Any, name: str, dimensions: int, largest: float = limits.COORDINATE) -> np.ndarray:
    try:
        array = np.array(values, dtype=float, order="C")
    except (TypeError, ValueError, OverflowError):
        array = np.array(np.nan)
    _require(array.ndim == dimensions and bool((np.abs(array) <= largest).all()), name)
    return array


def _names(names: Any, name: str) -> tuple[str, ...]:
    _require(isinstance(names, list | tuple) and all(isinstance(entry, str) for entry in names), name)
    # JSON can carry half of a surrogate pair, which is no character.
    return tuple(entry[:LONGEST_NAME].encode(errors="replace").decode() for entry in names)


def _require(holds: bool, part: str) -> None:
    if not holds:
        raise Refusal(_("This scene is damaged: “{part}” does not hold what it should.").format(part=part))


def _check_size(data: bytes) -> None:
    """Count before parsing: a few megabytes of brackets would fill the memory with empty lists."""
    most_values, most_others = 2 * (limits.CELLS + limits.ROWS) + 2 * limits.UPDATES, 50 * limits.FEATURES
    if len(data) > limits.FILE_BYTES or data.count(b",") > most_values or sum(map(data.count, b'[{"')) > most_others:
        raise _too_large()


def _too_large() -> Refusal:
    message = _(
        "This scene is too large. The limits are 20 MB, {rows:,} rows, {features:,} features and {cells:,} cells."
    )
    return Refusal(message.format(rows=limits.ROWS, features=limits.FEATURES, cells=limits.CELLS))
