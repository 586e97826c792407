"""Runs a student's code in the sandbox, and tells what it does as it goes, since it may never end.

It guards nothing, as the code can change it. The frame does that, and `outcomes.ts` believes only the types.
"""

import io
import json
import math
import numbers
import random
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import lru_cache
from types import CodeType
from typing import Any

import numpy as np
import numpy.random

FILE = "your code"
KEPT_CHARACTERS, MOST_CHARACTERS = 10_000, 500_000  # of what one call prints
MOST_ENTRIES, MOST_DEPTH, LONGEST_TEXT = 10_000, 4, 300  # of a value
# Telling costs more than an update. So after this many calls of `show`, they are told this many at a time.
BATCH = 25

Tell = Callable[[str], None]  # It is given a line of JSON.


class Stopped(BaseException):
    """`except Exception` does not catch it."""


class MissingFunction(Exception):
    pass


class Recorder(io.TextIOBase):
    """What the code has in place of a screen."""

    def __init__(self, tell: Tell, most_shown: int) -> None:
        self.send, self.most_shown = tell, most_shown
        self.characters = self.shown = 0
        self.untold: list[object] = []
        self.is_called = False  # The code may try its own function first, on other points.
        self.stopped = ""

    def write(self, text: str) -> int:
        if (room := KEPT_CHARACTERS - self.characters) >= 0:
            self.send(json.dumps({"printed": text if len(text) <= room else f"{text[:room]}…"}))
        self.characters += len(text)
        if self.characters > MOST_CHARACTERS:
            self.stop("printing")
        return len(text)

    def show(self, w: object, b: object = None) -> None:
        if self.is_called:
            if self.shown == self.most_shown:
                self.stop("showing")
            self.shown += 1
            self.untold.append([plain(w), plain(b)])
            if self.shown < BATCH or not self.shown % BATCH:
                self.tell_shown()

    def tell_shown(self) -> None:
        if self.untold:
            self.send(json.dumps({"shown": self.untold}))
            self.untold = []

    def stop(self, reason: str) -> None:
        self.stopped = reason
        raise Stopped


def run(program: str, tell: Tell) -> None:
    """`program` is the code and the calls, as JSON."""
    code, calls = json.loads(program)
    for call in calls:
        recorder, returned, fault = Recorder(tell, call["mostShown"]), None, None
        try:
            with redirect_stdout(recorder), redirect_stderr(recorder):
                returned = plain(_call(code, call["function"], call["arguments"], recorder))
        except Stopped:
            pass
        except BaseException as error:
            fault = _fault(error)
        recorder.tell_shown()
        tell(json.dumps({"end": {"returned": returned, "fault": fault, "stopped": recorder.stopped}}))


def _call(code: str, function: str, arguments: list[Any], recorder: Recorder) -> object:
    def show(w: object, b: object = None) -> None:
        recorder.show(w, b)

    show.__qualname__ = "show"  # as an error names it
    # A teacher's marks must be those that the student saw, even for code that shuffles.
    random.seed(0)
    np.random.seed(0)
    sys.stdin = io.StringIO()
    names: dict[str, Any] = {"__name__": "__main__", "np": np, "show": show}
    exec(_compiled(code), names)
    if not callable(names.get(function)):
        raise MissingFunction(function)
    recorder.is_called = True
    return names[function](*(np.array(each, float) if isinstance(each, list) else each for each in arguments))


@lru_cache(1)
def _compiled(code: str) -> CodeType:
    return compile(code, FILE, "exec", optimize=0)  # so that `assert` works


def _fault(error: BaseException) -> dict[str, object]:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    if isinstance(error, SyntaxError) and not lines:
        return {"kind": type(error).__name__, "message": error.msg, "line": error.lineno or 0}
    # The traceback's form of the message has Python's own "Did you mean".
    message = "".join(traceback.TracebackException.from_exception(error).format_exception_only())
    message = message.partition(": ")[2].strip()
    kind = next(cls.__name__ for cls in type(error).__mro__ if not cls.__module__.startswith("numpy"))
    return {"kind": kind, "message": message[:LONGEST_TEXT], "line": lines[-1] if lines else 0}


def plain(value: Any, depth: int = 0) -> object:
    if isinstance(value, float) and math.isfinite(value):  # Nearly all are, and the tests below are slow.
        return float(value)
    if isinstance(value, np.ndarray | np.generic) and value.size <= MOST_ENTRIES:
        value = value.tolist()
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, list | tuple) and len(value) <= MOST_ENTRIES and depth < MOST_DEPTH:
        return [plain(entry, depth + 1) for entry in value]
    with suppress(OverflowError):
        if isinstance(value, numbers.Real) and math.isfinite(value):
            return float(value)
    return str(value)[:LONGEST_TEXT]
