"""Naive Bayes on trial: train on messages or on a table, and test on a second file or on a share held out."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Annotated, Any, Self

import numpy as np

from lab.activities.activity import Action
from lab.activities.menus import split_controls
from lab.files.drafts import COLUMN
from lab.files.reading import Table, classes, suggest
from lab.files.reading.cells import folded
from lab.files.reading.choosing import is_identifier, named
from lab.files.reading.labels import find_class
from lab.files.reading.messages import Messages
from lab.files.sources import column_name
from lab.lessons.bayes.filters import Corpus, OnMessages
from lab.lessons.bayes.tallies import BinCount, bins_control
from lab.limits import Refusal
from lab.locale import N_, _
from lab.numerals import listed, number
from lab.state.parameters import HeldOut, OptionalFile, Range, SplitSeed
from lab.views.controls import Control, Menu, Tool
from simulator.features import bin_edges, held_out
from simulator.naive_bayes import categorical
from simulator.words import log_odds

MOST_LEVELS, MANY_MESSAGES = 10, 500


@dataclass(frozen=True)
class Trial(OnMessages):
    PRIVATE = ("train", "test_file")

    train: OptionalFile = None  # None for the messages
    test_file: OptionalFile = None
    holdout: HeldOut = 0.25
    split_seed: SplitSeed = 0
    least: Annotated[int, Range(N_("Messages that a word needs"), int, 0, 1000)] = 0  # 0 chooses by their number
    label: Annotated[int, COLUMN] = 0  # from 1; 0 leaves it to the reader of files
    bins: BinCount = 5

    def apply(self, action: Action) -> Self:
        after = super().apply(action)
        return after if after.train == self.train else replace(after, label=0, least=0)

    def tools(self) -> list[Tool]:
        rows = [
            [Control("train", _("Training file: labelled messages, or a table"), self.train, "file")],
            [Control("test_file", _("Test file, or else a share is held out"), self.test_file, "file")],
            [] if self.test_file else split_controls(self.holdout, self.split_seed),
        ]
        return [*super().tools(), Menu(_("Files"), rows)]


@dataclass(frozen=True)
class Tested:
    """Red is True throughout."""

    names: Sequence[str]  # green's and red's
    trained_on: int
    truth: np.ndarray
    predictions: dict[str, np.ndarray]  # by model
    telling: dict[str, float]  # the push of each word or value
    notes: list[str]
    controls: Sequence[Control] = ()


def _split(count: int, settings: Trial) -> np.ndarray:
    return held_out(count, settings.holdout or Trial.holdout, settings.split_seed)


def on_messages(
    first: Messages, second: Messages | None, settings: Trial, words_of: Callable[[str], list[str]]
) -> Tested:
    pairs = list(zip(first.labels, map(words_of, first.texts), strict=True))
    if second:
        trial = list(zip(second.labels, map(words_of, second.texts), strict=True))
    else:
        held = _split(len(pairs), settings)
        pairs, trial = ([pair for pair, out in zip(pairs, held, strict=True) if out == side] for side in (False, True))
    least = settings.least or (5 if len(pairs) >= MANY_MESSAGES else 1)
    corpus = Corpus([label for label, _words in pairs], [words for _label, words in pairs], least)
    models, unseen = corpus.models(settings.smoothing), corpus.vocabulary.counts([words for _label, words in trial])
    notes = [
        _("Words in the vocabulary: {count:,}, in lower case and split at spaces.").format(
            count=len(corpus.vocabulary.places)
        )
    ]
    if first.skipped:
        notes.append(_("Lines read as titles or notes: {lines}.").format(lines=listed(list(map(str, first.skipped)))))
    return Tested(
        corpus.names,
        len(pairs),
        _truth([label for label, _words in trial], corpus.names),
        {name: model.predict(unseen) for name, model in models.items()},
        dict(zip(corpus.vocabulary.places, log_odds(list(models.values())[-1].log_present).tolist(), strict=True)),
        notes,
        [Control("least", _("Messages that a word needs"), least, "slider", [1, 2, 3, 5, 10, 20])],
    )


def _truth(labels: list[str], names: Sequence[str]) -> np.ndarray:
    known = {label: find_class(label, list(names)) for label in set(labels)}
    return np.array([known[label] == names[1] for label in labels], bool)


def on_table(table: Table, second: Table | None, settings: Trial) -> Tested:
    chosen = suggest(table, settings.label - 1 if 0 < settings.label <= len(table.names) else None)
    label, kinds = chosen.label, list(classes(table, chosen.label))
    features = [column for column in range(len(table.names)) if column != label and not is_identifier(table, column)]
    if not features or not 2 <= len(kinds) <= 100:
        raise Refusal(_("The table needs a label column with a few classes, and at least one feature."))
    held = np.zeros(len(table), bool) if second else _split(len(table), settings)
    edges = {
        column: bin_edges(values[~np.isnan(values)], settings.bins)
        for column in set(features) & set(table.numeric)
        if len(np.unique(values := table.columns[column].numbers[~held])) > MOST_LEVELS
    }

    def examples(source: Table) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Each row's values, whether it is red, and whether it has a label."""
        places = [
            named(source, name) if source.has_header == table.has_header else column
            for column, name in enumerate(table.names)
        ]
        if None in places or len(source.names) < len(table.names):
            raise Refusal(
                _("The test data has {count} columns, but the training data has {usual}.").format(
                    count=len(source.names), usual=len(table.names)
                )
            )
        cells = [_levels(source, int(places[column] or 0), edges.get(column)) for column in features]
        words = source.words(int(places[label] or 0))
        red = {word: bool(word) and _is_class(word, chosen.positive) for word in set(words)}
        return (
            np.array(cells, object).T,
            np.array([red[word] for word in words]),
            np.array([bool(word) for word in words]),
        )

    X, y, labelled = examples(table)
    trial = examples(second) if second else (X, y, labelled & held)
    kept = labelled & ~held
    if len(set(y[kept])) < 2 or not trial[2].any():
        raise Refusal(_("The training points are all of one class. Hold fewer out for testing, or add some."))
    model = categorical(X[kept], y[kept], settings.smoothing)
    names = table.names if table.has_header else [column_name(name) for name in table.names]
    telling = {
        f"{names[column][:16]} = {level}": push
        for feature, column in enumerate(features)
        for level, push in zip(
            model.levels[feature], log_odds(model.log_factors(feature, model.levels[feature]).T).tolist(), strict=True
        )
    }
    notes = [
        _("The label is “{name}”. Features: {features}.").format(
            name=names[label], features=listed([names[c] for c in features])
        )
    ]
    notes += [_("Columns of many numbers were cut into {bins} equal bins.").format(bins=settings.bins)] * bool(edges)
    notes += [_("Rows left out for having no label: {count:,}.").format(count=int((~labelled).sum()))] * (
        not labelled.all()
    )
    return Tested(
        [chosen.negative or _("the rest"), chosen.positive],
        int(kept.sum()),
        trial[1][trial[2]],
        {_("Naive Bayes"): model.predict(trial[0][trial[2]])},
        telling,
        notes,
        [
            Control(
                "label",
                _("Label column"),
                label + 1,
                "slider",
                range(1, len(table.names) + 1),
                [name[:12] for name in table.names],
            ),
            *([bins_control(settings.bins)] if edges else []),
        ],
    )


def _is_class(word: str, name: str) -> bool:
    with suppress(Refusal):
        return bool(find_class(word, [name]))
    return False


def _levels(table: Table, column: int, edges: Any) -> list[str]:
    """A column's cells as values to count. A missing cell is a value of its own."""
    if edges is None:
        return [folded(word).upper() if len(word) == 1 else folded(word) or "?" for word in table.words(column)]
    values, ends = table.columns[column].numbers, ["", *(number(edge, 3) for edge in edges), ""]
    spans = [f"{low}…{high}" for low, high in pairwise(ends)]
    return [
        "?" if np.isnan(value) else spans[place]
        for value, place in zip(values, np.digitize(values, edges), strict=True)
    ]
