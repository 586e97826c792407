"""The cards that build a network from perceptrons, a unit at a time, and then train it."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.lessons.curves.lifting import RING
from lab.lessons.curves.network import Network, network_plane
from lab.lessons.curves.wiring import PLACES, unit, wire
from lab.lessons.drawing import function, graph, mistake_rings, moving_points, signed_number, slideshow, with_points
from lab.lessons.states import illustration
from lab.locale import _
from lab.numerals import number, vector
from lab.questions import Choice, Numbers
from lab.state import presets
from lab.state.box import Box
from lab.state.points import Points
from lab.views import plane
from lab.views.fields import Field
from lab.views.geometry import Lines
from lab.views.readouts import measure
from lab.views.show import Focus, Grid, Layer, Show
from lab.views.sketches import labels, sketch
from simulator import datasets
from simulator.analysis.weights import directions
from simulator.arrays import Floats
from simulator.mistakes import is_mistake, line_scores

XOR = illustration(datasets.xor_gate)
HIDDEN, OUTPUT = np.array([[1, 1, -0.5], [-1, -1, 1.5]]), np.array([1.0, 1, -1])  # "at least one", "not both"; "and"
ANSWERS = np.sign(line_scores(HIDDEN, XOR.X)).T
QUESTION_ROW = 3  # the row of the point whose way through the network is asked for
COLOURS = ("accent", "violet", "amber")
FENCE = np.column_stack([-directions(np.radians([90, 210, 330])), np.full(3, 1.6)])
STUCK = Network(presets.example(datasets.xor_gate), units=2, seed=1)


def units_show(points: Points, units: Floats, _state: Activity, focus: Focus) -> Show:
    """At step t, the first t + 1 units. A spot is called red if all of those say so."""
    steps = focus.all_of(len(units) - 1)

    def scores(spots: Floats) -> Floats:
        return np.minimum.accumulate(line_scores(units, spots))[steps]

    lines = [
        plane.line(
            Lines(np.outer(steps >= place, line), points.view),
            _("unit {number}").format(number=place + 1),
            f"unit{place + 1}",
            colour,
        )
        for place, (line, colour) in enumerate(zip(units[: steps[-1] + 1], COLOURS, strict=False))
    ]
    wrong = is_mistake(scores(points.X), points.y)
    rings, readouts = (
        mistake_rings(points, wrong),
        [measure(_("Units"), steps + 1), measure(_("Mistakes"), wrong.sum(axis=1))],
    )
    return slideshow(
        [with_points(points, [Field(points.view, scores, 81).regions()[0], *lines, rings])],
        len(steps) - 1,
        readouts=readouts,
    )


def hidden_features_show(_state: Activity, _focus: Focus) -> Show:
    """Each point moves to the two units' answers about it. There one more line separates them."""
    points = replace(XOR, view=Box(-2, 2, -2, 2), features=("x⁽¹⁾ → a₁", "x⁽²⁾ → a₂"))
    cutting = Lines(np.outer([0, 0, 1], OUTPUT), points.view)
    layers = [
        plane.sides(cutting),
        plane.line(cutting, _("line")),
        *moving_points(points, np.array([XOR.X, ANSWERS, ANSWERS])),
    ]
    rows = [
        [vector(x), *map(signed_number, answers), _("Red") if label > 0 else _("Green")]
        for x, answers, label in zip(XOR.X, ANSWERS, XOR.y, strict=True)
    ]
    return slideshow([plane.plane(points, layers)], 2, grid=Grid(_("Points"), ["x", "a₁", "a₂", _("class")], rows))


def wiring_show(_state: Activity, _focus: Focus) -> Show:
    x, answers = XOR.X[QUESTION_ROW], ANSWERS[QUESTION_ROW]
    layers = [wire(f"x{i + 1}", f"a{j + 1}", number(HIDDEN[j, i])) for i in (0, 1) for j in (0, 1)]
    layers += [wire(f"a{j + 1}", "h", number(OUTPUT[j])) for j in (0, 1)]
    layers += (
        [unit(f"x{i + 1}", number(x[i])) for i in (0, 1)]
        + [unit(f"a{j + 1}", "", COLOURS[j]) for j in (0, 1)]
        + [unit("h", "")]
    )
    biases = labels(
        [(5, 9.65), (5, 0.35), (9.2, 3.65)], [f"b = {number(b)}" for b in (*HIDDEN[:, 2], OUTPUT[2])], "soft"
    )
    results = labels(
        [PLACES[name] for name in ("a1", "a2", "h")],
        [*map(signed_number, answers), signed_number(np.sign(OUTPUT @ [*answers, 1]))],
        size=21,
    )
    return Show([sketch([*layers, Layer("biases", "", [biases]), Layer("results", "", [results])])])


def tanh_show(_state: Activity, _focus: Focus) -> Show:
    scores = np.linspace(-4, 4, 81)
    steps = function(np.array([-4, 0, np.nan, 0, 4]), np.array([-1, -1, np.nan, 1, 1]), "sign", "sign", "faint")
    return Show(
        [
            graph(
                (_("score"), -4, 4),
                (_("output"), -1.2, 1.2),
                [steps, function(scores, np.tanh(scores), "tanh", "tanh")],
            )
        ]
    )


def boundary_show(state: Network, _focus: Focus) -> Show:
    """The boundary alone, at a few of the run's passes."""
    points, run = state.points, state.run()
    passes = np.unique(np.geomspace(1, run.updates + 1, 25).round().astype(int) - 1)
    readouts = [
        measure(_("Pass"), passes),
        measure(_("Mistakes now"), run.mistakes[passes]),
        measure(_("Loss"), run.losses[passes].round(2)),
    ]
    return slideshow([network_plane(points, run, passes, [])], len(passes) - 1, readouts=readouts)


def facts() -> Facts:
    units = {f"{name}{j + 1}": value for j in (0, 1) for name, value in (("w", HIDDEN[j, :2]), ("b", HIDDEN[j, 2]))}
    scores = dict(zip(("s1", "s2"), line_scores(HIDDEN, XOR.X)[:, QUESTION_ROW], strict=True))
    return (
        units
        | scores
        | {"x": XOR.X[QUESTION_ROW], "last": OUTPUT @ [*ANSWERS[QUESTION_ROW], 1], "units": Network.units}
    )


for_xor, RESULTS = partial(units_show, XOR, HIDDEN), [*ANSWERS[QUESTION_ROW], XOR.y[QUESTION_ROW]]
CARDS: list[Card[Any]] = [
    Card("one-unit", for_xor, shows="sides unit1 mistakes", steps=(0, 0)),
    Card("two-units", for_xor, shows="sides unit1 unit2 mistakes readouts"),
    Card("new-features", hidden_features_show),
    Card(
        "wired",
        wiring_show,
        reveals="results",
        question=Numbers(
            ["a₁", "a₂", "h"],
            RESULTS,
            {"scores": [*line_scores(HIDDEN, XOR.X)[:, QUESTION_ROW], -1], "red": [*RESULTS[:2], 1]},
            close="red",
        ),
    ),
    Card(
        "fence",
        partial(units_show, RING, FENCE),
        shows="sides unit1 mistakes readouts",
        reveals="unit2 unit3",
        question=Choice("two three many", "three", prediction=True),
    ),
    Card("smooth", tanh_show),
    Card("train", boundary_show, Network(), "sides line units mistakes readouts"),
    Card(
        "stuck",
        boundary_show,
        STUCK,
        "sides line units mistakes readouts",
        question=Choice("yes no", "no", prediction=True),
    ),
]
