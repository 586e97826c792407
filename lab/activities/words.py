"""A lesson's words, from its Markdown file for a language.

# part
## card: Its title
Paragraphs, in which @name stands for a number of the run, and a **term** is in bold where it is introduced.

- ask: The question.
- option name: One for each option of a choice.
- reply name: One for each mistake that is foreseen.
- hint: …
- answer: The answer, with its reason.
- notes: For the speaker, if the card is in the ready-made lecture.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Template

import numpy as np

from lab.numerals import number, vector
from lab.questions.question import Wording
from lab.views.prose import markdown

Facts = Mapping[str, object]
FIELD = re.compile(r"^- (ask|hint|answer|notes|(?:option|reply) [\w-]+): ", re.MULTILINE)
TERM = re.compile(r"\*\*\[?([^*\]]+)(?:\]\(#[\w-]+\))?\*\*")


class Placeholders(Template):
    delimiter = "@"  # TeX has taken both $ and braces.


@dataclass(frozen=True)
class Words:
    title: str
    fields: Mapping[str, str]  # "words" for the paragraphs, and the others by their names

    def html(self, name: str, facts: Facts) -> str:
        """Nothing, if there is no such field."""
        return markdown(self.markdown(name, facts), inline=name != "words")

    @property
    def terms(self) -> list[str]:
        """Those that the card introduces, which are in bold."""
        return [" ".join(term.split()) for term in TERM.findall("\n".join(self.fields.values()))]

    def wording(self, facts: Facts) -> Wording:
        return lambda name: self.html(name, facts)

    def markdown(self, name: str, facts: Facts) -> str:
        template = Placeholders(self.fields.get(name, ""))
        return template.substitute({fact: _written(facts[fact]) for fact in template.get_identifiers()})


@cache
def lesson_words(folder: Path, language: str) -> dict[str, dict[str, Words]]:
    """By part and then by card."""
    text = (folder / f"{language}.md").read_text(encoding="utf-8")
    return {part: _cards(section) for part, section in _sections(r"^# (\w+)\n", text)}


def _cards(text: str) -> dict[str, Words]:
    cards = {}
    for name, section in _sections(r"^## ([\w-]+): ", text):
        title, _newline, body = section.partition("\n")
        fields = {"words": FIELD.split(body)[0], **dict(_sections(FIELD.pattern, body))}
        cards[name] = Words(title, {field: words.strip() for field, words in fields.items()})
    return cards


def _sections(heading: str, text: str) -> list[tuple[str, str]]:
    pieces = re.split(heading, text, flags=re.MULTILINE)
    return list(zip(pieces[1::2], pieces[2::2], strict=True))


def _written(fact: object) -> str:
    if isinstance(fact, str):
        return fact
    value = np.asarray(fact, float)
    return vector(value) if value.ndim else number(float(value), 3)
