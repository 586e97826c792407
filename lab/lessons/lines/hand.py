"""A line as numbers: its score, its weights and its bias, and a line that the reader places."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from lab.activities.activity import Activity
from lab.activities.cards import Card
from lab.activities.on_points import opens_on
from lab.activities.words import Facts
from lab.learners.perceptron import PLA
from lab.learners.shows import run_show
from lab.lessons.bean_shapes import as_beans, bean
from lab.lessons.drawing import classifier, halo, mistake_rings, score_tags, signed_number, slideshow, with_points
from lab.lessons.lines.beans import BEANS, START, plain_story
from lab.lessons.own_line import OwnLine, WithOwnLine
from lab.lessons.states import WithBudget
from lab.locale import N_, _
from lab.numerals import join_list, number
from lab.questions import Choice, Numbers, Pick
from lab.state.box import Box
from lab.state.parameters import Switch
from lab.state.points import Points
from lab.views import plane, vectors
from lab.views.controls import Control
from lab.views.geometry import Lines
from lab.views.readouts import fact, measure
from lab.views.shapes import random_lines
from lab.views.show import Focus, Layer, Show, say
from lab.views.sketches import edge, label, node, sketch
from simulator import datasets
from simulator.vectors import ScoredLine


@dataclass(frozen=True)
class ByHand(WithOwnLine, WithBudget):
    points: Points = opens_on(datasets.ten_beans)
    hand_over: Switch = False

    @property
    def own_line(self) -> OwnLine:
        """The usual first line would have the beans' sides the wrong way round."""
        own = super().own_line
        return replace(own, line=np.array(START, float)) if self.on_example and not self.line else own


def own_line_show(state: ByHand, focus: Focus) -> Show:
    points, own = state.plane_points(), state.own_line
    hand_over = Control("hand_over", _("Let PLA start from my line"), state.hand_over)
    if hand_over.value:
        trained = PLA.train(state.scene(start=tuple(own.line.tolist())))
        show = run_show(trained, focus)
        story = plain_story(trained.run, show.window)
        return replace(show, story=story, curves=(), controls=[hand_over], counting="updates from the own line")
    return own.add_to(replace(_measured(points, own), controls=[hand_over]))


def _measured(points: Points, own: OwnLine) -> Show:
    """The reader's line, with its mistakes and their distances."""
    scored = ScoredLine(own.line, points.X, points.y)
    behind, in_front = own.layers()
    if own.exists:
        behind.append(vectors.perpendiculars(own.line, points.X[scored.wrong], "drops", _("distances"), "violet", 3.5))
    rings = mistake_rings(points, scored.wrong[None])
    layers = [
        *behind[:1],
        replace(candidates(points.view), shown=False),
        *behind[1:],
        rings,
        *plane.point_layers(points),
        *in_front,
    ]
    distances = [number(distance, 3) for distance in scored.distances[scored.wrong]]
    if not own.exists:
        story = []
    elif distances:
        story = [
            say(
                _("The mistakes are points {rows}."),
                rows=join_list([str(row + 1) for row in np.flatnonzero(scored.wrong)], 10),
            ),
            say(_("Their distances to the line add up to")),
            say("{terms} ≈ {total}", "sum", terms=join_list(distances, 7, " + "), total=number(scored.distance_sum, 3)),
        ]
        if not points.y[scored.wrong].sum():
            story.append(
                say(_("Sliding helps one colour's mistakes as much as it hurts the other's. Turn the line."), "note")
            )
    else:
        story = [say(_("No mistakes: this is one of endlessly many good lines."))]
    return Show(
        [plane.plane(points, layers)],
        readouts=[
            fact(_("Mistakes"), int(scored.wrong.sum())),
            fact(_("Distance sum"), scored.distance_sum),
        ],
        story=[say("w·x + b = {line:linear}", "sum", line=own.line), *story],
    )


def candidates(view: Box) -> Layer:
    return plane.many_lines(random_lines(view, 14), view, "candidates", _("other candidates"), "axis", 1.2)


LINE, RAISED = np.array([5.0, -1, -18]), np.array([5.0, -1, -8])
SCORED = ScoredLine(LINE, BEANS.X, BEANS.y)
EXAMPLE_ROW, QUESTION_ROW = 5, 8  # the rows of the beans whose scores are worked out


def score_show(row: int, _state: Activity, _focus: Focus) -> Show:
    layers = [*classifier(BEANS, LINE), halo(BEANS, row)]
    return as_beans(Show([with_points(BEANS, layers, [score_tags(BEANS, LINE)])]))


def line_on_beans(state: ByHand, _focus: Focus) -> Show:
    return as_beans(state.own_line.add_to(_measured(BEANS, state.own_line)))


def neuron(_state: Activity, _focus: Focus) -> Show:
    x, score = BEANS.X[EXAMPLE_ROW], SCORED.scores[EXAMPLE_ROW]
    inputs, total, sign, output = [(0.9, 7), (0.9, 3)], (4.4, 5), (6.85, 5), (9.2, 5)
    features, weights = [], []
    for index, (place, side, feature) in enumerate(zip(inputs, (1, -1), (_("length"), _("mass")), strict=True)):
        name = label((place[0] + 0.6, place[1] + 1.4 * side), f"{feature} x<sup>({index + 1})</sup>", size=17)
        features += [*node(place, number(x[index])), name]
        weight = label((3, 5 + 2.1 * side), f"w<sub>{index + 1}</sub> = {number(LINE[index])}", "accent", 17)
        weights += [edge(place, total, "accent"), weight]
    bias = [edge((4.4, 8.6), total, "amber"), label((5, 8.4), f"b = {number(LINE[2])}", "amber-text")]
    layers = [
        Layer("inputs", "", features, "ring ink"),
        Layer("weights", "", weights, "line accent"),
        Layer("bias", "", bias, "line amber"),
        Layer(
            "sum", "", [*node(total, number(score), "violet"), label((4.9, 3.75), _("score"), "violet")], "ring violet"
        ),
        Layer("sign", "", [edge(total, sign), *node(sign, "sign")], "ring ink"),
        Layer(
            "output",
            "",
            [
                edge(sign, output),
                *node(output, signed_number(np.sign(score)), "red", "red-tint"),
                label((9.2, 3.75), _("Red"), "red"),
                *bean("red", np.array([[9.2, 6.5]]), np.array([[0.65, 0.6]]), np.zeros(1)),
            ],
            "ring red",
        ),
    ]
    return Show([sketch(layers)])


def bias_show(_state: Activity, _focus: Focus) -> Show:
    lines = np.array([LINE, RAISED])
    before = plane.previous_line(Lines(lines[:1], BEANS.view))
    panel = with_points(BEANS, [before, *classifier(BEANS, lines)])
    return as_beans(slideshow([panel], 1, readouts=[measure("b", lines[:, 2])]))


def facts() -> Facts:
    line = {"w": LINE[:2], "w1": LINE[0], "w2": LINE[1], "b": LINE[2], "raised": RAISED[2], "rise": RAISED[2] - LINE[2]}
    example = {
        "bean": EXAMPLE_ROW + 1,
        "x1": BEANS.X[EXAMPLE_ROW, 0],
        "x2": BEANS.X[EXAMPLE_ROW, 1],
        "score": SCORED.scores[EXAMPLE_ROW],
    }
    question = {
        "other": QUESTION_ROW + 1,
        "z": BEANS.X[QUESTION_ROW],
        "z1": BEANS.X[QUESTION_ROW, 0],
        "z2": BEANS.X[QUESTION_ROW, 1],
    }
    red, green = (int(np.flatnonzero(SCORED.wrong & (BEANS.y == label))[0]) for label in (1, -1))
    mistakes = {"red": red + 1, "green": green + 1, "redScore": SCORED.scores[red], "greenScore": SCORED.scores[green]}
    return line | example | question | mistakes | {"otherScore": SCORED.scores[QUESTION_ROW]}


SCORE_SLIPS = {"no-bias": LINE[:2] @ BEANS.X[QUESTION_ROW], "swapped": LINE @ [*BEANS.X[QUESTION_ROW, ::-1], 1]}
ONE_COLOUR = {"only-red": SCORED.wrong & (BEANS.y > 0), "only-green": SCORED.wrong & (BEANS.y < 0)}
CARDS: list[Card[Any]] = [
    Card("score", partial(score_show, EXAMPLE_ROW), shows="spotlight numbers"),
    Card(
        "formula",
        partial(score_show, QUESTION_ROW),
        shows="spotlight numbers",
        question=Numbers([N_("score")], SCORED.scores[QUESTION_ROW], SCORE_SLIPS),
    ),
    Card("sign", partial(score_show, QUESTION_ROW), shows="sides line scores"),
    Card("neuron", neuron),
    Card(
        "mistakes",
        partial(score_show, QUESTION_ROW),
        shows="sides line numbers",
        reveals="mistakes",
        question=Pick(BEANS, SCORED.wrong, ONE_COLOUR),
    ),
    Card("normal", line_on_beans, ByHand(line=tuple(LINE.tolist())), "sides line normal grips control:line"),
    Card(
        "bias",
        bias_show,
        shows="sides line normal ghost readouts",
        question=Choice("turns to-red to-green", "to-green", prediction=True),
    ),
    Card("better", line_on_beans, ByHand(), "sides line normal grips mistakes drops readouts"),
]
