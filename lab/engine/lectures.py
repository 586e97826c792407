"""Answers to the lecture's page. The browser holds the lecture, and a request holds one card of it."""

from dataclasses import replace
from typing import Any

from lab import limits
from lab.activities import stored
from lab.activities.activity import Activity
from lab.activities.attempts import Attempt, apply_action
from lab.activities.decks import Deck
from lab.activities.questions import Choice
from lab.board import wire
from lab.catalogue import BOARDS, LECTURE, LESSONS
from lab.engine.addresses import Place
from lab.engine.cards import asked
from lab.engine.viewing import about
from lab.engine.work import Answer, Request, Work
from lab.files import exports
from lab.files.offline import offline_player
from lab.lectures.ballots import ballot_of
from lab.lectures.cards import PIECES, LectureCard
from lab.lectures.files import read_lecture, results_csv
from lab.lectures.labels import lecture_labels
from lab.lectures.ready import ready_made
from lab.lectures.staging import Staged
from lab.limits import Refusal
from lab.locale import _, language
from lab.resources import uploads
from lab.views.show import Focus, Show

REVEAL = {"kind": "gesture", "name": "reveal", "step": 0}


def view(request: Request) -> Answer:
    """The state is a card, the address of the app, and what has been done to the card since it came on show."""
    held = request.get("state") or {}
    given = {name: held[name] for name in ("card", "site") if name in held}
    answer = about(Work(Place(LECTURE, LECTURE.parts[0]), Activity()), request.get("known"))
    if answer["page"]:
        answer["page"] |= {"lectures": _surroundings()}
    answer |= {"undoable": False, "tools": [], "editing": None, "illustration": True, "trainedOn": 0}
    try:
        staged = Staged(LectureCard.read(held.get("card", {"picture": "none"})))
        return answer | _played(staged, held, request.get("actions", ()), given)
    except Refusal as refusal:
        blank = Staged(LectureCard(picture="none"))
        return answer | _played(blank, {}, (), given) | {"notice": str(refusal)}


def _surroundings() -> Answer:
    titles = {
        f"{page.name}/{part.name}/{card.name}": page.words(part, card.name).title
        for page in LESSONS
        for part in page.parts
        for card in part.cards
    }
    return {"readyMade": ready_made(), "titles": titles, "labels": lecture_labels(), "mostText": limits.CARD_TEXT}


def _played(staged: Staged, held: dict[str, Any], actions: Any, given: Answer) -> Answer:
    state = stored.from_json(staged.start, held) if "settings" in held else staged.start
    attempt, notice = Attempt().changed(**held.get("attempt", {})), ""
    for action in actions:
        try:
            attempt, state = apply_action(action, staged.question, attempt, state)
        except Refusal as refusal:
            notice = str(refusal)
    show = staged.show(state, attempt)
    card = card_of(staged, show, attempt) | _for_the_teacher(staged, show, given.get("site", ""))
    own = {} if state is staged.start else stored.to_json(state)
    return {"state": given | own | {"attempt": attempt.settings()}, "show": show, "card": card, "notice": notice}


def card_of(staged: Staged, show: Show, attempt: Attempt) -> Answer:
    words, facts, question = staged.words, staged.facts, staged.question
    return {
        "number": 1,
        "guided": True,
        "held": staged.held,
        "steps": staged.steps(show),
        "title": words.title,
        "words": words.html("words", facts),
        "question": question and asked(question, attempt, words, facts),
    }


def _for_the_teacher(staged: Staged, show: Show, site: str) -> Answer:
    return {
        "markdown": staged.words.markdown("words", staged.facts),
        "beside": [name for name in PIECES if getattr(show, name)],
        "polls": ballot_of(staged) is not None,
        "code": _code(staged, site) if staged.card.picture == "code" else None,
    }


def _code(staged: Staged, site: str) -> Answer:
    card, lesson, state = staged.card, staged.card.lesson_card, staged.start
    if lesson or card.state is None or isinstance(state, Deck):
        number = card.source.cards.index(lesson) + 1 if lesson else 0
        link = Place(BOARDS[card.page], card.source, number).link(state, site + card.page)
    else:
        where = {"page": card.page, "part": card.part, "language": language.get()}
        saved = stored.to_saved(state, **where, step=card.first, layers=card.layers or {})
        link = exports.link(saved, site + card.page, card.hide)
    return {"link": link, "image": exports.qr_code(link)}


def record(request: Request) -> Answer:
    """All that is needed to present a card with no server: how it opens, how it is revealed, and a choice's replies."""

    def after(*actions: dict[str, Any]) -> Answer:
        return view(request | {"actions": actions})

    answers, marked = [after()], {}
    if answers[0]["card"]["question"]:
        staged = Staged(LectureCard.read(request["state"]["card"]))
        answers.append(after(REVEAL))
        if isinstance(choice := staged.question, Choice):
            for name in choice.fields():
                attempt, _state = apply_action(REVEAL | {"name": "check"}, choice, Attempt((name,)), staged.start)
                marked[name] = asked(choice, attempt, staged.words, staged.facts)
        answers[0]["hint"] = staged.words.html("hint", staged.facts)
    parts = [wire.encode(answer | {"marked": marked, "page": None}) for answer in answers]
    return {"sizes": [*map(len, parts)], "bytes": b"".join(parts)}


def capture(request: Request) -> Answer:
    """Cards for what a board has on show, or for all the cards of its part."""
    work = Work.asked_for(request)
    page, part, lesson = work.place.page, work.place.part, work.place.card
    card = LectureCard(page=page.name, part=part.name)
    if request.get("whole") or lesson:
        chosen = part.cards if request.get("whole") else [lesson]
        return {"cards": [replace(card, card=each.name).settings() for each in chosen if each]}
    if isinstance(work.state, Deck):  # The person's score stays behind.
        unscored = stored.from_saved(part.state(), stored.to_saved(work.state))
        return {
            "cards": [
                card.changed(title=work.state.words(Attempt()).title, beside=["grid"]).holding(unscored).settings()
            ]
        }
    step = work.show(Focus(brief=True)).steps if request["step"] is None else request["step"]
    viewed = {"first": step, "layers": request["layers"] or None, "eye": request["eye"], "hide": request["hideFuture"]}
    title = _(part.label or page.title)
    title = _("{name}, step {step}").format(name=title, step=step) if step else title
    return {"cards": [card.changed(**viewed, title=title).holding(work.state).settings()]}


def read(request: Request) -> Answer:
    return read_lecture(uploads.read(request["file"]))


def player(request: Request) -> Answer:
    """The offline page, without its cards. The browser has those, and adds them."""
    made = exports.sliced("lecture.html", ("player", language.get()), offline_player, request["piece"])
    return {"pieces": made.pieces, "bytes": made.contents}


def results(request: Request) -> Answer:
    return {"bytes": results_csv(request["rounds"])}
