"""An activity's state as the browser holds it, and as a link or a scene file does.

Large points stay in their file. The state then has their `source`: the file's hash or the link, and how it was read.
"""

from dataclasses import replace
from typing import Any, TypeVar, cast

from lab import limits
from lab.activities.activity import Activity
from lab.files import points as points_json
from lab.files.drafts import Draft
from lab.files.scenes import SavedScene, from_code, from_file
from lab.messages.actions import Source, State, StoredPoints, Which
from lab.messages.checking import malformed
from lab.resources import cache, uploads
from lab.resources.cache import remembered
from lab.state.parameters import Upload
from lab.state.points import Points
from simulator.arrays import Floats

A = TypeVar("A", bound=Activity)
POINTS: tuple[Which, ...] = ("points", "test")


def to_json(state: Activity) -> State:
    written: State = {"settings": state.settings()}
    for name, points in _points_of(state).items():
        written[name] = _written(points)
    return written


def from_json(start: A, stored: State) -> A:
    """An untouched activity has no settings. A tab can outlive a release, so unknown ones are passed over."""
    if "settings" not in stored:
        return start
    known = {name: value for name, value in stored["settings"].items() if name in start.checks()}
    state = type(start)().with_settings(**known)
    training = stored.get("points", {})
    return _with_points(state, {name: _read(stored[name], training) for name in POINTS if name in stored})


def to_saved(state: Activity, **where: Any) -> SavedScene:
    settings = {name: value for name, value in state.settings().items() if name not in state.PRIVATE}
    return SavedScene(settings=settings, **_points_of(state), **where)  # type: ignore[arg-type]


def from_saved(state: A, saved: SavedScene) -> A:
    """What a link or a scene holds, in place of all of this state but its private settings."""
    private = {name: getattr(state, name) for name in state.PRIVATE}
    opened = replace(type(state)().with_settings(**saved.settings), **private)
    return _with_points(opened, {name: points for name in POINTS if (points := getattr(saved, name))})


def saved_in(source: Source) -> SavedScene:
    if "s" not in source and "scene" not in source:
        raise malformed("there is no link or scene to open")

    def read() -> SavedScene:
        saved = from_code(source["s"]) if "s" in source else from_file(uploads.read(source["scene"]))
        points, test = _with_source((saved.points, saved.test), source)
        return replace(saved, points=points, test=test)

    return remembered(("saved", *source.items()), read)


def file_of(draft: Draft) -> Upload:
    if not draft.file:
        raise malformed("the draft has no file")
    return draft.file


def points_from(draft: Draft) -> tuple[Points, Points | None]:
    """The points of a table, and those of its test data."""
    file_of(draft)
    points, test = _with_source(
        draft.load_points(), {"draft": replace(draft, holdout=Draft.holdout, split_seed=0).settings()}
    )
    assert points
    return points, test


def _with_source(both: tuple[Points | None, Points | None], source: Source) -> list[Points | None]:
    """Large points get their source, and their numbers go into the cache, where `_read` looks first."""
    marked = []
    for which, points in zip(POINTS, both, strict=True):
        if points and not (points.editable or points.dataset) and points.X.size > limits.INLINE_CELLS:
            points = replace(points, source={**source, "which": which})
            cache.keep(("points", points.digest), (points.X, points.y, points.texts))
        marked.append(points)
    return marked


def _points_of(state: Activity) -> dict[Which, Points]:
    return {name: points for name in POINTS if (points := getattr(state, name, None))}


def _with_points(state: A, found: dict[Which, Points]) -> A:
    return replace(state, **{name: found[name] for name in found if hasattr(state, name) and "points" in found})


def _written(points: Points) -> StoredPoints:
    if points.source:
        return cast(StoredPoints, {"source": points.source, **points_json.metadata(points)})
    written = cast(StoredPoints, points_json.to_json(points))
    return written | {"dataset": points.dataset} if points.dataset else written


def _read(stored: StoredPoints, training: StoredPoints) -> Points:
    """A table is read again with the columns that the training points have, whatever the reader would now guess."""
    if "source" not in stored:
        return replace(points_json.from_json(stored), dataset=stored.get("dataset"))
    source = stored["source"].copy()
    key, which = ("points", Points(source=dict(source)).digest), source.pop("which", "points")

    def read_again() -> tuple[Floats, Floats, tuple[str, ...]]:
        both: tuple[Points | None, Points | None]
        if "draft" in source:
            file_of(draft := Draft().with_settings(**source["draft"]))
            both = draft.restore_choices(training.get("features", ()), training.get("classes", ())).load_points()
        else:
            both = (saved := saved_in(source)).points, saved.test
        if not (points := both[POINTS.index(which)]):
            raise malformed(f"the source has no {which}")
        return points.X, points.y, points.texts

    X, y, texts = remembered(key, read_again)
    return replace(points_json.with_metadata(X, y, dict(stored), texts), source=dict(stored["source"]))
