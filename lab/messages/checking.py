"""Checks that what the browser sent has the type that it should. Fields that a type does not have are dropped."""

import base64
import json
import logging
from typing import Any, TypeVar, cast, get_args

import msgspec

from lab.limits import Refusal
from lab.locale import _
from lab.messages.actions import Action, State
from lab.messages.requests import Request

T = TypeVar("T")


def _by_kind(union: object) -> dict[str, type]:
    return {get_args(each.__annotations__["kind"])[0]: each for each in get_args(union)}


REQUESTS, ACTIONS = _by_kind(Request), _by_kind(Action)


def malformed(cause: object) -> Refusal:
    """The cause means nothing to the person, so it goes to the log."""
    logging.getLogger(__name__).warning("A malformed request was refused: %.200r", str(cause))
    return Refusal(_("This page sent something damaged, which was left out. If it happens again, reload the page."))


def read_request(sent: object) -> Request:
    return cast(Request, _of_its_kind(_encodable(sent), REQUESTS))


def read_action(sent: object) -> Action:
    return cast(Action, _of_its_kind(sent, ACTIONS))


def read_state(sent: object) -> State:
    """An untouched activity's is empty."""
    return {} if sent is None else _checked(sent, State)


def from_base64(text: str) -> bytes:
    try:
        return base64.b64decode(text)
    except ValueError as error:
        raise malformed(error) from None


def _of_its_kind(sent: object, types: dict[str, type]) -> Any:
    kind = sent.get("kind") if isinstance(sent, dict) else None
    if not isinstance(kind, str) or kind not in types:
        raise malformed(f"there is no kind {kind!r}")
    return _checked(sent, types[kind])


def _checked(sent: object, expected: type[T]) -> T:
    try:
        return msgspec.convert(sent, expected)
    except msgspec.ValidationError as error:
        raise malformed(f"{expected.__name__}: {error}") from None


def _encodable(sent: object) -> object:
    """Answers quote requests, but cannot hold half of a surrogate pair. It becomes a question mark."""
    try:
        try:
            msgspec.json.encode(sent)
        except UnicodeEncodeError:
            return json.loads(json.dumps(sent, ensure_ascii=False).encode(errors="replace"))
    except RecursionError as error:
        raise malformed(error) from None
    return sent
