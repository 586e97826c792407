"""The dialog that opens a file: what was understood, and the means to change it, before anything is trained."""

import html
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from lab.files.reading import Selected, Selection, Table, classes, read_table, select, select_like, suggest
from lab.files.saved import from_file, is_scene
from lab.files.sources import account_of_test, as_points, as_test, column_name, left_out
from lab.limits import Refusal
from lab.locale import _
from pages.frame.routing import go_to
from pages.frame.session import Visit, bound, visit

PREVIEW_ROWS, PREVIEW_COLUMNS, MOST_CLASSES = 5, 12, 200


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes


@dataclass(frozen=True)
class Draft:
    """A file and the choices made about it so far. None leaves a choice to the reader."""

    source: Source
    sheet: str | None = None
    header: bool | None = None
    label: int | None = None
    features: tuple[int, ...] | None = None
    positive: str | None = None
    negative: str | None = None
    testing: str = "none"
    test_source: Source | None = None
    test_sheet: str | None = None
    holdout: float = 0.25
    split_seed: int = 0


def open_dialog() -> None:
    # Each opening gets new, empty fields. The last file stays on show, so that its choices can be changed.
    st.dialog(_("Open your own data"), width="large")(_contents)(secrets.token_hex(4))


def _contents(opening: str) -> None:
    current = visit()
    left, right = st.columns(2, gap="medium")
    upload, paste = left.tabs([_("Upload a file"), _("Paste a table")])
    kinds = _("CSV, TSV, .dat, .txt, .xlsx or LIBSVM, or a scene file; up to 20 MB")
    file = upload.file_uploader(kinds, key=f"upload-{opening}")
    text = paste.text_area(_("One point a row, with its class"), height=180, key=f"paste-{opening}")
    # Pasted text is known to be Unicode, and the byte-order mark tells the reader so.
    for field, source in [
        ("file", _source(file)),
        ("text", text and Source(_("pasted table"), text.encode("utf-8-sig"))),
    ]:
        if source and source != current.choices.get(field):
            current.choices["draft"] = Draft(source)
        current.choices[field] = source
    paste.button(_("Read it"))
    draft: Draft | None = current.choices.get("draft")
    if draft is None:
        return
    try:
        if is_scene(draft.source.data):
            _open_scene(current, draft.source)
        with left:
            table = _file(current, draft)
        with right:
            _review(current, draft, table)
    except Refusal as refusal:
        right.html(f'<p class="refusal" role="alert">{html.escape(str(refusal))}</p>')


def _source(file: UploadedFile | None) -> Source | None:
    return None if file is None else Source(file.name, file.getvalue())


def _open_scene(current: Visit, source: Source) -> None:
    saved = from_file(source.data)
    current.open(saved)
    current.choices, current.notice = {}, ""
    go_to(saved.page)


def _file(current: Visit, draft: Draft) -> Table:
    with st.spinner(_("Reading…")):
        table = _table(current, "table", draft.source, draft.sheet, draft.header)
    st.text(draft.source.name[:80])
    if len(table.sheets) > 1:
        _choice(draft, "sheet", _("Sheet"), table.sheets, table.sheet, afresh=True)
    st.checkbox(_("The first row holds the column names"), **_field(draft, "header", table.has_header, afresh=True))
    _preview(table)
    return table


def _review(current: Visit, draft: Draft, table: Table) -> None:
    selection = _selection(draft, table)
    selected = select(table, selection)
    st.text("\n".join(left_out(selected, table)))
    test = _testing(current, draft, table, selection)
    if st.button(_("Train on these points"), type="primary"):
        points = as_points(selected, selection, table, draft.source.name)
        if test and points.dimension == 2:
            points = replace(points, view=points.view.holding(np.vstack([points.X, test.X])))
        if points.origin != current.scene.points.origin:
            current.set(standardize=False)
        current.load(points)
        current.scene = replace(current.scene, test=as_test(test, points) if test else None)
        current.set(holdout=draft.holdout if draft.testing == "split" else 0, split_seed=draft.split_seed)
        current.set(picks=())
        current.choices, current.notice = {"draft": draft}, ""
        st.rerun()


def _table(current: Visit, slot: str, source: Source, sheet: str | None, header: bool | None) -> Table:
    return current.remembered(slot, (source, sheet, header), lambda: read_table(source.data, sheet, header))


def _preview(table: Table) -> None:
    def row(tag: str, cells: Sequence[str]) -> str:
        shown = cells if len(cells) <= PREVIEW_COLUMNS else [*cells[: PREVIEW_COLUMNS - 3], "…", *cells[-2:]]
        return "<tr>" + "".join(f"<{tag}>{html.escape(cell[:30])}</{tag}>" for cell in shown) + "</tr>"

    body = "".join(row("td", cells) for cells in table.preview(PREVIEW_ROWS))
    st.html(f'<div class="preview" tabindex="0"><table>{row("th", table.names)}{body}</table></div>')


def _selection(draft: Draft, table: Table) -> Selection:
    """The widgets come before any refusal, so that a wrong guess can be put right."""
    guess, problem = None, None
    try:
        guess = suggest(table, draft.label, draft.features, draft.positive, draft.negative or None)
    except Refusal as refusal:
        problem = refusal
    label = guess.label if guess else draft.label
    names = dict(enumerate(table.names if table.has_header else map(column_name, table.names)))
    with st.container(horizontal=True):
        _choice(draft, "label", _("Label column"), names, label, forget=("features", "positive", "negative"))
        if guess:
            counts = list(classes(table, guess.label).items())[:MOST_CLASSES]
            kinds = {name: _("{name} (rows: {count:,})").format(name=name, count=count) for name, count in counts}
            _choice(draft, "positive", _("Red (+1)"), kinds, guess.positive, forget=("negative",))
            others = {name: text for name, text in kinds.items() if name != guess.positive}
            rest = {"": _("all the other classes")} if len(others) > 1 else {}
            _choice(draft, "negative", _("Green (−1)"), rest | others, guess.negative or next(iter(rest | others)))
    usable = [column for column in table.numeric if column != label]
    chosen = list(guess.features if guess else draft.features or ())
    words: dict[str, Any] = {"placeholder": _("Choose at least one"), "format_func": names.__getitem__}
    words |= {"wrap": len(usable) <= 16, "select_all": False}
    st.multiselect(_("Features"), usable, **words, **_field(draft, "features", chosen))
    if guess is None:
        raise problem or AssertionError
    return guess


def _testing(current: Visit, draft: Draft, table: Table, selection: Selection) -> Selected | None:
    ways = {"none": _("none"), "split": _("a random share"), "file": _("a second file")}
    ways |= {"sheet": _("another sheet")} if len(table.sheets) > 1 else {}
    with st.container(horizontal=True, vertical_alignment="center"):
        st.radio(
            _("Test set"),
            ways,
            format_func=ways.__getitem__,
            horizontal=True,
            **_field(draft, "testing", draft.testing),
        )
        if draft.testing == "split":
            st.slider(_("Share held out for testing"), 0.05, 0.5, step=0.05, **_field(draft, "holdout", draft.holdout))
            st.number_input(_("Seed of the split"), 0, 2**32 - 1, **_field(draft, "split_seed", draft.split_seed))
        if draft.testing == "file" and (source := _source(st.file_uploader(_("Test file"), key="test"))):
            draft = current.choices["draft"] = replace(draft, test_source=source)
        sheets = [sheet for sheet in table.sheets if sheet != table.sheet]
        if draft.testing == "sheet":
            _choice(draft, "test_sheet", _("Test sheet"), sheets, draft.test_sheet or sheets[0])
    if draft.testing == "sheet":
        other = _table(current, "test table", draft.source, draft.test_sheet or sheets[0], draft.header)
    elif draft.testing == "file" and draft.test_source:
        other = _table(current, "test table", draft.test_source, None, None)
    else:
        return None
    test = select_like(other, table, selection)
    st.text(account_of_test(test, other))
    return test


def _choice(draft: Draft, name: str, label: str, options: Any, value: object, **how: Any) -> None:
    names = options if isinstance(options, dict) else {option: option for option in options}
    blank: dict[str, Any] = {} if value is not None else {"index": None, "placeholder": ""}
    st.selectbox(label, names, format_func=names.__getitem__, **blank, **_field(draft, name, value, **how))


def _field(draft: Draft, name: str, value: object, afresh: bool = False, forget: Sequence[str] = ()) -> dict[str, Any]:
    """Bind a widget to one choice. Changing it forgets the choices that depended on it."""

    def write(new: Any) -> None:
        if afresh:
            visit().choices["draft"] = Draft(draft.source, draft.sheet)
        _change(**dict.fromkeys(forget), **{name: tuple(new) if isinstance(new, list) else new})

    return bound(f"draft-{name}", value, write)


def _change(**choices: Any) -> None:
    visit().choices["draft"] = replace(visit().choices["draft"], **choices)
