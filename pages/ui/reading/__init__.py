"""From a file to points: bytes → rows → a `Table` → a `Selection` of it → X and y. `docs/files.md` has the rules."""

from pages.ui.reading.choosing import Selection, column, suggest
from pages.ui.reading.formats import read_table
from pages.ui.reading.labels import classes
from pages.ui.reading.pasting import pasted_points
from pages.ui.reading.selecting import Selected, select, select_like
from pages.ui.reading.table import Table

__all__ = [
    "Selected",
    "Selection",
    "Table",
    "classes",
    "column",
    "pasted_points",
    "read_table",
    "select",
    "select_like",
    "suggest",
]
