"""The list of pages."""

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from pages.ui.frame.header import header
from pages.ui.locale import _, known_language, language
from pages.ui.session import Visit, visit


def route() -> StreamlitPage:
    """Set the language, draw the header, and return the page that the address names."""
    current = visit()
    current.routed = True
    current.language = known_language(st.query_params.get("lang")) or current.language
    language.set(current.language)
    page = st.navigation([st.Page("pages/playground.py", title=_("Playground"), default=True)], position="top")
    header()
    return page


def enter() -> Visit:
    """Every page starts here. A first visit straight to a file in `pages/` skips the entry point, so route now."""
    current = visit()
    if not current.routed:
        route()
        st.rerun()
    return current
