"""The rows of a program's output: the table and the columns that hold its line, and what casts doubt on them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lab.homework.shapes import SLOT, WORD, Output, wordless
from simulator import progress
from simulator.arrays import Bools, Floats, Ints
from simulator.homework.locating import SAMPLE, Columns, Locator
from simulator.homework.printed import rounding_of

# Shapes that differ in their words are taken as one only if that explains clearly more.
MIXED_SHAPES = 0.7
ODD_VECTOR = 0.6  # for weights that are spaced unevenly, or are not what a pair of brackets holds
ODD_B = 0.87  # for a b that neither follows the weights nor shares their brackets, or lacks their decimal point
CHANCE = 0.2  # Any columns may fit this share of the changes, or one. That does not outweigh the punctuation.
INDEX = re.compile(r'^\[\d++\] ++(?=[-+\d"])')  # R begins a line so
BRACKETS = str.maketrans("", "", "[](){}")
DECIMAL_COMMA, NO_DECIMAL_COMMA = re.compile(r"\d,\d"), re.compile(r"\d,\d++[,.]\d|\.\d++,\d")


@dataclass(frozen=True, eq=False)
class Rows:
    output: Output
    locator: Locator
    table: Ints  # the places of its numbers in the output
    columns: Columns
    is_mixed: bool
    fit: float  # how well the columns agree with the punctuation, up to 1

    @cached_property
    def cells(self) -> Ints:
        """The places of w, and then b, in each row."""
        return self.table[:, self.columns.all]

    @cached_property
    def lines(self) -> Floats:
        return self.locator.lines(self.output.numbers[self.table], self.columns)

    @property
    def score(self) -> float:
        if self.fit <= ODD_VECTOR and self.columns.share <= max(CHANCE, 1 / max(2, len(self.table))):
            return 0.0
        return self.columns.score * self.fit * (MIXED_SHAPES if self.is_mixed else 1)

    def holds(self, chosen: tuple[int, ...]) -> bool:
        """Whether the first weight, and b if it is given, are these numbers of the output, in any rows."""
        columns = (self.columns.weights[0], self.columns.b)
        return all(at is not None and place in self.table[:, at] for place, at in zip(chosen, columns, strict=False))

    def with_strays(self) -> tuple["Rows", list[int]]:
        """Nothing that could be an update is skipped. It is taken as a row, or else returned, as a statement."""
        output, (first, last) = self.output, self.output.statement_of(self.cells[0, [0, -1]])
        strays, taken = [], [self.cells]
        for statements in self._strays():
            cells = output.cells(statements)
            if len(self.table) == 1:
                strays += statements.tolist()
            elif first == last and cells.shape[1] == output.counts[first] <= self.table.shape[1]:
                taken.append(cells[:, self.cells[0] - output.firsts[first]])
            elif cells.shape[1] == self.cells.shape[1]:
                taken.append(cells[:, self.cells[0].argsort().argsort()])
            else:
                strays += statements.tolist()
        if len(taken) == 1:
            return self, sorted(strays)
        table, count = np.vstack(taken), len(self.columns.weights)
        columns = replace(self.columns, weights=tuple(range(count)), b=None if self.columns.b is None else count)
        return replace(self, table=table[table[:, 0].argsort()], columns=columns), sorted(strays)

    def damaged(self) -> int | None:
        """A statement that may be why the rows make no sense: it has an unreadable cell, or is alone among them."""
        output = self.output
        unreadable = output.statement_of(self.table[np.isnan(output.numbers[self.table])][:1])
        own = output.statement_of(self.table.ravel())
        between = np.setdiff1d(np.arange(own.min(), own.max()), own)
        above = own.min() - 1
        if above >= 0 and 1 < output.counts[above] == output.counts[above + 1] - 1:  # a first row that lost a number
            is_the_start = not output.numbers[output.cells(np.array([above]))].any()
            between = between if is_the_start else np.append(above, between)
        is_alone = np.bincount(output.shape_of)[output.shape_of[between]] == 1
        odd = between[is_alone & (output.counts[between] >= len(self.columns.weights))]
        return next(iter([*unreadable.tolist(), *odd[:1].tolist()]), None)

    def _strays(self) -> Iterator[Ints]:
        """Skipped statements, by shape, that are printed like the weights and hold no line or point that is known."""
        output, count = self.output, len(self.columns.weights)
        own = int(output.statement_of(self.cells[0, 0]))
        shape = output.shapes[output.shape_of[own]]
        places = self.cells[0] - output.firsts[own]
        at, is_one_statement = places[: max(count, 2)], places.min() >= 0 and places.max() < output.counts[own]
        inner = SLOT.join(["", *shape.split(SLOT)[at.min() + 1 : at.max() + 1], ""]).translate(BRACKETS)
        inner = inner if inner.count(SLOT) > 1 and output.counts[own] <= self.table.shape[1] else SLOT * max(count, 2)
        skipped = np.ones(len(output.rows), bool)
        skipped[: own + 1] = skipped[output.statement_of(self.cells.ravel())] = False
        statements = np.flatnonzero(skipped)
        statements = statements[output.shape_of[statements].argsort(kind="stable")]
        for group in np.split(statements, np.flatnonzero(np.diff(output.shape_of[statements])) + 1):
            progress.report()
            other = output.shapes[output.shape_of[group[0]]] if len(group) else ""
            has_its_words = WORD.findall(other) == WORD.findall(shape) and other.count(SLOT) > 1
            is_alike = has_its_words or any(each in other.translate(BRACKETS) for each in (inner, SLOT * max(count, 2)))
            if not is_alike:
                continue
            cells, vectors = output.cells(group), other.count("[") - other.count("[[")
            is_known = self.known_vectors(cells) >= max(1, min(vectors, cells.shape[1] // (count + 1)))
            if wordless(other) == wordless(shape) and is_one_statement:
                # It is laid out as a row is. A point elsewhere in it must not excuse its weights, nor they its b.
                b = output.numbers[cells[:, places[count:]]].round(1)
                is_usual = np.isin(b, [-1, 0, 1, *self.lines[:, -1].round(1)]).all(axis=1)
                is_known = is_usual & (self.known_vectors(cells[:, places[:count]]) > 0)
                is_known &= is_known.all()
            if not is_known.all():
                yield group[~is_known]

    def known_vectors(self, cells: Ints) -> Ints:
        """How often each row of numbers repeats weights of the trace, or holds a point or its step."""
        output, count = self.output, len(self.columns.weights)
        numbers, known = output.numbers[cells], np.zeros(len(cells), int)
        before = output.numbers[self.cells[np.maximum(0, np.searchsorted(self.cells[:, 0], cells[:, 0]) - 1), :count]]
        for at in range(min(cells.shape[1] - count + 1, count + self.table.shape[1])):
            window = numbers[:, at : at + count]
            reach = rounding_of(np.nan_to_num(window[:, [*range(count), 0]])).max()  # It may show fewer digits.
            is_the_last = (np.abs(window - before) <= max(reach, self._rounding)).all(axis=1)
            known += is_the_last | np.array([row.tobytes() in self._vectors for row in window.round(3) + 0.0])
        return known

    @cached_property
    def _rounding(self) -> float:
        return float(rounding_of(np.nan_to_num(self.lines[-SAMPLE:]))[:, :-1].max())

    @cached_property
    def _vectors(self) -> set[bytes]:
        X, weights = self.locator.X, self.output.numbers[self.cells[:, : len(self.columns.weights)]]
        tables = weights, self.lines[:, :-1], self.locator.start[None, :-1], 0 * weights[:1], X, -X
        return {row.tobytes() for table in tables for row in table.round(3) + 0.0}


def readings(lines: list[str], locator: Locator) -> tuple[Output, list[Rows]]:
    """Every way to read the text, the likeliest first. In "3,5 2,0" only the numbers can tell what a comma is."""
    if locator.X.shape[1] > 1:
        lines = [INDEX.sub("", line) for line in lines]
    has_commas = any(map(DECIMAL_COMMA.search, lines)) and not any(map(NO_DECIMAL_COMMA.search, lines))
    outputs = (Output.of(lines, commas) for commas in ([True, False] if has_commas else [False]))
    found = [(output, _readings(output, locator)) for output in outputs]
    return max(found, key=lambda each: each[1][0].score if each[1] else -1)


def _readings(output: Output, locator: Locator) -> list[Rows]:
    size, features = locator.X.shape
    found = []
    for table, is_mixed in output.tables([features, features + 1, size]):
        if choices := [*locator.choices(output.numbers[table])]:
            gaps = output.gaps(table[0])
            vectors, points = _in_brackets(gaps), output.show_a_point(table)
            found += [
                Rows(output, locator, table, each, is_mixed, _fit(each, gaps, vectors, points, features))
                for each in choices
            ]

    def rank(rows: Rows) -> tuple[float, ...]:
        return rows.score, not rows.is_mixed, len(rows.table), rows.fit, not rows.columns.is_dual

    return sorted(found, key=rank, reverse=True)


def _in_brackets(gaps: list[str]) -> list[set[int]]:
    """The columns that each pair of square brackets holds, but for a pair around all of them."""
    gaps = [gap.replace("][", "") if gap.strip("]") == "[" else gap for gap in gaps]  # A column is one vector.
    edges = [column for column, gap in enumerate(gaps) if "[" in gap or "]" in gap]
    pairs = zip(edges, [*edges[1:], len(gaps)], strict=False)
    return [set(range(a, b)) for a, b in pairs if gaps[a].rfind("[") > gaps[a].rfind("]") and b - a < len(gaps)]


def _fit(columns: Columns, gaps: list[str], vectors: list[set[int]], points: Bools, features: int) -> float:
    """In a short trace many columns change as if by chance. Then the punctuation has to decide."""
    weights, whole = set(columns.weights), set(columns.all)
    if features > 1 and any(len(each) == features and each & whole and each != weights for each in vectors):
        return 0.0  # Brackets that hold just one vector are not split, however well the pieces fit.
    is_even = len({gaps[column] for column in columns.weights[1:]}) <= 1
    is_a_vector = not vectors or weights in vectors or whole in vectors
    is_b_usual = columns.b in (None, columns.weights[-1] + 1) or whole in vectors
    is_b_alike = columns.b is None or points[columns.b] or not points[columns.weights[0]]
    return float(ODD_VECTOR ** (2 - is_even - is_a_vector) * ODD_B ** (2 - is_b_usual - bool(is_b_alike)))
