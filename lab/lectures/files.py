"""A lecture's file, and the table of a class's answers.

The browser writes the first. It also reads the file's images, and takes them out before it sends the rest here.
"""

import json
from collections.abc import Callable, Sequence
from typing import Any

from lab import limits
from lab.files.tables import text_csv
from lab.lectures.cards import CannotHold, CardText, LectureCard
from lab.limits import Refusal
from lab.locale import _
from lab.messages.actions import CardSettings
from lab.messages.answers import ReadLectureAnswer
from lab.messages.requests import RoundResult
from lab.resources import jobs

FORMAT, VERSION = "perceptron-lab lecture", 2
Document = dict[str, Any]


def _from_version_1(document: Document) -> Document:
    """Version 2 adds images, notes and ink on the whole slide. A card that has none of them is written as it was."""
    return document | {"version": 2}


MIGRATIONS: dict[int, Callable[[Document], Document]] = {1: _from_version_1}


def read_lecture(data: bytes) -> ReadLectureAnswer:
    too_large = _("A lecture holds up to {cards} cards and 2 million characters.").format(cards=limits.LECTURE_CARDS)
    if len(data) > 4 * limits.LECTURE_CHARACTERS:
        raise Refusal(too_large)
    jobs.defer_if_heavy(1000 * len(data))
    if len(data.decode(errors="replace")) > 1.01 * limits.LECTURE_CHARACTERS:
        raise Refusal(too_large)
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        raise Refusal(_("This file is not a lecture, or it is cut off or damaged.")) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refusal(_("This file is not a lecture. A scene file opens in the playground, under Data."))
    for older, migrate in MIGRATIONS.items():
        if document.get("version") == older:
            document = migrate(document)
    version, title, cards = (document.get(name) for name in ("version", "title", "cards"))
    if isinstance(version, int) and version > VERSION:
        raise Refusal(_("This lecture is from a newer version of Perceptron Lab. Update the app to open it."))
    if version != VERSION or not isinstance(title, str) or not isinstance(cards, list):
        raise Refusal(_("This file is not a lecture, or it is cut off or damaged."))
    if len(cards) > limits.LECTURE_CARDS:
        raise Refusal(too_large)
    return {"title": CardText().validate(title), "cards": [_card(*each) for each in enumerate(cards, 1)]}


def _card(number: int, value: object) -> CardSettings:
    try:
        card = LectureCard.read(value)
        _state = card.start  # This raises if its board or its state is damaged, or is over a limit.
    except Refusal as refusal:
        # Other refusals quote the file's insides, which mean nothing to a teacher.
        reason = refusal if isinstance(refusal, CannotHold) else _("This card is damaged.")
        raise Refusal(_("Card {number} cannot be opened. {reason}").format(number=number, reason=reason)) from None
    return card.settings()


def results_csv(rounds: Sequence[RoundResult]) -> bytes:
    head = [_("Time"), _("Lecture"), _("Card"), _("Title"), _("Round"), _("Answered"), _("Answer"), _("Count")]
    rows = []
    for each in rounds:
        context = each["time"], each["lecture"], each["number"], each["title"], each["round"], each["answered"]
        rows += [[*context, row["name"], row["count"], each["truth"], each["class"]] for row in each["rows"]]
    text = text_csv([*head, _("Right answer"), _("Live class")], [[str(cell) for cell in row] for row in rows])
    return text.encode(errors="replace")
