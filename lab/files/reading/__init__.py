"""From a file to points: bytes → rows → a `Table` → a `Selection` of it → X and y. `docs/files.md` has the rules."""

from lab.files.reading.choosing import Selection, column, suggest
from lab.files.reading.formats import read_table
from lab.files.reading.labels import classes
from lab.files.reading.pasting import pasted_points
from lab.files.reading.selecting import Sample, select, select_like
from lab.files.reading.table import Table
from lab.files.reading.texts import read_labelled

__all__ = [
    "Sample",
    "Selection",
    "Table",
    "classes",
    "column",
    "pasted_points",
    "read_labelled",
    "read_table",
    "select",
    "select_like",
    "suggest",
]
