"""The menu of pages."""

from contextvars import ContextVar
from typing import Literal

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from lab.activities.pages import Page
from lab.catalogue import COURSE, LESSONS, MENU, TOUR
from lab.locale import _, language
from pages.frame import component, process
from pages.frame.header import header

_routed = ContextVar("routed", default=False)


def route() -> StreamlitPage:
    """Draw the menu and the header, and return the page that the address names."""
    process.set_up()
    language.set(component.page_language())
    menu = {heading and _(heading): [*map(_entry, pages)] for heading, pages in MENU.items()}
    lessons = [_entry(lesson, "hidden") for lesson in (TOUR, *LESSONS)]
    menu[""] += lessons
    chosen = st.navigation(menu, position="hidden" if st.context.is_embedded else "top")
    header(chosen.title, under=COURSE.name if chosen in lessons else None)
    _routed.set(True)
    return chosen


def show(page: Page) -> None:
    if not _routed.get():  # A server's first visit, if it is straight to a file in `pages/`, skips the entry point.
        route()
        st.rerun()
    component.board(page.name)


def _entry(page: Page, visibility: Literal["visible", "hidden"] = "visible") -> StreamlitPage:
    title = _(page.title)
    if page.name:
        return st.Page(f"pages/{page.name}.py", title=title, visibility=visibility)
    # A restarted server first looks for a tab's page among the files, by this name. Were it to find `playground`,
    # it would put /playground into the browser's history. The address of a default page is / whatever its name.
    return st.Page("pages/playground.py", title=title, url_path="streamlit_app", default=True)
