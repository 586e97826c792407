"""From what the reader selected to points, and a plain account of it. The dialog and the command line share this."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from lab.files.reading import Sample, Selection, Table
from lab.files.reading.cells import excerpt
from lab.locale import _
from lab.numerals import join_list
from lab.state.box import Box
from lab.state.points import Points

MOST_LISTED = 12


def as_points(sample: Sample, selection: Selection, table: Table, origin: str) -> Points:
    X = sample.X
    view = Box.fitted(X) if X.shape[1] == 2 else Box()
    names = tuple(sample.features)
    if not table.has_header:  # x⁽¹⁾, x⁽²⁾, … would mislead if they were not the file's first columns.
        names = () if selection.features == tuple(range(len(names))) else tuple(map(column_name, names))
    classes = (selection.positive, selection.negative or _("the rest"))
    signs = {name.lstrip("+") for name in classes} == {"1", "-1"} and classes[1] == "-1"
    return Points(X, sample.y, view, names, () if signs else classes, loaded=len(X), origin=origin)


def column_name(place: str) -> str:
    return _("column {place}").format(place=place)


def column_names(table: Table) -> list[str]:
    return list(table.names if table.has_header else map(column_name, table.names))


def as_test(sample: Sample) -> Points:
    return Points(sample.X, sample.y)


def reading_summary(sample: Sample, table: Table) -> list[str]:
    """What is used, and everything that is not."""
    rows, features = sample.X.shape
    red = int((sample.y > 0).sum())
    summary = _("Rows: {rows:,} ({red:,} red, {green:,} green). Features: {features:,}.")
    lines = [summary.format(rows=rows, red=red, green=rows - red, features=features)]
    lines += rows_left_out(sample.missing, sample.other_classes)
    if len(table.skipped):
        lines.append(
            _("Skipped as a title, a note or totals: line {lines}.").format(
                lines=join_list(list(map(str, sorted(table.skipped))), MOST_LISTED)
            )
        )
    if table.weighted:
        lines.append(_("The weights of rows are not used: each row counts once."))
    if sample.unused:
        unused = [_("{name} ({reason})").format(name=name, reason=reason) for name, reason in sample.unused.items()]
        lines.append(_("Columns that are not features: {columns}.").format(columns=join_list(unused, MOST_LISTED)))
    return lines


def rows_left_out(missing: Sequence[int], other_classes: Mapping[str, int]) -> list[str]:
    lines = []
    if missing:
        message = _("Rows left out for missing values: {count:,}, on lines {lines}.")
        lines.append(message.format(count=len(missing), lines=join_list(list(map(str, missing)), 40)))
    if other_classes:
        message = _("Rows left out as neither class: {count:,} ({names}).")
        lines.append(
            message.format(count=sum(other_classes.values()), names=join_list(list(map(excerpt, other_classes))))
        )
    return lines


def summary_of_test(sample: Sample, table: Table) -> str:
    """The same for test data, whose columns were chosen with the training data's."""
    return about_test_data(reading_summary(replace(sample, unused={}), table))


def about_test_data(sentences: Sequence[str]) -> str:
    return _("Test data. {summary}").format(summary=" ".join(sentences))
