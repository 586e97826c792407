"""The cards of the kernel trick."""

from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.lessons.curves.kernels import Kernels, kernel_show
from lab.lessons.drawing import function, graph, points_from_rows, slideshow, with_points
from lab.lessons.states import illustration
from lab.locale import _
from lab.numerals import number
from lab.questions import Choice, Numbers
from lab.state.box import Box
from lab.views import plane, vectors
from lab.views.fields import Field
from lab.views.readouts import measure
from lab.views.show import Focus, Moving, Readout, Show, say
from simulator import KernelRun, datasets, soft_margin
from simulator.arrays import Floats
from simulator.mistakes import is_mistake

PAIR = points_from_rows([(1, 2, 1), (3, 1, 1)], Box(-1, 4, -1, 4))
X, Z = PAIR.X
MOONS, GAMMAS = illustration(datasets.moons), np.array([0.3, 3, 30])
FEATURES = 100  # of an imagined larger problem


def feature_map(x: Floats) -> Floats:
    """The features for which the kernel is (x·z)²."""
    return np.outer(x, x).ravel()


def pair_show(_state: Activity, _focus: Focus) -> Show:
    arrows = [
        replace(vectors.named_arrow(name, name, colour, 0 * tip[None], tip[None], (X + Z) / 2, PAIR.view), quiet=True)
        for name, colour, tip in (("x", "accent", X), ("z", "violet", Z))
    ]
    return Show([plane.plane(PAIR, arrows)])


def cubic_show(state: Kernels, focus: Focus) -> Show:
    """The kernel in the card's words has no gamma, whichever one a stored card has."""
    return kernel_show(replace(state, gamma=1.0), focus)


def rbf_show(_state: Activity, _focus: Focus) -> Show:
    distances = np.linspace(0, 4, 81)
    bumps = [
        function(distances, np.exp(-gamma * distances**2), name, f"gamma = {number(gamma)}", colour)
        for gamma, name, colour in zip(GAMMAS, ("wide", "narrow"), ("accent", "violet"), strict=False)
    ]
    return Show([graph((_("distance from x to z"), 0, 4), ("K(x, z)", -0.02, 1.05), bumps)])


@cache
def _runs() -> tuple[list[KernelRun], Floats]:
    """The RBF kernel with each gamma, and its share of mistakes on many fresh points from the same moons."""
    runs, fresh = (
        [soft_margin(MOONS.X, MOONS.y, Kernels.C, "rbf", gamma) for gamma in GAMMAS],
        datasets.moons(1000, seed=5),
    )
    return runs, np.array([100 * is_mistake(run.scores(fresh.X), fresh.y).mean() for run in runs]).round(1)


@cache
def _field() -> Field:
    return Field(MOONS.view, lambda spots: np.array([run.scores(spots) for run in _runs()[0]]), 71)


def overfit_show(_state: Activity, _focus: Focus) -> Show:
    runs, errors = _runs()
    readouts = [
        measure(_("gamma"), GAMMAS),
        measure(_("Mistakes"), np.array([run.mistakes[-1] for run in runs])),
        Readout(_("Wrong on new points"), say("{share}%", "late", share=Moving(errors))),
    ]
    return slideshow([with_points(MOONS, _field().regions())], len(GAMMAS) - 1, readouts=readouts)


def facts() -> Facts:
    pair = {
        "x": X,
        "z": Z,
        "liftedX": feature_map(X),
        "liftedZ": feature_map(Z),
        "long": feature_map(X) @ feature_map(Z),
        "dot": X @ Z,
    }
    errors = {"smooth": _runs()[1][0], "tight": _runs()[1][-1], "low": GAMMAS[0], "high": GAMMAS[-1]}
    products = ", \\, ".join(f"{number(first)} \\times {number(second)}" for first in X for second in X)
    return (
        pair
        | errors
        | {"written": f"({products})", "terms": " + ".join(map(number, feature_map(X) * feature_map(Z)))}
        | {"features": FEATURES, "products": f"{FEATURES**2:,}", "degree": Kernels.degree}
    )


CARDS: list[Card[Any]] = [
    Card("costly", kernel_show, Kernels(kernel="poly"), "red"),
    Card("long-way", pair_show),
    Card("short-way", pair_show, question=Numbers(["(x·z)²"], (X @ Z) ** 2, {"unsquared": X @ Z}, close="unsquared")),
    Card("kernel", cubic_show, Kernels(kernel="poly"), "sides line support"),
    Card("bump", rbf_show),
    Card("vote", kernel_show, Kernels(), "sides line support"),
    Card(
        "overfit",
        overfit_show,
        shows="sides line readouts",
        question=Choice("better same worse", "worse", prediction=True),
    ),
]
