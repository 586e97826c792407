"""Answers to the polls of a live class: the teacher's, which has the secret, and each student's."""

from contextvars import copy_context
from dataclasses import replace

from lab import limits
from lab.activities.attempts import Attempt, acted
from lab.activities.cards import ALWAYS
from lab.activities.questions import Choice, Goal
from lab.board import wire
from lab.engine.lectures import REVEAL, card_of
from lab.engine.work import Answer, Request
from lab.files import exports
from lab.lectures import classes
from lab.lectures.ballots import Ballot, ballot_of
from lab.lectures.cards import LectureCard
from lab.lectures.classes import REVEALED, STAGES, Round
from lab.lectures.pictures import still
from lab.lectures.staging import Staged
from lab.limits import Refusal
from lab.locale import LANGUAGES, _, language

LONGEST_NAME = 80


def host(request: Request) -> Answer:
    secret, wanted = _name(request, "secret"), request.get("round")
    if request.get("ended"):
        classes.end(secret)
        return {}
    running = classes.hosted(secret)
    answer: Answer = {"class": running.name, "code": running.code, "present": classes.present(running.name)}
    if "url" in request:
        answer["image"] = exports.qr_code(f"{str(request['url'])[:500]}?join={running.name}")
    if not wanted or not running.round or running.round.name != wanted["name"]:
        running.round = None
        if not wanted or "card" not in wanted:
            return answer | {"needsCard": bool(wanted)}
        running.round = _round(_name(wanted, "name"), LectureCard.read(wanted["card"]))
    with classes.lock:
        asked = running.round
        asked.stage = STAGES[STAGES.index(wanted["stage"])]
        votes = list(asked.votes.values())
    return answer | {"tally": asked.ballot.tally(votes)}


def follow(request: Request) -> Answer:
    """A student learns whether their vote counts, and gets the question if they lack it. Nothing is drawn here."""
    if "code" in request:
        return {"class": classes.name_for(str(request["code"]))}
    student = _name(request, "student")
    if not (running := classes.joined(_name(request, "class"), student)):
        return {"absent": True}
    if not (asked := running.round):
        return {}
    if request.get("round") == asked.name:
        classes.vote(asked, student, request.get("vote"))
    version = language.get(), asked.stage == REVEALED
    answer = {"round": asked.name, "stage": asked.stage, "version": str(version), "vote": asked.votes.get(student)}
    is_known = (request.get("round"), request.get("version")) == (asked.name, answer["version"])
    return answer if is_known else answer | {"bytes": asked.views[version]}


def _name(request: Request, field: str) -> str:
    if not isinstance(name := request.get(field), str) or not 0 < len(name) <= LONGEST_NAME:
        raise Refusal(_("This is not the address of a class. Scan its QR code again."))
    return name


def _round(name: str, card: LectureCard) -> Round:
    if not (ballot := ballot_of(Staged(card))):
        raise Refusal(_("This card has no question that a phone can answer."))
    versions = [(code, revealed) for code in LANGUAGES for revealed in (False, True)]
    views = {version: copy_context().run(_for_phones, card, ballot, *version) for version in versions}
    if sum(map(len, views.values())) > limits.ROUND_BYTES:
        raise Refusal(_("This card's picture is too large to send to phones. Use fewer points."))
    return Round(name, ballot, views)


def _for_phones(card: LectureCard, ballot: Ballot, code: str, revealed: bool) -> bytes:
    language.set(code)
    staged, attempt = Staged(card), Attempt()
    attempt, state = acted(REVEAL, staged.question, attempt, staged.start) if revealed else (attempt, staged.start)
    show = staged.show(state, attempt)
    words: Answer = card_of(staged, show, attempt) | {"held": False, "steps": (0, 0)}
    first, last = staged.steps(show)
    picture = still(show, (last if revealed else first) - int(show.window[0]), staged.held and not revealed)
    only_points = ballot.form == "line" and not revealed

    def is_sent(name: str) -> bool:
        return name in ALWAYS if only_points else name not in ("grips", "guess")

    panels = [replace(panel, layers=[each for each in panel.layers if is_sent(each.name)]) for panel in picture.panels]
    has_answer = bool(words["question"]["reply"])
    words["question"] |= {"form": ballot.form, "prediction": False, "verdict": _("The answer:") * has_answer}
    # A lesson's answer gives only the reason, so the option goes before it.
    if revealed and isinstance(choice := staged.question, Choice) and not card.question:
        option = staged.words.html(f"option {choice.right}", staged.facts)
        words["question"]["reply"] = f"<b>{option}</b><br>{words['question']['reply']}"
    if isinstance(staged.question, Goal):  # A lesson says to drag its line, but a phone draws one.
        words["question"]["ask"] = _("Draw the line that you think is best.")
    return wire.encode({"show": replace(picture, panels=panels), "card": words})
