"""A program's output as tables of numbers. It knows no words: what was printed alike belongs together.

A statement is what a program printed at one time. Its shape is its text with the numbers taken out.
"""

import math
import re
from array import array
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from lab import limits
from lab.limits import Refusal
from lab.locale import N_, _
from simulator import progress
from simulator.arrays import LARGEST, Bools, Floats, Ints
from simulator.homework.locating import is_counting

DIGITS = r"(?:\d++\.?+\d*+|\.\d++)(?:e[-+]?\d++)?+"
# The digits of w1, float64 and w[0] = … are part of a name.
NUMBER = rf"(?!(?<=\w[\[(])\d++[\])] *+=)(?:[-+]|(?<![a-zθ_\d])){DIGITS}"
# A cell that holds no plain number. Its digits alone would be another number than the one that was meant.
UNREADABLE = [
    r'(?<=[,;])(?=[ "]*+[,;])|(?<=\d\t)(?=\t[-\d])|(?<=\d[,;])$',  # empty
    r"#(?:div/0!?|n/a|[a-z]++[!?])|err:\d{3}\b|-?\b(?:nan|inf|infinity)\b",
    rf"(?<![\w)])\( *+{DIGITS} *+\)",  # an accountant's negative
    r"(?<=[=,;\[(]) *+- ++[\d.]++",  # a sign that stands apart
    rf"{NUMBER}(?:-(?![-\d.>])|%|[./]\d[\d./]*+)",  # a sign behind, a percentage, a fraction, a second point
]
WITH_A_COMMA = r"[-+]?\d++,\d++(?:e[-+]?\d++)?"
CELLS = {
    has_commas: re.compile(f"({'|'.join([WITH_A_COMMA] * has_commas + [*UNREADABLE, NUMBER])})", re.IGNORECASE)
    for has_commas in (False, True)
}
INCOMPLETE = {
    re.compile(r"\d\.?,? {1,9}\.\.\.,? {1,9}[-\d]|^\.\.\.,$"): N_(
        "Row {row} was cut short with “...”. Print every number."
    ),
    re.compile(r"e[-+]\d\d \*"): N_("Row {row} has a common factor, which hides digits. Print it with fprintf."),
}
SLOT = "\0"  # where a number stood
NO_SHAPE = str.maketrans("", "", "0123456789 \t,;|\"'")
WORD = re.compile(r"[^\W\d]+")
MOST_SHAPES = 12  # The commonest are tried as rows. The others are still searched for a row that was passed over.
MOST_EXTRAS = 3  # numbers beside w and b, where only their count tells where a row ends


@dataclass(frozen=True, eq=False)
class Output:
    lines: list[str]
    has_decimal_commas: bool
    numbers: Floats  # all of them, in order; NaN for a cell that holds no plain number
    shapes: list[str]
    # For each statement:
    rows: Ints  # its first line, from 1
    firsts: Ints  # the place of its first number; and one more entry, for the end
    shape_of: Ints

    @classmethod
    def of(cls, lines: list[str], has_decimal_commas: bool = False) -> "Output":
        numbers, rows, firsts, shape_of = array("d"), [], [], []
        shapes: dict[str, int] = {}
        for row, text in _statements(lines):
            progress.report()
            pieces = CELLS[has_decimal_commas].split(text)
            if len(pieces) > 1:
                rows.append(row)
                firsts.append(len(numbers))
                shape_of.append(shapes.setdefault(SLOT.join(pieces[::2]).translate(NO_SHAPE), len(shapes)))
                numbers.extend(map(_value, pieces[1::2]))
            if len(rows) > limits.TRACE_ROWS:
                raise Refusal(_("A trace is limited to {most:,} rows.").format(most=limits.TRACE_ROWS))
        places = (np.array(each, int) for each in (rows, [*firsts, len(numbers)], shape_of))
        return cls(lines, has_decimal_commas, np.array(numbers), list(shapes), *places)

    @cached_property
    def counts(self) -> Ints:
        return np.diff(self.firsts)

    def statement_of(self, places: Ints | int) -> Ints:
        return np.asarray(np.searchsorted(self.firsts, places, "right") - 1)

    def cells(self, statements: Ints) -> Ints:
        """The places of the numbers of these statements, which have as many each."""
        return np.asarray(self.firsts[statements, None] + np.arange(self.counts[statements[0]]))

    def gaps(self, places: Ints) -> list[str]:
        """The shape of the text before each of these numbers, back to the number before it."""
        gaps: list[str] = []
        split = cache(lambda statement: self.shapes[self.shape_of[statement]].split(SLOT))
        for place, statement in zip(places.tolist(), self.statement_of(places).tolist(), strict=True):
            at = place - self.firsts[statement]
            gaps.append(
                split(statement)[at] if at or not gaps else f"{split(statement - 1)[-1]}\n{split(statement)[0]}"
            )
        return gaps

    def show_a_point(self, table: Ints) -> Bools:
        """Which columns are printed with a decimal point, as a counter is not."""
        cells, statements = cache(lambda statement: self.pieces(statement)[1::2]), self.statement_of(table[0])
        first = [
            "." in cells(each)[at] for each, at in zip(statements, table[0] - self.firsts[statements], strict=True)
        ]
        return np.asarray((self.numbers[table] % 1 > 0).any(axis=0) | np.array(first))

    def pieces(self, statement: int) -> list[str]:
        """Its text and its numbers, by turns."""
        lines = (self.lines[row] for row in range(self.rows[statement] - 1, len(self.lines)))
        return CELLS[self.has_decimal_commas].split(next(_statements(lines))[1])

    def _shape(self, cells: Ints) -> str:
        return str(self.shapes[self.shape_of[self.statement_of(cells[0, 0])]])

    def tables(self, lengths: list[int]) -> Iterator[tuple[Ints, bool]]:
        """Each table of places, and whether it joins several shapes. `lengths` are those that a vector may have.

        A program's words may vary, as "right" and "wrong" do, so shapes are also compared without them.
        """
        keys: list[Callable[[str], Hashable]] = [str, _bare, wordless, lambda shape: shape.count(SLOT)]
        seen: list[Ints] = []
        for key in keys:
            names: dict[Hashable, int] = {}
            kinds = np.array([names.setdefault(key(shape), len(names)) for shape in self.shapes], int)[self.shape_of]
            commonest = np.argsort(-np.bincount(kinds, self.counts), kind="stable")[:MOST_SHAPES]
            groups = [self.cells(np.flatnonzero(kinds == kind)) for kind in commonest]
            for group in groups:
                # Two statements in the same words are two rows, though one may have lost a number.
                words = WORD.findall(self._shape(group))
                others = [each for each in groups if not words or WORD.findall(self._shape(each)) != words]
                refolded = [] if is_counting(self.numbers[group.ravel()]) else [*self._refolded(group, lengths)]
                is_a_history = refolded and len(group) == 1 and self._shape(group).count("[") > 2
                for table in refolded if is_a_history else [_with_companions(group, others, lengths), *refolded]:
                    # Part of a row is no row: it could leave out the b that is wrong.
                    if not any(len(each) == len(table) and np.isin(table, each).all() for each in seen):
                        seen.append(table)
                        yield table, key not in (str, _bare)

    def _refolded(self, group: Ints, lengths: list[int]) -> Iterator[Ints]:
        """Where each number has a line, or one list holds the whole history, a row ends after so many numbers."""
        count, each = group.shape
        gaps = self._shape(group).split(SLOT)[:-1] if count == 1 else []
        for width in sorted({length + extra for length in lengths for extra in range(MOST_EXTRAS + 1)}):
            if group.size % width or not (each == 1 < width or (count == 1 < width < each)):
                continue
            # Two rows taken as one would let every other update go unread.
            is_several = (
                gaps[width] in gaps[1:width] if any(gaps[1:]) else width in range(2 * lengths[1], width + 1, lengths[1])
            )
            if not is_several and all(len(set(gaps[at::width])) <= 1 for at in range(1, width + 1)):
                yield group.reshape(-1, width)


def _bare(shape: str) -> str:
    """The first and the last entry of a list have its brackets too."""
    return shape.strip("[]{}()")


def wordless(shape: str) -> str:
    """Only its numbers and its square brackets."""
    return re.sub(rf"[^{SLOT}\[\]]", "", shape)


def _statements(lines: list[str] | Iterator[str]) -> Iterator[tuple[int, str]]:
    """An array or an object goes on over the lines until its brackets close."""
    pieces: list[str] = []
    first = depth = braces = 0
    for row, line in enumerate(lines, 1):
        if not line:
            continue
        for pattern, message in INCOMPLETE.items():
            if pattern.search(line) or (line == "..." and depth > 0):
                raise Refusal(_(message).format(row=row))
        is_open = braces > 0 or (depth > 0 and not line[0].isalpha())
        if pieces and (not is_open or line[0] == "{"):
            yield first, " ".join(pieces)
            pieces, depth, braces = [], 0, 0
        first = first if pieces else row
        pieces.append(line)
        depth += line.count("[") - line.count("]")
        braces += line.count("{") - line.count("}")
    if pieces:
        yield first, " ".join(pieces)


def _value(cell: str) -> float:
    try:
        value = float(cell.replace(",", "."))
    except ValueError:
        return math.nan
    return value if abs(value) <= LARGEST else math.nan


def _with_companions(table: Ints, groups: list[Ints], lengths: list[int]) -> Ints:
    """A row may take several statements: those that come by turns with this one, a vector's one for each entry."""
    own = table
    for group in groups:
        each, rest = divmod(len(group), len(own))
        if group is not own and not rest and (each == 1 or (group.shape[1] == 1 and each in lengths)):
            joined = np.sort(np.hstack([table, group.reshape(len(own), -1)]))
            if (joined[1:, 0] > joined[:-1, -1]).all():
                table = joined
    return table
