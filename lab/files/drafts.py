"""A file that is being opened, with the choices made about it so far."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Self

import numpy as np

from lab.files.questions import COLUMN, Choices, Columns, Encoding, Question, YesOrNo, questions, without_totals
from lab.files.reading import Sample, Selection, Table, classes, read_labelled, select, select_like, suggest
from lab.files.reading.scoring import likely_labels
from lab.files.sources import as_points, as_test
from lab.limits import Refusal
from lab.resources import jobs, uploads
from lab.resources.cache import remembered
from lab.state.parameters import HeldOut, OneOf, OptionalFile, OptionalText, OrNone, Parameters, SplitSeed, Upload
from lab.state.points import Points

COST_OF_A_CELL = 3000  # Choosing and copying one takes about as long as this many multiplications.
FIRST_ENCODINGS = ("GB18030", "Windows-1252")  # Stored work may date from when no others were tried.
# Changing a choice resets the choices that depend on it.
DEPENDENT_CHOICES = {
    "encoding": ("positive", "negative"),
    "sheet": ("header", "totals", "label", "features", "positive", "negative", "test_sheet"),
    "header": ("label", "features", "positive", "negative"),
    "totals": ("positive", "negative"),
    "label": ("features", "positive", "negative"),
}


def table_in(
    file: Upload,
    sheet: str | None = None,
    header: bool | None = None,
    encoding: str | None = None,
    like: Table | None = None,
) -> Table:
    """`like` is the training table, if this is test data."""
    layout: object = like is not None
    if like is not None and like.label is not None:
        layout = like.label, like.names, *classes(like, like.label)
    key = ("table", file.hash, sheet, header, encoding, layout)
    table = remembered(key, lambda: read_labelled(uploads.read(file.hash), sheet, header, encoding, like))
    jobs.defer_if_heavy(COST_OF_A_CELL * len(table) * len(table.names))
    return table


@dataclass(frozen=True)
class Draft(Parameters):
    """None leaves a choice to the reader."""

    file: OptionalFile = None
    sheet: OptionalText = None
    encoding: Encoding = ""
    header: YesOrNo = None
    totals: YesOrNo = None  # whether a last row that adds up the others is left out
    label: Annotated[int | None, OrNone(COLUMN)] = None
    features: Columns = None
    positive: OptionalText = None
    negative: OptionalText = None
    testing: Annotated[str, OneOf(["none", "split", "file", "sheet"])] = "none"
    test_file: OptionalFile = None
    test_sheet: OptionalText = None
    holdout: HeldOut = 0.25
    split_seed: SplitSeed = 0

    def with_choice(self, name: str, value: object) -> Self:
        if name == "file":
            return type(self)().with_settings(file=value)
        forgotten = ("negative",) if name == "positive" and value == self.negative else DEPENDENT_CHOICES.get(name, ())
        return self.with_settings(**dict.fromkeys(forgotten), **{name: value})

    @cached_property
    def table(self) -> Table:
        assert self.file
        return without_totals(table_in(self.file, self.sheet, self.header, self.encoding), self.totals)

    @cached_property
    def selection(self) -> Selection:
        return suggest(self.table, self.label, self.features, self.positive, self.negative or None)

    @cached_property
    def sample(self) -> Sample:
        return select(self.table, self.selection)

    @property
    def other_sheets(self) -> list[str]:
        return [sheet for sheet in self.table.sheets if sheet != self.table.sheet]

    @cached_property
    def test_table(self) -> Table | None:
        if self.testing == "sheet" and self.file and self.other_sheets:
            sheet = self.test_sheet or self.other_sheets[0]
            return without_totals(table_in(self.file, sheet, self.header), self.totals)
        if self.testing == "file" and self.test_file:
            return without_totals(table_in(self.test_file, encoding=self.encoding, like=self.table), self.totals)
        return None

    @cached_property
    def test_sample(self) -> Sample | None:
        return None if self.test_table is None else select_like(self.test_table, self.table, self.selection)

    @property
    def question(self) -> Question | None:
        """What must be answered next, before anything is trained."""
        given = Choices(self.header, self.totals, self.label, self.features)
        return next(questions(self.table, self.selection, given, self.test_table), None)

    def restore_choices(self, features: Sequence[str] = (), classes_named: Sequence[str] = ()) -> Self:
        """A draft that reproduces stored points' features and classes, even if today's defaults differ."""
        with suppress(Refusal):  # Words and categories are not the names of columns.
            if not {*self.selection.features} <= {*self.table.numeric} and len(self.sample.features) == len(features):
                return self
        red = classes_named[0] if classes_named else "1"
        for encoding in dict.fromkeys([self.encoding, *FIRST_ENCODINGS]):
            with suppress(Refusal):
                table = (draft := replace(self, encoding=encoding)).table
                names = set(features if table.has_header else re.findall(r"\d+", " ".join(features)))
                used = tuple(index for index, name in enumerate(table.names) if name in names)
                # Features with no names are the file's first columns, so the label is found from the other end.
                others = [index for index in reversed(range(len(table.names))) if index not in used]
                likely = likely_labels(table, used) if used else []
                labels = [*likely, *others] if self.label is None else [self.label]
                label = next((index for index in labels if red in classes(table, index)), None)
                if label is not None and len(used) == len(features):
                    return replace(draft, label=label, positive=red, features=self.features or used or None)
        return self

    def load_points(self) -> tuple[Points, Points | None]:
        """The points to train on, and those of the test file or sheet."""
        assert self.file
        points, test = as_points(self.sample, self.selection, self.table, self.file.name), self.test_sample
        if test and points.dimension == 2:
            points = replace(points, view=points.view.expand_to(np.vstack([points.X, test.X])))
        return points, as_test(test) if test else None
