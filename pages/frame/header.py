"""The header: the name, and the menu with the themes."""

import html
import json
from pathlib import Path

import streamlit as st

from lab.locale import _

# They are read once, so that files which change under a running server do not meet its old code.
LOGO, FRAME_STYLES, EMBEDDED_STYLES = (
    Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("logo.svg", "frame.css", "embedded.css")
)


def header(title: str, under: str | None) -> None:
    """`under` names the menu's entry that stands for a page which is not in the menu."""
    # Streamlit's menu, which holds the theme switch, appears only if it has an entry of ours.
    about = _("Perceptron Lab shows how a linear classifier learns. It is free software under the MIT licence.")
    st.set_page_config(f"{title} · {_('Perceptron Lab')}", LOGO, layout="wide", menu_items={"About": about})
    styles = FRAME_STYLES + EMBEDDED_STYLES if st.context.is_embedded else FRAME_STYLES
    if under:
        styles += _as_current(under)
    st.html(f"<style>{styles}{_relabelled()}</style>")
    if st.context.is_embedded:
        return
    st.logo(_wordmark(), size="large")


def _wordmark() -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 170 32" width="170" height="32">{LOGO}'
        '<text x="40" y="22" font-family="sans-serif" font-size="16" font-weight="700" fill="#3f80ee">'
        f"{html.escape(_('Perceptron Lab'))}</text></svg>"
    )


def _as_current(page: str) -> str:
    link = f'a:is([data-testid="stTopNavLink"], [data-testid="stSidebarNavLink"])[href$="/{page}"]'
    return f"{link} {{background: rgba(151, 166, 195, 0.25)}} {link} * {{font-weight: 600}}"


def _relabelled() -> str:
    """Streamlit's own few words are English only, so a style sheet writes ours over them."""
    words = {
        '[data-testid="stMainMenuItem-theme-System"]': _("System"),
        '[data-testid="stMainMenuItem-theme-Light"]': _("Light"),
        '[data-testid="stMainMenuItem-theme-Dark"]': _("Dark"),
        '[data-testid="stExpandSidebarButton"] [data-testid="stIconMaterial"]': _("Pages"),
        '[data-testid="stMainMenuItem-about"] [data-testid="stMainMenuItemLabel"]': _("About"),
    }
    font = "font: 14px 'Source Sans', sans-serif"
    return "".join(
        f"{place} {{font-size: 0}} {place}::after {{content: {json.dumps(word, ensure_ascii=False)}; {font}}}"
        for place, word in words.items()
    )
