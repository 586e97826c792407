"""Ten short messages, few enough to count by eye, and the pictures of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod

import numpy as np

from lab.activities.activity import Activity
from lab.lessons.bayes.bars import probability_bars
from lab.locale import N_, _
from lab.views.show import Focus, Layer, Show
from lab.views.sketches import boxes, label, labels, sketch
from simulator.arrays import Floats
from simulator.naive_bayes import WordModel, bernoulli

WORDS = (N_("free"), N_("win"), N_("lunch"), N_("today"), N_("exam"), N_("prize"))
FREE, WIN, LUNCH, TODAY, EXAM, PRIZE = range(len(WORDS))
SPAM = [(FREE, WIN), (WIN, WIN, TODAY), (FREE, WIN, TODAY), (FREE, LUNCH)]
GOOD = [(LUNCH, TODAY), (FREE, LUNCH), (FREE, TODAY), (LUNCH,), (WIN, TODAY), (LUNCH, TODAY)]
Message = Sequence[int]


@dataclass(frozen=True)
class Mail:
    """The messages, over the first so many `WORDS`. The classes are 0 for good mail and 1 for spam."""

    size: int
    good: Sequence[Message]
    spam: Sequence[Message]

    def counts(self, *messages: Message) -> Floats:
        return np.array([np.bincount(message, minlength=self.size) for message in messages], float)

    def model(self, kind: Callable[..., WordModel] = bernoulli, smoothing: float = 0) -> WordModel:
        return kind(self.counts(*self.good, *self.spam), [0] * len(self.good) + [1] * len(self.spam), smoothing)

    def factors(self, message: Message) -> list[list[Fraction]]:
        """For each class, the unsmoothed Bernoulli factor of each word: for being in the message, or for not being."""
        model = self.model()
        numerator = np.where(
            self.counts(message)[0] > 0, model.numerators, model.denominators - model.numerators
        ).astype(int)
        return [
            [Fraction(count, size) for count in row]
            for row, size in zip(numerator.tolist(), model.sizes.tolist(), strict=True)
        ]

    def joint(self, message: Message) -> list[Fraction]:
        return [
            prod(factors, start=prior) for prior, factors in zip(self.model().prior, self.factors(message), strict=True)
        ]


FOUR_WORDS = Mail(4, GOOD, SPAM)
SIX_WORDS = Mail(6, [*GOOD[:3], (LUNCH, EXAM), *GOOD[4:]], SPAM)


def message_text(message: Message) -> str:
    return " ".join(_(WORDS[word]) for word in message)


def class_names() -> list[str]:
    """Red's, and then green's."""
    return [_("spam"), _("good mail")]


def messages_show(mail: Mail, word: int, _state: Activity, _focus: Focus) -> Show:
    """Spam on the left and good mail on the right, with a frame round each message that has this word."""
    layers, framed = [], []
    for across, colour, name, messages in zip(
        (2.5, 7.5), ("red", "green"), class_names(), (mail.spam, mail.good), strict=True
    ):
        places = [(across, 8.3 - 1.45 * row) for row in range(len(messages))]
        heading = label((across, 9.5), f"<b>{name}</b>", "red" if colour == "red" else "green-text", 22)
        traces = [
            boxes(places, (4.4, 1.1), f"{colour}-edge", f"{colour}-tint"),
            labels(places, [*map(message_text, messages)]),
            heading,
        ]
        layers.append(Layer(colour, "", traces, f"area {colour}"))
        framed += [place for place, message in zip(places, messages, strict=True) if word in message]
    frames = boxes(framed or [(np.nan, np.nan)], (4.65, 1.32), "violet", "", 4)
    having = Layer("with", _("has “{word}”").format(word=message_text([word])), [frames], "box violet")
    return Show([sketch([*layers, having], stretches=True)])


def vectors_show(mail: Mail, _state: Activity, _focus: Focus) -> Show:
    """A row of 0s and 1s for each message."""
    across = 4.9 + 1.45 * np.arange(mail.size)
    layers = [
        Layer(
            "vocabulary",
            "",
            [
                labels(
                    [(x, 9.7) for x in across],
                    [f"<b>{message_text([word])}</b>" for word in range(mail.size)],
                    "violet",
                    17,
                )
            ],
            "bar violet",
        )
    ]
    for top, colour, messages in ((8.85, "red", mail.spam), (5.0, "green", mail.good)):
        ups = top - 0.9 * np.arange(len(messages))
        cells = labels(
            [(x, up) for up in ups for x in across], [str(int(count > 0)) for count in mail.counts(*messages).ravel()]
        )
        texts = labels([(2.1, up) for up in ups], [*map(message_text, messages)], size=17)
        layers.append(
            Layer(
                colour,
                "",
                [boxes([(5, up) for up in ups], (10, 0.8), f"{colour}-tint", f"{colour}-tint"), texts, cells],
                f"area {colour}",
            )
        )
    return Show([sketch(layers, stretches=True)])


def word_probability_show(
    mail: Mail, kind: Callable[..., WordModel], smoothing: float, _state: Activity, _focus: Focus
) -> Show:
    good, spam = np.exp(mail.model(kind, smoothing).log_present)
    return Show(
        [
            probability_bars(
                "", [(message_text([word]), spam[word], good[word]) for word in range(mail.size)], class_names()
            )
        ]
    )
