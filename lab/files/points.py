"""Points as JSON, in a link, a scene file or the browser's state. All that is read is checked."""

from dataclasses import replace
from typing import Any

import numpy as np

from lab import limits
from lab.limits import Refusal
from lab.locale import _
from lab.state import presets
from lab.state.box import Box
from lab.state.encoding import word_counts
from lab.state.points import Points
from simulator.arrays import Floats

METADATA = ("view", "features", "classes", "target", "loaded", "origin", "one_hot")
BLANK = Points()


def to_json(points: Points) -> dict[str, Any]:
    if presets.goes_by_name(points):
        return {"dataset": points.dataset}
    if points.texts:
        return {"texts": points.texts, "y": compact_numbers(points.y), **metadata(points)}
    return {
        "columns": [compact_numbers(column) for column in points.X.T],
        "y": compact_numbers(points.y),
        **metadata(points),
    }


def compact_numbers(values: Floats) -> list[float]:
    """Whole numbers go without their ".0", which makes a link shorter."""
    return list((values.astype(np.int64) if (values % 1 == 0).all() else values).tolist())


def metadata(points: Points) -> dict[str, Any]:
    """All but the numbers themselves."""
    return {name: getattr(points, name) for name in METADATA if getattr(points, name) != getattr(BLANK, name)}


def from_json(part: Any) -> Points:
    require(isinstance(part, dict), "points")
    if part.keys() == {"dataset"}:
        require(isinstance(part["dataset"], dict), "dataset")
        return presets.load_dataset(part["dataset"])
    if "texts" in part:
        return _of_texts(part)
    X, y = _numbers(part.get("columns"), "columns", dimensions=2).T, _numbers(part.get("y"), "y", dimensions=1)
    X = np.ascontiguousarray(X) if len(y) else BLANK.X
    if len(y) > limits.ROWS or X.shape[1] > limits.FEATURES or X.size > limits.CELLS:
        raise too_large()
    require(len(X) == len(y) and bool((np.abs(y) == 1).all()), "y")
    return with_metadata(X, y, part)


def _of_texts(part: dict[str, Any]) -> Points:
    """The features' names are the words to count."""
    texts, words = _names(part["texts"], "texts", longest=None), _names(part.get("features"), "features")
    if len(texts) > limits.ROWS or len(words) > limits.FEATURES or len(texts) * len(words) > limits.CELLS:
        raise too_large()
    y = _numbers(part.get("y"), "y", dimensions=1)
    require(len(texts) == len(y) > 0 and bool((np.abs(y) == 1).all()), "y")
    require(len(set(words)) == len(words), "features")
    return with_metadata(word_counts(texts, words), y, part, texts)


def with_metadata(X: Floats, y: Floats, given: dict[str, Any], texts: tuple[str, ...] = ()) -> Points:
    """Points that have been checked already, with what `metadata` wrote of them."""
    features, classes = (_names(given.get(name, []), name) for name in ("features", "classes"))
    require(X.shape[1] > 0 and len(features) in (0, X.shape[1]), "features")
    require(len(classes) in (0, 2), "classes")
    target, loaded = _numbers(given.get("target", []), "target", dimensions=1), given.get("loaded", 0)
    require(not len(target) or (len(target), X.shape[1]) == (3, 2), "target")
    require(isinstance(loaded, int) and loaded >= 0, "loaded")
    view = Box()
    if X.shape[1] == 2 and given.get("view", view) is None:
        view = Box.around(X)
    elif X.shape[1] == 2:
        sides = _numbers(given.get("view", view), "view", dimensions=1, largest=4 * limits.COORDINATE)
        require(len(sides) == 4 and bool((sides[1::2] - sides[::2] > 1e-13).all()), "view")
        view = Box(*sides.tolist()).expand_to(X)
    (origin,) = _names([given.get("origin", "")], "origin")
    one_hot = _numbers(given.get("one_hot", []), "one_hot", dimensions=1)
    require(not len(one_hot) or bool(np.isin(one_hot, np.arange(len(features))).all()), "one_hot")
    points = Points(X, y, view, features, classes, tuple(target.tolist()), loaded, origin)
    return replace(points, one_hot=tuple(map(int, one_hot)), texts=texts)


def _numbers(values: Any, name: str, dimensions: int, largest: float = limits.COORDINATE) -> np.ndarray:
    try:
        array = np.array(values, dtype=float, order="C")
    except (TypeError, ValueError, OverflowError):
        array = np.array(np.nan)
    require(array.ndim == dimensions and bool((np.abs(array) <= largest).all()), name)
    return array


def _names(names: Any, name: str, longest: int | None = limits.NAME) -> tuple[str, ...]:
    require(isinstance(names, list | tuple) and all(isinstance(entry, str) for entry in names), name)
    # JSON can carry half of a surrogate pair, which is no character.
    return tuple(entry[:longest].encode(errors="replace").decode() for entry in names)


def require(holds: bool, part: str) -> None:
    if not holds:
        raise Refusal(_("This scene is damaged: “{part}” does not hold what it should.").format(part=part))


def too_large() -> Refusal:
    message = _(
        "This scene is too large. The limits are 20 MB, {rows:,} rows, {features:,} features and {cells:,} cells."
    )
    return Refusal(message.format(rows=limits.ROWS, features=limits.FEATURES, cells=limits.CELLS))
