"""Classify by counting: how the reader's own messages or table fared."""

from contextlib import suppress
from functools import partial

import numpy as np

from lab.files.reading import Table, read_table
from lab.files.reading.messages import Messages, read_messages
from lab.learners.measures import out_of
from lab.lessons.filters import SMOOTHINGS, shipped_messages
from lab.lessons.trials import on_messages, on_table
from lab.limits import Refusal
from lab.locale import _
from lab.views.bars import pushes
from lab.views.show import Control, Focus, Grid, Show, say
from pages.frame.session import Visit
from simulator.words import split

TELLING = 6


def your_file(visit: Visit, _focus: Focus) -> Show:
    settings, train, test = visit.scene.settings, visit.choices.get("train"), visit.choices.get("test")
    given = train or (settings.messages or shipped_messages()).encode("utf-8-sig")
    first = visit.remembered("train", given, lambda: _read(given))
    if isinstance(first, Table):
        tested = on_table(first, visit.remembered("test", (test, Table), lambda: test and read_table(test)), settings)
    else:
        other = visit.remembered("test", (test, Messages), lambda: test and read_messages(test))
        tested = on_messages(first, other, settings, partial(split, punctuation=bool(train)))
    green, red = (name[:12] for name in tested.names)
    ranked = sorted(tested.telling.items(), key=lambda pair: -pair[1])
    bars = ranked if len(ranked) <= 2 * TELLING else ranked[:TELLING] + ranked[-TELLING:]
    reach = 1.1 * max([1, *(abs(push) for _name, push in bars if np.isfinite(push))])
    rows = [
        [f"{model}: {name}", *(str(int(((tested.truth == actual) & (called == side)).sum())) for side in (True, False))]
        for model, called in tested.predictions.items()
        for actual, name in ((True, red), (False, green))
    ]
    source = (
        _("Trained on {count:,}, and tested on the second file.")
        if test
        else _("Trained on {count:,}, and tested on the rest.")
    )
    return Show(
        [pushes("", _("the most telling, as log-odds of “{name}”").format(name=red), bars, reach)],
        readouts=[
            out_of(_("{model}, right").format(model=model), int((called == tested.truth).sum()), len(called))
            for model, called in tested.predictions.items()
        ],
        grid=Grid(
            _("Confusion matrix"),
            [_("Truly"), *(_("called “{name}”").format(name=name) for name in (red, green))],
            rows,
        ),
        story=[say("{note}", "note", note=note) for note in [source.format(count=tested.trained_on), *tested.notes]],
        controls=[*tested.controls, Control("smoothing", _("Smoothing λ"), settings.smoothing, "slider", SMOOTHINGS)],
        hint=_("This is your file. A link would not hold it.")
        if train
        else _("These are the lesson's messages. Give your own under Files."),
        points=visit.scene.points,
        trained_on=tested.trained_on,
        still=True,
        dense=True,
    )


def _read(data: bytes) -> Messages | Table:
    """Messages, unless the file is a table whose cells are single words."""
    table = None
    with suppress(Refusal):
        table = read_table(data)
    if table and len(table.names) > 2 and not any(len(cell.split()) > 3 for row in table.preview(30) for cell in row):
        return table
    return read_messages(data)
