"""Which column is the label: each gets points for looking like one, and a close contest is left to the person."""

import re
from collections import Counter
from collections.abc import Collection
from typing import Any

import numpy as np

from lab.files.reading.cells import LABEL_NAMES, SURE_LABEL_NAMES, fold
from lab.files.reading.identifiers import is_identifier, may_be_identifier
from lab.files.reading.labels import MOST_CLASSES, classes
from lab.files.reading.table import Table

CLEAR_LEAD = 3  # points. With this lead, the last column wins over an otherwise equal first one.
CONVINCING = 5  # points that a column needs to win over the last one with no question
OUTCOME = re.compile(r"y|result|pass(ed)?|survived|admitted|approved|purchased|spam|play.*|is[ _].+|是否.+|及格|结果")
Counts = dict[Any, int]  # how many rows have each value


def likely_labels(table: Table, features: Collection[int] = ()) -> list[int]:
    """The label alone if it is clear, and otherwise the columns that could be it, best first."""
    if table.label is not None:
        return [table.label]
    scores = {index: score for index, score in _scores(table).items() if index not in features}
    best, last = max(scores.values(), default=0), max(scores, default=len(table.names) - 1)
    # Labels usually come last, so it takes more than a clear lead to pass over that column unasked.
    is_passed_over = best >= CONVINCING and best > scores[last] + CLEAR_LEAD and len(table) > 3
    close = [index for index, score in scores.items() if score > max(0, best - CLEAR_LEAD)]
    return sorted({*close} if is_passed_over else {*close, last}, key=lambda index: (-scores.get(index, 0), -index))


def _scores(table: Table) -> dict[int, int]:
    names = [fold(name) for name in table.names]
    named = {index for index, name in enumerate(names) if name in LABEL_NAMES and not table.columns[index].apart}
    kept = [i for i in range(len(names)) if i in named or not (table.is_stray(i) or is_identifier(table, i))]
    counts = {index: _counts(table, index) for index in kept}
    if len(kept) > 2 and len(counts[kept[-1]]) == 1 and not any(table.columns[i].numeric for i in kept[-2:]):
        del counts[kept.pop()]  # one remark all the way down, after the labels
    first = next((i for i in kept if counts[i] or (table.columns[i].numeric and not may_be_identifier(table, i))), 0)
    stems = Counter(re.sub(r"\d+$", "#", name) for name in names)
    inner = {frozenset(counts[index]) for index in kept[1:-1]} if len(kept) > 3 else set()
    signs = [index for index in kept if counts[index].keys() == {1, -1}]
    steady = {i for i in table.numeric if max(counts.get(i, {}).values(), default=0) >= 0.85 * len(table)}
    # A last column that hardly changes is a rare class, or else a border pixel of images whose label is first.
    may_be_pictures = first not in steady and len(counts.get(first, ())) > (1 if len(kept) > 8 else 2)

    def score(index: int) -> int:
        values, name, is_last = counts[index].keys(), names[index], index == kept[-1]
        kinds, is_words = len(values), not table.columns[index].numeric
        by_name = 20 if name in SURE_LABEL_NAMES else 7 if name in LABEL_NAMES else 0
        if not kinds or (kinds == 1 and not is_last):
            return by_name
        evidence = [
            (6, is_last),
            (3, index == first and not is_last),
            (4, bool(OUTCOME.fullmatch(name)) and kinds == 2 and index in (first, kept[-1])),
            ({1: 1, 2: 4, 3: 3}.get(kinds, 2), kinds <= 10),
            (2, kinds > 1 and (is_words or values in ({0, 1}, {1, -1}) or (kinds == 2 and is_last))),
            (1, signs == [index]),
            (-1, kinds > 2 and 1 in counts[index].values()),  # a class of one row
            (-4, kinds > max(10, len(table) / 3)),  # values that seldom recur
            (-5, not is_words and (kinds > 2 or not is_last) and any(value % 1 for value in values)),
            (-4, table.has_header and stems[re.sub(r"\d+$", "#", name)] > 1),  # one of q1, q2, q3
            (-5, inner == {frozenset(values)} and counts[first].keys() != values),  # like all but the first
            (-6, index in steady and (may_be_pictures or not is_last)),
        ]
        return by_name + max(1, sum(points for points, holds in evidence if holds))

    return {index: score(index) for index in kept}


def _counts(table: Table, index: int) -> Counts:
    """Empty unless the column holds few values, which recur."""
    column, sample = table.columns[index], 5 * MOST_CLASSES
    if len(set(column.text.split("\n", sample)[:sample])) > 2 * MOST_CLASSES:
        return {}
    counts: Counts = dict(zip(*np.unique(column.numbers[np.isfinite(column.numbers)], return_counts=True), strict=True))
    counts, most = (counts, max(3, len(table) // 2)) if column.numeric else (classes(table, index), len(table))
    return counts if len(counts) <= max(2, min(most, sum(counts.values()) - 1, MOST_CLASSES)) else {}
