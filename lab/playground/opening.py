"""The dialog that opens a file: how it was read, and the controls to change that, before anything is trained."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from lab.activities.menus import split_controls
from lab.files.class_choice import class_controls
from lab.files.drafts import Draft
from lab.files.questions import answer_buttons, encoding_control
from lab.files.reading import Table
from lab.files.reading.kinds import usable_columns
from lab.files.sources import column_names, reading_summary, summary_of_test
from lab.limits import Refusal
from lab.locale import _
from lab.messages.answers import Review
from lab.numerals import number
from lab.views.controls import Control, among, note
from lab.views.show import Grid

PREVIEW_ROWS, PREVIEW_COLUMNS = 5, 12


def review(draft: Draft, every_class: bool = False) -> Review:
    """A refusal keeps the controls that came before it, so that a wrong guess can be put right.

    With `every_class`, no class is red or green.
    """
    result = Review([[encoding_control(draft.encoding)]])
    try:
        table = draft.table
        sheets = among("sheet", _("Sheet"), table.sheet, "select", {name: name for name in table.sheets})
        header = Control("header", _("The first row holds the column names"), table.has_header)
        result.reading, result.preview = [[sheets, header] if len(table.sheets) > 1 else [header]], _preview(table)
        if table.label is not None:
            result.reading = []
        if table.encoding or draft.encoding:
            result.reading.insert(0, [encoding_control(draft.encoding, table.encoding)])
        if draft.totals is not None:
            result.reading.append([Control("totals", _("The last row holds totals"), draft.totals)])
        for row in _choices(draft, every_class):
            result.choices.append(row)
        result.preview = _parsed_preview(draft, every_class)
    except Refusal as refusal:
        result.problem = str(refusal)
    with suppress(Refusal):
        if question := draft.question:
            result.problem, result.answers = question.text, answer_buttons(question)
    return result


def _preview(table: Table) -> Grid:
    """The first rows as they are written, for as long as nothing can be taken from them."""
    return _grid(table, table.preview(PREVIEW_ROWS))


def _parsed_preview(draft: Draft, every_class: bool) -> Grid:
    """The first rows as the learner will get them, under the use that each column is put to."""
    table, selection, sample = draft.table, draft.selection, draft.sample
    rows = table.preview(PREVIEW_ROWS)
    kept = dict(zip(sample.rows[:PREVIEW_ROWS].tolist(), sample.y, strict=False))
    for row, cells in enumerate(rows):
        for index in set(selection.features) & set(table.numeric):
            cells[index] = number(table.columns[index].numbers[row])
        sign = _("left out") if row not in kept else "+1" if kept[row] > 0 else "−1"
        if row not in kept or not every_class:
            cells[selection.label] = f"{cells[selection.label][:16]} → {sign}"
    of_text = _("words") if sample.texts else _("one-hot")
    uses = {index: _("feature") if table.columns[index].numeric else of_text for index in selection.features}
    uses[selection.label] = _("label")
    return _grid(table, rows, [uses.get(index, _("not used")) for index in range(len(table.names))])


def _grid(table: Table, rows: list[list[str]], uses: Sequence[str] = ()) -> Grid:
    def shorten(first: str, cells: Sequence[str]) -> list[str]:
        shown = cells if len(cells) <= PREVIEW_COLUMNS else [*cells[: PREVIEW_COLUMNS - 3], "…", *cells[-2:]]
        return [first, *(cell if len(cell) <= 30 else f"{cell[:29]}…" for cell in shown)]

    body = [shorten(str(line), cells) for line, cells in zip(table.lines, rows, strict=False)]
    names = column_names(table)
    return Grid(
        _("The first rows"),
        shorten(_("Row"), names),
        [shorten("", uses), *body] if uses else body,
        0 if uses else -1,
    )


def _choices(draft: Draft, every_class: bool) -> Iterator[list[Control]]:
    try:
        selection = draft.selection
    except Refusal:
        label, features = _columns(draft.table, draft.label, draft.features or ())
        yield from ([label], [features])
        raise
    label, features = _columns(draft.table, selection.label, selection.features)
    yield [label] if every_class else [label, *class_controls(draft.table, selection)]
    yield [features]
    yield [note("\n".join(reading_summary(draft.sample, draft.table, every_class)))]
    yield from _test_controls(draft, every_class)


def _columns(table: Table, label: int | None, features: Sequence[int]) -> tuple[Control, Control]:
    names = dict(enumerate(column_names(table)))
    usable = {column: names[column] for column in usable_columns(table) if column != label}
    return among("label", _("Label column"), label, "select", names), among(
        "features", _("Features"), features, "checks", usable
    )


def _test_controls(draft: Draft, every_class: bool) -> Iterator[list[Control]]:
    ways = {"none": _("none"), "split": _("a random share"), "file": _("a second file")}
    yield [
        among(
            "testing",
            _("Test set"),
            draft.testing,
            "radio",
            ways | ({"sheet": _("another sheet")} if draft.other_sheets else {}),
        )
    ]
    if draft.testing == "split":
        yield split_controls(draft.holdout, draft.split_seed)
    elif draft.testing == "file":
        yield [Control("test_file", _("Test file"), draft.test_file, "file")]
    elif draft.testing == "sheet" and (sheets := draft.other_sheets):
        yield [
            among(
                "test_sheet", _("Test sheet"), draft.test_sheet or sheets[0], "select", {name: name for name in sheets}
            )
        ]
    if draft.test_sample and draft.test_table:
        yield [note(summary_of_test(draft.test_sample, draft.test_table, every_class))]
