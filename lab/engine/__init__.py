"""A request in, an answer out. The same request always gets the same answer, apart from a live class's polls.

    the browser's state + its waiting actions ──► apply ──► view ──► the new state + a `Show`

`board/static/client.js` is the other end, and `board/static/types.js` lists what requests and answers hold.
"""

import json
from collections.abc import Callable
from contextvars import copy_context

from lab.board import wire
from lab.board.labels import labels
from lab.catalogue import LECTURE
from lab.engine import classes, lectures, opening, sharing, viewing
from lab.engine.work import Answer, Request
from lab.limits import Refusal
from lab.locale import known_language, language
from lab.resources import jobs, uploads
from lab.views.prose import highlighted

KINDS: dict[str, Callable[[Request], Answer]] = {
    "view": lambda request: (lectures if request["address"].get("page") == LECTURE.name else viewing).view(request),
    "link": sharing.link,
    "points for a set": sharing.points_for_a_set,
    "export": sharing.export,
    "frame": sharing.frame,
    "upload": opening.upload,
    "review": opening.review_draft,
    "source": lambda request: {"html": highlighted(request["names"])},
    "capture": lectures.capture,
    "record": lectures.record,
    "read lecture": lectures.read,
    "player": lectures.player,
    "results": lectures.results,
    "host": classes.host,
    "follow": classes.follow,
}


def answer(request: Request, asker: str = "") -> bytes:
    """`asker` is any name that the browser repeats while it waits for a heavy job."""
    return copy_context().run(_answer, request, asker)


def _answer(request: Request, asker: str) -> bytes:
    language.set(known_language(request.get("language")) or "en")

    def work() -> bytes:
        try:
            return wire.encode(KINDS[request["kind"]](request))
        except Refusal as refusal:
            return wire.encode({"problem": str(refusal)})

    try:
        return jobs.run(asker, json.dumps(request), work)
    except jobs.Pending as pending:
        return unanswered(request, pending=pending)
    except uploads.Missing as missing:
        return unanswered(request, missing=missing.file)


def unanswered(request: Request, **why: object) -> bytes:
    """A board that has had no answer yet still needs its words, to say why."""
    return wire.encode(why | ({"labels": labels()} if request["kind"] == "view" and not request.get("known") else {}))
