"""The cards from Bayes' rule to the two event models, and to counting as maximum likelihood."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.lessons.bayes.mail import (
    FOUR_WORDS,
    FREE,
    LUNCH,
    TODAY,
    WIN,
    WORDS,
    message_text,
    messages_show,
    vectors_show,
    word_probability_show,
)
from lab.lessons.drawing import function, graph, marked_value, slideshow
from lab.locale import N_, _
from lab.questions import RIGHT, Choice, Goal, Numbers
from lab.state.parameters import Range
from lab.views.controls import Control
from lab.views.readouts import fact
from lab.views.show import Focus, Layer, Moving, Show, say
from lab.views.sketches import boxes, label, labels, node, sketch
from simulator.arrays import Floats, random_stream
from simulator.naive_bayes import bernoulli, multinomial

MAIL, NEW, QUESTION_MESSAGE = FOUR_WORDS, (FREE, WIN), (FREE, LUNCH, TODAY)
MODEL, BAG = MAIL.model(), MAIL.model(multinomial)
MESSAGE_COUNTS, (GOODS, SPAMS) = (
    MODEL.numerators.astype(int),
    MODEL.sizes.tolist(),
)  # messages with each word, by class; and in all
SEED, DRAWS = 0, 3


def bernoulli_show(_state: Activity, _focus: Focus) -> Show:
    """Step 1 chooses the class, and each later step tosses one word's coin."""
    steps, across = np.arange(MAIL.size + 2), 1.4 + 2.4 * np.arange(MAIL.size)
    heads = random_stream(SEED).uniform(size=MAIL.size) < MESSAGE_COUNTS[1] / SPAMS
    tossed = steps[:, None] >= 2 + np.arange(MAIL.size)
    coins = [
        trace
        for x, count in zip(across, MESSAGE_COUNTS[1], strict=True)
        for trace in node((x, 5.2), f"{count}/{SPAMS}", "violet")
    ]
    names = labels([(x, 6.5) for x in across], [f"<b>{message_text([word])}</b>" for word in range(MAIL.size)])
    results = Moving(
        [
            [(_("in") if head else _("out")) if done else "\u00a0" for head, done in zip(heads, row, strict=True)]
            for row in tossed
        ]
    )
    layers = [
        Layer("coins", "", [*coins, names, labels([(x, 3.9) for x in across], results, "violet", 17)], "ring violet")
    ]
    factors = [f"{count}/{SPAMS}" for count in np.where(heads, MESSAGE_COUNTS[1], SPAMS - MESSAGE_COUNTS[1])]
    return _story(layers, [np.flatnonzero(heads & row).tolist() for row in tossed], factors, stretches=False)


def multinomial_show(_state: Activity, _focus: Focus) -> Show:
    """Step 1 chooses the class, and each later step draws one word from its bag."""
    tokens = np.repeat(np.arange(MAIL.size), BAG.numerators[1].astype(int))
    places = np.array([(1.1 + 1.95 * (place % 5), 5.9 - 1.3 * (place // 5)) for place in range(len(tokens))])
    drawn = random_stream(SEED).randint(len(tokens), size=DRAWS)
    in_hand = np.vstack([np.full((2, 2), np.nan), places[drawn]])[:, None]
    bag = [
        boxes(places, (1.7, 0.95), "violet", "well"),
        labels(places, [message_text([word]) for word in tokens.tolist()], size=17),
    ]
    layers = [Layer("bag", "", [*bag, boxes(in_hand, (1.9, 1.15), "amber", "", 5)], "box violet")]
    messages = [tokens[drawn[: max(0, step - 1)]].tolist() for step in range(DRAWS + 2)]
    factors = [f"{(tokens == word).sum()}/{len(tokens)}" for word in tokens[drawn]]
    return _story(layers, messages, factors, stretches=True)


def _story(layers: list[Layer], messages: list[list[int]], factors: list[str], stretches: bool) -> Show:
    """How a message is made: its class above, the means in the middle, and the message so far below."""
    chosen = Moving([[f"<b>{_('spam')}</b>" if step else "?"] for step in range(len(messages))])
    message = Moving([[message_text(words) or "\u00a0"] for words in messages])
    frame = [
        Layer(
            "class",
            "",
            [
                label((5, 9.5), _("class"), "soft"),
                boxes([(5, 8.5)], (4, 1.1), "red-edge", "red-tint"),
                label((5, 8.5), chosen, "red", 22),
            ],
            "area red",
        ),
        Layer(
            "message",
            "",
            [
                label((5, 2.4), _("message"), "soft"),
                boxes([(5, 1.4)], (8, 1.1), "ink", "well"),
                label((5, 1.4), message, size=22),
            ],
            "box ink",
        ),
    ]
    # The class is the first choice, so its factor is the prior.
    so_far = [" × ".join([f"{SPAMS}/{SPAMS + GOODS}", *factors][:step]) or "…" for step in range(len(messages))]
    story = [say(_("Each choice adds a factor to the joint probability:")), say("{p}", "sum late", p=Moving(so_far))]
    return slideshow([sketch([*frame, *layers], stretches)], len(messages) - 1, story=story)


@dataclass(frozen=True)
class Guess(Activity):
    chance: Annotated[float, Range("p", float, 0, 1)] = 0.3


def likelihood(chance: Floats) -> Floats:
    """The likelihood of the spam messages, if each contains "free" with this probability."""
    return np.asarray(chance ** MESSAGE_COUNTS[1, FREE] * (1 - chance) ** (SPAMS - MESSAGE_COUNTS[1, FREE]))


def likelihood_show(state: Guess, _focus: Focus) -> Show:
    chances, height = np.linspace(0, 1, 101), float(likelihood(np.array(state.chance)))
    layers = [function(chances, likelihood(chances), "likelihood"), marked_value(state.chance, height, 0, 0)]
    return Show(
        [graph(("p", 0, 1), (_("probability of what we saw"), 0, 0.12), layers)],
        readouts=[fact(_("probability of what we saw"), round(height, 4))],
        controls=[Control("chance", "p", state.chance, "slider", [twentieths / 20 for twentieths in range(21)])],
    )


def grade_chance(state: Guess) -> str:
    return RIGHT if state.chance == BEST else "low" if state.chance < BEST else "high"


def facts() -> Facts:
    counts = {
        "spams": SPAMS,
        "goods": GOODS,
        "all": SPAMS + GOODS,
        "tokens": BAG.denominators[1, 0],
        "wins": BAG.numerators[1, WIN],
    }
    for name, word in (("free", FREE), ("lunch", LUNCH)):
        counts |= {
            f"{name}Spam": MESSAGE_COUNTS[1, word],
            f"{name}Good": MESSAGE_COUNTS[0, word],
            f"{name}All": MESSAGE_COUNTS[:, word].sum(),
        }
    good, spam = MAIL.joint(NEW)
    chances = [f"\\frac{{{count}}}{{{SPAMS}}}" for count in MESSAGE_COUNTS[1]]
    factors = " \\times ".join(
        each if word in NEW else f"\\left(1 - {each}\\right)" for word, each in enumerate(chances)
    )
    new = {
        "factors": factors,
        "product": str(spam / MODEL.prior[1]),
        "jointSpam": round(float(spam), 4),
        "jointGood": round(float(good), 4),
    }
    vectors = {
        "x": MAIL.counts(NEW)[0],
        "asked": MAIL.counts(QUESTION_MESSAGE)[0],
        "size": MAIL.size,
        "kinds": 2**MAIL.size,
    }
    return (
        counts
        | new
        | vectors
        | {"posterior": round(float(spam / (spam + good)), 2), "best": MESSAGE_COUNTS[1, FREE] / SPAMS}
    )


with_free, with_lunch = (partial(messages_show, MAIL, word) for word in (FREE, LUNCH))
vectors_of_all, by_word = partial(vectors_show, MAIL), partial(word_probability_show, MAIL, bernoulli, 0)
ALL, BEST = SPAMS + GOODS, MESSAGE_COUNTS[1, FREE] / SPAMS
LUNCH_SLIPS = {"likelihood": MESSAGE_COUNTS[1, LUNCH] / SPAMS, "joint": MESSAGE_COUNTS[1, LUNCH] / ALL}
CARDS: list[Card[Any]] = [
    Card("prior", with_free, shows="red", question=Numbers([N_("probability")], SPAMS / ALL, {"odds": SPAMS / GOODS})),
    Card(
        "likelihood",
        with_free,
        question=Numbers([N_("probability")], MESSAGE_COUNTS[0, FREE] / GOODS, {"all": MESSAGE_COUNTS[0, FREE] / ALL}),
    ),
    Card("posterior", with_free),
    Card("joint", with_free),
    Card(
        "rule",
        with_lunch,
        question=Numbers(
            [N_("probability")], MESSAGE_COUNTS[1, LUNCH] / MESSAGE_COUNTS[:, LUNCH].sum(), LUNCH_SLIPS, close="joint"
        ),
    ),
    Card("vector", vectors_of_all, question=Numbers(WORDS[: MAIL.size], MAIL.counts(QUESTION_MESSAGE)[0])),
    Card("too-many", vectors_of_all, question=Numbers([N_("vectors")], 2**MAIL.size, {"added": 2 * MAIL.size})),
    Card("naive", by_word),
    Card("classify", by_word),
    Card("bernoulli", bernoulli_show),
    Card("multinomial", multinomial_show),
    Card("repeats", vectors_of_all, question=Choice("bernoulli multinomial both", "multinomial")),
    Card(
        "maximum",
        likelihood_show,
        Guess(),
        question=Goal(grade_chance, {"chance": BEST}, {"low": {"chance": 0.7}, "high": {"chance": 0.8}}),
    ),
]
