"""The dialog that opens a file: what was understood, and the means to change it, before anything is trained."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from lab.activities.menus import split_controls
from lab.files.drafts import Draft
from lab.files.reading import Table, classes
from lab.files.sources import account_of_test, column_name, left_out
from lab.limits import Refusal
from lab.locale import _
from lab.views.controls import Control, among, note
from lab.views.show import Grid

PREVIEW_ROWS, PREVIEW_COLUMNS, MOST_CLASSES = 5, 12, 200


@dataclass
class Review:
    reading: list[list[Control]] = field(default_factory=list)  # how the file is read
    preview: Grid | None = None
    choices: list[list[Control]] = field(default_factory=list)  # what is taken from it
    problem: str = ""  # why it cannot be trained on yet


def review(draft: Draft) -> Review:
    """A refusal keeps the controls that came before it, so that a wrong guess can be put right."""
    found = Review()
    try:
        table = draft.table
        sheets = among("sheet", _("Sheet"), table.sheet, "select", {name: name for name in table.sheets})
        header = Control("header", _("The first row holds the column names"), table.has_header)
        found.reading, found.preview = [[sheets, header] if len(table.sheets) > 1 else [header]], _preview(table)
        for row in _choices(draft):
            found.choices.append(row)
    except Refusal as refusal:
        found.problem = str(refusal)
    return found


def _preview(table: Table) -> Grid:
    def shortened(cells: Sequence[str]) -> list[str]:
        shown = cells if len(cells) <= PREVIEW_COLUMNS else [*cells[: PREVIEW_COLUMNS - 3], "…", *cells[-2:]]
        return [cell[:30] for cell in shown]

    return Grid(_("The first rows"), shortened(table.names), list(map(shortened, table.preview(PREVIEW_ROWS))))


def _choices(draft: Draft) -> Iterator[list[Control]]:
    try:
        selection = draft.selection
    except Refusal:
        label, features = _columns(draft.table, draft.label, draft.features or ())
        yield from ([label], [features])
        raise
    label, features = _columns(draft.table, selection.label, selection.features)
    counts = list(classes(draft.table, selection.label).items())[:MOST_CLASSES]
    kinds = {name: _("{name} (rows: {count:,})").format(name=name, count=count) for name, count in counts}
    others = {name: text for name, text in kinds.items() if name != selection.positive}
    greens = ({"": _("all the other classes")} if len(others) > 1 else {}) | others
    yield [
        label,
        among("positive", _("Red (+1)"), selection.positive, "select", kinds),
        among("negative", _("Green (−1)"), selection.negative or next(iter(greens), None), "select", greens),
    ]
    yield [features]
    yield [note("\n".join(left_out(draft.selected, draft.table)))]
    yield from _testing(draft)


def _columns(table: Table, label: int | None, features: Sequence[int]) -> tuple[Control, Control]:
    names = dict(enumerate(table.names if table.has_header else map(column_name, table.names)))
    usable = {column: names[column] for column in table.numeric if column != label}
    return among("label", _("Label column"), label, "select", names), among(
        "features", _("Features"), features, "checks", usable
    )


def _testing(draft: Draft) -> Iterator[list[Control]]:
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
    if draft.test_selected and draft.test_table:
        yield [note(account_of_test(draft.test_selected, draft.test_table))]
