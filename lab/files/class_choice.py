"""The controls that choose which of a table's classes is red and which is green."""

from lab.files.reading import Selection, Table, classes
from lab.files.reading.labels import MOST_CLASSES
from lab.locale import _
from lab.views.controls import Control, among


def class_controls(table: Table, selection: Selection) -> list[Control]:
    counts = list(classes(table, selection.label).items())[:MOST_CLASSES]
    kinds = {name: _("{name} (rows: {count:,})").format(name=name, count=count) for name, count in counts}
    others = {name: text for name, text in kinds.items() if name != selection.positive}
    greens = ({"": _("all the other classes")} if len(others) > 1 else {}) | others
    return [
        among("positive", _("Red (+1)"), selection.positive, "select", kinds),
        among("negative", _("Green (−1)"), selection.negative or next(iter(greens), None), "select", greens),
    ]
