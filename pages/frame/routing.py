"""The menu of pages."""

from contextvars import ContextVar

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from lab.activities.pages import Page
from lab.catalogue import LESSONS, MORE
from lab.locale import _, language
from lab.playground import PLAYGROUND
from pages.frame import component, process
from pages.frame.header import header

_routed = ContextVar("routed", default=False)


def route() -> StreamlitPage:
    """Draw the menu and the header, and return the page that the address names."""
    process.set_up()
    language.set(component.page_language())
    menu = {
        "": [_entry(PLAYGROUND, _(PLAYGROUND.title))],
        _("Lessons"): [_entry(page, f"{place}. {_(page.title)}") for place, page in enumerate(LESSONS, 1)],
        _("More"): [_entry(page, _(page.title)) for page in MORE],
    }
    chosen = st.navigation(menu, position="hidden" if st.context.is_embedded else "top")
    header()
    _routed.set(True)
    return chosen


def show(page: Page) -> None:
    if not _routed.get():  # A server's first visit, if it is straight to a file in `pages/`, skips the entry point.
        route()
        st.rerun()
    component.board(page.name)


def _entry(page: Page, title: str) -> StreamlitPage:
    if page.name:
        return st.Page(f"pages/{page.name}.py", title=title)
    # A restarted server first looks for a tab's page among the files, by this name. Were it to find `playground`,
    # it would put /playground into the browser's history. The address of a default page is / whatever its name.
    return st.Page("pages/playground.py", title=title, url_path="streamlit_app", default=True)
