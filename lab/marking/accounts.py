"""Who handed a file in, according to the course's platform. A student types a hand-in's name, but not this."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

GRADESCOPE_LIST = "submission_metadata.yml"
# Ada Lovelace_123_assignsubmission_file/answers.txt, or the same with an underscore for the slash
MOODLE = re.compile(r"(?:^|/)(?P<name>[^/]+?)_(?P<id>\d+)_assignsubmission_")
# lovelaceada_LATE_123_456_answers-1.txt, and lovelaceada_123_text.html
CANVAS = re.compile(r"(?P<name>[^_ ]+)(?P<late>_LATE|_late)?_(?P<id>\d+)_(?:[1-9]\d{2,}_.*\.\w+|text\.html)")
GRADESCOPE = re.compile(r"(?:^|/)(submission_\d+)/")
EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.\w+")
# A row's number, which is shorter than a student's ID; or 2027/1/2 19:30, 2027年1月2日 and 1/2/27 7:30:05 PM GMT+8
NUMBER_OR_TIME = re.compile(
    r"\d{1,3}|\d{5}\.\d+"  # A workbook holds a time as a number of days.
    r"|(?=.)(\d{1,4}[-/.年]\d\d?[-/.月]\d{1,4}日?)?[ T,]*([上下]午 ?)?(\d\d?:\d\d[\d:.+\-A-Z\s]*)?"
)
LONGEST_CELL = 80


class Account(NamedTuple):
    name: str = ""
    id: str = ""
    email: str = ""
    late: bool = False

    @property
    def identity(self) -> str:
        """Empty if the platform has not told one account from another."""
        return self.id or self.email


def account_of(path: str, gradescope: Mapping[str, Account]) -> Account:
    """Canvas's pattern comes last, and the innermost counts, since an export's own name with a date may fit it."""
    if moodle := MOODLE.search(path):
        return Account(moodle["name"], moodle["id"])
    if folder := GRADESCOPE.search(path):
        return gradescope.get(path[: folder.end(1)], Account(id=folder[1]))
    for canvas in filter(None, map(CANVAS.fullmatch, reversed(path.split("/")))):
        return Account(canvas["name"], canvas["id"], late=bool(canvas["late"]))
    return Account()


def gradescope_accounts(path: str, text: str) -> dict[str, Account]:
    """By the path of each submission's folder, from the list beside them. A group's members are joined.

    Ruby writes the list, always in one layout, so three of its fields can be read without a parser of YAML.
    """
    accounts = {}
    for folder, entry in re.findall(r"^(submission_\d+):\r?\n((?: .*\n?)*)", text, re.MULTILINE):
        members = re.search(r"^  :submitters:\r?\n((?:  [- ] .*\n?)*)", entry, re.MULTILINE)
        name, number, email = (_values(members[1] if members else "", field) for field in ("name", "sid", "email"))
        accounts[path.removesuffix(GRADESCOPE_LIST) + folder] = Account(name, number, email)
    return accounts


def _values(members: str, field: str) -> str:
    values = [value.strip() for value in re.findall(rf":{field}:(.*)", members)]
    return ", ".join(filter(None, (re.sub(r"^(['\"])(.*)\1$", r"\2", value).replace("''", "'") for value in values)))


def account_in_row(cells: Sequence[str]) -> Account:
    """A form may call its columns anything, so all the short cells of the row stand for the name."""
    short = [cell.strip() for cell in cells if 0 < len(cell.strip()) <= LONGEST_CELL]
    email = next(filter(EMAIL.fullmatch, short), "")
    return Account(
        " · ".join(cell for cell in short if cell != email and not NUMBER_OR_TIME.fullmatch(cell)), email=email
    )
