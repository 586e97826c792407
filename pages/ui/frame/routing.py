"""The list of pages, and what the address asks for."""

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from pages.ui.frame.header import header
from pages.ui.locale import _, known_language, language
from pages.ui.session import Visit, visit
from pages.ui.sharing.saved import from_code


def route() -> StreamlitPage:
    """Open a link, set the language, draw the header, and return the page that the address names."""
    current = visit()
    _follow_language(current)
    if "s" in st.query_params:
        # The scene leaves the address, which would be out of date at the first edit.
        current.attempt(lambda: current.open(from_code(st.query_params.pop("s"))))
        _follow_language(current)
    page = st.navigation([st.Page("pages/playground.py", title=_("Playground"), default=True)], position="top")
    current.page, current.on_show = page.url_path, set()
    header()
    return page


def enter() -> Visit:
    """Every page starts here. A first visit straight to a file in `pages/` skips the entry point, so route now."""
    current = visit()
    if current.page is None:
        route()
        st.rerun()
    return current


def _follow_language(current: Visit) -> None:
    current.language = known_language(st.query_params.get("lang")) or current.language
    language.set(current.language)
