"""The ready-made lecture, of about 45 minutes: the tour, with the algebra and a few more cards in between."""

from contextvars import copy_context
from dataclasses import replace
from functools import cache
from pathlib import Path

from lab.activities.words import lesson_words
from lab.catalogue import TOUR
from lab.lectures.cards import LectureCard
from lab.locale import LANGUAGES, _, language
from lab.messages.actions import CardSettings
from lab.messages.lectures import Lecture, Translation
from lab.playground.state import Playground
from lab.state import presets
from simulator import datasets

(PART,) = TOUR.parts


def ready_made() -> Lecture:
    cards = [
        _own("opening", LectureCard(picture="none")),
        *_tour("problem line machine score sign arrow red green rule hand"),
        _own("helps", _picture("update", "triangle", "gain")),
        *_tour("loop loss"),
        _own("book", _picture("update", "book", "run")),
        *_tour("margin wall"),
        _own("progress", _picture("convergence", "proof", "gain")),
        *_tour("circle"),
        _own("length", _picture("convergence", "proof", "length")),
        *_tour("race theorem"),
        _own("xor", _picture("convergence", "cycle", "xor")),
        *_tour("noise pocket trust widest"),
        _own("draw", LectureCard(question="line").with_state(Playground(points=presets.example(datasets.wide_gap)))),
        *_tour("which"),
        _own("homework", LectureCard(page="practice", picture="code")),
    ]
    numbered = [replace(card, id=f"ready {number}").settings() for number, card in enumerate(cards, 1)]
    return {"id": "", "title": _("The perceptron in 45 minutes"), "cards": numbered}


def translations() -> list[Translation]:
    """From this lecture's texts in other languages to those on screen. A teacher's copy holds them as plain text."""
    ours = _texts(language.get())
    others = [_texts(code) for code in LANGUAGES if code != language.get()]
    return [Translation(old=old, new=new) for texts in others for old, new in zip(texts, ours, strict=True)]


def in_language(card: LectureCard) -> LectureCard:
    """With those texts that are still this lecture's in the language on screen."""
    for each in translations():
        if all(getattr(card, name) == text for name, text in each["old"].items()):
            card = card.with_settings(**each["new"])
    return card


@cache
def _texts(code: str) -> list[CardSettings]:
    """A title goes with its words, since by itself it could be the teacher's own."""
    context = copy_context()
    context.run(language.set, code)
    cards = context.run(ready_made)["cards"]
    titled: list[CardSettings] = [{"title": card["title"], "words": card["words"]} for card in cards if "words" in card]
    return titled + [{"notes": card["notes"]} for card in cards]


def _tour(names: str) -> list[LectureCard]:
    return [
        LectureCard(page=TOUR.name, part=PART.name, card=name, notes=TOUR.words(PART, name).markdown("notes", {}))
        for name in names.split()
    ]


def _picture(page: str, part: str, card: str) -> LectureCard:
    """Of a lesson's card, whose words and question rest on cards that this lecture does not have."""
    return LectureCard(page=page, part=part, card=card, question="")


def _own(name: str, card: LectureCard) -> LectureCard:
    words, facts = lesson_words(Path(__file__).parent, language.get())["lecture"][name], PART.facts()
    return replace(card, title=words.title, words=words.markdown("words", facts), notes=words.markdown("notes", facts))
