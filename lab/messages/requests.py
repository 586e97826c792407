"""What the browser can ask of the engine."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from lab.messages.actions import (
    Address,
    CardSettings,
    Count,
    Draft,
    Settings,
    State,
    Subject,
    UncheckedAction,
    UncheckedState,
)
from lab.messages.classes import Cast, Stage


class InLanguage(TypedDict):
    language: NotRequired[str | None]


class Viewed(Subject):
    """An activity as it is being looked at. A step of null is the end of the run."""

    step: Count | None
    layers: dict[str, bool]
    hideFuture: bool


class ViewRequest(InLanguage, Subject):
    kind: Literal["view"]
    known: NotRequired[str | None]  # the `pageKey` of the page that the browser has
    at: NotRequired[Count | None]  # the step on show
    brief: NotRequired[bool]  # whether one page of steps will do
    patient: NotRequired[bool]  # whether to wait for a picture that takes a heavy job


class LinkRequest(InLanguage, Viewed):
    kind: Literal["link"]
    url: str


class SetPointsRequest(InLanguage, Subject):
    """An activity's points, as the address of a practice set writes them."""

    kind: Literal["points for a set"]


class CardWork(TypedDict):
    state: UncheckedState
    actions: Sequence[UncheckedAction]
    code: NotRequired[str]  # what stands in its editor, which may never have been run


class HandInRequest(InLanguage):
    """A student's work on each card of a set."""

    kind: Literal["hand in"]
    address: Address
    name: str
    cards: Sequence[CardWork]


class ExportRequest(InLanguage, Viewed):
    kind: Literal["export"]
    what: str
    piece: Count


class UploadRequest(InLanguage):
    """One piece of a file, in base64."""

    kind: Literal["upload"]
    upload: str
    size: Count
    start: Count
    piece: str


class ReviewRequest(InLanguage):
    kind: Literal["review"]
    draft: Draft
    changes: Settings
    page: NotRequired[str]  # where the points are to go


class SourceRequest(InLanguage):
    """The code of some of the simulator's functions."""

    kind: Literal["source"]
    names: Sequence[str]


class CaptureRequest(InLanguage, Viewed):
    """A lecture's card for what is on show, or cards for the whole part."""

    kind: Literal["capture"]
    eye: Sequence[float]
    whole: NotRequired[bool]


class RecordRequest(InLanguage):
    kind: Literal["record"]
    state: State
    known: NotRequired[str | None]


class ReadLectureRequest(InLanguage):
    kind: Literal["read lecture"]
    file: str


class PlayerRequest(InLanguage):
    """A lecture's offline page, without its cards."""

    kind: Literal["player"]
    piece: Count


class CountedAnswer(TypedDict):
    name: str
    count: int


RoundResult = TypedDict(
    "RoundResult",
    {
        "time": str,
        "lecture": str,
        "number": int,
        "title": str,
        "round": int,
        "answered": int,
        "rows": Sequence[CountedAnswer],
        "truth": str,
        "class": str,
    },
)


class ResultsRequest(InLanguage):
    kind: Literal["results"]
    rounds: Sequence[RoundResult]


class SetOfLinkRequest(InLanguage):
    kind: Literal["set of a link"]
    link: str


class MarksRequest(InLanguage, Subject):
    kind: Literal["marks"]


class GradeBookRequest(InLanguage, Subject):
    kind: Literal["grade book"]


class ProgramRequest(InLanguage, Subject):
    """One student's code, and the calls to make of it."""

    kind: Literal["program"]
    student: str


class JudgeRequest(InLanguage, Subject):
    kind: Literal["judge"]
    student: str
    outcomes: Sequence[str]  # for each step of the program, its `Outcome`s as JSON


class HostedRound(TypedDict):
    """A round as the teacher's browser has it. The card is sent until the server knows the round."""

    name: str
    stage: Stage
    closedAt: float | None
    votes: dict[str, Cast]
    card: NotRequired[CardSettings]


class HostRequest(InLanguage):
    kind: Literal["host"]
    secret: str
    run: str
    turn: tuple[float, float]  # when this tab took the class, and the number of this poll among that tab's
    saved: bool
    shown: str | None
    rounds: Sequence[HostedRound]
    ended: NotRequired[bool]
    url: NotRequired[str]  # of the students' page, to get its QR code


class SentVote(TypedDict):
    round: str
    at: float
    numbers: Annotated[object, "number[] | null"]  # The question checks them, and the phone is told if it refuses.


# It has either a short code to look up, or a class and a student.
_Following = TypedDict("_Following", {"code": str, "class": str, "student": str}, total=False)


class FollowRequest(InLanguage, _Following):
    """A phone's poll. `round` and `version` name the question that it has."""

    kind: Literal["follow"]
    round: NotRequired[str | None]
    version: NotRequired[str | None]
    vote: NotRequired[SentVote | None]


Request = (
    ViewRequest
    | LinkRequest
    | SetPointsRequest
    | HandInRequest
    | ExportRequest
    | UploadRequest
    | ReviewRequest
    | SourceRequest
    | CaptureRequest
    | RecordRequest
    | ReadLectureRequest
    | PlayerRequest
    | ResultsRequest
    | SetOfLinkRequest
    | MarksRequest
    | GradeBookRequest
    | ProgramRequest
    | JudgeRequest
    | HostRequest
    | FollowRequest
)


class Message(TypedDict):
    """`asker` is any name that the browser repeats while it waits for a heavy job."""

    id: int
    asker: str
    request: Request
