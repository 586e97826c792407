"""The form of every lesson: one question, a few parts, and for each a live picture and some prose."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from pathlib import Path

import streamlit as st

from lab import lessons
from lab.locale import _
from lab.playground.single import or_prompt
from lab.state import presets
from lab.views.show import Focus, Gesture, Show
from pages.frame import toolbar
from pages.frame.component import board
from pages.frame.routing import LESSONS, enter, go_to
from pages.frame.session import Visit
from pages.frame.source import show_source


@dataclass(frozen=True, eq=False)
class Part:
    name: str
    label: str
    show: Callable[[Visit, Focus], Show]
    example: presets.Maker | None = None  # None for an illustration, which leaves the reader's points alone
    respond: Callable[[Visit, Gesture], None] | None = None
    source: Sequence[Callable[..., object]] = ()
    menu: Callable[[Visit], None] | None = None


def lesson(name: str, *parts: Part) -> None:
    visit = enter()
    by_name = {part.name: part for part in parts}
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="lesson-bar"):
        st.title(_(LESSONS[name]), anchor=False, width="content")
        part = by_name[toolbar.part_picker(visit, {part.name: _(part.label) for part in parts})]
        st.space("stretch")
        st.markdown(f"[{_('Read')} ↓](#text)", width="content")
        if part.menu:
            part.menu(visit)
        if part.example:
            visit.offer(part.example)
            _travel(visit, part.example)
    on_points = part.example is not None
    board(
        lambda current, focus: replace(
            or_prompt(part.show, current, focus, on_points), folded=True, on_points=on_points
        ),
        part.respond,
    )
    words, tries = prose(name, visit.language)[part.name]
    left, right = st.container(key="prose").columns([3, 2], gap="large")
    left.header(_(part.label), anchor="text")
    left.markdown(words)
    right.container(border=True).markdown(f"**{_('Try this')}**\n\n{tries}")
    with right:
        _onward(visit, name, dict(pairwise(parts)).get(part))
    if part.source:
        show_source(*part.source)


def _onward(visit: Visit, name: str, part: Part | None) -> None:
    icon = ":material/arrow_forward:"
    if part:
        st.button(_("Next: {title}").format(title=_(part.label)), icon=icon, on_click=lambda: visit.set(part=part.name))
        return
    following = dict(pairwise(LESSONS)).get(name)
    if following and st.button(_("Next lesson: {title}").format(title=_(LESSONS[following])), icon=icon):
        go_to(following)


def _travel(visit: Visit, example: presets.Maker) -> None:
    visit.on_show.add("example")
    # The button is there even when it has nothing to do, so that a first edit does not move the plane.
    own = not visit.scene.points.example
    st.button(
        _("Restore example"),
        type="primary" if own else "secondary",
        disabled=not own,
        on_click=lambda: visit.load(presets.example(example)),
    )
    toolbar.data_menu(visit)
    if st.button(_("To playground")):
        visit.scene = replace(visit.scene, points=replace(visit.scene.points, example=""))
        go_to("playground")


@cache
def prose(name: str, code: str) -> dict[str, tuple[str, str]]:
    """Each "## part" of a lesson's file: its paragraphs and, after a rule, the things to try."""
    text = (Path(lessons.__file__).with_name("text") / f"{name}.{code}.md").read_text(encoding="utf-8")
    sections = re.findall(r"^## (\w+)\n(.*?)\n---\n(.*?)(?=^## |\Z)", text, re.DOTALL | re.MULTILINE)
    return {part: (words, tries) for part, words, tries in sections}
