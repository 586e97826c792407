"""The board's place in a Streamlit page: it carries requests to the engine, and answers back.

`web/src/hosts/streamlit/` is the other end. No other module touches `st.session_state`, and it holds none of a
person's work.
"""

import json
import logging
import secrets
from typing import cast

import streamlit as st

from lab import engine
from lab.catalogue import PAGES
from lab.locale import known_language
from lab.messages.actions import SET_FIELDS, Address
from lab.messages.requests import ViewRequest
from pages.frame import assets

KEY = "board"
ADDRESS = ("part", *SET_FIELDS, "card", "s", "step", "hide", "lang")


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
        mount(key=KEY, data=_opening(page) if message is None else reply(message), on_message_change=lambda: None)

    # The board must be the page's only element. A request that is sent around a change of page can name the old page.
    # The browser then clears the page, though only this fragment is drawn again, and it cannot place an element after
    # such a gap: the page goes white.
    live()


def reply(message: object) -> bytes:
    """The answer to what should be a `Message`. The engine checks the request, and refuses one that is missing."""
    match message:
        case {"id": int(number), "asker": str(asker), "request": request}:
            pass
        case {"id": int(number)}:
            asker, request = "", None
        case _:
            number, asker, request = 0, "", None
    if (wanted := engine.language_of(request)) not in (None, page_language()):
        st.session_state.language = wanted
        st.rerun()
    return _envelope(id=number) + _answer(request, asker)


def _opening(page: str) -> bytes:
    """The answer that comes with a page, unasked."""
    given = {name: st.query_params[name] for name in ADDRESS if name in st.query_params}
    address = cast(Address, {"page": page} | given | ({"embed": "true"} if st.context.is_embedded else {}))
    language = page_language()
    request = ViewRequest(kind="view", address=address, language=language, brief=False)
    return _envelope(address=address, language=language, pages=list(PAGES)) + _answer(request, secrets.token_hex(8))


def _envelope(**fields: object) -> bytes:
    # Streamlit passes on only data that differs from the last, and a request may be answered twice.
    return json.dumps(fields | {"run": secrets.token_hex(4)}).encode() + b"\n"


def _answer(request: object, asker: str) -> bytes:
    """A traceback would take the board's place, and with it the way back by Undo."""
    try:
        return engine.answer(request, asker)
    except Exception:
        logging.getLogger(__name__).exception("The engine failed on a request")
        return engine.unanswered(request, failed=True)
