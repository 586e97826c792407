"""Answers to the Share dialog."""

import base64
import json
from dataclasses import replace
from typing import Any

from lab import limits
from lab.activities.on_points import OnPoints
from lab.board import wire
from lab.engine.viewing import about, described, editable, shown
from lab.engine.work import Answer, Request, Work
from lab.files import exports
from lab.files.animation import gif_frame
from lab.files.offline import offline_page
from lab.limits import Refusal
from lab.locale import _
from lab.practice.recipes import as_text
from lab.state.points import Points
from lab.views import departures
from lab.views.show import Focus


def link(request: Request) -> Answer:
    work = Work.asked_for(request)
    try:
        if work.is_guided:
            url = work.place.link(work.state, request["url"])
        else:
            url = exports.link(work.saved(request), request["url"], request["hideFuture"])
    except Refusal as too_long:
        return {"notice": str(too_long)}
    return {"link": url, "code": exports.qr_code(url)}


def points_for_a_set(request: Request) -> Answer:
    state = Work.asked_for(request).state
    assert isinstance(state, OnPoints)
    return {"text": as_text(state.points)}


def export(request: Request) -> Answer:
    work, what, piece = Work.asked_for(request), request["what"], request["piece"]
    key = json.dumps(request | {"piece": None})
    if what == "scene":
        made = exports.sliced("scene.json", key, lambda: exports.scene_file(work.saved(request)), piece)
    elif what == "html":
        made = exports.sliced("run.html", key, lambda: _offline_page(work, request), piece)
    else:
        show = shown(work, Focus(brief=True))
        points = show.points or getattr(work.state, "points", Points())
        if what == "points":
            made = exports.points_table(points, piece)
        elif what in exports.STEP_TABLES:
            made = exports.step_table(show, what, points.dimension, piece)
        elif what not in show.downloads:
            raise Refusal(_("This page has no such file."))
        else:
            made = exports.sliced(what, key, lambda: show.downloads[what][1]().encode(), piece)
    return {"name": f"perceptron-{made.name}", "pieces": made.pieces, "bytes": made.contents}


def _offline_page(work: Work, request: Request) -> bytes:
    show = shown(work, Focus(most_bytes=limits.OFFLINE_BYTES * 3 // 4))  # The page holds them in base64.
    if len(show.window) <= show.steps:
        message = _("An offline page holds 40 MB, about {count:,} steps of this run. Lower the budget.")
        raise Refusal(message.format(count=len(show.window)))
    verdict = show.verdict and replace(show.verdict, offer="")
    panels = [replace(panel, layers=[replace(layer, handles={}) for layer in panel.layers]) for panel in show.panels]
    idle: dict[str, Any] = dict.fromkeys(["picking", "asking", "welcome", "unfinished"], False)
    notes = [control for control in show.controls if control.name == departures.NOTE]
    still = replace(show, panels=panels, controls=notes, verdict=verdict, hint="", source=(), **idle)
    known = about(work, None)
    alone = {
        "state": {"points": known["state"]["points"]} if editable(work.state) else {},
        "page": known["page"] | {"parts": [], "title": ""},
        "opened": {name: request[name] for name in ("step", "layers", "hideFuture")},
        "tools": [],
        "card": None,
        "progress": {},
        "editing": None,
    }
    return offline_page(wire.encode(known | described(work, still) | alone))


def frame(request: Request) -> Answer:
    return {"bytes": gif_frame(base64.b64decode(request["png"]), request["index"], request["count"])}
