"""What goes into the sandbox for a student's code, and what comes out. `web/src/sandbox/` is the other end."""

from typing import Any, Literal, TypedDict

Stop = Literal["", "time", "printing", "showing", "crash"]


class Call(TypedDict):
    """The code is run from the top, and then one of its functions is called."""

    function: str
    arguments: list[Any]  # A list becomes a NumPy array of floats.
    mostShown: int  # One more call of `show` than this stops it.


class Fault(TypedDict):
    """An exception that the code did not catch."""

    kind: str  # Python's name for it, or "MissingFunction"
    message: str
    line: int  # of the student's code, from 1, or 0 if it has none


class Outcome(TypedDict):
    """Of one call. The code can put anything in it, so only its types can be relied on.

    A value is None, a boolean, a finite number or a list of values. Anything else, such as NaN, becomes its text.
    """

    returned: Any
    shown: list[Any]  # [w, b] at each call of `show`, as they were then; b is None if it was left out
    printed: str  # its first 10,000 characters
    fault: Fault | None
    stopped: Stop  # why the sandbox stopped it. After "time" or "crash", no further call is made.


class Report(TypedDict):
    """Of the last run. All of it is plain text."""

    ok: bool
    details: str  # of the case on the board
    advice: str  # what the error usually means
    error: str  # Python's own message
    line: int  # of the error, or 0
    printed: str
    looking: Literal["", "own", "case"]  # what is on the board, if the failure is not on the person's own points


class Coding(TypedDict):
    """What a question of code needs beside its words."""

    key: str  # It goes back with the outcomes of these calls.
    name: str  # under which the browser keeps the code, within the activity
    starter: str
    most: int  # characters
    calls: list[Call]
    report: Report | None
    solution: str  # once it has been asked for
