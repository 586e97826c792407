"""The list of pages, and what the address asks for."""

import re
from typing import NoReturn

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from lab.files.saved import from_code
from lab.locale import N_, _, known_language, language
from pages.frame.header import header
from pages.frame.session import Visit, visit

# Each page's script is pages/<address>.py.
TOP = {"playground": N_("Playground"), "compare": N_("Compare"), "practice": N_("Practice")}
LESSONS = {
    "lines": N_("What is a good line?"),
    "distance": N_("How far is a point from the line?"),
    "update": N_("Why add y·x?"),
    "convergence": N_("Why does it stop?"),
    "pocket": N_("What if no line exists?"),
    "margin": N_("Which line is best?"),
    "curves": N_("What if it is not straight?"),
    "bayes": N_("Can counting classify?"),
}


def route() -> StreamlitPage:
    """Open a link, set the language, draw the header, and return the page that the address names."""
    current = visit()
    _follow_language(current)
    if "s" in st.query_params:
        # The scene leaves the address, which would be out of date at the first edit.
        current.attempt(lambda: current.open(from_code(st.query_params.pop("s"))))
        _follow_language(current)
    if "part" in st.query_params:
        current.attempt(lambda: current.set(part=st.query_params.pop("part")))
    if re.fullmatch("[0-9]{1,9}", step := st.query_params.pop("step", "")):
        current.asked_step = int(step)
    current.veil |= st.query_params.pop("hide", "") == "true"
    page = st.navigation(_menu(), position="hidden" if st.context.is_embedded else "top")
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


def go_to(address: str) -> NoReturn:
    st.switch_page(
        f"pages/{address if address in TOP | LESSONS else 'playground'}.py", query_params={"lang": language.get()}
    )


def _menu() -> dict[str, list[StreamlitPage]]:
    return {
        "": [st.Page(f"pages/{name}.py", title=_(title), default=name == "playground") for name, title in TOP.items()],
        _("Lessons"): [
            st.Page(f"pages/{name}.py", title=f"{place}. {_(title)}")
            for place, (name, title) in enumerate(LESSONS.items(), 1)
        ],
    }


def _follow_language(current: Visit) -> None:
    current.language = known_language(st.query_params.get("lang")) or current.language
    language.set(current.language)
