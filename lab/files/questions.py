"""Questions about an ambiguous file. The dialog, the Bayes lesson and the command line all ask the same ones."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated

from lab import limits
from lab.files.reading import Selection, Table
from lab.files.reading.cells import excerpt
from lab.files.reading.header import starts_with_names
from lab.files.reading.identifiers import may_be_identifier
from lab.files.reading.labels import row_classes
from lab.files.reading.scoring import likely_labels
from lab.files.sources import column_names
from lab.locale import N_, _
from lab.numerals import join_list
from lab.state.parameters import ListOf, OneOf, OrNone, Range
from lab.views.controls import Control, among, button

MOST_ANSWERS = 4
ENCODINGS = {
    "UTF-8": N_("Unicode"),
    "UTF-16": N_("Unicode"),
    "GB18030": N_("Simplified Chinese"),
    "Big5": N_("Traditional Chinese"),
    "CP932": N_("Japanese"),
    "CP949": N_("Korean"),
    "Windows-1252": N_("Western European"),
    "Windows-1250": N_("Central European"),
    "Windows-1251": N_("Cyrillic"),
    "Windows-1253": N_("Greek"),
    "Windows-1254": N_("Turkish"),
    "Windows-1255": N_("Hebrew"),
    "Windows-1256": N_("Arabic"),
    "CP874": N_("Thai"),
}
COLUMN = Range(N_("Label column"), int, 0, 2 * limits.FEATURES)
Encoding = Annotated[str, OneOf(["", *ENCODINGS])]  # "" for the one that is detected
YesOrNo = Annotated[bool | None, OneOf([None, False, True])]
Columns = Annotated[tuple[int, ...] | None, OrNone(ListOf(COLUMN))]


@dataclass(frozen=True)
class Choices:
    """What the person has said so far. None is a question that may still be asked."""

    header: bool | None = None
    totals: bool | None = None
    label: int | None = None
    features: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Question:
    choice: str  # the one of `Choices` that settles it
    text: str
    answers: Mapping[str, bool | int | tuple[int, ...]]  # what each answer says, and the value that it gives the choice


def questions(table: Table, selection: Selection, given: Choices, test: Table | None = None) -> Iterator[Question]:
    """The open questions. Those about rows come first, since their answers may settle the rest."""
    if table.label is not None:
        return
    names = [excerpt(name) for name in column_names(table)]
    if given.header is None and table.title:
        text = _("Row {row} may be a title, or the column names.").format(row=table.title)
        yield Question("header", text, {_("It holds the names"): True, _("It is a title"): False})
    elif given.header is None and starts_with_names(table, selection.label) is not False:
        text = _("Row {row} may be the column names: it is unlike the other rows.").format(row=table.lines[0])
        yield Question("header", text, {_("It holds the names"): True, _("It is data"): False})

    totals = {_("It holds totals: leave it out"): True, _("It is data"): False}
    # A row with no label is left out whatever it is.
    if given.totals is None and table.totals and any(row_classes(table, selection.label)[-table.totals :]):
        text = _("The end of the table, from row {row}, may be the sums or means of the rows above.")
        yield Question("totals", text.format(row=table.lines[-table.totals]), totals)
    elif given.totals is None and test and test.totals:
        text = _("The end of the test data, from row {row}, may be the sums or means of the rows above.")
        yield Question("totals", text.format(row=test.lines[-test.totals]), totals)

    if given.label is None and len(labels := likely_labels(table, given.features or ())[:MOST_ANSWERS]) > 1:
        answers = {_("The label is “{name}”").format(name=names[index]): index for index in labels}
        yield Question("label", _("More than one column could hold the classes. Which is the label?"), answers)
    elif given.features is None:
        ids = [index for index in table.numeric if index != selection.label and may_be_identifier(table, index)]
        others = tuple(index for index in selection.features if index not in ids)
        if ids and others:
            text = _("Column {name} may be an ID: it holds whole numbers that differ from row to row.")
            id_names = [f"“{names[index]}”" if table.has_header else table.names[index] for index in ids]
            yield Question(
                "features",
                text.format(name=join_list(id_names)),
                {_("It is an ID: leave it out"): others, _("It is a feature"): tuple(sorted({*ids, *others}))},
            )


def without_totals(table: Table, totals: bool | None) -> Table:
    return table.without_totals() if totals else table


def answer_buttons(question: Question) -> list[Control]:
    return [button(question.choice, words, "set", value) for words, value in question.answers.items()]


def encoding_control(chosen: str, detected: str | None = None) -> Control:
    automatic = _("detected: {encoding}").format(encoding=detected) if detected and not chosen else _("detect it")
    names = {name: _("{name} ({reason})").format(name=_(script), reason=name) for name, script in ENCODINGS.items()}
    return among("encoding", _("Text encoding"), chosen, "select", {"": automatic} | names)
