"""The language on screen. English is the source text, and each other language is a folder of `.po` files here."""

import gettext
import io
from contextvars import ContextVar
from functools import cache
from pathlib import Path

import polib

LANGUAGES = {"en": "English", "zh": "中文"}

# One process serves many visitors, each in a thread of their own.
language: ContextVar[str] = ContextVar("language", default="en")


def known_language(tag: str | None) -> str | None:
    """Our code for a tag such as zh-CN, if we speak it."""
    code = (tag or "").lower().replace("_", "-").partition("-")[0]
    return code if code in LANGUAGES else None


def _(message: str) -> str:
    return _catalogue(language.get()).gettext(message)


def translate(message: str, code: str) -> str:
    """Into a language that need not be the visitor's."""
    return _catalogue(code).gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue(language.get()).ngettext(one, many, count)


def N_(message: str) -> str:
    """Mark a message that is translated later, when the visitor is known."""
    return message


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    whole = polib.POFile()
    for path in sorted(Path(__file__).with_name(code).glob("*.po")):
        part = polib.pofile(str(path))
        whole.metadata |= part.metadata
        whole.extend(part)
    return gettext.GNUTranslations(io.BytesIO(whole.to_binary()))
