"""A spam filter, word by word."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, ClassVar

import numpy as np

from lab.activities.activity import Activity
from lab.files.reading.labels import spam_last
from lab.files.reading.messages import Messages, read_messages
from lab.files.sources import rows_left_out
from lab.lessons.bayes.bars import log_odds_bars, probability_bars
from lab.limits import Refusal
from lab.locale import N_, _, language
from lab.numerals import join_list, number
from lab.resources import jobs
from lab.state.parameters import OptionalText, Range, Switch
from lab.views.controls import Control, Menu, Tool, button, note
from lab.views.readouts import fact
from lab.views.show import Focus, Grid, Show, say
from simulator.naive_bayes import Counts, WordModel, bernoulli, multinomial
from simulator.regression import sigmoid
from simulator.words import Evidence, Vocabulary, as_line, split, weigh

SMOOTHINGS = [0, 0.001, 0.01, 0.1, 0.5, 1, 2, 5]
MOST_BARS, MOST_CHANCES = 9, 6
Smoothing = Annotated[float, Range(N_("Smoothing λ"), float, 0, 1000)]


@dataclass(frozen=True, eq=False)
class Corpus:
    """Messages as counts. `names` is green's label and then red's: spam, or else the rarer one."""

    labels: list[str]
    words: list[list[str]]
    least: int = 1

    @cached_property
    def names(self) -> list[str]:
        need_two_labels(self.labels)
        return spam_last(Counter(self.labels))

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary.of(self.words, self.least)

    @cached_property
    def counts(self) -> Counts:
        return self.vocabulary.counts(self.words)

    def models(self, smoothing: float) -> dict[str, WordModel]:
        red = np.array(self.labels) == self.names[1]
        return {
            _("Bernoulli"): bernoulli(self.counts, red, smoothing),
            _("Multinomial"): multinomial(self.counts, red, smoothing),
        }


def smoothing_control(smoothing: float) -> Control:
    return Control("smoothing", _("Smoothing λ"), smoothing, "slider", SMOOTHINGS)


def need_two_labels(labels: list[str]) -> None:
    if len(set(labels)) < 2:
        raise Refusal(_("The messages have only one label. Add some with another."))


def reading_notes(messages: Messages) -> list[str]:
    titles = [_("“{text}” has no label, so it was read as a title.").format(text=line[:30]) for line in messages.titles]
    return [*titles, *rows_left_out(messages.missing, messages.other_classes)]


def shipped_messages() -> str:
    return (Path(__file__).with_name(f"messages.{language.get()}.txt")).read_text(encoding="utf-8")


@dataclass(frozen=True)
class OnMessages(Activity):
    messages: OptionalText = None  # None for the lesson's own, in the language on screen
    smoothing: Smoothing = 1.0

    @property
    def text(self) -> str:
        return shipped_messages() if self.messages is None else self.messages

    def tools(self) -> list[Tool]:
        rows = [
            [Control("messages", _("One a line: a label, a comma, and the message"), self.text, "text")],
            [note(_("The lesson's messages were written for this project, and are model-labelled."))],
            [button("messages", _("Restore the lesson's messages"), "set", None, self.messages is not None)],
        ]
        return [*super().tools(), Menu(_("Messages"), rows)]


@dataclass(frozen=True)
class Filter(OnMessages):
    EXAMPLE: ClassVar[str] = N_("win a free lunch now")

    message: OptionalText = None  # None for the example
    in_logs: Switch = False


@dataclass(frozen=True)
class Unsmoothed(Filter):
    EXAMPLE: ClassVar[str] = N_("win a free cash prize tonight")

    smoothing: Smoothing = 0.0
    in_logs: Switch = True


def filter_show(state: Filter, _focus: Focus) -> Show:
    jobs.defer_if_heavy(1000 * (len(state.text) + len(state.message or "")))
    messages, smoothing = read_messages(state.text.encode("utf-8-sig")), state.smoothing
    corpus = Corpus(messages.labels, [split(text, punctuation=False) for text in messages.texts])
    message, (green, red) = _(state.EXAMPLE) if state.message is None else state.message, corpus.names
    words, vocabulary = split(message, punctuation=False), list(corpus.vocabulary.places)
    counts, models = corpus.vocabulary.counts([words]), corpus.models(smoothing)
    evidence = {name: weigh(model, counts) for name, model in models.items()}
    strength = np.max([np.abs(parts.contributions) for parts in evidence.values()], axis=0)
    order = np.argsort(-strength, kind="stable")
    bars = {}
    for name, parts in evidence.items():
        repeats = np.ones_like(counts.values) if models[name].counts_absence else counts.values
        names = [
            vocabulary[word] + (f" ×{times:g}" if times > 1 else "")
            for word, times in zip(counts.columns, repeats, strict=True)
        ]
        bars[name] = _bars(parts, names, order)
    reaches = {
        name: 1.15 * max([1, *(abs(contribution) for _name, contribution in some if np.isfinite(contribution))])
        for name, some in bars.items()
    }
    if max(reaches.values()) < 4 * min(reaches.values()):  # One scale for both, unless that would flatten either.
        reaches = dict.fromkeys(reaches, max(reaches.values()))

    def chance(model: WordModel, side: int, word: int) -> str:
        return f"{number(model.numerators[side, word])}/{number(model.denominators[side, 0])}"

    rows = [
        [vocabulary[word][:14], *(f"{chance(model, 1, word)} : {chance(model, 0, word)}" for model in models.values())]
        for word in counts.columns[order[:50]]
    ]
    calls = {
        name: "—" if parts.score is None else red if parts.score > 0 else green for name, parts in evidence.items()
    }
    story = [say(zero_note, model=name) for name, parts in evidence.items() if (zero_note := _zero_note(parts))]
    for name, parts in evidence.items() if not state.in_logs else ():
        if parts.score is not None:
            posterior = number(float(sigmoid(np.array(parts.score))), 3)
            story.append(
                say(
                    _("{model}: the posterior of “{name}” is {chance}."),
                    "sum",
                    model=name,
                    name=red[:12],
                    chance=posterior,
                )
            )
    for name, parts in evidence.items() if smoothing and state.in_logs else ():
        score, b = round(parts.score or 0, 2), round(as_line(models[name])[1], 2)
        story.append(
            say(
                "{model}: w·x + b ≈ {words} + {b:factor} = {score}",
                "sum",
                model=name,
                words=score - b,
                b=b,
                score=score,
            )
        )
    if smoothing and state.in_logs:
        story.append(
            say(_("Bernoulli's b is the score of an empty message: the prior, and every word absent."), "note")
        )
    unknown = [word[:20] for word in dict.fromkeys(words) if word not in corpus.vocabulary.places]
    if unknown:
        story.append(say(_("Never seen, so left out: {words}"), "note", words=join_list(unknown)))
    if not len(counts.columns):
        story.append(say(_("With no known word, only the prior and the absent words speak."), "note"))
    measure = _("log-odds of “{name}”").format(name=red[:12])
    if state.in_logs:
        panels = [log_odds_bars(name, measure, some, reaches[name], total=True) for name, some in bars.items()]
    else:
        shown = counts.columns[order[:MOST_CHANCES]]
        panels = [
            probability_bars(
                name,
                [(vocabulary[word], *np.exp(model.log_present[::-1, word])) for word in shown],
                [red[:12], green[:12]],
            )
            for name, model in models.items()
        ]
    return Show(
        panels,
        readouts=[fact(name, call[:12]) for name, call in calls.items()],
        grid=Grid(_("Counts"), [f"{red[:8]} : {green[:8]}", *models], rows) if rows else None,
        story=story,
        controls=[
            Control("message", _("Type a message"), message, "text"),
            smoothing_control(smoothing),
            Control("in_logs", _("In logs"), state.in_logs),
        ],
        notice=" ".join(reading_notes(messages)),
        trained_on=len(corpus.labels),
        still=True,
        dense=True,
    )


def _bars(parts: Evidence, names: list[str], order: np.ndarray) -> list[tuple[str, float]]:
    bars = [(_("prior"), parts.prior)]
    bars += [(names[place], float(parts.contributions[place])) for place in order[:MOST_BARS]]
    if len(order) > MOST_BARS:
        bars.append((_("other words"), sum(parts.contributions[order[MOST_BARS:]].tolist())))
    return [*bars, (_("absent words"), parts.absent), (_("sum"), np.nan if parts.score is None else parts.score)]


def _zero_note(parts: Evidence) -> str:
    if parts.score is None:
        return _("{model}: both classes have probability 0, so there is no answer.")
    return _("{model}: one zero wipes out the rest.") if np.isinf(parts.score) else ""
