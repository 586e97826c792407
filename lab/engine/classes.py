"""Answers to the polls of a live class: the teacher's, which has the secret, and each student's."""

import html
import re
import time
from collections.abc import Mapping
from contextvars import copy_context
from dataclasses import replace
from itertools import product
from math import inf

from lab import limits
from lab.activities.attempts import Attempt, apply_action
from lab.activities.cards import ALWAYS
from lab.board import wire
from lab.engine.lectures import REVEAL, card_on_show
from lab.files import exports
from lab.lectures import classes
from lab.lectures.ballots import Ballot, ballot_of
from lab.lectures.cards import LectureCard
from lab.lectures.pictures import still
from lab.lectures.ready import in_language
from lab.lectures.rounds import Round, voter_of
from lab.lectures.staging import Staged
from lab.limits import Refusal
from lab.locale import LANGUAGES, _, language
from lab.messages.answers import FollowAnswer, HostAnswer, PhoneView, RoundNews
from lab.messages.classes import Cast, Fate, Stage
from lab.messages.requests import FollowRequest, HostedRound, HostRequest, SentVote

LONGEST_NAME = 80
LIVE_ROUNDS = 2  # the one on show, and the one before it, whose last answers may be on their way
LATEST_MOMENT = 2**53


def host(request: HostRequest) -> HostAnswer:
    """The teacher's browser says what it has, and gets the answers that it lacks."""
    secret, wanted = _name(request["secret"]), {_name(each["name"]): each for each in request["rounds"]}
    if len(wanted) > LIVE_ROUNDS or any(len(each["votes"]) > limits.STUDENTS for each in wanted.values()):
        raise Refusal(_("This server has {most} students, which is its limit.").format(most=limits.STUDENTS))
    saved = request["saved"]
    if request.get("ended"):
        classes.end(secret, {name: Round(kept=_kept(each)) for name, each in wanted.items()}, saved)
        return {}
    running = classes.hosted(secret)
    answer: HostAnswer = {"class": running.name, "code": running.code, "run": running.run, "rounds": {}}
    if "url" in request:
        answer["image"] = exports.qr_code(f"{request['url'][:500]}?join={running.name}")
    if request["run"] == running.run:
        rounds, answer["refusals"] = _prepare(wanted, running.rounds or {})
        with classes.lock:
            if (turn := tuple(map(_moment, request["turn"]))) >= running.turn:
                running.turn, running.rounds, running.shown, running.saved = turn, rounds, request["shown"], saved
                answer["rounds"] = {name: _exchange(each, wanted[name]) for name, each in rounds.items()}
            answer["takenAt"] = running.turn[0]
    return answer | {"present": classes.present(running.name), "time": _now()}


def _prepare(wanted: Mapping[str, HostedRound], known: Mapping[str, Round]) -> tuple[dict[str, Round], dict[str, str]]:
    """The rounds that can be run, and why others cannot. One that is in neither is sent again with its card."""
    rounds, refusals = {name: known[name] for name in wanted if name in known}, {}
    for name, each in wanted.items():
        if name not in rounds and "card" in each:
            try:
                rounds[name] = _round(LectureCard.read(each["card"]))
            except Refusal as refusal:
                refusals[name] = str(refusal)
    return rounds, refusals


def _exchange(relayed: Round, hosted: HostedRound) -> RoundNews:
    """Take the teacher's record of a round, and give back what it lacks."""
    relayed.update(hosted["stage"], inf if hosted["closedAt"] is None else _moment(hosted["closedAt"]), _kept(hosted))
    return {"votes": dict(relayed.offered), "tally": relayed.tally()} if relayed.offered else {}


def _kept(hosted: HostedRound) -> dict[str, Cast]:
    return {voter: Cast(_moment(at), vote) for voter, (at, vote) in hosted["votes"].items()}


def follow(request: FollowRequest) -> FollowAnswer:
    """A phone learns what became of its answer, and gets the question if it lacks it."""
    if "code" in request:
        return {"class": classes.name_for(request["code"])}
    student = _name(request.get("student"))
    with classes.lock:
        running = classes.joined(_name(request.get("class")), student)
        if not running or running.rounds is None:
            return {"absent": True}
        answer: FollowAnswer = {"time": _now(), "ended": running.ended, "saved": running.saved}
        if vote := request.get("vote"):
            answer |= _offer(running.rounds, student, vote, running.saved)
        if not running.shown or not (on_show := running.rounds.get(running.shown)):
            return answer
        stage, kept = on_show.stage, on_show.kept.get(voter_of(student, running.shown))
        answer |= {"round": running.shown, "stage": stage, "kept": kept}
    revealed = stage is Stage.REVEALED
    verdict = on_show.ballot.verdict(kept.vote) if revealed and kept and on_show.ballot else ""
    answer["version"] = str((language.get(), revealed, verdict))
    is_known = (request.get("round"), request.get("version")) == (answer["round"], answer["version"])
    if verdict:
        answer["verdict"] = verdict
    return answer if is_known else answer | {"bytes": on_show.views[language.get(), revealed]}


def _offer(rounds: Mapping[str, Round], student: str, vote: SentVote, saved: bool) -> FollowAnswer:
    if (name := _name(vote["round"])) not in rounds:
        return {"fate": Fate.UNKNOWN}
    voter = voter_of(student, name)
    fate = rounds[name].offer(voter, _moment(vote["at"]), vote["numbers"])
    fate = Fate.UNSAVED if fate is Fate.COUNTED and not saved else fate
    return {"fate": fate, "hasCounted": saved and voter in rounds[name].kept}


def _now() -> int:
    return round(1000 * time.time())


def _moment(value: float) -> float:
    """A time that no clock gives counts as too late for any round."""
    return value if 0 <= value < LATEST_MOMENT else LATEST_MOMENT


def _name(name: str | None) -> str:
    if not name or len(name) > LONGEST_NAME:
        raise Refusal(_("This is not the address of a class. Scan its QR code again."))
    return name


def _round(card: LectureCard) -> Round:
    if not (ballot := ballot_of(Staged(card))):
        raise Refusal(_("This card has no question that a phone can answer."))
    views = {
        (code, revealed): wire.encode(copy_context().run(_for_phones, card, ballot, code, revealed))
        for code, revealed in product(LANGUAGES, (False, True))
    }
    if sum(map(len, views.values())) > limits.ROUND_BYTES:
        raise Refusal(_("This card's picture is too large to send to phones. Use fewer points."))
    return Round(ballot, views)


def _for_phones(card: LectureCard, ballot: Ballot, code: str, revealed: bool) -> PhoneView:
    language.set(code)
    staged, attempt = Staged(in_language(card)), Attempt()
    show = opening = staged.show(staged.start, attempt)
    if revealed:
        attempt, state = apply_action(REVEAL, staged.question, attempt, staged.start)
        # A phone has room only for a table that the question needs.
        show = staged.show(state, attempt)
        show = show if opening.grid else replace(show, grid=None)
    first, last = staged.steps(show)
    picture = still(show, (last if revealed else first) - int(show.window[0]), staged.opens_on_mistake and not revealed)

    def is_sent(name: str) -> bool:
        return name in ALWAYS if ballot.question.BARE_POINTS and not revealed else name not in ("grips", "guess")

    panels = [replace(panel, layers=[each for each in panel.layers if is_sent(each.name)]) for panel in picture.panels]
    on_show = card_on_show(staged, show, attempt) | {"opensOnMistake": False, "steps": (0, 0)}
    if not all(map(is_sent, re.findall(r'data-layer="(.*?)"', on_show["words"]))):
        on_show["words"] = ""  # They describe the projector's picture, and not this one.
    if card.picture == "image" and card.alt:  # The image itself never leaves the teacher's browser.
        on_show["words"] += f"<p>{html.escape(_('On the projector: {description}').format(description=card.alt))}</p>"
    question = on_show["question"]
    assert question
    if question["form"] != ballot.question.FORM:  # A lesson says to drag its line, but a phone draws one.
        question["ask"] = _("Draw the line that you think is best.")
    question |= {"form": ballot.question.FORM, "prediction": False}
    # The answer to a teacher's own choice already begins with these words.
    question["verdict"] = _("The answer:") if question["reply"] and card.question != "choice" else ""
    if question["truth"] and not card.question:  # A lesson's answer gives only the reason, so the option goes first.
        option = next(each["label"] for each in question["fields"] if each["name"] == question["truth"])
        question["reply"] = f"<b>{option}</b><br>{question['reply']}"
    return PhoneView(show=replace(picture, panels=panels), card=on_show)
