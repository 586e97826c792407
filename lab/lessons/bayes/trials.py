"""Evaluating naive Bayes: train on messages or on a table, and test on a second file or on a share held out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Self

import numpy as np

from lab.activities.menus import split_controls
from lab.files.class_choice import class_controls
from lab.files.questions import COLUMN, Choices, Columns, Encoding, Question, YesOrNo, encoding_control, questions
from lab.files.reading import Selection, Table, classes, select, select_like, suggest
from lab.files.reading.categories import Bins, Values, apply_bins, countable_columns
from lab.files.reading.messages import Messages
from lab.files.sources import about_test_data, column_names, rows_left_out
from lab.lessons.bayes.filters import Corpus, OnMessages, need_two_labels, reading_notes
from lab.lessons.bayes.rows import WithRow
from lab.lessons.bayes.tallies import BinCount, bins_control
from lab.limits import Refusal
from lab.locale import N_, _
from lab.messages.actions import Action
from lab.numerals import join_list
from lab.state.parameters import AnyText, HeldOut, OptionalFile, OptionalText, Range, SplitSeed, Switch
from lab.views.controls import Control, Menu, Tool
from simulator.arrays import Bools, Floats
from simulator.features import holdout_mask
from simulator.naive_bayes import TableModel, categorical
from simulator.words import log_odds

MANY_MESSAGES = 500


@dataclass(frozen=True)
class Trial(OnMessages, WithRow):
    PRIVATE = ("train", "test_file", "row", "typed_row", "positive", "negative")

    train: OptionalFile = None  # None for the messages
    test_file: OptionalFile = None
    holdout: HeldOut = 0.25
    split_seed: SplitSeed = 0
    least: Annotated[int, Range(N_("Messages that a word needs"), int, 0, 1000)] = 0  # 0 chooses by their number
    label: Annotated[int, COLUMN] = 0  # from 1; 0 leaves it to the reader of files
    encoding: Encoding = ""
    header: YesOrNo = None
    totals: YesOrNo = None
    features: Columns = None
    positive: OptionalText = None  # the red class; None leaves it to the reader of files
    negative: OptionalText = None  # the green class; by default, all the others
    bins: BinCount = 5
    typed_row: Annotated[str, AnyText()] = ""  # a new row; `row` has the values that were chosen since
    classify: Switch = False  # a new row, after counting every row; otherwise test the model

    def apply(self, action: Action) -> Self:
        after = super().apply(action)
        if after.train != self.train:
            after = replace(after, label=0, least=0, encoding="", header=None, totals=None)
        if (after.train, after.label) != (self.train, self.label):
            return replace(after, features=None, positive=None, negative=None, typed_row="", row=())
        return replace(after, row=()) if action["kind"] == "set" and "typed_row" in action["values"] else after

    def tools(self) -> list[Tool]:
        rows = [
            [encoding_control(self.encoding)] if self.train else [],
            [Control("test_file", _("Test file, or else a share is held out"), self.test_file, "file")],
            [] if self.test_file else split_controls(self.holdout, self.split_seed),
        ]
        return [*super().tools(), Menu(_("Files"), rows)]


@dataclass(frozen=True)
class Evaluation:
    """Predictions on the test data. True stands for the red class."""

    names: Sequence[str]  # green's and red's
    trained_on: int
    truth: np.ndarray
    predictions: dict[str, np.ndarray]  # by model
    weights: dict[str, float]  # each word's or value's contribution to the log-odds
    notes: list[str]
    left_out: list[str]  # what was in the files and is not in these figures
    controls: Sequence[Control] = ()


def _split(count: int, settings: Trial) -> Bools:
    is_test = holdout_mask(count, settings.holdout or Trial.holdout, settings.split_seed)
    if not is_test.any():
        raise Refusal(
            _("With only {count} rows, none is held out for testing. Add rows, or give a test file.").format(
                count=count
            )
        )
    return is_test


def evaluate_messages(
    first: Messages, second: Messages | None, settings: Trial, words_of: Callable[[str], list[str]]
) -> Evaluation:
    pairs = list(zip(first.labels, map(words_of, first.texts), strict=True))
    need_two_labels(first.labels)
    if second:
        trial = list(zip(second.labels, map(words_of, second.texts), strict=True))
    else:
        is_test = _split(len(pairs), settings)
        pairs, trial = (
            [pair for pair, out in zip(pairs, is_test, strict=True) if out == side] for side in (False, True)
        )
    _check_split([label for label, _words in pairs], len(trial))
    least = settings.least or (5 if len(pairs) >= MANY_MESSAGES else 1)
    corpus = Corpus([label for label, _words in pairs], [words for _label, words in pairs], least)
    models, unseen = corpus.models(settings.smoothing), corpus.vocabulary.counts([words for _label, words in trial])
    vocabulary = _("Words in the vocabulary: {count:,}, in lower case and split at spaces.")
    return Evaluation(
        corpus.names,
        len(pairs),
        np.array([label == corpus.names[1] for label, _words in trial]),
        {name: model.predict(unseen) for name, model in models.items()},
        dict(zip(corpus.vocabulary.places, log_odds(list(models.values())[-1].log_present).tolist(), strict=True)),
        [vocabulary.format(count=len(corpus.vocabulary.places))],
        [*reading_notes(first), *_of_test(reading_notes(second) if second else [])],
        [Control("least", _("Messages that a word needs"), least, "slider", [1, 2, 3, 5, 10, 20])],
    )


def selection_in(table: Table, settings: Trial) -> Selection:
    """The label, the features and the two classes. A choice that this table does not offer is ignored."""
    is_offered = 0 < settings.label <= len(table.names) and classes(table, settings.label - 1)
    label = settings.label - 1 if is_offered else suggest(table).label
    given = tuple(index for index in settings.features or () if index < len(table.names) and index != label)
    known = classes(table, label)
    chosen = suggest(table, label, positive=settings.positive if settings.positive in known else None)
    negative = settings.negative if settings.negative in known.keys() - {chosen.positive} else chosen.negative
    return replace(chosen, features=given or countable_columns(table, label), negative=negative)


def selection_controls(table: Table, chosen: Selection) -> list[Control]:
    places, names = range(1, len(table.names) + 1), [name[:12] for name in table.names]
    label = Control("label", _("Label column"), chosen.label + 1, "select", places, names)
    return [label, *class_controls(table, chosen)]


def question_about(table: Table, chosen: Selection, second: Table | None, settings: Trial) -> Question | None:
    given = Choices(settings.header, settings.totals, settings.label - 1 if settings.label else None, settings.features)
    question = next(questions(table, chosen, given, second), None)
    if question and question.choice == "label":  # A trial counts its columns from 1.
        columns = {words: index + 1 for words, index in question.answers.items() if isinstance(index, int)}
        return replace(question, answers=columns)
    return question


def fit_rows(X: Floats, y: Floats, values: Values, settings: Trial) -> tuple[TableModel, Bins]:
    bins = values.bins(X, settings.bins)
    levels = [range(settings.bins) if feature in bins else () for feature in range(X.shape[1])]
    return categorical(apply_bins(X, bins), y > 0, settings.smoothing, levels=levels), bins


def evaluate_table(table: Table, chosen: Selection, second: Table | None, settings: Trial) -> Evaluation:
    values, names = Values(table, chosen.features), column_names(table)
    first = select(table, chosen, values.read)
    other = select_like(second, table, chosen, values.read) if second else None
    is_test = np.zeros(len(first.y), bool) if other else _split(len(first.y), settings)
    X, y = first.X[~is_test], first.y[~is_test]
    unseen, truth = (other.X, other.y) if other else (first.X[is_test], first.y[is_test])
    _check_split(y.tolist(), len(truth))
    model, bins = fit_rows(X, y, values, settings)
    weights = {
        f"{names[column][:16]} = {name}": weight
        for feature, column in enumerate(chosen.features)
        for name, weight in zip(
            values.names(feature, model.levels[feature], bins),
            log_odds(model.log_factors(feature, model.levels[feature]).T).tolist(),
            strict=True,
        )
    }
    features = join_list([names[column] for column in chosen.features])
    notes = [_("The label is “{name}”. Features: {features}.").format(name=names[chosen.label], features=features)]
    if bins:
        notes.append(_("Columns of many numbers were cut into {bins} equal bins.").format(bins=settings.bins))
    return Evaluation(
        [chosen.negative or _("the rest"), chosen.positive],
        len(y),
        truth > 0,
        {_("Naive Bayes"): model.predict(apply_bins(unseen, bins))},
        weights,
        notes,
        [
            *rows_left_out(first.missing, first.other_classes),
            *_of_test(rows_left_out(other.missing, other.other_classes) if other else []),
        ],
        [bins_control(settings.bins)] if bins else [],
    )


def _check_split(labels: Sequence[object], test_count: int) -> None:
    if len(set(labels)) < 2:
        raise Refusal(_("The training points are all of one class. Hold fewer out for testing, or add some."))
    if not test_count:
        raise Refusal(_("No row is left: each has a missing value or is of another class."))


def _of_test(sentences: list[str]) -> list[str]:
    return [about_test_data(sentences)] if sentences else []
