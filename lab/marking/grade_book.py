"""The marks as a CSV file, a row for each hand-in."""

from collections.abc import Sequence

from lab.files.tables import text_csv
from lab.locale import _
from lab.marking.marks import Marked
from lab.practice.sets import PracticeSet


def grade_book(teachers: PracticeSet, marked: Sequence[Marked]) -> str:
    """Code that was not run has an empty cell, and does not count in "Out of"."""
    head = [_("Name or ID"), _("Account"), _("Account ID"), _("Email"), _("Total"), _("Out of"), _("Not marked")]
    questions = [f"{place + 1}. {teachers.title_at(place)}" for place in range(teachers.count)]
    return text_csv([*head, *questions, _("Notes"), _("File")], map(_row, marked))


def _row(marked: Marked) -> list[str]:
    paper, account = marked.paper, marked.paper.account
    totals = [marked.right, len(marked.outcomes) - marked.not_run, marked.not_run]
    scores = [{"right": "1", "unmarked": ""}.get(mark, "0") for mark in marked.marks]
    cells = [paper.hand_in.name, account.name, account.id, account.email, *map(str, totals), *scores]
    notes = [*paper.notes]
    if shown := [str(number) for number, mark in enumerate(marked.marks, 1) if mark == "shown"]:
        notes.append(_("Looked at the answer instead: {questions}.").format(questions=_(", ").join(shown)))
    return [one_line(cell) for cell in [*cells, " ".join(notes), paper.path]]


def one_line(text: str) -> str:
    """A file's name may hold a line break, or the codes that steer a terminal."""
    return "".join(letter if letter.isprintable() or letter in "\u200c\u200d" else " " for letter in text)
