"""The ready-made lecture, of about 45 minutes. Most of its cards are the lessons'."""

from dataclasses import replace

from lab.lectures.cards import LectureCard
from lab.lessons.margin.example import POINTS
from lab.locale import _
from lab.messages.lectures import Lecture
from lab.playground.state import Playground


def ready_made() -> Lecture:
    opening = _(
        "How can a program learn to sort things into two kinds, from examples alone?\n\n"
        "1. A line that classifies\n2. Learning from one mistake at a time\n3. Why the learning stops\n"
        "4. What to do when it doesn't"
    )
    trust = _(
        "Many lines separate these points, and PLA may stop at any of them. Tomorrow's points will differ a little."
    )
    homework = _("Scan this code for the exercises. Each answer is checked at once.")
    cards = [
        LectureCard(picture="none", title=_("The perceptron"), words=opening),
        *_from("lines", "beans", "drag machine new separable"),
        *_from("lines", "hand", "score formula normal"),
        *_from("distance", "cases", "product turn loss"),
        *_from("update", "triangle", "red rule gain"),
        *_from("update", "book", "steps first find second"),
        *_from("convergence", "proof", "best gamma radius progress wall middle circle race bound"),
        *_from("convergence", "cycle", "xor"),
        *_from("pocket", "best", "wander swaps"),
        LectureCard(title=_("Which line is best?"), words=trust, question="line").with_state(Playground(points=POINTS)),
        LectureCard(page="practice", picture="code", title=_("Homework"), words=homework),
    ]
    numbered = [replace(card, id=f"ready {number}").settings() for number, card in enumerate(cards, 1)]
    return {"id": "", "title": _("The perceptron in 45 minutes"), "cards": numbered}


def _from(page: str, part: str, names: str) -> list[LectureCard]:
    return [LectureCard(page=page, part=part, card=name) for name in names.split()]
