"""`python -m scripts.typescript` writes `web/src/messages.ts` from the types in `lab/messages/`."""

import json
from collections.abc import Sequence
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from lab.activities.attempts import Attempt
from lab.board.labels import labels
from lab.board.wire import ShowAsSent
from lab.files.drafts import Draft
from lab.lectures.cards import LectureCard, Piece
from lab.lectures.labels import lecture_labels
from lab.messages import actions, answers, code, requests
from lab.state.edits import Row
from lab.state.parameters import Parameters
from lab.views import controls
from lab.views.show import Show

TARGET = Path(__file__).parents[1] / "web/src/messages.ts"
HEAD = """// Written by `python -m scripts.typescript` from `lab/messages/`, which explains the fields. Do not edit it.
// deno-fmt-ignore-file

/** A value that changes as the run plays. */
export type Track<T> = { at(step: number): T };
export type Label = BoardLabel | LectureLabel;
export type Labels = Record<Label, string>;
export type LectureCard = CardSettings & { id: string };
"""
PLAIN: dict[Any, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    bytes: "Uint8Array<ArrayBuffer>",
    object: "unknown",
    Any: "unknown",
}
# An alias does not know its own name.
ALIASES: dict[Any, str] = {
    requests.Request: "Request",
    actions.Action: "Action",
    Row: "Row",
    answers.ReviewAnswer: "ReviewAnswer",
    answers.AnswerStatus: "AnswerStatus",
    answers.Form: "Form",
    controls.Tool: "Tool",
    controls.Kind: "ControlKind",
    controls.Does: "Does",
    Piece: "Piece",
}
NAMES = ALIASES | {LectureCard: "CardSettings"}
ROOTS = [
    requests.Message,
    answers.Answers,
    answers.Unanswered,
    answers.PhoneView,
    answers.RecordedView,
    code.Call,
    code.Outcome,
    Attempt,
    Draft,
    *NAMES,
]


def typescript() -> str:
    """The whole file: the roots, and every type that they lead to."""
    wanted = list(ROOTS)
    declarations = {
        name: f"export type {name} =\n  | " + "\n  | ".join(map(json.dumps, keys)) + ";\n"
        for name, keys in (("BoardLabel", sorted(labels())), ("LectureLabel", sorted(lecture_labels())))
    }
    while wanted:
        if (name := _name(hint := wanted.pop())) not in declarations:
            declarations[name] = f"{_comment(hint)}export type {name} = {_definition(hint, wanted)};\n"
    set_fields = f"export const SET_FIELDS = {json.dumps(actions.SET_FIELDS)} as const;\n"
    return "\n".join([HEAD, set_fields, *(declarations[name] for name in sorted(declarations))])


def _name(hint: Any) -> str:
    return NAMES.get(hint) or str(hint.__name__)


def _comment(hint: Any) -> str:
    text = isinstance(hint, type) and hint.__doc__
    is_written = text and not text.startswith(f"{hint.__name__}(")  # A dataclass with none gets its signature.
    return f"/** {str(text).splitlines()[0]} */\n" if is_written else ""


def _type(hint: Any, wanted: list[Any]) -> str:
    """A type that has a name is added to `wanted`."""
    if hint in PLAIN:
        return PLAIN[hint]
    if hint in ALIASES or get_origin(hint) is None:
        wanted.append(hint)
        return _name(hint)
    return _definition(hint, wanted)


def _definition(hint: Any, wanted: list[Any]) -> str:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is None:
        return _class(hint, wanted)
    if origin is Annotated:
        return arguments[-1] if isinstance(arguments[-1], str) else _type(arguments[0], wanted)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(_type(one, wanted) for one in arguments))
    if origin is dict:
        return f"Record<string, {_type(arguments[1], wanted)}>"
    if origin in (list, Sequence) or arguments[-1] is ...:
        entry = _type(arguments[0], wanted)
        return f"({entry})[]" if "|" in entry else f"{entry}[]"
    if origin is tuple:
        return f"[{', '.join(_type(one, wanted) for one in arguments)}]"
    if origin is NotRequired:
        return _type(arguments[0], wanted)
    raise TypeError(f"{hint} has no form in TypeScript")


def _class(cls: Any, wanted: list[Any]) -> str:
    if issubclass(cls, Enum):
        return " | ".join(json.dumps(member.value) for member in cls)
    hints = get_type_hints(cls, include_extras=True) | (get_type_hints(ShowAsSent) if cls is Show else {})
    fields = {name: written for name, hint in hints.items() if (written := _type(hint, wanted)) != "never"}
    if issubclass(cls, tuple):
        return f"[{', '.join(f'{name}: {written}' for name, written in fields.items())}]"
    # Settings that have their default are left out.
    optional = cls.__optional_keys__ if is_typeddict(cls) else fields if issubclass(cls, Parameters) else ()
    lines = [f"  {_key(name)}{'?' if name in optional else ''}: {written};" for name, written in fields.items()]
    return "\n".join(["{", *lines, "}"])


def _key(name: str) -> str:
    return name if name.isidentifier() else json.dumps(name)


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8")
