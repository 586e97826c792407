"""The cards of backpropagation: one point, forward and back through a small network's diagram."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.lessons.curves.wiring import PLACES, unit, wire
from lab.lessons.drawing import (
    signed_number,
    slideshow,
)
from lab.locale import N_
from lab.numerals import number
from lab.questions import Choice, Numbers
from lab.views.show import Focus, Layer, Moving, Show, Trace
from lab.views.sketches import edge, label, sketch
from simulator.backprop import backward, forward

X, Y, RATE = np.array([[1.0, -1]]), np.array([1.0]), 0.5
W, V = np.array([[0.5, -0.5, 0], [1, 0.5, 0]]), np.array([0.4, -1.5, 0])  # The biases are 0, and are not drawn.
PASS = backward(X, Y, W, V)
# The words work with these rounded values, so that the reader's own arithmetic agrees with them.
A, H, DELTA, DELTAS = (np.round(part[0], 2) for part in PASS)
SLOPE = round(DELTA * A[0], 2)
NEW_V = np.array([V[0] - RATE * SLOPE, *V[1:]])
NEW_H = round(float(forward(X, W, NEW_V)[1][0]), 2)
# What has been worked out, from one step to the next.
INPUTS, HIDDEN, OUTPUT, OUTPUT_ERROR, HIDDEN_ERRORS, CHANGE = range(6)


def diagram(stages: Sequence[int], _state: Activity, _focus: Focus) -> Show:
    def once(stage: int, text: str, before: str = "\u00a0") -> Moving:
        return Moving([[text if reached >= stage else before] for reached in stages])

    def error(stage: int, text: str) -> Moving:
        """Once a weight has changed, the errors are out of date."""
        return Moving([[f"<b>{text}</b>" if stage <= reached < CHANGE else "\u00a0"] for reached in stages])

    def back(start: str, end: str, stage: int) -> Trace:
        inwards = [0, 0.3 * np.sign(PLACES[start][1] - PLACES[end][1])]
        arrow = edge(np.add(PLACES[start], inwards), np.add(PLACES[end], inwards), "amber", 4)
        shown = np.outer(np.equal(stages, stage), np.ones(6, bool))
        return replace(arrow, only=Moving(shown))

    output = Moving([[number(NEW_H if stage == CHANGE else H) if stage >= OUTPUT else "\u00a0"] for stage in stages])
    errors = [
        label((8.6, 1.9), error(OUTPUT_ERROR, f"δ = {number(DELTA)}"), "amber-text"),
        *(
            label((5, up), error(HIDDEN_ERRORS, f"δ<sub>{j + 1}</sub> = {number(DELTAS[j])}"), "amber-text")
            for j, up in enumerate((9.65, 0.35))
        ),
        *(back("h", name, HIDDEN_ERRORS) for name in ("a1", "a2")),
    ]
    layers = [
        *(wire(f"x{i + 1}", f"a{j + 1}", number(W[j, i])) for i in (0, 1) for j in (0, 1) if i or j),
        wire("x1", "a1", number(W[0, 0]), "violet", "first"),
        wire("a1", "h", once(CHANGE, f"<b>{number(NEW_V[0])}</b>", number(V[0])), "accent", "v1"),
        wire("a2", "h", number(V[1])),
        *(unit(f"x{i + 1}", number(X[0, i])) for i in (0, 1)),
        *(unit(f"a{j + 1}", once(HIDDEN, number(A[j]))) for j in (0, 1)),
        unit("h", output),
        Layer("label", "", [label((9.2, 3.65), f"y = {signed_number(Y[0])}", "red")], "dot red"),
        Layer("errors", "", errors, "line amber"),
    ]
    return slideshow([sketch(layers)], len(stages) - 1)


def facts() -> Facts:
    forward_values = {
        "w11": W[0, 0],
        "w12": W[0, 1],
        "x1": X[0, 0],
        "x2": X[0, 1],
        "s1": W[0, :2] @ X[0],
        "a1": A[0],
        "a2": A[1],
        "h": H,
    }
    losses = {"loss": round((Y[0] - H) ** 2 / 2, 2), "newLoss": round((Y[0] - NEW_H) ** 2 / 2, 2), "newH": NEW_H}
    back = {
        "v1": V[0],
        "v2": V[1],
        "miss": H - Y[0],
        "flat": round(1 - H**2, 2),
        "delta": DELTA,
        "slope": SLOPE,
        "rate": RATE,
        "newV": NEW_V[0],
        "delta1": DELTAS[0],
    }
    return forward_values | losses | back | {"first": DELTAS[0] * X[0, 0]}


def _at(*stages: int) -> Callable[[Activity, Focus], Show]:
    return partial(diagram, stages)


CARDS: list[Card[Any]] = [
    Card("forward", _at(INPUTS, HIDDEN, OUTPUT)),
    Card("loss", _at(OUTPUT)),
    Card("delta", _at(OUTPUT, OUTPUT_ERROR)),
    Card(
        "gradient",
        _at(OUTPUT_ERROR),
        question=Numbers([N_("gradient")], SLOPE, {"weight": DELTA * V[0], "sign": -SLOPE}),
    ),
    Card("back", _at(OUTPUT_ERROR, HIDDEN_ERRORS)),
    Card(
        "deep", _at(HIDDEN_ERRORS), question=Numbers([N_("gradient")], DELTAS[0] * X[0, 0], {"output": DELTA * X[0, 0]})
    ),
    Card("change", _at(HIDDEN_ERRORS, CHANGE), question=Choice("up down", "up", prediction=True)),
]
