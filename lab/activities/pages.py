"""A page is a list of parts. A part is one view of one activity."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

from lab.activities.activity import Activity
from lab.limits import Refusal
from lab.views.controls import Tool
from lab.views.prose import markdown
from lab.views.show import Focus, Show

A = TypeVar("A", bound=Activity)


@dataclass(frozen=True, eq=False)
class Part(Generic[A]):
    name: str  # in the address
    label: str
    state: type[A]
    view: Callable[[A, Focus], Show]
    source: Sequence[Callable[..., object]] = ()  # the simulator's functions that it is about
    shares: str = ""  # the name of its activity, if it does not have one to itself
    first_tools: Callable[[A], list[Tool]] = lambda _state: []  # before the activity's own

    def show(self, state: A, focus: Focus) -> Show:
        try:
            show = state.finished(self.view(state, focus))
        except Refusal as refusal:
            show = state.prompted(str(refusal))
        # A learner offers to change settings that only the playground may have.
        if show.verdict and not show.verdict.settings.keys() <= state.checks().keys():
            show = replace(show, verdict=replace(show.verdict, offer="", settings={}))
        return replace(show, source=self.source or show.source)


@dataclass(frozen=True, eq=False)
class Page:
    name: str  # in the address; empty for the playground
    title: str
    parts: Sequence[Part[Any]]
    folder: Path | None = None  # a lesson's, with its words in a Markdown file for each language

    def part(self, name: object) -> Part[Any]:
        """A page opens on its first part."""
        return next((part for part in self.parts if part.name == name), self.parts[0])


@cache
def prose(folder: Path, language: str) -> dict[str, tuple[str, str]]:
    """For each "## part" of a lesson's file, as HTML: its paragraphs and, after a rule, the things to try."""
    text = (folder / f"{language}.md").read_text(encoding="utf-8")
    sections = re.findall(r"^## (\w+)\n(.*?)\n---\n(.*?)(?=^## |\Z)", text, re.DOTALL | re.MULTILINE)
    return {part: (markdown(words), markdown(tries)) for part, words, tries in sections}
