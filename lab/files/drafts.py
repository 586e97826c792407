"""A file that is being opened, with the choices made about it so far."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Self

import numpy as np

from lab import limits
from lab.files.reading import Selected, Selection, Table, read_table, select, select_like, suggest
from lab.files.sources import as_points, as_test
from lab.locale import N_
from lab.resources import jobs, uploads
from lab.resources.cache import remembered
from lab.state.parameters import (
    HeldOut,
    ListOf,
    OneOf,
    OptionalFile,
    OptionalText,
    OrNone,
    Parameters,
    Range,
    SplitSeed,
    Upload,
)
from lab.state.points import Points

COLUMN = Range(N_("Label column"), int, 0, 2 * limits.FEATURES)
COST_OF_A_CELL = 3000  # Choosing and copying one takes about as long as this many multiplications.
# Changing a choice forgets those that were made in its light.
DEPENDING = {
    "sheet": ("header", "label", "features", "positive", "negative", "test_sheet"),
    "header": ("label", "features", "positive", "negative"),
    "label": ("features", "positive", "negative"),
}


def table_in(file: Upload, sheet: str | None = None, header: bool | None = None) -> Table:
    table = remembered(("table", file.hash, sheet, header), lambda: read_table(uploads.read(file.hash), sheet, header))
    jobs.announce(COST_OF_A_CELL * len(table) * len(table.names))
    return table


@dataclass(frozen=True)
class Draft(Parameters):
    """None leaves a choice to the reader."""

    file: OptionalFile = None
    sheet: OptionalText = None
    header: Annotated[bool | None, OneOf([None, False, True])] = None
    label: Annotated[int | None, OrNone(COLUMN)] = None
    features: Annotated[tuple[int, ...] | None, OrNone(ListOf(COLUMN))] = None
    positive: OptionalText = None
    negative: OptionalText = None
    testing: Annotated[str, OneOf(["none", "split", "file", "sheet"])] = "none"
    test_file: OptionalFile = None
    test_sheet: OptionalText = None
    holdout: HeldOut = 0.25
    split_seed: SplitSeed = 0

    def choosing(self, name: str, value: object) -> Self:
        if name == "file":
            return type(self)().changed(file=value)
        forgotten = ("negative",) if name == "positive" and value == self.negative else DEPENDING.get(name, ())
        return self.changed(**dict.fromkeys(forgotten), **{name: value})

    @cached_property
    def table(self) -> Table:
        assert self.file
        return table_in(self.file, self.sheet, self.header)

    @cached_property
    def selection(self) -> Selection:
        return suggest(self.table, self.label, self.features, self.positive, self.negative or None)

    @cached_property
    def selected(self) -> Selected:
        return select(self.table, self.selection)

    @property
    def other_sheets(self) -> list[str]:
        return [sheet for sheet in self.table.sheets if sheet != self.table.sheet]

    @cached_property
    def test_table(self) -> Table | None:
        if self.testing == "sheet" and self.file and self.other_sheets:
            return table_in(self.file, self.test_sheet or self.other_sheets[0], self.header)
        return table_in(self.test_file) if self.testing == "file" and self.test_file else None

    @cached_property
    def test_selected(self) -> Selected | None:
        return None if self.test_table is None else select_like(self.test_table, self.table, self.selection)

    def opened(self) -> tuple[Points, Points | None]:
        """The points to train on, and those of the test file or sheet."""
        assert self.file
        points, test = as_points(self.selected, self.selection, self.table, self.file.name), self.test_selected
        if test and points.dimension == 2:
            points = replace(points, view=points.view.holding(np.vstack([points.X, test.X])))
        return points, as_test(test) if test else None
