"""A request in, an answer out. The same request always gets the same answer, apart from a live class's polls.

    the browser's state + its waiting actions ──► apply ──► view ──► the new state + a `Show`

`lab/messages/` has the types of requests and answers, and `web/src/engine/` is the other end.
"""

from collections.abc import Callable, Mapping
from contextvars import copy_context
from typing import Unpack

import msgspec

from lab.board import wire
from lab.board.labels import labels
from lab.catalogue import LECTURE, MARK
from lab.engine import assignments, classes, lectures, marking, opening, recording, sharing, viewing
from lab.limits import Refusal
from lab.locale import known_language, language
from lab.messages.answers import SourceAnswer, Unanswered
from lab.messages.checking import read_request
from lab.messages.requests import Request
from lab.resources import jobs, pool, uploads
from lab.views.prose import highlight_source


def answer(sent: object, asker: str = "") -> bytes:
    """On a server. `asker` is any name that the browser repeats while it waits for a heavy job."""
    return answer_by(lambda request, work: pool.run(asker, msgspec.json.encode(request).decode(), work), sent)


def answer_by(run: Callable[[Request, jobs.Work], bytes], sent: object) -> bytes:
    """`sent` is the browser's JSON, and `run` decides when and where the work is done."""
    return copy_context().run(_answer, run, sent)


def _answer(run: Callable[[Request, jobs.Work], bytes], sent: object) -> bytes:
    language.set(language_of(sent) or "en")
    try:
        request = read_request(sent)
        return run(request, lambda: wire.encode(_respond(request)))
    except Refusal as refusal:
        return unanswered(sent, problem=str(refusal))
    except jobs.Pending as pending:
        return unanswered(sent, pending={"ahead": pending.ahead, "share": pending.share})
    except uploads.Missing as missing:
        return unanswered(sent, missing=missing.file)


def _respond(request: Request) -> Mapping[str, object]:
    match request["kind"]:
        case "view" if request["address"].get("page") == MARK.name:
            return marking.view(request)
        case "view":
            return lectures.view(request) if request["address"].get("page") == LECTURE.name else viewing.view(request)
        case "link":
            return sharing.link(request)
        case "points for a set":
            return sharing.points_for_a_set(request)
        case "hand in":
            return assignments.hand_in(request)
        case "export":
            return sharing.export(request)
        case "upload":
            return opening.upload(request)
        case "review":
            return opening.review_draft(request)
        case "source":
            return SourceAnswer(html=highlight_source(request["names"]))
        case "capture":
            return lectures.capture(request)
        case "record":
            return recording.record(request)
        case "read lecture":
            return lectures.read(request)
        case "player":
            return lectures.player(request)
        case "results":
            return lectures.results(request)
        case "set of a link":
            return marking.set_of_link(request)
        case "marks":
            return marking.marks(request)
        case "grade book":
            return marking.grade_book(request)
        case "program":
            return marking.program_to_run(request)
        case "judge":
            return marking.judge(request)
        case "host":
            return classes.host(request)
        case "follow":
            return classes.follow(request)


def language_of(sent: object) -> str | None:
    """Even a request that is malformed may say in which language to refuse it."""
    tag = sent.get("language") if isinstance(sent, dict) else None
    return known_language(tag) if isinstance(tag, str) else None


def unanswered(sent: object, **why: Unpack[Unanswered]) -> bytes:
    """A board that has had no answer yet still needs its labels, to say why."""
    if isinstance(sent, dict) and sent.get("kind") == "view" and not sent.get("known"):
        why["labels"] = labels()
    return wire.encode(why)
