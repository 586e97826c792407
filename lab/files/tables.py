"""The step table and the points as text: plain, CSV, Markdown and LaTeX."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from lab.locale import _
from lab.state.presets import shown_name
from lab.state.scene import Points
from lab.views.show import Readout

TEX = {"−": "-", "·": r"\cdot ", "★": r"\star", "α": r"\alpha ", "…": r"\dots", "%": r"\%", "—": r"\mbox{--}"}
TEX |= {f"⁽{raised}⁾": f"^{{({digit})}}" for digit, raised in enumerate("¹²³", 1)}


def rows(columns: Sequence[Readout], count: int) -> Iterator[list[str]]:
    yield [column.label for column in columns]
    for step in range(count):
        yield [column.text.at(step) for column in columns]


def plain(columns: Sequence[Readout], count: int) -> str:
    table = list(rows(columns, count))
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "".join("  ".join(map(str.rjust, row, widths)) + "\n" for row in table)


def markdown(columns: Sequence[Readout], count: int) -> str:
    head, *body = rows(columns, count)
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, ["---:"] * len(head), *body])


def latex(columns: Sequence[Readout], count: int) -> str:
    head, *body = ([_tex(cell) for cell in row] for row in rows(columns, count))
    lines = [rf"\begin{{tabular}}{{{'r' * len(head)}}}", r"\hline", " & ".join(head) + r" \\", r"\hline"]
    return "\n".join([*lines, *(" & ".join(row) + r" \\" for row in body), r"\hline", r"\end{tabular}", ""])


def steps_csv(columns: Sequence[Readout], count: int) -> str:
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


def points_csv(points: Points) -> str:
    names = [shown_name(name) for name in points.features] or [f"x{index + 1}" for index in range(points.dimension)]
    body = ([*map(repr, x.tolist()), str(int(label))] for x, label in zip(points.X, points.y, strict=True))
    return as_csv([*names, _("label")], body)


def as_csv(head: list[str], body: Iterable[Iterable[str]]) -> str:
    """The byte-order mark makes Excel read UTF-8, and the apostrophe keeps a name such as =1+1 from being a formula."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL if re.search(r"[;\t]", "".join(head)) else csv.QUOTE_MINIMAL).writerow(
        re.sub(r"^(?=\s*[=+\-@])", "'", name) for name in head
    )
    csv.writer(text).writerows(body)
    return "\ufeff" + text.getvalue()


def digits(value: float) -> str:
    return f"{value + 0:.13g}" if np.isfinite(value) else ""


def _tex(cell: str) -> str:
    """Words stay words, and anything else is mathematics."""
    if not cell or re.search(r"[A-Za-z]{2}|[\u4e00-\u9fff]", cell):
        return cell
    for sign, command in TEX.items():
        cell = cell.replace(sign, command)
    return "$" + re.sub(r"e\+?(-?\d+)", r"\\times 10^{\1}", cell) + "$"
