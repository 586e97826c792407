"""Naive Bayes on the reader's own messages or table, with its confusion matrix."""

from dataclasses import replace
from functools import partial

import numpy as np

from lab.files.questions import answer_buttons, without_totals
from lab.files.reading import Table, read_table
from lab.files.reading.categories import countable_columns
from lab.files.reading.identifiers import never_recurs
from lab.files.reading.kinds import is_free_text
from lab.files.reading.messages import Messages, read_messages
from lab.lessons.bayes.bars import log_odds_bars
from lab.lessons.bayes.filters import smoothing_control
from lab.lessons.bayes.new_row import own_row_show
from lab.lessons.bayes.trials import (
    Evaluation,
    Trial,
    evaluate_messages,
    evaluate_table,
    question_about,
    selection_controls,
    selection_in,
)
from lab.limits import Refusal
from lab.locale import _
from lab.resources import jobs, uploads
from lab.views.controls import Control, among, note
from lab.views.readouts import out_of
from lab.views.show import Focus, Grid, Show, say
from simulator.words import split

TOP_WORDS, FAIR_TEST = 6, 20


def file_show(state: Trial, _focus: Focus) -> Show:
    """A refusal leaves in place the controls that can mend its cause."""
    try:
        train, test = (uploads.read(file.hash) if file else None for file in (state.train, state.test_file))
        given = state.text.encode("utf-8-sig") if train is None else train
        jobs.defer_if_heavy(1000 * (len(given) + len(test or b"")))
        first = _read(given, state)
        if isinstance(first, Table):
            show = _table_show(first, test, state)
        else:
            second = None if test is None else read_messages(test, list(dict.fromkeys(first.labels)), state.encoding)
            evaluation = evaluate_messages(first, second, state, partial(split, punctuation=train is not None))
            show = _evaluation_show(evaluation, state)
    except Refusal as refusal:
        show = state.prompt_show(str(refusal))
    if not show.prompt:
        show = replace(show, controls=[*show.controls, smoothing_control(state.smoothing)])
    hint = _("A shared link does not include your file.") if state.train else ""
    file = Control("train", _("Training file: labelled messages, or a table"), state.train, "file")
    return replace(show, controls=[file, *show.controls], hint=hint)


def _table_show(table: Table, test: bytes | None, state: Trial) -> Show:
    chosen, other = selection_in(table, state), None
    modes = {False: _("Test it"), True: _("Classify a new row")}
    controls = [among("classify", "", state.classify, "choice", modes), *selection_controls(table, chosen)]
    try:
        if not chosen.features:
            raise Refusal(_("The table needs a label column with a few classes, and at least one feature."))
        if test is not None and not state.classify:
            other = without_totals(read_table(test, encoding=state.encoding), state.totals)
        if question := question_about(table, chosen, other, state):
            asking = state.prompt_show(_("Answer the question about your file, and it will be counted."))
            return replace(asking, controls=[note(question.text), *answer_buttons(question)])
        if state.classify:
            show = own_row_show(table, chosen, state)
        else:
            show = _evaluation_show(evaluate_table(table, chosen, other, state), state)
    except Refusal as refusal:
        show = state.prompt_show(str(refusal))
    return replace(show, controls=[*controls, *show.controls])


def _evaluation_show(evaluation: Evaluation, state: Trial) -> Show:
    green, red = (name[:24] for name in evaluation.names)
    ranked = sorted(evaluation.weights.items(), key=lambda pair: -pair[1])
    bars = ranked if len(ranked) <= 2 * TOP_WORDS else ranked[:TOP_WORDS] + ranked[-TOP_WORDS:]
    reach = 1.1 * max([1, *(abs(weight) for _name, weight in bars if np.isfinite(weight))])
    rows = [
        [
            f"{model}: {name}" if len(evaluation.predictions) > 1 else name,
            *(str(int(((evaluation.truth == actual) & (predicted == side)).sum())) for side in (True, False)),
        ]
        for model, predicted in evaluation.predictions.items()
        for actual, name in ((True, red), (False, green))
    ]
    source = (
        _("Trained on {count:,}, and tested on the second file.")
        if state.test_file
        else _("Trained on {count:,}, and tested on the rest.")
    )
    warning = [_("A test on so few rows proves little.")] if len(evaluation.truth) < FAIR_TEST else []
    return Show(
        [log_odds_bars("", _("the most telling, as log-odds of “{name}”").format(name=red), bars, reach)],
        readouts=[
            out_of(_("{model}, right").format(model=model), int((predicted == evaluation.truth).sum()), len(predicted))
            for model, predicted in evaluation.predictions.items()
        ],
        grid=Grid(
            _("Confusion matrix"),
            [_("Truly"), *(_("called “{name}”").format(name=name) for name in (red, green))],
            rows,
        ),
        story=[
            say("{note}", "note", note=sentence)
            for sentence in [
                source.format(count=evaluation.trained_on),
                *warning,
                *evaluation.left_out,
                *evaluation.notes,
            ]
        ],
        controls=evaluation.controls,
        trained_on=evaluation.trained_on,
        still=True,
        dense=True,
    )


def _read(data: bytes, state: Trial) -> Messages | Table:
    """A table, unless the file has two columns, or its text is all that there is beside a label and an ID."""
    try:
        table = without_totals(read_table(data, None, state.header, state.encoding), state.totals)
    except Refusal:
        messages = read_messages(data, encoding=state.encoding)
        if all(text.isascii() and " " not in text.replace(", ", ",") for text in messages.texts):
            raise  # It is a table with a fault in it.
        return messages
    columns = range(len(table.names))
    texts = [index for index in columns if is_free_text(table, index)]
    wordy = any(len(row[index].split()) > 3 for row in table.preview(30) for index in texts)
    # Commas in messages can cut them into what looks like more columns.
    is_messages = (
        len(columns) <= 2
        or wordy
        or (texts and sum(not never_recurs(table, index) for index in countable_columns(table, -1)) < 2)
    )
    return read_messages(data, encoding=state.encoding) if is_messages else table
