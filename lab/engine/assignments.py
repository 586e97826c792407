"""What a student hands in, from the work on all the cards of a set."""

from lab.activities.attempts import Attempt
from lab.engine.situation import Situation
from lab.messages.actions import SET_FIELDS, Address, Subject
from lab.messages.answers import AnswerStatus, HandInAnswer
from lab.messages.checking import malformed
from lab.messages.requests import CardWork, HandInRequest
from lab.practice.hand_ins import HandIn, write_hand_in
from lab.practice.names import Name, name_key
from lab.practice.sets import UNREADABLE, PracticeSet
from lab.questions import RIGHT, Code


def hand_in(request: HandInRequest) -> HandInAnswer:
    address, cards = request["address"], request["cards"]
    state, _attempt = _at({"address": address})
    if len(cards) != state.count:
        raise malformed("these are not the cards of the set")
    work = [_on_card(address | {"card": str(number)}, card) for number, card in enumerate(cards, 1)]
    name, who = Name().validate(request["name"]), state.who if state.each else ""
    fields = {field: str(text) for field, text in state.address().items() if field in SET_FIELDS and field != "student"}
    answers = tuple(card.own_answer(attempt) for card, attempt in work)
    made = HandIn(fields, name, answers, who if name_key(who) != name_key(name) else "")
    return {
        "questions": [{"title": card.title_at(card.place), "status": _status(card, attempt)} for card, attempt in work],
        "text": write_hand_in(made) if name else "",
        "fileName": made.file_name,
        "drawnFor": made.drawn_for,
    }


def _at(subject: Subject) -> tuple[PracticeSet, Attempt]:
    situation = Situation.of(subject)
    if not isinstance(situation.state, PracticeSet) or not situation.state.can_hand_in:
        raise malformed("there is nothing to hand in here")
    return situation.state, situation.attempt


def _on_card(address: Address, work: CardWork) -> tuple[PracticeSet, Attempt]:
    """Code that was typed counts as an answer that was typed does, whether or not it was run."""
    card, attempt = _at({"address": address, "state": work["state"], "actions": work["actions"]})
    if card.is_code(card.place):
        starter = card.recipe.coding_step(card.plan[card.place]).coding(())["starter"]
        if work.get("code", "").split() not in ([], starter.split()) and (work["code"],) != attempt.given[:1]:
            attempt = attempt.with_settings(given=[work["code"]])
    return card, attempt


def _status(card: PracticeSet, attempt: Attempt) -> AnswerStatus:
    """Of whether an answer is right, it says only what Check or Run has said already."""
    if not (last := card.own_answer(attempt).last):
        return "shown" if card.was_shown(attempt) else "unanswered"
    if card.was_shown(attempt):
        return "earlier"
    if not card.is_code(card.place) and card.outcome_at(card.place, last) == UNREADABLE:
        return "unfinished"
    if isinstance(question := card.question, Code):
        told = question.outcome(attempt.given)
        if attempt.given and not told:
            return "unrun"
    else:
        told = attempt.outcome or (card.outcome_at(card.place, last) if last == card.first else "")
    return "answered" if told in ("", RIGHT) else "wrong"
