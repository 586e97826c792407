"""The cards on which the reader chooses among lines that are all right, and meets the margin."""

from dataclasses import replace
from typing import Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.words import Facts
from lab.lessons.drawing import bold_label, drag_show, moving_points, slideshow, with_points
from lab.lessons.margin.example import BEST, POINTS, WIDEST
from lab.lessons.own_line import WithOwnLine
from lab.locale import N_, _
from lab.numerals import number
from lab.questions import RIGHT, WRONG, Choice, Goal, Numbers
from lab.views import marks, plane, vectors
from lab.views.geometry import Lines
from lab.views.readouts import fact, measure
from lab.views.show import Focus, Layer, Show
from lab.views.spaces import with_layers
from simulator.analysis.jiggling import breaking_sizes, jiggles
from simulator.features import least_margins
from simulator.mistakes import is_mistake, line_scores
from simulator.vectors import ScoredLine

RIVALS = {"A": (np.array([3.0, 4, -13]), "accent"), "B": (BEST, "ink"), "C": (np.array([1.0, 3, -1.5]), "violet")}
LINES = np.array([line for line, _colour in RIVALS.values()])
MARGINS = least_margins(LINES, POINTS.X, POINTS.y)
JIGGLE, JIGGLES, NEARLY = 1.3, 8, 0.9  # how far the points move, how often, and the share of the best margin to reach
MOVES = jiggles(len(POINTS.y), JIGGLES, 2)
BROKEN = np.vstack(
    [np.zeros(len(LINES), int), (breaking_sizes(LINES, POINTS.X, POINTS.y, MOVES) <= JIGGLE).cumsum(axis=0)]
)


def _rivals() -> list[Layer]:
    layers = []
    for name, (line, colour) in RIVALS.items():
        layer, (tag,) = (
            plane.many_lines(line[None], POINTS.view, name, name, colour, 3.5),
            Lines(line[None], POINTS.view).tag()[0],
        )
        layers.append(replace(layer, traces=[*layer.traces, bold_label(tag, name, colour, 22)], quiet=True))
    return layers


def jiggled_lines_show(_state: Activity, _focus: Focus) -> Show:
    places = POINTS.X + JIGGLE * np.concatenate([0 * MOVES[:1], MOVES])
    readouts = [
        measure(_("{name} failed").format(name=name), counts) for name, counts in zip(RIVALS, BROKEN.T, strict=True)
    ]
    crossed = np.array([is_mistake(line_scores(LINES, X), POINTS.y).any(axis=0) for X in places])
    rings = marks.mistakes(crossed, _("has crossed a line")).layer(plane.corners(places))
    panel = plane.plane(POINTS, [*_rivals(), rings, *moving_points(POINTS, places)])
    return slideshow([panel], JIGGLES, readouts=readouts)


def distances(_state: Activity, _focus: Focus) -> Show:
    scored = ScoredLine(LINES[0], POINTS.X, POINTS.y)
    drops = vectors.perpendiculars(LINES[0], POINTS.X, "drops", _("distances"), "violet", 2)
    tags = Layer(
        "tags", "", [plane.tags(POINTS, [f"<b>{number(far, 2)}</b>" for far in scored.distances], "violet", 18)]
    )
    return Show([with_points(POINTS, [_rivals()[0], drops], [tags])])


def margin_of(state: WithOwnLine) -> float:
    return float(least_margins(state.own_line.line[None], POINTS.X, POINTS.y)[0])


def street_show(state: WithOwnLine, focus: Focus) -> Show:
    show, line, margin = drag_show(state, focus), state.own_line.line, margin_of(state)
    unit = line / np.linalg.norm(line[:2])
    street = plane.street(unit[None] / (margin if margin > 0 else np.nan), POINTS.view)
    panel = with_layers(show.main_panel, [replace(street, label=_("the street"))], [])
    return Show([panel], readouts=[fact(_("Geometric margin"), number(margin, 2) if margin > 0 else _("none"))])


def grade_margin(state: WithOwnLine) -> str:
    """Sliding the line can at best share the room equally between the classes. If that is too little, it must turn."""
    margin, enough = margin_of(state), NEARLY * WIDEST.margin
    if margin <= 0:
        return "mistakes"
    if margin >= enough:
        return RIGHT
    distances = ScoredLine(state.own_line.line, POINTS.X, POINTS.y).distances
    return "slide" if np.mean([distances[POINTS.y == label].min() for label in (1, -1)]) > enough else WRONG


def facts() -> Facts:
    margins = {f"margin{name}": margin.round(2) for name, margin in zip(RIVALS, MARGINS, strict=True)}
    return margins | {"jiggle": JIGGLE, "enough": NEARLY * WIDEST.margin}


FAR = ScoredLine(LINES[0], POINTS.X, POINTS.y).distances.max()
CARDS: list[Card[Any]] = [
    Card("trust", jiggled_lines_show, reveals="readouts", question=Choice("A B C", "B", prediction=True)),
    Card("margin", distances, shows="A drops tags", question=Numbers([N_("margin")], MARGINS[0], {"largest": FAR})),
    Card(
        "widest",
        street_show,
        WithOwnLine(replace(POINTS, locked=False), tuple(LINES[2].tolist())),
        "sides street line normal mistakes grips readouts",
        question=Goal(
            grade_margin,
            {"line": BEST.tolist()},
            {WRONG: {}, "slide": {"line": [3, 4, 0]}, "mistakes": {"line": [1, 0, 0]}},
            close="slide",
        ),
    ),
]
