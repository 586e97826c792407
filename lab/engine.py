"""A request in, an answer out. The same request always gets the same answer, so the server keeps nothing of anyone.

    the browser's state + its waiting actions ──► apply ──► view ──► the new state + a `Show`

`board/static/client.js` is the other end, and `board/static/types.js` lists what requests and answers hold.
"""

import base64
import json
from collections.abc import Callable
from contextvars import copy_context
from dataclasses import replace
from typing import Any

from lab import limits
from lab.activities import stored
from lab.activities.activity import Activity
from lab.activities.on_points import OnPoints
from lab.board import wire
from lab.board.labels import labels
from lab.files import exports
from lab.files.animation import gif_frame
from lab.files.drafts import Draft
from lab.files.offline import offline_page
from lab.files.reading.sizes import check_bytes
from lab.files.scenes import is_scene
from lab.limits import Refusal
from lab.locale import _, known_language, language
from lab.playground.opening import review
from lab.resources import jobs, uploads
from lab.resources.cache import remembered
from lab.state import edits
from lab.state.points import Points
from lab.views.prose import highlighted
from lab.views.show import Focus, Show
from lab.work import Work

Request = dict[str, Any]
Answer = dict[str, Any]
COST_OF_A_CELL = 3000  # Drawing data takes about as long as this many multiplications for each of its numbers.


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


def _view(request: Request) -> Answer:
    work = Work.asked_for(request)
    state, at = work.state, request.get("at")
    if work.opened:
        at = work.opened["step"] if at is None else at
    about = _about(work, request.get("known"))
    try:
        return about | _drawn(work, Focus(limits.UPDATES if at is None else int(at), brief=request.get("brief", False)))
    except jobs.Heavy:
        if request.get("patient"):
            raise
        # The new state need not wait for its picture. The browser asks for that next, and is then patient.
        return (
            about | _described(work, state.prompted("") if _editable(state) else Show([], still=True)) | {"heavy": True}
        )


def _about(work: Work, known: str | None) -> Answer:
    place, state = work.place, work.state
    key = f"{language.get()} {place.page.name} {place.part.name}"
    return {
        "address": place.address(state),
        "activity": place.activity(state),
        "language": language.get(),
        "state": stored.to_json(state),
        "progress": state.progress(),
        "undoable": state.UNDOABLE,
        "notice": work.notice,
        "opened": work.opened,
        "tools": [*place.part.first_tools(state), *state.tools()],
        "pageKey": key,
        "page": None if key == known else place.surroundings(),
    }


def _drawn(work: Work, focus: Focus) -> Answer:
    return _described(work, _show(work, focus))


def _show(work: Work, focus: Focus) -> Show:
    if isinstance(work.state, OnPoints):
        jobs.announce(COST_OF_A_CELL * work.state.points.X.size)
    return work.place.part.show(work.state, focus)


def _described(work: Work, show: Show) -> Answer:
    own = work.state.points if isinstance(work.state, OnPoints) and show.points is None else None
    points = own or show.points
    return {
        "show": replace(show, points=points, folded=show.folded or work.place.page.folder is not None),
        "editing": edits.rules(own) if own and own.editable else None,
        "illustration": own is None,
        "trainedOn": show.trained_on or (len(points.y) if points else 0),
    }


def _editable(state: Activity) -> bool:
    return isinstance(state, OnPoints) and state.points.editable


def _link(request: Request) -> Answer:
    try:
        url = exports.link(Work.asked_for(request).saved(request), request["url"], request["hideFuture"])
    except Refusal as too_long:
        return {"notice": str(too_long)}
    return {"link": url, "code": exports.qr_code(url)}


def _export(request: Request) -> Answer:
    work, what, piece = Work.asked_for(request), request["what"], request["piece"]
    key = json.dumps(request | {"piece": None})
    if what == "scene":
        made = exports.sliced("scene.json", key, lambda: exports.scene_file(work.saved(request)), piece)
    elif what == "html":
        made = exports.sliced("run.html", key, lambda: _offline_page(work, request), piece)
    else:
        show = _show(work, Focus(brief=True))
        points = show.points or getattr(work.state, "points", Points())
        if what == "points":
            made = exports.points_table(points, piece)
        elif what in exports.STEP_TABLES:
            made = exports.step_table(show, what, points.dimension, piece)
        else:
            made = exports.sliced(what, key, lambda: show.downloads[what][1]().encode(), piece)
    return {"name": f"perceptron-{made.name}", "pieces": made.pieces, "bytes": made.contents}


def _offline_page(work: Work, request: Request) -> bytes:
    show = _show(work, Focus(most_bytes=limits.OFFLINE_BYTES * 3 // 4))  # The page holds them in base64.
    if len(show.window) <= show.steps:
        message = _("An offline page holds 40 MB, about {count:,} steps of this run. Lower the budget.")
        raise Refusal(message.format(count=len(show.window)))
    verdict = show.verdict and replace(show.verdict, offer="")
    still = replace(show, controls=(), verdict=verdict, handles={}, picking=False, unfinished=False, hint="", source=())
    about = _about(work, None)
    alone = {
        "state": {"points": about["state"]["points"]} if _editable(work.state) else {},
        "page": about["page"] | {"parts": [], "lesson": None},
        "opened": {name: request[name] for name in ("step", "layers", "hideFuture")},
        "tools": [],
        "progress": {},
        "editing": None,
    }
    return offline_page(wire.encode(about | _described(work, still) | alone))


def _review(request: Request) -> Answer:
    draft = Draft().changed(**request["draft"])
    problem = ""
    try:
        for name, value in request["changes"].items():
            draft = draft.choosing(name, value)
    except Refusal as refusal:
        problem = str(refusal)
    assert draft.file
    file = draft.file.hash
    if remembered(("is a scene", file), lambda: is_scene(uploads.read(file))):
        Work.opening({"scene": file})  # If it is damaged, the dialog says so.
        return {"scene": file}
    return {"draft": draft.settings(), "review": review(draft), "notice": problem}


def _upload(request: Request) -> Answer:
    check_bytes(request["size"])
    got = uploads.receive(request["upload"], request["size"], request["start"], base64.b64decode(request["piece"]))
    return {"file": got} if isinstance(got, str) else {"next": got}


KINDS: dict[str, Callable[[Request], Answer]] = {
    "view": _view,
    "link": _link,
    "export": _export,
    "review": _review,
    "upload": _upload,
    "frame": lambda request: {"bytes": gif_frame(base64.b64decode(request["png"]), request["index"], request["count"])},
    "source": lambda request: {"html": highlighted(request["names"])},
}
