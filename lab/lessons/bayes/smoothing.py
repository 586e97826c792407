"""The cards from a count of zero to Laplace smoothing, and through logs to a linear classifier."""

from functools import partial
from typing import Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.lessons.bayes.bars import log_odds_bars
from lab.lessons.bayes.mail import (
    EXAM,
    FREE,
    LUNCH,
    SIX_WORDS,
    TODAY,
    WIN,
    message_text,
    messages_show,
    word_probability_show,
)
from lab.locale import N_, _
from lab.questions import Choice, Numbers
from lab.state.box import Box
from lab.state.points import Points
from lab.views import marks, plane
from lab.views.geometry import Lines
from lab.views.show import Focus, Show
from simulator.naive_bayes import bernoulli, multinomial
from simulator.words import as_line

MAIL, NEW = SIX_WORDS, (FREE, WIN, TODAY)
COUNTS, BAG = MAIL.model(), MAIL.model(multinomial, 1)
(GOODS, SPAMS), EXAMS = COUNTS.sizes.tolist(), COUNTS.numerators[0, EXAM]
WEIGHTS, BIAS = as_line(BAG)
QUESTION_MESSAGE = (WIN, WIN, LUNCH)


def log_odds_show(_state: Activity, _focus: Focus) -> Show:
    bars = [(_("prior"), BIAS), *((message_text([word]), WEIGHTS[word]) for word in NEW)]
    total = (_("sum"), sum(contribution for _name, contribution in bars))
    return Show([log_odds_bars("", _("log-odds of “{name}”").format(name=_("spam")), [*bars, total], 1.6, total=True)])


def linear_show(_state: Activity, _focus: Focus) -> Show:
    """Messages made of two words alone, by how often they use each."""
    names = tuple(_("times “{word}” is used").format(word=message_text([word])) for word in (WIN, LUNCH))
    points, x = Points(view=Box(-0.5, 4.5, -0.5, 4.5), features=names), MAIL.counts(QUESTION_MESSAGE)[:, [WIN, LUNCH]]
    lines = Lines(np.array([[*WEIGHTS[[WIN, LUNCH]], BIAS]]), points.view)
    layers = [
        plane.sides(lines),
        plane.line(lines, _("line")),
        marks.new_points(plane.places(x), [""]),
    ]
    return Show([plane.plane(points, layers)])


def facts() -> Facts:
    counts = {
        "spams": SPAMS,
        "goods": GOODS,
        "exams": EXAMS,
        "size": MAIL.size,
        "tokens": BAG.denominators[1, 0] - MAIL.size,
    }
    smoothed = {
        "spamsPlus": SPAMS + 2,
        "goodsPlus": GOODS + 2,
        "examsPlus": EXAMS + 1,
        "tokensPlus": BAG.denominators[1, 0],
    }
    line = {"b": ROUNDED[2], "win": ROUNDED[0], "lunch": ROUNDED[1], "score": ROUNDED @ [2, 1, 1]}
    good, spam = (f"{BAG.numerators[side, WIN]:g}/{BAG.denominators[side, 0]:g}" for side in (0, 1))
    return (
        counts
        | smoothed
        | line
        | {"winSpam": spam, "winGood": good}
        | {"sum": round(BIAS + WEIGHTS[list(NEW)].sum(), 2)}
    )


ROUNDED = np.round([*WEIGHTS[[WIN, LUNCH]], BIAS], 2)
SMOOTHING_SLIPS = {"unsmoothed": EXAMS / GOODS, "one-more": (EXAMS + 1) / (GOODS + 1), "top-only": (EXAMS + 1) / GOODS}
CARDS: list[Card[Any]] = [
    Card("zero", partial(messages_show, MAIL, EXAM), question=Choice("high half zero", "zero")),
    Card("unseen", partial(word_probability_show, MAIL, bernoulli, 0)),
    Card(
        "laplace",
        partial(messages_show, MAIL, EXAM),
        question=Numbers([N_("probability")], (EXAMS + 1) / (GOODS + 2), SMOOTHING_SLIPS),
    ),
    Card("bag", partial(word_probability_show, MAIL, multinomial, 1)),
    Card("logs", partial(word_probability_show, MAIL, multinomial, 1)),
    Card("odds", log_odds_show),
    Card(
        "linear",
        linear_show,
        question=Numbers(
            [N_("score")], ROUNDED @ [2, 1, 1], {"once": ROUNDED.sum(), "no-bias": ROUNDED @ [2, 1, 0]}, close="no-bias"
        ),
    ),
]
