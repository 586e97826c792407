"""One activity as it is shared: JSON in a file, and the same JSON, compressed, in a link.

`docs/sharing.md` has the format. What a release has written must open in every later one, and a default is part of
the format, since it is left out.
"""

import base64
import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from lab import limits
from lab.files import points as points_json
from lab.files.points import require, too_large
from lab.limits import Refusal
from lab.locale import _, known_language
from lab.resources import jobs
from lab.resources.uploads import COST_OF_A_BYTE
from lab.state import presets
from lab.state.points import Points

FORMAT = "perceptron-lab"
VERSION = 2


@dataclass(frozen=True)
class SavedScene:
    page: str = ""  # its address, empty for the playground
    part: str = ""
    settings: dict[str, Any] = field(default_factory=dict)  # not yet checked: only the activity can do that
    points: Points | None = None  # None leaves the activity its example
    test: Points | None = None
    language: str = "en"
    step: int | None = None  # None is the end of the run
    layers: dict[str, bool] = field(default_factory=dict)  # those that were hidden or revealed
    hide: bool = False  # whether the future is hidden
    version: int = VERSION
    example: str = ""  # in version 1: the name of a page's example, if the points are that


def to_file(saved: SavedScene) -> bytes:
    names = ("version", "language", "page", "part", "step", "layers", "settings")
    head = {name: value for name in names if (value := getattr(saved, name)) not in (None, "", {})}
    head |= {"hide": True} if saved.hide else {}
    pieces = [_json({"format": FORMAT, **head})[:-1]]
    for name, points in (("points", saved.points), ("test", saved.test)):
        pieces += _in_pieces(name, points) if points else []
    return b"".join([*pieces, b"}"])


def _in_pieces(name: str, points: Points) -> Iterator[bytes]:
    """What `points.to_json` gives, a column at a time. As Python's floats, the largest data would take 64 MB."""
    if presets.goes_by_name(points) or points.texts:
        yield b',"%s":%s' % (name.encode(), _json(points_json.to_json(points)))
        return
    yield b',"%s":{"columns":[' % name.encode()
    yield b",".join(_json(points_json.compact_numbers(column)) for column in points.X.T)
    yield b"]," + _json({"y": points_json.compact_numbers(points.y), **points_json.metadata(points)})[1:]


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def is_scene(data: bytes) -> bool:
    return data[:100].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{")


def from_file(data: bytes) -> SavedScene:
    jobs.defer_if_heavy(COST_OF_A_BYTE * len(data))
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
    require(version in (1, VERSION), "version")
    for name, kind in {"settings": dict, "layers": dict, "page": str, "part": str, "hide": bool}.items():
        require(isinstance(document.setdefault(name, kind()), kind), name)
    require(all(isinstance(shown, bool) for shown in document["layers"].values()), "layers")
    step = document.get("step")
    require(step is None or (isinstance(step, int) and 0 <= step < 10**9), "step")
    points, test = (points_json.from_json(document[name]) if name in document else None for name in ("points", "test"))
    require(test is None or (points is not None and points.dimension == test.dimension and len(test.y) > 0), "test")
    return SavedScene(
        **{name: document[name] for name in ("page", "part", "settings", "layers", "hide", "version")},
        points=points,
        test=test,
        language=known_language(str(document.get("language"))) or "en",
        step=step,
        example=str(document.get("points", {}).get("example", "")),
    )


def to_code(saved: SavedScene) -> str:
    return base64.urlsafe_b64encode(zlib.compress(to_file(saved))).decode().rstrip("=")


def from_code(code: str) -> SavedScene:
    """zlib's checksum is what tells an edited link."""
    jobs.defer_if_heavy(COST_OF_A_BYTE * 20 * len(code))  # A link can unpack to far more than its length.
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(code + "=="), limits.FILE_BYTES + 1)
    except (ValueError, zlib.error):
        data = b""
    if not unpacker.eof and len(data) <= limits.FILE_BYTES:
        raise Refusal(_("This link is cut off or has been edited. Ask for the whole link again."))
    return from_file(data)


def _check_size(data: bytes) -> None:
    """Count before parsing: a few megabytes of brackets would fill the memory with empty lists."""
    most_values, most_others = 2 * (limits.CELLS + limits.ROWS) + 2 * limits.UPDATES, 50 * limits.FEATURES
    counts = [(b",", most_values), (b"[{", most_others), (b'"', 10 * limits.ROWS)]
    if len(data) > limits.FILE_BYTES or any(sum(map(data.count, signs)) > most for signs, most in counts):
        raise too_large()
