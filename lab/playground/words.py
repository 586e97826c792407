"""A run on messages: the words that tell most for each class, and the message that each update corrects."""

from dataclasses import replace
from typing import Any

import numpy as np

from lab.learners.learner import Trained
from lab.locale import _
from lab.numerals import number
from lab.resources import jobs
from lab.resources.cache import remembered
from lab.state.encoding import commonest_words
from lab.views.sentences import join_sentences
from lab.views.show import Grid, Layer, Moving, Panel, Show, Text, Trace, cases
from lab.views.style import axis, fill, plotly_text
from simulator import Ending
from simulator.arrays import Floats, Ints
from simulator.mistakes import without_noise
from simulator.words import most_telling

DRAWN, LISTED = 7, 15  # words for each class
LONGEST_WORD, LONGEST_QUOTE = 12, 110


def with_words(show: Show, trained: Trained[Any]) -> Show:
    """The words take the place of a bar and a row for every weight."""
    panels = show.panels
    if trained.data.points.dimension > 3:
        distances = show.main_panel
        panels = [replace(_bars(trained, show.window), equation=distances.equation), replace(distances, equation=None)]
    red, green = ([*side, *[("", "")] * LISTED] for side in telling_words(trained))
    rows = [[*one, *other] for one, other in zip(red[:LISTED], green, strict=False) if one[0] or other[0]]
    head = [words for name in _class_names(trained) for words in (_("For “{name}”").format(name=name), _("Weight"))]
    return replace(
        _with_the_cut(show, trained),
        panels=panels,
        story=[*_quotation(trained, show.window), *show.story],
        result=Grid(_("The most telling words"), head, rows),
    )


def _with_the_cut(show: Show, trained: Trained[Any]) -> Show:
    """Messages that no line separates by their commonest words are often separable by all of them."""
    points = trained.data.scene.points
    count = remembered((commonest_words, points.digest), lambda: len(commonest_words(points.texts)))
    if count <= points.dimension:
        return show
    cut = _("Only the {kept:,} commonest of {count:,} words are features.").format(kept=points.dimension, count=count)
    if show.verdict and trained.ending is Ending.INSEPARABLE:
        caveat = _("With the rarer words too, the messages might be separable.")
        show = replace(show, verdict=replace(show.verdict, text=join_sentences([show.verdict.text, caveat])))
    return replace(show, caption=join_sentences(filter(None, [show.caption, cut])))


def word_notes(trained: Trained[Any]) -> list[str]:
    """The same words as sentences."""
    sentence = _("The most telling words for “{name}”: {words}")
    return [
        sentence.format(name=name, words=", ".join(f"{word} ({weight})" for word, weight in side))
        for name, side in zip(_class_names(trained), telling_words(trained), strict=True)
    ]


def telling_words(trained: Trained[Any]) -> list[list[tuple[str, str]]]:
    """The answer's words for red and then for green, each with its weight."""
    (weights,), names = _weights(trained, np.array([trained.run.updates])), trained.data.points.features
    return [
        [
            (names[word], number(weights[word], 3))
            for word in most_telling(sign * weights, LISTED)
            if sign * weights[word] > 0
        ]
        for sign in (1, -1)
    ]


def _class_names(trained: Trained[Any]) -> list[str]:
    return [name[:24] for name in trained.data.points.classes] or [_("red"), _("green")]


def _weights(trained: Trained[Any], steps: Ints) -> Floats:
    """What each word adds to the score of an empty message. For a hyperplane, that is w."""
    data, run, words = trained.data, trained.run, trained.data.points.dimension
    if not trained.is_curved:
        return data.original_lines(run.lines[run.answers(steps)])[:, :-1]
    jobs.defer_if_heavy(run.updates * words * data.dimension)
    scores = run.scores_at(run.answers(steps), data.to_training_units(np.eye(words + 1, words)))
    return without_noise(scores[:, :-1] - scores[:, -1:], np.abs(scores[:, -1:]))


def _bars(trained: Trained[Any], steps: Ints) -> Panel:
    """Red's words point right and green's left. The bars are scaled to the longest at each step."""
    weights, names = _weights(trained, steps), trained.data.points.features
    longest = np.abs(weights).max(axis=1, keepdims=True)
    layers = []
    for sign, colour, side in ((1, "red", "middle right"), (-1, "green", "middle left")):
        words = most_telling(sign * weights, DRAWN)
        values = sign * np.maximum(sign * np.take_along_axis(weights, words, axis=1), 0)
        ends, heights = (values / np.where(longest > 0, longest, 1)).astype(np.float32), -np.arange(words.shape[1])
        x = (ends[..., None] * np.array([0, 1, 1, 0], np.float32)).reshape(len(steps), -1)
        y = (heights[:, None] + [-0.36, -0.36, 0.36, 0.36]).ravel()
        texts = [
            [_bar_label(names[word], value) for word, value in zip(*row, strict=True)]
            for row in zip(words, values, strict=True)
        ]
        labels = {"x": Moving(ends), "y": heights, "mode": "text", "text": Moving(texts), "textposition": side}
        traces = [
            Trace({"x": Moving(x), "y": y, **fill(colour)}),
            Trace(labels | {"textfont": {"size": 14}, "cliponaxis": False}),
        ]
        layers.append(Layer(f"{colour} words", "", traces, f"bar {colour}"))
    layout = {
        "xaxis": axis(_("the most telling words"), range=[-2.6, 2.6], tickvals=[], zerolinecolor="@ink"),
        "yaxis": axis("", range=[0.5 - DRAWN, 1], tickvals=[], zeroline=False),
    }
    return Panel("", layout, layers, "figure")


def _bar_label(word: str, weight: float) -> str:
    return f"\u00a0{plotly_text(word, LONGEST_WORD)}\u2002<b>{number(weight, 2)}</b>\u00a0" if weight else ""


def _quotation(trained: Trained[Any], steps: Ints) -> list[Text]:
    """The message that each update corrects, for a learner that takes one at a time."""
    data, picked = trained.data, getattr(getattr(trained.run, "path", trained.run), "picked", None)
    if picked is None:
        return []
    rows = np.append(-1, picked)[steps]
    texts = (data.points.texts[row] for row in data.rows[rows])
    quotes = [text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 1]}…" for text in texts]
    return [cases((rows >= 0, _("The message: “{text}”")), style="note", text=Moving(quotes))]
