"""What a column of text holds: categories, messages, or names that tell the rows apart."""

from lab.files.reading.identifiers import ID_NAME
from lab.files.reading.table import Table
from simulator.words import split

SAMPLE = 200  # rows
LONGEST_NAME = 3  # words. Beside other columns, shorter texts are taken for names.


def is_free_text(table: Table, index: int) -> bool:
    return not table.columns[index].numeric and len(set(table.words(index))) > max(3, 0.8 * len(table))


def holds_messages(table: Table, index: int) -> bool:
    """Whether its cells are several words each, and seldom recur."""
    column = table.columns[index]
    if column.numeric or table.is_stray(index):
        return False
    cells = column.text.split("\n", SAMPLE)[:SAMPLE]
    words = sum(any(map(str.isalpha, word)) for cell in cells for word in split(cell)) / len(cells)
    return words > (1 if len(table.names) <= 2 else LONGEST_NAME) and 2 * len(set(table.words(index))) > len(table)


def holds_categories(table: Table, index: int) -> bool:
    """Whether it is text whose values recur. A column of numbers with a slip in it is not, and is refused if used."""
    column = table.columns[index]
    if column.numeric or column.first_word is None or table.is_stray(index) or ID_NAME.fullmatch(table.names[index]):
        return False
    return not (is_free_text(table, index) or holds_messages(table, index))


def usable_columns(table: Table) -> list[int]:
    """Those that can give features."""
    return [
        index
        for index, column in enumerate(table.columns)
        if column.numeric or holds_categories(table, index) or holds_messages(table, index)
    ]
