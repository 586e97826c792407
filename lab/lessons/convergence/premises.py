"""The cards on the proof's premise: a gap that narrows, and then closes."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Any, Self

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.learners import weight_space
from lab.learners.perceptron import PLA
from lab.lessons.convergence.bound import GAPS, Gap, gap_show
from lab.lessons.drawing import (
    drag_show,
    halo,
    moving_points,
    slideshow,
    with_points,
)
from lab.lessons.own_line import WithOwnLine
from lab.lessons.states import illustration
from lab.locale import _
from lab.messages.gestures import Gesture
from lab.questions import RIGHT, WRONG, Choice, Goal
from lab.state import presets
from lab.state.box import Box
from lab.state.edits import COORDINATES
from lab.state.parameters import ListOf
from lab.state.points import Points
from lab.state.scene import Scene
from lab.views import plane, weights
from lab.views.geometry import Lines
from lab.views.readouts import measure
from lab.views.show import Focus, Layer, Moving, Show, Trace, say
from lab.views.spaces import with_layers
from lab.views.style import CLASSES, stroke
from simulator import Order, datasets, pla
from simulator.analysis.convergence import find_cycle, novikoff, with_gap
from simulator.analysis.weights import sectors, signed_rows

VIEW, NARROWER = Box(-7, 7, -7, 7), 0.5
POINTS = replace(illustration(datasets.wedge), view=VIEW)
DRAGGED_ROW, CLOSING_SPOT = (
    3,
    (5.0, 3.0),
)  # the row of the point that is dragged, and a place for it that closes the wedge
UPDATES = 12


def half_gap_show(_state: Activity, _focus: Focus) -> Show:
    bound = novikoff(POINTS.X, POINTS.y, bias=False)
    gammas, line = bound.gamma * np.array([1, NARROWER]), np.append(bound.best, 0)
    moved = POINTS.X - np.multiply.outer(bound.gamma - gammas, np.outer(POINTS.y, bound.best))
    layers = [
        plane.sides(Lines(line[None], VIEW)),
        replace(plane.street(line / gammas[:, None], VIEW), label=_("γ on each side")),
        plane.line(Lines(line[None], VIEW), _("the line of w*")),
        *moving_points(POINTS, moved),
    ]
    return slideshow([plane.plane(POINTS, layers)], 1, readouts=[measure("γ", gammas.round(2))])


@cache
def gap_facts() -> Facts:
    book = datasets.example_2_1()
    narrowest = with_gap(book.X, book.y, np.array(GAPS[:1]))[0]
    bound = f"{novikoff(narrowest, book.y).updates:,.0f}"
    return {"bound": bound, "updates": pla(narrowest, book.y, budget=10_000).updates}


GAP_CARDS: list[Card[Any]] = [
    Card("halve", half_gap_show, question=Choice("half twice four", "four")),
    Card("forecast", gap_show, Gap(), "sides line curves readouts control:gap", steps=(10_000, 10_000)),
]


@dataclass(frozen=True)
class MovablePoint(Activity):
    spot: Annotated[tuple[float, ...], ListOf(COORDINATES, 2)] = tuple(POINTS.X[DRAGGED_ROW].tolist())

    @property
    def current_points(self) -> Points:
        return replace(POINTS, X=np.where(np.arange(len(POINTS.y))[:, None] == DRAGGED_ROW, self.spot, POINTS.X))

    def respond(self, gesture: Gesture) -> Self:
        return self.with_settings(spot=gesture.spot.round(1).tolist())


def grade_wedge(state: MovablePoint) -> str:
    return RIGHT if sectors(signed_rows(state.current_points.X, state.current_points.y))[1].min() else WRONG


def wedge_show(state: MovablePoint, _focus: Focus) -> Show:
    points = state.current_points
    Z, grip = (
        signed_rows(points.X, points.y),
        replace(halo(points, DRAGGED_ROW), name="grips", label="", handles={"point": points.X[DRAGGED_ROW]}),
    )
    space = weights.weight_plane(VIEW, [weights.mistake_shading(Z, VIEW), weights.wedge(Z, VIEW)])
    return Show([with_points(points, [grip], title=_("The points")), space])


def endless_run_show(_state: Activity, focus: Focus) -> Show:
    trained = PLA.train(Scene(MovablePoint(CLOSING_SPOT).current_points, budget=UPDATES, through_origin=True))
    data, run, show = trained.data, trained.run, PLA.show(trained, focus)
    both = weight_space.both_spaces(show, data, weight_space.walk_panel(data, run, show.window, "mistakes", VIEW))
    return replace(
        both,
        story=[say(_("After update {t}, w = {w}."), "late", t=Moving(show.window), w=Moving(run.weights[show.window]))],
    )


@cache
def cycle_facts() -> Facts:
    points = MovablePoint(CLOSING_SPOT).current_points
    run = pla(points.X, points.y, budget=UPDATES, bias=False)
    cycle = find_cycle(run, Order.CYCLIC)
    assert cycle
    return {"point": DRAGGED_ROW + 1, "first": cycle[0], "again": cycle[1], "w": run.weights[cycle[0]]}


def xor_show(state: WithOwnLine, focus: Focus) -> Show:
    show, (X, y) = drag_show(state, focus), (state.points.X, state.points.y)
    diagonals = [
        Trace(plane.places(X[y == label]) | stroke(f"{colour}-edge", 2, "dot")) for label, colour, _symbol in CLASSES
    ]
    return replace(show, panels=[with_layers(show.main_panel, [Layer("diagonals", "", diagonals, "dashes ink")], [])])


def cut_short_show(state: Gap, focus: Focus) -> Show:
    """With the line that PLA has not found yet."""
    show = gap_show(state, focus)
    assert show.points
    best = novikoff(show.points.X, show.points.y).best
    line = plane.many_lines(best[None], show.points.view, "best", _("a line with no mistakes"), "violet", 2, "dash")
    return replace(show, panels=[with_layers(show.main_panel, [line], [])])


WALK = "sides line mistakes spotlight numbers terraces walk step w story"
XOR = WithOwnLine(presets.example(datasets.xor_gate))
CYCLE_CARDS: list[Card[Any]] = [
    Card("close", wedge_show, MovablePoint(), question=Goal(grade_wedge, {"spot": CLOSING_SPOT}, {WRONG: {}})),
    Card("for-ever", endless_run_show, shows=WALK),
    Card("premise", endless_run_show, shows=WALK, question=Choice("wall circle", "wall"), steps=(UPDATES, UPDATES)),
    Card("xor", xor_show, XOR, "sides diagonals line normal mistakes grips readouts"),
    Card(
        "budget",
        cut_short_show,
        Gap(gap=GAPS[2]),
        "sides line mistakes",
        reveals="best",
        question=Choice("inseparable separable unknown", "unknown"),
        steps=(20, 20),
    ),
]
