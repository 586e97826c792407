"""The board's place in a Streamlit page: serve its code, take its requests, and answer with a `Show`.

The browser owns the points while they are edited. Each request carries all of them and a revision number,
and each answer names the revision that it is for. `static/server.js` is the other end.
"""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import plotly
import streamlit as st
from streamlit.components.v1 import declare_component

from pages.ui import limits
from pages.ui.board import edits, wire
from pages.ui.board.labels import labels
from pages.ui.board.show import Focus, Show
from pages.ui.session import Visit, visit, widget_value

STATIC = Path(__file__).with_name("static")
PLOTLY = Path(plotly.__file__).with_name("package_data")
KEY = "board"

# Addresses are relative to the page, so they hold under any base path.
LOADER = """
export default function (component) {
  const address = (path) => new URL(`component/${path}`, document.baseURI).href;
  import(address("%s/mount.js")).then(({ mount }) => mount(component, address("%s/plotly.min.js")));
}
"""


def board(show: Callable[[Visit, Focus], Show]) -> None:
    """Draw the board. `show` gives what is on it, and an edit reruns that alone."""
    # A folder that is declared as a component is served by Streamlit itself. A new name makes browsers load it anew.
    code = declare_component(f"board_{_version()}", path=STATIC)
    library = declare_component(f"plotly_{plotly.__version__}", path=PLOTLY)
    mount = st.components.v2.component("board", js=LOADER % (code.name, library.name), isolate_styles=False)

    @st.fragment
    def live() -> None:
        current = visit()
        request = (widget_value(KEY) or {}).get("request") or {}
        if new := request.get("revision", current.revision) != current.revision:
            if request.keys() & {"points", "paste", "settings"}:
                current.attempt(lambda: _apply(current, request))
            current.revision = request["revision"]
            if "settings" in request:
                st.rerun()  # The widgets outside this fragment show them.
        at = request.get("at")
        focus = Focus(limits.UPDATES if at is None else int(at), brief=new and "points" in request)
        shown = show(current, focus)
        answer = {
            "revision": current.revision,
            "partial": focus.brief and len(shown.window) <= shown.steps,
            "edition": current.edition,
            "language": current.language,
            "labels": labels(),
            "points": edits.to_browser(current.scene.points),
            "editing": edits.editing(current.scene.points),
            "show": wire.encode(replace(shown, notice=current.notice or shown.notice)),
        }
        mount(key=KEY, data=answer, on_request_change=lambda: None)

    live()


def _apply(current: Visit, request: dict[str, Any]) -> None:
    if "points" in request and request["edition"] == current.edition:
        current.scene = replace(current.scene, points=edits.from_browser(request["points"]))
    if "paste" in request:
        current.load(edits.pasted(current.scene.points, **request["paste"]))
    if "settings" in request:
        current.set(**request["settings"])


@cache
def _version() -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(STATIC.iterdir()))).hexdigest()[:10]
