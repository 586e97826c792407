"""From what the reader selected to points, and a plain account of it. The dialog and the command line share this."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from lab import limits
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
    if not (table.has_header or sample.texts):  # x⁽¹⁾, x⁽²⁾, … would mislead if they were not the file's first columns.
        is_plain = selection.features == tuple(range(len(names))) and not sample.one_hot
        parts = (name.partition(" = ") for name in names)
        names = () if is_plain else tuple(column_name(place) + sign + value for place, sign, value in parts)
    classes = (selection.positive, selection.negative or _("the rest"))
    signs = {name.lstrip("+") for name in classes} == {"1", "-1"} and classes[1] == "-1"
    points = Points(X, sample.y, view, names, () if signs else classes, loaded=len(X), origin=origin)
    return replace(points, one_hot=sample.one_hot, texts=sample.texts)


def column_name(place: str) -> str:
    return _("column {place}").format(place=place)


def column_names(table: Table) -> list[str]:
    return list(table.names if table.has_header else map(column_name, table.names))


def as_test(sample: Sample) -> Points:
    return Points(sample.X, sample.y, features=sample.features if sample.texts else (), texts=sample.texts)


def reading_summary(sample: Sample, table: Table, every_class: bool = False) -> list[str]:
    """What is used, and everything that is not."""
    rows, features = sample.X.shape
    red = int((sample.y > 0).sum())
    summary = _("Rows: {rows:,} ({red:,} red, {green:,} green). Features: {features:,}.")
    if every_class:
        summary = _("Rows: {rows:,}. Features: {features:,}.")
    lines = [summary.format(rows=rows, red=red, green=rows - red, features=features), *_about_text(sample)]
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


def _about_text(sample: Sample) -> list[str]:
    """How text became numbers."""
    lines = []
    if sample.one_hot:
        names = join_list([excerpt(sample.features[index]) for index in sample.one_hot[:4]], 3)
        lines.append(_("Text is one-hot: each value is a feature that is 1 or 0 ({names}).").format(names=names))
    if sample.texts:
        lines.append(_("Each feature counts one word, in lower case. Each Chinese character is a word."))
    if sample.words_left_out:
        kept = len(sample.features)
        message = _(
            "Only the {kept:,} commonest of {count:,} words are kept, since the limits are {features:,} features "
            "and {cells:,} cells (rows × features)."
        )
        lines.append(
            message.format(kept=kept, count=kept + sample.words_left_out, features=limits.FEATURES, cells=limits.CELLS)
        )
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


def summary_of_test(sample: Sample, table: Table, every_class: bool = False) -> str:
    """The same for test data, whose columns were chosen with the training data's."""
    return about_test_data(reading_summary(replace(sample, unused={}, one_hot=(), texts=()), table, every_class))


def about_test_data(sentences: Sequence[str]) -> str:
    return _("Test data. {summary}").format(summary=" ".join(sentences))
