"""The board's place in a Streamlit page: it carries requests to the engine, and answers back.

`static/host.js` is the other end. No other module touches `st.session_state`, and it holds none of a person's work.
"""

import json
import logging
import secrets
from typing import Any

import streamlit as st

from lab import engine
from lab.catalogue import PAGES
from lab.locale import known_language
from pages.frame import assets

KEY = "board"
ADDRESS = ("part", "set", "size", "topics", "own", "student", "card", "s", "step", "hide", "lang")


def page_language() -> str:
    """The language of Streamlit's own part of the page. It follows the board's, once that has been heard."""
    candidates = (st.session_state.get("language"), st.query_params.get("lang"), st.context.locale)
    return next(filter(None, map(known_language, candidates)), "en")


def board(page: str) -> None:
    mount = assets.component()

    @st.fragment
    def live() -> None:
        # A trigger's value lasts for one run. With none, the whole page is running, and draws what its address names.
        message = st.session_state.setdefault(KEY, {}).get("message")  # Streamlit adds it only to a state that exists.
        language = page_language()
        if message is None:
            address = {"page": page} | {name: st.query_params[name] for name in ADDRESS if name in st.query_params}
            address |= {"embed": "true"} if st.context.is_embedded else {}
            request = {"kind": "view", "address": address, "language": language, "brief": False}
            envelope: dict[str, Any] = {"address": address, "language": language, "pages": list(PAGES)}
        else:
            request, envelope = message["request"], {"id": message["id"]}
            if (wanted := known_language(request.get("language"))) not in (None, language):
                st.session_state.language = wanted
                st.rerun()
        # Streamlit passes on only data that differs from the last, and a request may be answered twice.
        head = json.dumps(envelope | {"run": secrets.token_hex(4)}).encode()
        asker = message["asker"] if message else secrets.token_hex(8)
        mount(key=KEY, data=head + b"\n" + _answer(request, asker), on_message_change=lambda: None)

    # The board must be the page's only element. Around a change of page, Streamlit can drop what it has drawn or has
    # yet to send, and the browser cannot place an element that comes after such a gap: the page goes white.
    live()


def _answer(request: dict[str, Any], asker: str) -> bytes:
    """A traceback would take the board's place, and with it the way back by Undo."""
    try:
        return engine.answer(request, asker)
    except Exception:
        logging.getLogger(__name__).exception("The engine failed on a request of kind %r", request.get("kind"))
        return engine.unanswered(request, failed=True)
