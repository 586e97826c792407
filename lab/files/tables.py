"""The step table and the points as text: plain, CSV and Markdown."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from lab.files.reading.cells import is_number
from lab.locale import _
from lab.state.points import Points
from lab.state.presets import display_name
from lab.views.show import Readout
from simulator.arrays import Ints


class TableText(NamedTuple):
    """A long table is written some rows at a time. Only the first piece keeps its head, and only the last its foot."""

    head: str
    body: str
    foot: str = ""


def rows(columns: Sequence[Readout], count: int) -> Iterator[list[str]]:
    yield [column.label for column in columns]
    for step in range(count):
        yield [column.text.at(step) for column in columns]


def plain_table(columns: Sequence[Readout], count: int) -> str:
    table = list(rows(columns, count))
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "".join("  ".join(map(str.rjust, row, widths)) + "\n" for row in table)


def markdown(columns: Sequence[Readout], count: int) -> TableText:
    head, *body = (f"| {' | '.join(row)} |\n" for row in rows(columns, count))
    return TableText(head + "| ---: " * len(columns) + "|\n", "".join(body))


def steps_csv(columns: Sequence[Readout], count: int) -> TableText:
    """For a spreadsheet: a column for each entry of a vector, every digit, and no formulas."""
    parts: list[tuple[str, Iterable[str]]] = []
    for column in columns:
        first = next(iter(column.text.values.values()))
        if ":linear" in column.text.variants[0]:
            continue
        if isinstance(first.rows, np.ndarray) and first.rows.ndim == 2:
            parts += [(f"{column.label}{index}", map(digits, entry)) for index, entry in enumerate(first.rows.T, 1)]
        else:
            parts.append((column.label, [column.text.at(step, digits).strip(" ★") for step in range(count)]))
    return as_csv([name for name, _cells in parts], zip(*(cells for _name, cells in parts), strict=True))


def points_csv(points: Points, chosen: Ints) -> TableText:
    """The label is ±1. Where the classes have names, a column before it holds them."""
    names = [display_name(name) for name in points.features] or [f"x{index + 1}" for index in range(points.dimension)]
    red, green = [[class_cell(name)] for name in points.classes] or [[], []]
    ends = {1: [*red, "1"], -1: [*green, "-1"]}
    body = ([*map(repr, x.tolist()), *ends[label]] for x, label in zip(points.X[chosen], points.y[chosen], strict=True))
    return as_csv([*names, *[_("class")] * len(red), _("label")], body)


def class_cell(name: str) -> str:
    """A bare number would be taken for a feature when the file is opened again."""
    return _("class {name}").format(name=name) if is_number(name) else _escape_formula(display_name(name))


def _escape_formula(text: str) -> str:
    """The apostrophe keeps a spreadsheet from running a text such as =1+1, even if it cuts the row at ; or tabs."""
    return re.sub(r"(?:^|(?<=[;\t]))(?=\s*[=+\-@])", "'", text)


def as_csv(head: list[str], body: Iterable[Iterable[str]]) -> TableText:
    """The byte-order mark makes Excel read UTF-8."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL if re.search(r"[;\t]", "".join(head)) else csv.QUOTE_MINIMAL).writerow(
        map(_escape_formula, head)
    )
    csv.writer(lines := io.StringIO()).writerows(body)
    return TableText("\ufeff" + text.getvalue(), lines.getvalue())


def digits(value: float) -> str:
    return f"{value + 0:.13g}" if np.isfinite(value) else ""


def text_csv(head: list[str], body: Iterable[Iterable[str]]) -> str:
    """A whole file, whose cells may be people's text."""
    return "".join(as_csv(head, ([*map(_escape_formula, row)] for row in body)))
