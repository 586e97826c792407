"""Answers to the Share dialog."""

import json
from dataclasses import replace
from typing import Any

from lab import limits
from lab.activities.on_classes import OnClasses
from lab.board import wire
from lab.engine.situation import Situation
from lab.engine.viewing import is_editable, make_show, view_answer
from lab.files import exports
from lab.files.offline import offline_page
from lab.limits import Refusal
from lab.locale import _
from lab.messages.actions import State
from lab.messages.answers import ExportAnswer, LinkAnswer, SetPointsAnswer
from lab.messages.requests import ExportRequest, LinkRequest, SetPointsRequest
from lab.practice.recipes import as_text
from lab.state.points import Points
from lab.views.controls import note
from lab.views.show import Focus


def link(request: LinkRequest) -> LinkAnswer:
    situation = Situation.of(request)
    try:
        if situation.place.GUIDED:
            url = situation.place.link(situation.state, request["url"])
        else:
            url = exports.link(situation.saved(request), request["url"], request["hideFuture"])
    except Refusal as too_long:
        return {"notice": str(too_long)}
    return {"link": url, "code": exports.qr_code(url)}


def points_for_a_set(request: SetPointsRequest) -> SetPointsAnswer:
    return {"text": as_text(Situation.of(request).points)}


def export(request: ExportRequest) -> ExportAnswer:
    situation, what, piece = Situation.of(request), request["what"], request["piece"]
    key = json.dumps({**request, "piece": None})
    if what == "scene":
        saved = replace(situation.saved(request), hide=request["hideFuture"])
        made = exports.cached_piece("scene.json", key, lambda: exports.scene_file(saved), piece)
    elif what == "html":
        made = exports.cached_piece("run.html", key, lambda: _offline_page(situation, request), piece)
    else:
        show = make_show(situation, Focus(brief=True))
        points = show.points or getattr(situation.state, "points", Points())
        if what == "points" and isinstance(state := situation.state, OnClasses):
            made = exports.cached_piece("points.csv", key, lambda: state.points_csv().encode(), piece)
        elif what == "points":
            made = exports.points_table(points, piece)
        elif what in exports.STEP_TABLES:
            made = exports.step_table(show, what, points.dimension, piece)
        elif what not in show.downloads:
            raise Refusal(_("This page has no such file."))
        else:
            made = exports.cached_piece(what, key, lambda: show.downloads[what][1]().encode(), piece)
    return {"name": f"perceptron-{made.name}", "pieces": made.pieces, "bytes": made.contents}


def _drawn_by_the_board(state: State) -> State:
    points = State(points=state["points"])
    return points | {"labels": state["labels"]} if "labels" in state else points


def _offline_page(situation: Situation, request: ExportRequest) -> bytes:
    show = make_show(situation, Focus(most_bytes=limits.OFFLINE_BYTES * 3 // 4))  # The page holds them in base64.
    if len(show.window) <= show.steps:
        message = _("An offline page holds 40 MB, about {count:,} steps of this run. Lower the budget.")
        raise Refusal(message.format(count=len(show.window)))
    verdict = show.verdict and replace(show.verdict, offer="")
    panels = [replace(panel, layers=[replace(layer, handles={}) for layer in panel.layers]) for panel in show.panels]
    idle: dict[str, Any] = dict.fromkeys(["picking", "asking", "unfinished"], False)
    # Nothing can restore a setting there, so its chip is only words.
    notes = [note(control.label) for control in show.controls if control.kind == "chip"]
    still = replace(show, panels=panels, controls=notes, verdict=verdict, hint="", source=(), **idle)
    answer = view_answer(situation, still, None)
    assert answer["page"]
    answer |= {
        "state": _drawn_by_the_board(answer["state"]) if is_editable(situation.state) else {},
        "page": answer["page"] | {"parts": [], "title": ""},
        "opened": {"step": request["step"], "layers": request["layers"], "hideFuture": request["hideFuture"]},
        "tools": [],
        "card": None,
        "progress": {},
        "editing": None,
    }
    return offline_page(wire.encode(answer))
