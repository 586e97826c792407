"""A person's work as the browser stores it: an activity's address, its state, and the actions done since."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from msgspec import Meta

from lab import limits
from lab.state.edits import Row

Count = Annotated[int, Meta(ge=0, le=2**53)]
# A view reaches beyond its points, and a drag can end beyond the view.
Coordinate = Annotated[float, Meta(ge=-100 * limits.COORDINATE, le=100 * limits.COORDINATE)]
Which = Literal["points", "test"]
Settings = dict[str, object]  # by name. The dataclass that they belong to checks them.
Draft = Annotated[Settings, "Draft"]
CardSettings = Annotated[Settings, "CardSettings"]
# These are checked apart from the request that holds them, so that one that is damaged does not lose the others.
UncheckedState = Annotated[object, "State | null"]
UncheckedAction = Annotated[object, "Action"]


class SetAddress(TypedDict, total=False):
    """What names a practice set. `docs/homework.md` explains each."""

    set: str
    size: str
    topics: str
    own: str
    distinct: str
    course: str
    each: str
    reveal: str
    student: str


SET_FIELDS = tuple(SetAddress.__annotations__)


class Address(SetAddress, total=False):
    """The page, and the parameters of its URL."""

    page: str
    part: str
    card: str
    who: str  # the student whose numbers a set has. It is never in a URL.
    s: str
    scene: str
    step: str
    hide: str
    embed: str
    lang: str


class Source(TypedDict, total=False):
    """Where large points are read from: a link's code, a scene file's hash, or a table with the choices made."""

    s: str
    scene: str
    draft: Draft
    which: Which


class StoredPoints(TypedDict, total=False):
    """It has either `columns` and `y`, or a `source`."""

    columns: list[list[float]]
    y: list[float]
    source: Source
    view: Sequence[float] | None
    features: Sequence[str]
    classes: Sequence[str]
    target: Sequence[float]
    loaded: Annotated[object, "number"]  # A scene file may have given it as true or false.
    origin: str
    one_hot: Sequence[int]
    texts: Sequence[str]  # in place of `columns`
    dataset: Settings


class State(TypedDict, total=False):
    """One activity's. On the lecture's page it also has the card on show, and the address of the app."""

    settings: Settings
    points: StoredPoints
    test: StoredPoints
    labels: Sequence[int]  # for the board alone: the brush of each point, where y does not tell it
    attempt: Annotated[Settings, "Attempt"]
    card: CardSettings
    site: str


class Subject(TypedDict):
    """An activity as it is now. With no state, it is untouched."""

    address: Address
    state: NotRequired[UncheckedState]
    actions: NotRequired[Sequence[UncheckedAction]]
    progress: NotRequired[dict[str, Annotated[Literal[1, 0, -1], "number"]]]


class SetAction(TypedDict):
    kind: Literal["set"]
    values: Settings


class ResetAction(TypedDict):
    kind: Literal["reset"]


class GestureAction(TypedDict):
    """A named handle was dragged to a spot, a spot was picked, a button was pressed, or an answer was typed."""

    kind: Literal["gesture"]
    name: str
    step: Count
    spot: NotRequired[Sequence[Coordinate]]
    words: NotRequired[Sequence[str]]


class EditAction(TypedDict):
    """Add `new`, remove `old`, or put the one in the other's place."""

    kind: Literal["edit"]
    index: int
    old: Row | None
    new: Row | None


class PasteAction(TypedDict):
    kind: Literal["paste"]
    text: str
    at: Count | None
    label: Annotated[int, Meta(ge=-1, le=100)]


class FitAction(TypedDict):
    kind: Literal["fit"]


class ClearAction(TypedDict):
    kind: Literal["clear"]


class DatasetAction(TypedDict):
    kind: Literal["dataset"]
    values: Settings


class OpenAction(TypedDict):
    """Take the points of a table."""

    kind: Literal["open"]
    draft: Draft


class LoadAction(TypedDict):
    """Open the link or the scene file that the address holds."""

    kind: Literal["load"]
    address: Address


CopyAction = TypedDict("CopyAction", {"kind": Literal["copy"], "from": Subject})

Action = (
    SetAction
    | ResetAction
    | GestureAction
    | EditAction
    | PasteAction
    | FitAction
    | ClearAction
    | DatasetAction
    | OpenAction
    | LoadAction
    | CopyAction
)
