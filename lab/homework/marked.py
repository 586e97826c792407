"""The start of a paste with its chosen numbers marked, for the control in which a click chooses others."""

import numpy as np

from lab.homework.rows import Rows
from lab.homework.shapes import Output

MOST_STATEMENTS = 40
MOST_NUMBERS = 400
LONGEST_TEXT = 80  # characters between two numbers


# Its row, and its pieces. Each has a text, the number's place in the output or -1, and its mark.
Statement = tuple[int, list[tuple[str, int, str]]]


def excerpt(output: Output, rows: Rows | None) -> list[Statement]:
    first = int(output.statement_of(rows.table[0].min())) if rows else 0
    place = int(output.firsts[first])
    marks = np.full(MOST_NUMBERS, "", object)
    if rows:
        count = len(rows.columns.weights)
        for name, cells in (("w", rows.cells[:, :count]), ("b", rows.cells[:, count:])):
            marks[cells[cells < place + MOST_NUMBERS] - place] = name
    statements, start = [], place
    for statement in range(first, min(first + MOST_STATEMENTS, len(output.rows))):
        if not (room := start + MOST_NUMBERS - place):
            break
        whole, pieces = output.pieces(statement), []
        for index, text in enumerate(whole[: 2 * room + 1]):
            is_a_number = index % 2
            pieces.append((text[:LONGEST_TEXT], place, marks[place - start]) if is_a_number else _words(text))
            place += is_a_number
        cut = [_words("…")] if len(whole) > len(pieces) else []
        statements.append((int(output.rows[statement]), pieces + cut))
    return statements


def _words(text: str) -> tuple[str, int, str]:
    return text[:LONGEST_TEXT], -1, ""
