"""One card of a lecture, as the teacher's browser and a lecture file hold it. All that is read is checked."""

import json
import re
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, Self, cast, get_args

from lab import limits
from lab.activities import stored
from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.pages import Part
from lab.catalogue import BOARDS
from lab.files import points as points_json
from lab.limits import Refusal
from lab.locale import N_, _
from lab.messages.actions import State
from lab.state import presets
from lab.state.parameters import AnyText, ListOf, OneOf, OrNone, Parameters, Range, Switch, Upload, invalid_setting
from lab.state.points import Points

Piece = Literal["readouts", "story", "curves", "grid"]  # what the teacher can put beside the picture
PIECES = get_args(Piece)
Picture = Literal["board", "image", "code", "none"]  # "code" is the QR code of its link
TeachersQuestion = Literal["", "choice", "mistakes", "update", "line"]
STEP = Range(N_("Step"), int, 0, limits.UPDATES)


class CannotHold(Refusal):
    """The data is valid, but is over a card's limits."""


class CardText(AnyText):
    def validate(self, value: Any) -> str:
        if len(text := super().validate(value)) > limits.CARD_TEXT:
            raise CannotHold(_("A text is limited to {most:,} characters.").format(most=limits.CARD_TEXT))
        return text


@dataclass(frozen=True)
class Record:
    """A JSON object whose values are all of one type."""

    of: type = object

    def validate(self, value: Any) -> dict[str, Any]:
        if not isinstance(value, dict) or not all(isinstance(entry, self.of) for entry in value.values()):
            raise TypeError
        return value


class ImageName:
    """Never an address, so that no lecture can make a browser fetch anything."""

    def validate(self, value: Any) -> str:
        if not isinstance(value, str) or not re.fullmatch("([0-9a-f]{32})?", value):
            raise TypeError
        return value


Name = Annotated[str, CardText()]
Own = Annotated[str | None, OrNone(CardText())]  # None keeps the lesson's


@dataclass(frozen=True)
class LectureCard(Parameters):
    id: Name = ""
    # The board: a part of a page with a state as `stored.py` writes it, or a lesson's card by its name.
    page: Name = ""
    part: Name = ""
    card: Name = ""
    state: Annotated[dict[str, Any] | None, OrNone(Record()), "State | null"] = None
    first: Annotated[int, STEP] = 0
    last: Annotated[int | None, OrNone(STEP)] = None  # None is the end of the run
    layers: Annotated[dict[str, bool] | None, OrNone(Record(bool))] = None
    eye: Annotated[tuple[float, ...], ListOf(Range("eye", float, -100, 100))] = ()  # of a 3-D scene's camera
    hide: Switch = False  # the future
    picture: Annotated[Picture, OneOf(get_args(Picture))] = "board"
    image: Annotated[str, ImageName()] = ""  # Its bytes stay in the teacher's browser.
    alt: Name = ""  # what the image shows, for whoever cannot see it
    beside: Annotated[tuple[Piece, ...] | None, OrNone(ListOf(OneOf(PIECES)))] = None  # None leaves it to the board
    title: Own = None
    words: Own = None
    question: Annotated[TeachersQuestion | None, OrNone(OneOf(get_args(TeachersQuestion)))] = None
    ask: Name = ""
    options: Name = ""  # of a choice, one to a line
    right: Annotated[int, Range(N_("Right answer"), int, 0, limits.CARD_TEXT)] = 0  # from 1; 0 if none is
    notes: Name = ""  # for the speaker alone
    # Texts that are over the limit, by their fields. The teacher has yet to shorten them, and nobody else sees them.
    drafts: Annotated[dict[str, str] | None, OrNone(Record(str))] = None
    # Each stroke is its picture's number, or −1 for the whole slide, and then x and y in thousandths of that.
    # A wide picture shows more than its own box, so these may lie outside it.
    ink: Annotated[tuple[tuple[int, ...], ...], ListOf(ListOf(Range("ink", int, -2000, 3000)))] = ()

    @classmethod
    def read(cls, value: object) -> Self:
        if not isinstance(value, dict):
            raise invalid_setting("card", value)
        return cls().with_settings(**value)

    @property
    def source(self) -> Part[Any]:
        if self.page not in BOARDS:
            raise invalid_setting("page", self.page)
        return BOARDS[self.page].part(self.part)

    @property
    def lesson_card(self) -> Card[Any] | None:
        found = next((card for card in self.source.cards if card.name == self.card), None)
        if self.card and not found:
            raise invalid_setting("card", self.card)
        return found

    @property
    def start(self) -> Activity:
        state: Activity = card.state if (card := self.lesson_card) else self.source.state()
        if self.state is None:
            return state
        if not isinstance(self.state.get("settings"), dict):
            raise invalid_setting("state", self.state)
        # Only the numbers themselves are taken, and never the name of a file to read them from.
        points = {name: points_json.from_json(self.state[name]) for name in stored.POINTS if name in self.state}
        _check_size(sum(map(_cells, points.values())))
        whole = {name: points_json.to_json(each) for name, each in points.items()}
        return _fit_for_a_card(stored.from_json(state, cast(State, {"settings": self.state["settings"], **whole})))

    def with_state(self, state: Activity) -> Self:
        """With all of this state inside it, since a lecture outlives the files that a browser keeps.

        If a card cannot hold the state, it shows an image, which the teacher's browser makes of the board.
        """
        try:
            points = {name: each for name in stored.POINTS if (each := getattr(_fit_for_a_card(state), name, None))}
            _check_size(sum(map(_cells, points.values())))
        except CannotHold:
            return type(self)(picture="image", alt=self.title or "")
        whole: dict[str, Any] = {name: points_json.to_json(each) for name, each in points.items()}
        return replace(self, state=json.loads(json.dumps({"settings": state.settings(), **whole})))


def _fit_for_a_card(state: Activity) -> Activity:
    settings = state.settings().values()
    if any(isinstance(value, Upload) for value in settings):
        raise CannotHold(_("A card cannot hold a file that was opened in this lesson."))
    _check_size(sum(len(value) for value in settings if isinstance(value, tuple)))
    return state


def _cells(points: Points) -> int:
    return 0 if presets.goes_by_name(points) else points.X.size


def _check_size(numbers: int) -> None:
    if numbers > limits.CARD_CELLS:
        message = _("A card holds up to {most:,} numbers of data, and these points have more.")
        raise CannotHold(message.format(most=limits.CARD_CELLS))
