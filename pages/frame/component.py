"""The board's place in a Streamlit page: take its requests, and answer each with a `Show`.

The browser owns the points while they are edited. Each request carries all of them and a revision number,
and each answer names the revision that it is for. `static/server.js` is the other end.
"""

import gc
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np
import streamlit as st

from lab import limits
from lab.board import edits
from lab.board.answers import answer
from lab.files.exports import export
from lab.files.saved import from_code
from lab.limits import Refusal
from lab.locale import _, known_language
from lab.views.show import Focus, Gesture, Show
from pages.frame import assets
from pages.frame.session import TOO_LARGE_TO_KEEP, Visit, visit, widget_value

KEY = "board"
CHANGES = {"restore", "points", "paste", "settings", "gesture"}


def board(show: Callable[[Visit, Focus], Show], respond: Callable[[Visit, Gesture], None] | None = None) -> None:
    """Draw the board. `show` gives what is on it, and an edit reruns that alone. `respond` acts on gestures."""
    mount, around = assets.component(), visit().around_the_board()
    visit().take_up_step()

    @st.fragment
    def live() -> None:
        current = visit()
        request = (widget_value(KEY) or {}).get("request") or {}
        if new := request.get("revision", current.revision) != current.revision:
            if request.keys() & CHANGES:
                greeting = current.notice if "restore" in request else ""  # about a bad link, which is still news
                current.attempt(lambda: _apply(current, request, respond))
                current.notice = greeting or current.notice
            current.reply = export(current, show, request["export"]) if "export" in request else None
            current.revision = request["revision"]
        # A widget's change can arrive with one of the board's requests, and then only this fragment has run.
        if (new and "restore" in request) or current.around_the_board() != around:
            st.rerun()
        at = current.goto if current.goto is not None and not new else request.get("at")
        focus = Focus(
            limits.UPDATES if at is None else int(at), brief=new and bool(request.keys() & {"points", "gesture"})
        )
        shown = show(current, focus)
        keepsake = current.keepsake()
        data = answer(
            current,
            replace(shown, notice=current.notice or shown.notice),
            session=current.session,
            pristine=current.pristine,
            partial=focus.brief and len(shown.window) <= shown.steps,
            goto=current.goto,
            veil=current.veil,
            part=current.scene.settings.part,
            reply=current.reply,
            # Its end holds zlib's checksum, which tells whether the browser has this one.
            keepsake=None if request.get("kept") == keepsake[-12:] else keepsake,
        )
        mount(key=KEY, data=data, on_request_change=lambda: None)

    live()
    st.button("wake", key="wake")  # It is unseen: `static/host.js` presses it.
    _settle()


@cache
def _settle() -> None:
    """Exempt all that has been imported from garbage collection. Going over it stalled the class every few seconds."""
    gc.freeze()


def _apply(current: Visit, request: dict[str, Any], respond: Callable[[Visit, Gesture], None] | None) -> None:
    # The session is new after a reload or a restart of the server. The browser kept the scene, and any later edits.
    restoring = "restore" in request and current.pristine
    if restoring:
        if request["restore"] == TOO_LARGE_TO_KEEP:
            raise Refusal(_("Your data was too large for the browser to keep. Open its file again."))
        step = request.get("step") if request.get("page") == current.page else None
        current.open(replace(from_code(request["restore"]), step=step))
        current.language = known_language(st.query_params.get("lang")) or current.language
    if "points" in request and (restoring or request["edition"] == current.edition):
        if (code := request["points"].get("scene", TOO_LARGE_TO_KEEP)) != TOO_LARGE_TO_KEEP:
            current.bring_back(from_code(code).scene)
        points = edits.from_browser(request["points"], current.shelf)
        if points is None:
            current.load(current.scene.points)
            raise Refusal(_("Those points are no longer here. Open their file again."))
        current.edit(points)
    if "paste" in request:
        current.load(edits.pasted(current.scene.points, **request["paste"]))
    if "settings" in request:
        current.set(**request["settings"])
    if respond and (gesture := request.get("gesture")):
        spot = np.array(gesture.get("spot", []), float)
        respond(current, Gesture(gesture["name"], spot, int(gesture["step"]), gesture.get("words", ())))
