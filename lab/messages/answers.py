"""What the engine answers. `lab/board/wire.py` turns an answer into bytes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal, NotRequired, TypedDict

from lab.messages.actions import Address, CardSettings, Draft, LoadAction, Settings, State
from lab.messages.classes import Cast, Fate, Stage, Tally
from lab.messages.code import Coding
from lab.messages.marking import AddressAnswer, JudgeAnswer, MarkingView, MarksAnswer, ProgramAnswer
from lab.messages.pages import BoardLabels, Page
from lab.views.controls import Control, Menu, Tool
from lab.views.show import Grid, Show

# Each has a file in `lab/questions/` and a component in `web/src/cards/forms/`. With none, the board is the answer.
Form = Literal["one", "point", "many", "blanks", "table", "line", "code", ""]


class Field(TypedDict):
    name: str
    label: str


class Question(TypedDict):
    """It holds no more than the person may see yet. Its words are HTML."""

    ask: str
    form: Form
    fields: Sequence[Field]
    prediction: bool
    truth: str  # the right option, once the question is done
    given: Sequence[str]
    done: bool  # whether it was answered rightly, predicted, or shown
    right: bool
    verdict: str
    reply: str
    hasHint: bool
    hint: str
    canReveal: NotRequired[bool]  # False if a teacher has turned off Show answer
    coding: NotRequired[Coding]


class QrCode(TypedDict):
    link: str
    image: str


class Assignment(TypedDict):
    """What a practice set offers besides its cards."""

    choices: Sequence[Menu]  # for making it, which a student lacks
    asksName: bool
    longestName: int
    canHandIn: bool


class Card(TypedDict):
    """The card on show. Its words are HTML."""

    number: int  # from 1
    guided: bool  # False for a part's last card, which is free play
    opensOnMistake: bool  # on the first beat of an update, before the line moves
    title: str
    words: str
    question: Question | None
    previous: NotRequired[Address | None]
    next: NotRequired[Address | None]
    marks: NotRequired[Sequence[int]]  # in a practice set, each card's first try: +1, −1, or 0 before one
    assignment: NotRequired[Assignment]
    # The rest is for a lecture.
    steps: NotRequired[tuple[int, int]]  # the first and the last that it plays
    markdown: NotRequired[str]  # its words, to edit
    beside: NotRequired[Sequence[Annotated[str, "Piece"]]]
    polls: NotRequired[bool]  # whether phones can answer its question
    code: NotRequired[QrCode | None]  # in place of the picture


class Brush(TypedDict):
    """A class that points can be given."""

    label: int  # in a point's row
    name: str
    swatch: str
    option: str  # in the table of points


class Editing(TypedDict):
    """The limits of editing points, their brushes, and the names for their table."""

    most: int
    largest: float
    decimals: Sequence[int]  # that a click keeps, on each axis
    features: Sequence[str]
    brushes: Sequence[Brush]


class Opened(TypedDict):
    """For a link or a scene file: the action that opens it, and how it was being looked at."""

    action: NotRequired[LoadAction]
    step: int | None
    layers: dict[str, bool]
    hideFuture: NotRequired[bool]


class ViewAnswer(TypedDict):
    address: Address  # the full one, without a link
    isFirstPart: bool
    activity: str
    language: str
    state: State
    progress: dict[str, int]
    undoable: bool
    notice: str  # why an action was refused
    opened: Opened | None
    tools: Sequence[Tool]
    card: Card | None
    pageKey: str
    page: Page | None  # None if the request said that it is known
    show: Show
    editing: Editing | None
    illustration: bool  # whether the picture is of other points than the activity's own
    trainedOn: int
    heavy: NotRequired[bool]  # whether the show only stands in for one that takes a heavy job
    marking: NotRequired[MarkingView]  # on the page Mark


class LinkAnswer(TypedDict, total=False):
    """The link and its QR code, or else why there is none."""

    link: str
    code: str
    notice: str


class SetPointsAnswer(TypedDict):
    text: str


# "earlier" is an answer that was given before Show answer, and "shown" is none.
AnswerStatus = Literal["answered", "earlier", "wrong", "unrun", "unfinished", "shown", "unanswered"]


class HandedQuestion(TypedDict):
    title: str
    status: AnswerStatus


class HandInAnswer(TypedDict):
    questions: Sequence[HandedQuestion]
    text: str  # nothing until there is a name
    fileName: str
    drawnFor: str  # the name that gave the numbers, if it is another


class BytesAnswer(TypedDict):
    bytes: bytes


class PieceAnswer(BytesAnswer):
    pieces: int


class ExportAnswer(PieceAnswer):
    name: str


class UploadAnswer(TypedDict, total=False):
    """The file's hash once it is whole, and until then where its next piece starts."""

    file: str
    next: int


@dataclass
class Review:
    """What was understood of a table, and the controls that change it."""

    reading: list[list[Control]] = field(default_factory=list)  # how the file is read
    preview: Grid | None = None
    choices: list[list[Control]] = field(default_factory=list)  # what is taken from it
    problem: str = ""  # why it cannot be trained on yet
    answers: list[Control] = field(default_factory=list)  # if the problem is a question


class TableReview(TypedDict):
    draft: Draft
    review: Review
    notice: str


class SceneReview(TypedDict):
    scene: str


ReviewAnswer = TableReview | SceneReview


class SourceAnswer(TypedDict):
    html: str


class CaptureAnswer(TypedDict):
    cards: Sequence[CardSettings]


QuestionChange = Annotated[dict[str, object], "Partial<Question>"]


class RecordedAttempt(TypedDict):
    attempt: Annotated[Settings, "Attempt"]
    changes: Sequence[int]  # which of the table's changes make the opening question this attempt's
    next: Sequence[int | str]  # for each move, the row that it leads to, or why it is refused; none once done


class AttemptTable(TypedDict):
    """Every attempt that can be reached at a question. The first row is the untouched one."""

    moves: Sequence[Sequence[str]]  # each a gesture's name, and then its words
    typed: Sequence[str]  # the words that stand for any that no move has
    changes: Sequence[QuestionChange]
    rows: Sequence[RecordedAttempt]


class RecordedView(ViewAnswer):
    attempts: NotRequired[AttemptTable]


class RecordAnswer(BytesAnswer):
    """A `RecordedView` of the card as it opens and, if it asks something, one with the answer revealed."""

    sizes: Sequence[int]


class ReadLectureAnswer(TypedDict):
    title: str
    cards: Sequence[CardSettings]


class RoundNews(TypedDict, total=False):
    """The votes that the teacher's browser lacks, if there are any, and the tally with them."""

    votes: dict[str, Cast]
    tally: Tally


# It is empty once the class has ended.
HostAnswer = TypedDict(
    "HostAnswer",
    {
        "class": str,
        "code": str,
        "run": str,
        "image": str,
        "rounds": dict[str, RoundNews],
        "refusals": dict[str, str],
        "takenAt": float,
        "present": int,
        "time": int,
    },
    total=False,
)


class PhoneView(TypedDict):
    """A question as phones get it, encoded in the `bytes` of a `FollowAnswer`."""

    show: Show
    card: Card


FollowAnswer = TypedDict(
    "FollowAnswer",
    {
        "class": str,
        "absent": bool,
        "time": int,
        "ended": bool,
        "saved": bool,
        "fate": Fate,
        "hasCounted": bool,
        "round": str,
        "stage": Stage,
        "version": str,
        "kept": Cast | None,
        "verdict": str,  # on this phone's own answer, once the true one is revealed
        "bytes": bytes,
    },
    total=False,
)

Answers = TypedDict(
    "Answers",
    {
        "view": ViewAnswer,
        "link": LinkAnswer,
        "points for a set": SetPointsAnswer,
        "hand in": HandInAnswer,
        "export": ExportAnswer,
        "upload": UploadAnswer,
        "review": ReviewAnswer,
        "source": SourceAnswer,
        "capture": CaptureAnswer,
        "record": RecordAnswer,
        "read lecture": ReadLectureAnswer,
        "player": PieceAnswer,
        "results": BytesAnswer,
        "set of a link": AddressAnswer,
        "marks": MarksAnswer,
        "grade book": BytesAnswer,
        "program": ProgramAnswer,
        "judge": JudgeAnswer,
        "host": HostAnswer,
        "follow": FollowAnswer,
    },
)


class Waiting(TypedDict):
    ahead: int  # other jobs that come first
    share: float | None  # of this one that is done, if that is known


class Unanswered(TypedDict, total=False):
    """What any request may get in place of its answer."""

    pending: Waiting  # Ask again.
    missing: str  # Send the file with this hash, and ask again.
    problem: str  # why it was refused
    failed: bool
    labels: BoardLabels  # for a board that has had no page yet
