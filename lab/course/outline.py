"""A lesson as the Course page shows it."""

import re
from functools import cache
from typing import Any

from lab.activities.pages import Lesson, Part
from lab.activities.words import lesson_words
from lab.locale import LANGUAGES, _, language, translate
from lab.messages.actions import Address
from lab.messages.pages import IndexedCard, LessonOutline

WORDS_A_MINUTE = 200
SECONDS_A_PICTURE, SECONDS_A_FORMULA, SECONDS_A_QUESTION = 5, 20, 15
READ_BY_ALL = ("words", "ask", "option", "answer")  # unlike a hint, or the reply to a mistake


def outline(lesson: Lesson) -> LessonOutline:
    return _outline(lesson, language.get())


@cache
def _outline(lesson: Lesson, _language: str) -> LessonOutline:
    cards = {f"{part.name}/{name}": _indexed(lesson, part, name) for part in lesson.parts for name in part.card_names}
    return {
        "name": lesson.name,
        "title": _(lesson.title),
        "cover": lesson.cover(),
        "promise": _(lesson.promise),
        "terms": {_(term): cards[place]["address"] for term, place in lesson.terms.items()},
        "minutes": minutes(lesson),
        "cards": list(cards.values()),
    }


def minutes(lesson: Lesson) -> int:
    """How long its cards take, to the nearest five. Chinese has no words to count, so English stands for both."""
    assert lesson.folder
    cards = [words for part in lesson_words(lesson.folder, "en").values() for words in part.values()]
    text = " ".join(text for card in cards for name, text in card.fields.items() if name.startswith(READ_BY_ALL))
    seconds: float = sum(SECONDS_A_PICTURE + SECONDS_A_QUESTION * ("ask" in card.fields) for card in cards)
    seconds += SECONDS_A_FORMULA * text.count("$$") / 2
    return 5 * max(1, round((len(re.findall(r"\S*\w\S*", text)) / WORDS_A_MINUTE + seconds / 60) / 5))


def _indexed(lesson: Lesson, part: Part[Any], card: str) -> IndexedCard:
    others = [code for code in LANGUAGES if code != language.get()]
    title, *terms = _names(lesson, part, card, language.get())
    return {
        "key": lesson.key(part, card),
        "address": Address(page=lesson.name, part=part.name, card=str(part.card_names.index(card) + 1)),
        "part": _(part.label),
        "title": title,
        "terms": terms,
        "translations": [name for code in others for name in _names(lesson, part, card, code)],
    }


def _names(lesson: Lesson, part: Part[Any], card: str, code: str) -> list[str]:
    """A card's title in a language, and then its terms. A part's first card also answers to the part's name."""
    assert lesson.folder
    words = lesson_words(lesson.folder, code)[part.name][card]
    standard = [term for term, place in lesson.terms.items() if place == f"{part.name}/{card}"]
    labels = [part.label] if card == part.card_names[0] else []
    terms = [*(translate(term, code) for term in [*standard, *labels]), *words.terms]
    return [words.title, *{term.casefold(): term for term in terms}.values()]
