"""The step table and the points as text: plain, CSV, Markdown and LaTeX."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from lab.locale import _
from lab.state.points import Points
from lab.state.presets import shown_name
from lab.views.show import Readout
from simulator.arrays import Ints

TEX = {"−": "-", "·": r"\cdot ", "★": r"\star", "α": r"\alpha ", "…": r"\dots", "%": r"\%", "—": r"\mbox{--}"}
TEX |= {f"⁽{raised}⁾": f"^{{({digit})}}" for digit, raised in enumerate("¹²³", 1)}


class Written(NamedTuple):
    """A long table is written some rows at a time. Only the first lot keeps its head, and only the last its foot."""

    head: str
    body: str
    foot: str = ""


def rows(columns: Sequence[Readout], count: int) -> Iterator[list[str]]:
    yield [column.label for column in columns]
    for step in range(count):
        yield [column.text.at(step) for column in columns]


def plain(columns: Sequence[Readout], count: int) -> str:
    table = list(rows(columns, count))
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "".join("  ".join(map(str.rjust, row, widths)) + "\n" for row in table)


def markdown(columns: Sequence[Readout], count: int) -> Written:
    head, *body = (f"| {' | '.join(row)} |\n" for row in rows(columns, count))
    return Written(head + "| ---: " * len(columns) + "|\n", "".join(body))


def latex(columns: Sequence[Readout], count: int) -> Written:
    head, *body = (" & ".join(map(_tex, row)) + " \\\\\n" for row in rows(columns, count))
    opening = f"\\begin{{tabular}}{{{'r' * len(columns)}}}\n\\hline\n{head}\\hline\n"
    return Written(opening, "".join(body), "\\hline\n\\end{tabular}\n")


def steps_csv(columns: Sequence[Readout], count: int) -> Written:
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


def points_csv(points: Points, chosen: Ints) -> Written:
    names = [shown_name(name) for name in points.features] or [f"x{index + 1}" for index in range(points.dimension)]
    body = (
        [*map(repr, x.tolist()), str(int(label))] for x, label in zip(points.X[chosen], points.y[chosen], strict=True)
    )
    return as_csv([*names, _("label")], body)


def as_csv(head: list[str], body: Iterable[Iterable[str]]) -> Written:
    """The byte-order mark makes Excel read UTF-8, and the apostrophe keeps a name such as =1+1 from being a formula."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL if re.search(r"[;\t]", "".join(head)) else csv.QUOTE_MINIMAL).writerow(
        re.sub(r"^(?=\s*[=+\-@])", "'", name) for name in head
    )
    csv.writer(lines := io.StringIO()).writerows(body)
    return Written("\ufeff" + text.getvalue(), lines.getvalue())


def digits(value: float) -> str:
    return f"{value + 0:.13g}" if np.isfinite(value) else ""


def _tex(cell: str) -> str:
    """Words stay words, and anything else is mathematics."""
    if not cell or re.search(r"[A-Za-z]{2}|[\u4e00-\u9fff]", cell):
        return cell
    for sign, command in TEX.items():
        cell = cell.replace(sign, command)
    return "$" + re.sub(r"e\+?(-?\d+)", r"\\times 10^{\1}", cell) + "$"
