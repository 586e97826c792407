"""The tour's cards. Each run is behind a question, so it plays by itself and no word need name a button."""

from dataclasses import replace
from functools import cache, partial
from typing import Any

from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.lessons import convergence, lines, margin, pocket, update
from lab.lessons.lines.beans import START
from lab.lessons.margin.example import BEST
from lab.lessons.tour import by_hand
from lab.locale import N_
from lab.questions import Choice, Numbers

BEANS, TRIANGLE = lines.LESSON.part("beans"), update.LESSON.part("triangle")
PROOF, KEEPING, JIGGLE = convergence.LESSON.part("proof"), pocket.LESSON.part("best"), margin.LESSON.part("jiggle")


def _like(card: Card[Any], name: str, shows: str, **own: Any) -> Card[Any]:
    """A lesson's picture, with the tour's own layers and question."""
    return Card(name, card.view, **{"state": card.state, "steps": card.steps, "shows": shows} | own)


def _guess(options: str, right: str) -> Choice:
    return Choice(options, right, prediction=True)


@cache
def facts() -> Facts:
    """The lessons' own numbers are under the name of their part, as in @proof_gamma."""
    parts = {"triangle": TRIANGLE, "proof": PROOF, "pocket": KEEPING, "jiggle": JIGGLE}
    borrowed = {f"{prefix}_{name}": value for prefix, part in parts.items() for name, value in part.facts().items()}
    return {**borrowed, **by_hand.facts()}


RUNNING, TRIANGLE_SHOWS, WALK = "sides line mistakes spotlight", "sides line mistakes x old", "best walk step w"

CARDS: list[Card[Any]] = [
    _like(BEANS.card("new"), "problem", "new", reveals="sorted", question=_guess("red green", "red")),
    _like(
        BEANS.card("drag"),
        "line",
        "sides line normal mistakes grips readouts",
        state=replace(BEANS.card("drag").state, line=START, pivot=()),
        question=BEANS.card("drag").question,
    ),
    _like(BEANS.card("machine"), "machine", f"{RUNNING} numbers", reveals="story", question=_guess("yes no", "yes")),
    Card("score", partial(by_hand.score_show, by_hand.EXAMPLE_ROW), shows="spotlight numbers"),
    Card(
        "sign",
        partial(by_hand.score_show, by_hand.RED_ROW),
        shows="spotlight",
        reveals="sides line mistakes scores",
        question=by_hand.score_question(),
    ),
    Card("arrow", partial(by_hand.score_show, by_hand.RED_ROW), shows="sides line normal mistakes"),
    _like(TRIANGLE.card("red"), "red", TRIANGLE_SHOWS, reveals="step new", question=_guess("towards away", "towards")),
    _like(TRIANGLE.card("green"), "green", TRIANGLE_SHOWS, reveals="step new", question=Choice("add take", "take")),
    Card("rule", by_hand.run_show, shows=f"{RUNNING} ghost normal numbers", steps=(2, 2)),
    Card(
        "hand",
        by_hand.run_show,
        shows=f"{RUNNING} normal numbers",
        reveals="pull",
        question=by_hand.update_question(),
        steps=(2, 3),
        opens_on_mistake=True,
    ),
    Card("loop", by_hand.run_show, shows=f"{RUNNING} numbers", reveals="curves", question=_guess("yes no", "no")),
    Card(
        "loss",
        by_hand.loss_show,
        shows="sides line mistakes scores",
        reveals="curves",
        question=by_hand.loss_question(),
    ),
    _like(PROOF.card("radius"), "margin", "sides line best gamma radius"),
    _like(
        PROOF.card("wall"),
        "wall",
        f"{WALK} wall",
        question=Numbers([N_("at least")], facts()["proof_four"], {"once": facts()["proof_gamma"]}),
    ),
    _like(
        PROOF.card("circle"),
        "circle",
        f"{WALK} circle",
        question=Choice("two four", "two"),
        steps=(1, facts()["proof_updates"]),
    ),
    _like(PROOF.card("race"), "race", "best w wall circle room readouts", question=_guess("circle wall", "wall")),
    _like(
        PROOF.card("bound"),
        "theorem",
        "best wall circle room readouts",
        question=Choice("any separable wide", "separable"),
    ),
    _like(
        KEEPING.card("wander"),
        "noise",
        "sides line spotlight numbers",
        reveals="mistakes curves",
        question=_guess("yes no", "no"),
    ),
    _like(
        KEEPING.card("swaps"),
        "pocket",
        f"{RUNNING} pocket replaced swap",
        reveals="story",
        question=_guess("yes no", "no"),
        steps=(1, facts()["pocket_budget"]),
    ),
    _like(JIGGLE.card("trust"), "trust", "A B C", reveals="readouts", question=_guess("A B C", "B")),
    _like(
        JIGGLE.card("widest"),
        "widest",
        "sides street line",
        state=replace(JIGGLE.card("widest").state, line=tuple(BEST.tolist())),
        question=Choice("fewer room", "room"),
    ),
    _like(
        KEEPING.card("best"),
        "which",
        "numbers",
        reveals="sides pocket mistakes",
        question=Choice("pla pocket margin", "pocket"),
    ),
]
