"""A table of numbers, with as many rows as the person needs. An answer is its cells, row after row."""

from collections.abc import Sequence
from dataclasses import dataclass

from lab.limits import Refusal
from lab.locale import _
from lab.numerals import parse_blanks
from lab.questions.question import Given, Question


@dataclass(frozen=True, eq=False)
class Table(Question):
    FORM = "table"

    columns: Sequence[str]

    def fields(self) -> Sequence[str]:
        return self.columns

    def rows_in(self, given: Given) -> list[Given]:
        """Those that are not empty."""
        width = len(self.columns)
        rows = (given[start : start + width] for start in range(0, len(given), width))
        return [row for row in rows if "".join(row).strip()]

    def numbers_in(self, given: Given) -> list[float]:
        rows = self.rows_in(given)
        if not rows or not all(len(row) == len(self.columns) and all(map(str.strip, row)) for row in rows):
            raise Refusal(_("Fill in a row for each update, and leave none half empty."))
        return parse_blanks(sum(rows, ()))
