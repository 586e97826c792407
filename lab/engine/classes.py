"""Answers to the polls of a live class: the teacher's, which has the secret, and each student's."""

import time
from contextvars import copy_context
from dataclasses import replace
from math import inf
from typing import Any

from lab import limits
from lab.activities.attempts import Attempt, apply_action
from lab.activities.cards import ALWAYS
from lab.activities.questions import Choice, Goal
from lab.board import wire
from lab.engine.lectures import REVEAL, card_of
from lab.engine.work import Answer, Request
from lab.files import exports
from lab.lectures import classes
from lab.lectures.ballots import Ballot, ballot_of
from lab.lectures.cards import LectureCard
from lab.lectures.pictures import still
from lab.lectures.rounds import Round, voter_of
from lab.lectures.staging import Staged
from lab.limits import Refusal
from lab.locale import LANGUAGES, _, language
from lab.messages.classes import Cast, Fate, Stage

LONGEST_NAME = 80
LIVE_ROUNDS = 2  # the one on show, and the one before it, whose last answers may be on their way
LATEST_MOMENT = 2**53


def host(request: Request) -> Answer:
    """The teacher's browser says what it has, and gets the answers that it lacks. `classroom/teaching.ts` asks."""
    secret, wanted = _name(request, "secret"), {_name(each, "name"): each for each in request.get("rounds", ())}
    if len(wanted) > LIVE_ROUNDS or any(len(each["votes"]) > limits.STUDENTS for each in wanted.values()):
        raise Refusal(_("This server has {most} students, which is its limit.").format(most=limits.STUDENTS))
    saved = bool(request.get("saved"))
    if request.get("ended"):
        classes.end(secret, {name: Round(kept=_kept(each)) for name, each in wanted.items()}, saved)
        return {}
    running = classes.hosted(secret)
    answer: Answer = {"class": running.name, "code": running.code, "run": running.run, "rounds": {}}
    if "url" in request:
        answer["image"] = exports.qr_code(f"{str(request['url'])[:500]}?join={running.name}")
    if request.get("run") == running.run:
        rounds, answer["refusals"] = _prepared(wanted, running.rounds or {})
        with classes.lock:
            if (turn := (_moment(request["turn"][0]), _moment(request["turn"][1]))) >= running.turn:
                running.turn, running.rounds, running.shown, running.saved = turn, rounds, request["shown"], saved
                answer["rounds"] = {name: _news(asked, wanted[name]) for name, asked in rounds.items()}
            answer["takenAt"] = running.turn[0]
    return answer | {"present": classes.present(running.name), "time": _now()}


def _prepared(wanted: dict[str, Any], known: dict[str, Round]) -> tuple[dict[str, Round], dict[str, str]]:
    """The rounds that can be run, and why others cannot. One that is in neither is sent again with its card."""
    rounds, refusals = {name: known[name] for name in wanted if name in known}, {}
    for name, each in wanted.items():
        if name not in rounds and "card" in each:
            try:
                rounds[name] = _round(LectureCard.read(each["card"]))
            except Refusal as refusal:
                refusals[name] = str(refusal)
    return rounds, refusals


def _news(asked: Round, wanted: dict[str, Any]) -> Answer:
    closed_at = inf if wanted["closedAt"] is None else _moment(wanted["closedAt"])
    asked.update(Stage(wanted["stage"]), closed_at, _kept(wanted))
    return {"votes": dict(asked.offered), "tally": asked.tally()} if asked.offered else {}


def _kept(wanted: dict[str, Any]) -> dict[str, Cast]:
    return {voter: Cast(_moment(at), tuple(vote)) for voter, (at, vote) in wanted["votes"].items()}


def follow(request: Request) -> Answer:
    """A phone learns what became of its answer, and gets the question if it lacks it. `classroom/voting.ts` asks."""
    if "code" in request:
        return {"class": classes.name_for(str(request["code"]))}
    student = _name(request, "student")
    with classes.lock:
        running = classes.joined(_name(request, "class"), student)
        if not running or running.rounds is None:
            return {"absent": True}
        answer: Answer = {"time": _now(), "ended": running.ended, "saved": running.saved}
        if isinstance(vote := request.get("vote"), dict):
            answer |= _fate(running.rounds, student, vote, running.saved)
        if not running.shown or not (asked := running.rounds.get(running.shown)):
            return answer
        version, kept = (
            (language.get(), asked.stage is Stage.REVEALED),
            asked.kept.get(voter_of(student, running.shown)),
        )
        answer |= {"round": running.shown, "stage": asked.stage, "version": str(version), "kept": kept}
    is_known = (request.get("round"), request.get("version")) == (answer["round"], answer["version"])
    return answer if is_known else answer | {"bytes": asked.views[version]}


def _fate(rounds: dict[str, Round], student: str, vote: dict[str, Any], saved: bool) -> Answer:
    if (name := _name(vote, "round")) not in rounds:
        return {"fate": Fate.UNKNOWN}
    asked, voter = rounds[name], voter_of(student, name)
    fate = asked.offer(voter, _moment(vote.get("at")), vote.get("numbers"))
    fate = Fate.UNSAVED if fate is Fate.COUNTED and not saved else fate
    return {"fate": fate, "hasCounted": saved and voter in asked.kept}


def _now() -> int:
    return round(1000 * time.time())


def _moment(value: object) -> float:
    """What is no moment is later than any round's close."""
    return value if isinstance(value, int | float) and 0 <= value < LATEST_MOMENT else LATEST_MOMENT


def _name(request: Request, field: str) -> str:
    if not isinstance(name := request.get(field), str) or not 0 < len(name) <= LONGEST_NAME:
        raise Refusal(_("This is not the address of a class. Scan its QR code again."))
    return name


def _round(card: LectureCard) -> Round:
    if not (ballot := ballot_of(Staged(card))):
        raise Refusal(_("This card has no question that a phone can answer."))
    versions = [(code, revealed) for code in LANGUAGES for revealed in (False, True)]
    views = {version: copy_context().run(_for_phones, card, ballot, *version) for version in versions}
    if sum(map(len, views.values())) > limits.ROUND_BYTES:
        raise Refusal(_("This card's picture is too large to send to phones. Use fewer points."))
    return Round(ballot, views)


def _for_phones(card: LectureCard, ballot: Ballot, code: str, revealed: bool) -> bytes:
    language.set(code)
    staged, attempt = Staged(card), Attempt()
    attempt, state = (
        apply_action(REVEAL, staged.question, attempt, staged.start) if revealed else (attempt, staged.start)
    )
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
