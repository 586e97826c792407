"""An image is a point, w is an image, and the score is a sum over the pixels."""

from dataclasses import replace
from typing import Any

import numpy as np

from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.learners.images.run import ImageRun
from lab.learners.images.scores import score_words
from lab.learners.images.updates import key
from lab.learners.perceptron import PLA
from lab.lessons.digits.pair import Pair
from lab.locale import N_, _
from lab.questions import Choice, Numbers
from lab.state import presets
from lab.state.scene import Scene
from lab.views import images
from lab.views.readouts import measure
from lab.views.show import Focus, Moving, Show, Verdict, cases
from simulator import datasets, pla
from simulator.images import running_sums

EXAMPLES = 12  # of each digit
DATA = datasets.digits(Pair.red, Pair.green)
RUN = pla(DATA.X, DATA.y)
EIGHT, ASKED = 2, 42  # the first 8's number, and the pixel whose product is asked for
X, W = DATA.X[EIGHT - 1], RUN.w


def learnt(state: Pair, rows: int = 1) -> ImageRun:
    """PLA's last line, at every row of a window."""
    trained = PLA.train(Scene(state.digits))
    return ImageRun(trained.data, trained.run, np.full(rows, trained.run.answer))


def examples_show(state: Pair, _focus: Focus) -> Show:
    """The lesson opens on this, so it trains nothing."""
    points, strips = state.digits, []
    for name, label, digit in (("red", 1, state.red), ("green", -1, state.green)):
        heading = _("Label {label}: the digit {digit}").format(label="+1" if label > 0 else "−1", digit=digit)
        examples = [images.ink(x, frame=label) for x in points.X[points.y == label][:EXAMPLES]]
        strips.append(replace(images.strip(f"{name}s", examples, heading), swatch=f"dot {name}"))
    strips.append(images.strip("image", [images.ink(points.X[state.image - 1], numbered=True)]))
    return Show([images.panel(*strips)], caption=_(presets.DIGITS_CREDIT), controls=[state.image_control()])


def weights_show(state: Pair, _focus: Focus) -> Show:
    points, shown = state.digits, learnt(state)
    means = [
        images.ink(points.X[points.y == label].mean(axis=0), _("the average {digit}").format(digit=digit), frame=label)
        for label, digit in ((1, state.red), (-1, state.green))
    ]
    strips = [
        images.strip("means", means),
        images.strip("learnt", [shown.answer_image(_("the weights that PLA learns"))]),
        images.strip("weights", [shown.answer_image("", numbered=True)], key(shown)),
    ]
    return Show([images.panel(*strips)], caption=shown.credit)


def product_show(state: Pair, _focus: Focus) -> Show:
    shown = learnt(state)
    looks: dict[str, Any] = {"numbered": True, "marked": ASKED}
    factors = [
        images.ink(state.digits.X[state.image - 1], _("the image x"), **looks),
        shown.answer_image(_("the weights w"), **looks),
    ]
    return Show([images.panel(images.strip("factors", factors))], caption=shown.credit)


def score_show(state: Pair, focus: Focus) -> Show:
    """A step multiplies one pixel by its weight."""
    x = state.digits.X[state.image - 1]
    steps = focus.all_of(len(x))
    shown, pixel = learnt(state, len(steps)), steps - 1
    assert shown.lines is not None
    w, b = shown.lines[0, :-1], shown.lines[0, -1]
    products, sums = running_sums(x, w)
    looks: dict[str, Any] = {"marked": Moving(pixel), "numbered": True, "timing": "lead"}
    so_far = np.where(np.arange(len(x)) < steps[:, None], products, np.nan)
    row = [
        images.ink(x, _("the image x"), **looks),
        images.weights(w, _("the weights w"), sign="×", **looks),
        images.weights(so_far, _("the products so far"), images.largest(products), sign="=", **looks),
    ]
    product = cases(
        (steps == 0, _("The sum starts at 0.")),
        (True, _("Pixel {pixel}: {x} × {w:factor} = {product}")),
        style="sum",
        pixel=Moving(steps),
        **{name: Moving(values[pixel] + 0.0) for name, values in (("x", x), ("w", w), ("product", products))},
    )
    ending = cases((steps == len(x), _("Last, b = {b} is added.")), b=b, style="late")
    return Show(
        [images.panel(images.strip("score", row, key(shown)))],
        steps=len(x),
        window=steps,
        counting="pixels",
        opens_at=0,
        readouts=[measure(_("Sum so far"), sums[steps])],
        story=[product, ending],
        verdict=Verdict(
            score_words(shown, x).at(0), good=bool(shown.scores(x)[0] * state.digits.y[state.image - 1] > 0)
        ),
        controls=[*state.digit_controls(), state.image_control()],
        caption=shown.credit,
    )


def facts() -> Facts:
    sizes = {"count": len(DATA.y), "threes": (DATA.y > 0).sum(), "eights": (DATA.y < 0).sum(), "pixels": len(X)}
    asked = {"ink": X[ASKED], "weight": W[ASKED], "product": X[ASKED] * W[ASKED]}
    return sizes | asked | {"least": W.min(), "most": W.max(), "b": RUN.b}


AN_EIGHT = Pair(image=EIGHT)
CARDS: list[Card[Any]] = [
    Card("task", examples_show, Pair(), shows="reds greens"),
    Card(
        "numbers",
        examples_show,
        Pair(),
        shows="image control:image",
        question=Numbers([N_("weights")], len(X), {"side": 8, "bias": len(X) + 1}),
    ),
    Card(
        "differ",
        weights_show,
        Pair(),
        shows="means",
        reveals="learnt",
        question=Choice("top left right", "left", prediction=True),
    ),
    Card("weights", weights_show, Pair(), shows="weights", question=Choice("three eight none", "none")),
    Card(
        "product",
        product_show,
        AN_EIGHT,
        question=Numbers(
            [N_("product")], X[ASKED] * W[ASKED], {"sign": -X[ASKED] * W[ASKED], "sum": X[ASKED] + W[ASKED]}
        ),
    ),
    Card("score", score_show, AN_EIGHT, shows="score readouts story verdict"),
]
