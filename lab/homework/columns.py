"""From a program's statements to a table of numbers. Nothing that could be an update is dropped without a word."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest

import numpy as np

from lab.homework.statements import Statement
from lab.limits import Refusal
from lab.locale import _
from simulator.arrays import Floats

WEIGHTS = re.compile(r"(?:\w+_)?(?:w|weights?|theta|th|θ|coef|coefficients?)(?:_?\d+|_\w*)?|\w*权[重值]\w*")
BIAS = re.compile(r"(?:\w+_)?(?:b|bias|intercept|offset)(?:_\w*)?|\w*(?:偏置|截距)\w*")
COUNTER = re.compile(
    r"[tikn]|(?:iter|step|updat|epoch|pass|round|point|sample|index|idx|mis|err|loss|acc|count)\w*|\w*[第次轮点误损]\w*"
)
REMARK = re.compile(
    r"epoch|pass|iter|round|converg|updat|step|done|final|finish|total|mistake|error|accura|stop|result|start|initial|time|elapsed"
    r"|^(?:>>|\$|# )|轮|收敛|更新|迭代|完成|最终|结果|初始|[用耗]时"
)


@dataclass(frozen=True, eq=False)
class Columns:
    table: Floats
    first_row: int  # of the text
    ends_in_b: bool = False  # whether the words said so
    is_named: bool = False  # whether the words picked these columns out, so that none is a counter
    skipped: tuple[int, ...] = ()  # rows of the text that are remarks
    gap: Statement | None = None  # a row in which a counter may be standing in for a column that is empty


def columns(statements: list[Statement], least: int) -> Columns | None:
    """`least` is how many numbers a row needs. None if the text holds no row at all."""
    named = sum(any(_kind(name) == "w" for name in each.names) for each in statements)
    bare = sum(len(each.numbers) >= least and all(map(COUNTER.fullmatch, _skeleton(each))) for each in statements)
    if named > bare:  # Otherwise only the start or the result has names.
        return _by_name(statements)
    rows = [each for each in statements if len(each.numbers) >= least]
    rows = rows or [each for each in statements if each.numbers and not REMARK.search(each.text)]
    return _by_place(statements, rows, least) if rows else None


@lru_cache(maxsize=256)
def _kind(name: str) -> str:
    return "w" if WEIGHTS.fullmatch(name) else "b" if BIAS.fullmatch(name) else ""


def _by_name(statements: list[Statement]) -> Columns:
    """A row may take several statements. The next begins when a name comes again."""
    records: list[tuple[Statement, list[float], list[float]]] = []
    seen: set[str] = set()
    skipped = []
    for each in statements:
        if not (names := {name for name in each.names if _kind(name)}):
            if records and any(map(_kind, each.words)) and not REMARK.search(each.text):
                raise unreadable_row(each)
            skipped.append(each.row)
            continue
        if not records or names & seen:
            records.append((each, [], []))
            seen = set()
        seen |= names
        for name, number in zip(each.names, each.numbers, strict=True):
            if kind := _kind(name):
                if math.isnan(number):
                    raise unreadable_row(each)
                (records[-1][1] if kind == "w" else records[-1][2]).append(number)
    first, w, b = records[0]
    for each, other_w, other_b in records:
        if (len(other_w), len(other_b)) != (len(w), len(b)):
            raise _ragged_row(each, len(other_w + other_b), first, len(w + b))
    return Columns(np.array([w + b for _each, w, b in records]), first.row, len(b) == 1, True, tuple(skipped))


def _by_place(statements: list[Statement], candidates: list[Statement], least: int) -> Columns:
    counts = Counter(map(_skeleton, candidates))
    words = max(counts, key=lambda words: (counts[words], not REMARK.search(" ".join(words))))
    model = next(each for each in candidates if _skeleton(each) == words)
    rows: list[Statement] = []
    skipped, header = [], model.names
    for each in statements:
        is_alike = _skeleton(each) == words and bool(each.numbers)
        is_title = not rows and bool(re.match(r"[^\d\[(+-]", each.text)) and len(each.numbers) < max(2, least - 1)
        is_the_count = each is statements[-1] and each.text == str(len(rows))
        if is_the_count or (not is_alike and (is_title or REMARK.search(each.text) or not re.search(r"\w", each.text))):
            skipped.append(each.row)
            if not rows and _leaves_a_weight_empty(each.text, model):
                raise unreadable_row(model)
            header = header if rows else _header(each.text, len(model.numbers)) or header
        elif len(each.numbers) == len(model.numbers) and (is_alike or len(set(each.names)) == 1):
            rows.append(each)
        else:
            raise _ragged_row(each, len(each.numbers), model, len(model.numbers)) if is_alike else unreadable_row(each)

    kinds = [_kind(name) for name in header]
    if is_named := "w" in kinds:
        kept = [place for kind in "wb" for place, other in enumerate(kinds) if other == kind]
    else:
        counted = [place for place, name in enumerate(header) if COUNTER.fullmatch(name) and name not in header[:place]]
        kept = [place for place in range(len(header)) if place not in counted[: max(0, len(header) - least)]]
    table = np.array([each.numbers for each in rows])[:, kept]
    for gap in np.flatnonzero(np.isnan(table).any(axis=1)):
        raise unreadable_row(rows[gap])
    is_counted = table.shape[1] == least and len(table) > 1 and (np.diff(table[:, 0]) == 1).all()
    doubt = model if is_counted and re.search(r"\t\t|[,;]$", model.text) else None
    return Columns(table, model.row, is_named and kinds.count("b") == 1, is_named, tuple(skipped), doubt)


def _skeleton(statement: Statement) -> tuple[str, ...]:
    return tuple(word.rstrip("0123456789") for word in statement.words)


def _header(text: str, count: int) -> tuple[str, ...]:
    for between in (r"[,;\t|]", r"[\s,;|]+"):
        if len(names := re.split(between, text.strip("#| "))) == count:
            return tuple(name.strip('" ') for name in names)
    return ()


def _leaves_a_weight_empty(header: str, row: Statement) -> bool:
    """An empty cell at the end of a row leaves no mark, and the other columns would take its place."""
    names, cells = (re.split(r"[,;\t|]", text) for text in (header, row.text))
    has_a_gap = any(
        _kind(name.strip('" ')) and not cell.strip('" ') for name, cell in zip_longest(names, cells, fillvalue="")
    )
    return has_a_gap and len(cells) > 1 and sum(bool(name.strip()) for name in names) > len(row.numbers)


def _ragged_row(statement: Statement, count: int, first: Statement, usual: int) -> Refusal:
    message = _("Row {row} has {count} numbers where row {first} has {usual}: “{text}”.")
    return Refusal(
        message.format(row=statement.row, count=count, first=first.row, usual=usual, text=statement.text[:60])
    )


def unreadable_row(statement: Statement) -> Refusal:
    message = _("Row {row} is not a row of numbers like the others: “{text}”. Mend it, or delete it.")
    return Refusal(message.format(row=statement.row, text=statement.text[:60]))
