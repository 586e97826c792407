"""Answers to the lecture's page. The browser holds the lecture, and a request holds one card of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from lab import limits
from lab.activities import stored
from lab.activities.activity import Activity
from lab.activities.attempts import Attempt, apply_action
from lab.catalogue import BOARDS, LECTURE, LESSONS, TOUR
from lab.engine.places import Place, place_in
from lab.engine.questions import question_on_show
from lab.engine.situation import Situation
from lab.engine.viewing import card_titles, view_answer
from lab.files import exports
from lab.files.offline import offline_player
from lab.lectures.ballots import ballot_of
from lab.lectures.cards import PIECES, LectureCard
from lab.lectures.files import read_lecture, results_csv
from lab.lectures.labels import lecture_labels
from lab.lectures.ready import ready_made, translations
from lab.lectures.staging import Staged
from lab.limits import Refusal
from lab.locale import _, language
from lab.messages.actions import GestureAction, State
from lab.messages.answers import (
    BytesAnswer,
    CaptureAnswer,
    Card,
    PieceAnswer,
    QrCode,
    ReadLectureAnswer,
    ViewAnswer,
)
from lab.messages.checking import read_action, read_state
from lab.messages.lectures import ImageLimits, LecturePage
from lab.messages.requests import CaptureRequest, PlayerRequest, ReadLectureRequest, ResultsRequest, ViewRequest
from lab.practice.sets import PracticeSet
from lab.resources import uploads
from lab.views.show import Focus, Show
from lab.writing.question import CodingStep
from lab.writing.steps import code_words

REVEAL: GestureAction = {"kind": "gesture", "name": "reveal", "step": 0}


def view(request: ViewRequest) -> ViewAnswer:
    """The state is a card, the address of the app, and what has been done to the card since it came on show."""
    page = Situation(Place(LECTURE, LECTURE.parts[0]), Activity())
    answer = view_answer(page, Show([]), request.get("known")) | {"undoable": False}
    if answer["page"]:
        answer["page"]["lectures"] = _lecture_page()
    sent: State = {}
    try:
        sent = read_state(request.get("state"))
        return _play(answer, staged_in(sent), sent, request.get("actions", ()))
    except Refusal as refusal:
        return _play(answer, staged_in({}), _untouched(sent), ()) | {"notice": str(refusal)}


def staged_in(state: State) -> Staged:
    return Staged(LectureCard.read(state.get("card", {"picture": "none"})))


def _untouched(state: State) -> State:
    return cast(State, {name: value for name, value in state.items() if name in ("card", "site")})


def _lecture_page() -> LecturePage:
    cards = [
        card for page in (TOUR, *LESSONS) for part in page.parts for card in card_titles(page, part)[:-1]
    ]  # all but free play
    titles = {card["key"]: card["title"] for card in cards}
    return {
        "readyMade": ready_made(),
        "translations": translations(),
        "titles": titles,
        "labels": lecture_labels(),
        "mostText": limits.CARD_TEXT,
        "imageLimits": ImageLimits(
            count=limits.LECTURE_IMAGES, bytes=limits.IMAGE_BYTES, side=limits.IMAGE_SIDE, pixels=limits.IMAGE_PIXELS
        ),
    }


def _play(answer: ViewAnswer, staged: Staged, sent: State, actions: Sequence[object]) -> ViewAnswer:
    state, attempt, notice = (
        stored.from_json(staged.start, sent),
        Attempt().with_settings(**sent.get("attempt", {})),
        "",
    )
    for action in actions:
        try:
            attempt, state = apply_action(read_action(action), staged.question, attempt, state)
        except Refusal as refusal:
            notice = str(refusal)
    show = staged.show(state, attempt)
    card = card_on_show(staged, show, attempt) | {
        "markdown": staged.words.editable(staged.facts),
        "beside": [name for name in PIECES if getattr(show, name)],
        "polls": ballot_of(staged) is not None,
        "code": _qr_code(staged, sent.get("site", "")) if staged.card.picture == "code" else None,
    }
    after = _untouched(sent) if state is staged.start else _untouched(sent) | stored.to_json(state)
    after["attempt"] = attempt.settings()
    return answer | {"state": after, "show": show, "card": card, "notice": notice}


def card_on_show(staged: Staged, show: Show, attempt: Attempt) -> Card:
    """What the teacher and the phones both get."""
    words, question = staged.words, staged.question
    wording = words.wording(staged.facts)
    return {
        "number": 1,
        "guided": True,
        "opensOnMistake": staged.opens_on_mistake,
        "steps": staged.steps(show),
        "title": words.title,
        "words": wording("words"),
        "question": question_on_show(question, attempt, wording) if question else None,
    }


def _qr_code(staged: Staged, site: str) -> QrCode:
    card, lesson, state = staged.card, staged.card.lesson_card, staged.start
    place = place_in(BOARDS[card.page], card.source, card.source.cards.index(lesson) + 1 if lesson else 0)
    if place.GUIDED or card.state is None:
        link = place.link(state, site + card.page)
    else:
        where = {"page": card.page, "part": card.part, "language": language.get()}
        saved = stored.to_saved(state, **where, step=card.first, layers=card.layers or {})
        link = exports.link(saved, site + card.page, card.hide)
    return {"link": link, "image": exports.qr_code(link)}


def capture(request: CaptureRequest) -> CaptureAnswer:
    """Cards for what a board has on show, or for all the cards of its part."""
    situation = Situation.of(request)
    place, state = situation.place, situation.state
    page, part, lesson = place.page, place.part, place.lesson_card
    card = LectureCard(page=page.name, part=part.name)
    if isinstance(state, PracticeSet) and state.student and not state.reveals:  # A lecture can reveal any answer.
        raise Refusal(_("Your teacher has turned off Show answer."))
    if isinstance(question := place.question(state), CodingStep):  # Each student opens it, and writes their own.
        words = code_words(question)
        card = card.with_settings(picture="code", title=words.title, words=words.markdown("ask", {}))
        return {"cards": [card.with_state(stored.from_saved(place.start, stored.to_saved(state))).settings()]}
    if request.get("whole") or lesson:
        chosen = part.cards if request.get("whole") else [lesson]
        return {"cards": [replace(card, card=each.name).settings() for each in chosen if each]}
    if place.GUIDED and (on_show := place.card(state, Attempt())):
        unscored = stored.from_saved(place.start, stored.to_saved(state))  # A person's score is private.
        return {"cards": [card.with_settings(title=on_show["title"], beside=["grid"]).with_state(unscored).settings()]}
    show = situation.show(Focus(brief=True))
    step = show.steps if request["step"] is None else request["step"]
    viewed = {"first": step, "layers": request["layers"] or None, "eye": request["eye"], "hide": request["hideFuture"]}
    title = _(part.label) if part.label else show.title or _(page.title)
    if step:
        title = (_("{name}, from step {step}") if step < show.steps else _("{name}, step {step}")).format(
            name=title, step=step
        )
    return {"cards": [card.with_settings(**viewed, title=title).with_state(state).settings()]}


def read(request: ReadLectureRequest) -> ReadLectureAnswer:
    return read_lecture(uploads.read(request["file"]))


def player(request: PlayerRequest) -> PieceAnswer:
    """The offline page, without its cards. The browser has those, and adds them."""
    made = exports.cached_piece("lecture.html", ("player", language.get()), offline_player, request["piece"])
    return {"pieces": made.pieces, "bytes": made.contents}


def results(request: ResultsRequest) -> BytesAnswer:
    return {"bytes": results_csv(request["rounds"])}
