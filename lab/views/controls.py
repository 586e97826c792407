"""Controls are declared here and drawn by the browser. They store nothing: each shows the state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

Kind = Literal[
    "switch",
    "choice",  # a row of buttons, one of them pressed
    "gallery",  # a choice among the page's thumbnails
    "radio",
    "select",
    "checks",  # any number of the options
    "slider",
    "number",
    "numbers",  # several named fields, which act as they are typed in
    "line",  # one line of text, which acts on Enter
    "text",
    "output",  # what a program printed
    "marked",  # the same, with numbers to choose
    "pad",  # to draw on. Its options are its side and the most numbers in its value, and its names are help.
    "file",
    "progress",
    "button",
    "chip",  # a changed setting, with a button that sets it back to its value
    "note",
    "warning",
]
# The first four are actions on the state. The board does the others itself.
Does = Literal[
    "set",
    "dataset",
    "gesture",
    "reset",
    "go",
    "visit",
    "go with points",
    "copy in",
    "copy out",
    "open file",
    "download",
    "forget",
]
# Where a tool stands: above the words, in a row under them, in the bar with Share, or in that bar's menu.
ToolPlace = Literal["top", "data", "bar", "rare"]


@dataclass(frozen=True)
class Control:
    name: str
    label: str
    value: Any = None
    kind: Kind = "switch"
    options: Sequence[Any] = ()
    names: Sequence[str] = ()  # what each option or field is called; for a text, its placeholder
    does: Does = "set"
    enabled: bool = True
    place: ToolPlace = "bar"


@dataclass(frozen=True)
class Menu:
    label: str
    rows: Sequence[Sequence[Control]]
    kind: Literal["menu"] = "menu"
    value: str = ""  # what is chosen in it, where its button should say so
    place: ToolPlace = "bar"


Tool = Control | Menu


def button(name: str, label: str, does: Does = "gesture", value: Any = None, enabled: bool = True) -> Control:
    return Control(name, label, value, "button", does=does, enabled=enabled)


def among(name: str, label: str, value: Any, kind: Kind, names: Mapping[Any, str], does: Does = "set") -> Control:
    """A control whose options are the keys of `names`."""
    return Control(name, label, value, kind, list(names), list(names.values()), does)


def note(text: str) -> Control:
    return Control("", text, kind="note")
