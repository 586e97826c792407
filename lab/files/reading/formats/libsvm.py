"""LIBSVM's sparse lines: a label, then `index:value` for each feature that is not zero."""

import re
from dataclasses import replace

from lab.files.reading.cells import excerpt
from lab.files.reading.rows import COMMENT, Row
from lab.files.reading.sizes import check_shape
from lab.files.reading.table import Table, tabulate
from lab.limits import Refusal
from lab.locale import _

START = re.compile(r"\s*[^\s,;:]+\s+(qid:\d+\s+)?\d+:[^\s:,;]+(\s+\d+:|\s*$|\s*#)")
INDEX = re.compile(r"\s([0-9]+):")


def is_libsvm(sample: list[str]) -> bool:
    longer = [line for line in sample if len(line.split(maxsplit=1)) > 1]
    return 2 * sum(bool(START.match(line)) for line in longer) >= max(1, len(longer))


def read_libsvm(lines: list[str]) -> Table:
    """The label goes last, so that a feature's name, its index and its column's number agree."""
    comments = tuple(line for line, text in enumerate(lines, 1) if COMMENT.match(text))
    data = {
        line: text.partition("#")[0] for line, text in enumerate(lines, 1) if text.strip() and not COMMENT.match(text)
    }
    indices = {"1"}
    for text in data.values():
        if new := set(INDEX.findall(text)) - indices:
            indices |= new
            check_shape(len(data), max(int(index[:12]) for index in new))
    names = [str(index) for index in range(0 if "0" in indices else 1, max(int(index[:12]) for index in indices) + 1)]
    places = {name: place for place, name in enumerate(names)}
    table = tabulate([*names, "label"], (_dense_row(line, text, places) for line, text in data.items()))
    return replace(table, sparse=True, skipped=comments)


def _dense_row(line: int, text: str, places: dict[str, int]) -> Row:
    label, *pairs = text.split()
    if ":" in label:
        raise Refusal(_("Row {row} does not start with a label, as LIBSVM rows do.").format(row=line))
    cells, seen = ["0"] * len(places) + [label], set()
    for pair in pairs:
        index, _colon, value = pair.partition(":")
        if index == "qid":
            continue
        if index not in places or not value or index in seen:
            message = _("Row {row}: “{value}” is not a LIBSVM index:value pair with an index of its own.")
            raise Refusal(message.format(row=line, value=excerpt(pair)))
        cells[places[index]] = value
        seen.add(index)
    return Row(line, cells)
