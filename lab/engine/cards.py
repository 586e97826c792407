"""The card on show, as `board/static/card.js` gets it."""

import html
from functools import cache
from typing import Any

from lab.activities.attempts import PREDICTED, SHOWN, Attempt
from lab.activities.decks import Deck
from lab.activities.pages import FREE_PLAY
from lab.activities.questions import RIGHT, WRONG, Choice, Question
from lab.activities.words import Facts, Words
from lab.catalogue import LESSONS
from lab.engine.addresses import Address, Place
from lab.engine.work import Answer, Work
from lab.locale import _
from lab.practice import PRACTICE
from lab.views.controls import Tool, button


def card_on_show(work: Work) -> Answer | None:
    place, card = work.place, work.place.card
    if isinstance(work.state, Deck):
        return _of_a_deck(work, work.state)
    if not place.number:
        return None
    words, facts = place.page.words(place.part, card.name if card else FREE_PLAY), place.part.facts()
    course, here = _course(), _course().index(place.names)
    return {
        "number": place.number,
        "guided": card is not None,
        "held": bool(card and card.held),
        "title": words.title,
        "words": words.html("words", facts),
        "question": asked(card.question, work.attempt, words, facts) if card and card.question else None,
        "previous": course[here - 1] if here else None,
        "next": course[here + 1],
    }


def _of_a_deck(work: Work, deck: Deck) -> Answer:
    address, words, marks = work.place.address(deck), deck.words(work.attempt), deck.marks()
    number = int(address["card"])
    return {
        "number": number,
        "guided": True,
        "held": False,
        "title": words.title,
        "words": "",
        "question": asked(deck.question, work.attempt, words, {}),
        "previous": address | {"card": str(number - 1)} if number > 1 else None,
        "next": address | {"card": str(number + 1)} if number < len(marks) else None,
        "marks": marks,
    }


def card_tools(work: Work) -> list[Tool]:
    if isinstance(work.state, Deck):
        return [button("reset", _("Do it again"), "reset", enabled=work.attempt != Attempt()), *work.state.tools()]
    touched = work.attempt != Attempt() or work.state.settings() != work.place.start.settings()
    return [
        button("reset", _("Reset"), "reset", enabled=touched),
        button("progress", _("Forget my progress"), "forget"),
    ]


@cache
def _course() -> list[Address]:
    """Every card in order, and then where the last one leads."""
    places = [
        Place(page, part, number + 1)
        for page in LESSONS
        for part in page.parts
        for number in range(len(part.cards) + 1)
    ]
    return [*(place.names for place in places), {"page": PRACTICE.name}]


def asked(question: Question, attempt: Attempt, words: Words, facts: Facts) -> dict[str, Any]:
    """It holds no more than the person may see yet."""

    def label(name: str) -> str:
        return words.html(f"option {name}", facts) if isinstance(question, Choice) else _(name)

    outcome = attempt.outcome
    opening = {"": "", SHOWN: "", RIGHT: _("Right."), PREDICTED: _("Now see what really happens.")}
    reply = words.html(f"reply {outcome}", facts) or words.html(f"reply {WRONG}", facts)
    reply = reply or html.escape(_("Work through it once more, or ask for a hint."))
    return {
        "ask": words.html("ask", facts),
        "form": question.FORM,
        "fields": [{"name": name, "label": label(name)} for name in question.fields()],
        "prediction": question.prediction,
        "truth": question.right if isinstance(question, Choice) and attempt.done else "",
        "given": attempt.given,
        "done": attempt.done,
        "right": outcome == RIGHT,
        "verdict": opening.get(outcome, _("Not quite.")),
        "reply": words.html("answer", facts) if attempt.done else reply if outcome else "",
        "hasHint": "hint" in words.fields,
        "hint": words.html("hint", facts) if attempt.hinted and not attempt.done else "",
    }
