"""What the page Mark shows. All of it is plain text, apart from a question's own words."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from lab.messages.actions import Address
from lab.messages.code import Call, Report

Mark = Literal["right", "wrong", "blank", "shown", "unmarked"]  # Only code that has not been run is unmarked.


class PaperOnShow(TypedDict):
    """One student's answer to one question."""

    key: str
    name: str
    origin: str
    notes: Sequence[str]
    marks: Sequence[Mark]
    number: int  # of the question, from 1
    title: str
    ask: str  # HTML
    solution: str  # HTML
    given: str
    first: str  # their first try, if it was another
    reply: str  # what is wrong with the answer
    code: str
    report: Report | None  # of the code's run


class MarkingView(TypedDict):
    set: str  # in words. It is empty until the teacher has given one.
    address: Address  # of the table
    files: Sequence[tuple[str, str]]  # the hash and the name of each bundle
    mostFiles: int
    mostBytes: int
    paper: PaperOnShow | None


class StudentRow(TypedDict):
    key: str
    name: str
    origin: str  # the account on the course's platform, or else the file
    notes: Sequence[str]
    marks: Sequence[Mark]
    right: int
    outOf: int  # the questions that are marked
    program: str  # the key of their code, if that waits to be run. Students with the same key need one run.


class QuestionColumn(TypedDict):
    title: str
    right: int
    isWhole: bool  # whether every answer to it is marked


class CommonMistake(TypedDict):
    number: int  # of the question, from 1
    words: str
    count: int
    example: str  # the key of a student who made it


class FileLeftOut(TypedDict):
    path: str
    reason: str


class MarksAnswer(TypedDict):
    columns: Sequence[QuestionColumn]
    rows: Sequence[StudentRow]
    mistakes: Sequence[CommonMistake]
    leftOut: Sequence[FileLeftOut]


class ProgramStep(TypedDict):
    code: str
    calls: Sequence[Call]


class ProgramAnswer(TypedDict):
    steps: Sequence[ProgramStep]


class JudgeAnswer(TypedDict):
    """What is worth keeping of a run. The browser gathers these in a file, as a JSON object."""

    key: str
    run: Sequence[Sequence[str]]


class AddressAnswer(TypedDict):
    address: Address
