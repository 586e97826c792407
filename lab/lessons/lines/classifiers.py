"""Three first classifiers: one for beans, one placed by hand, and one for credit cards."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Self

import numpy as np

from lab.activities.activity import Activity, Gesture
from lab.learners.perceptron import PLA
from lab.learners.shows import run_show
from lab.lessons.own_line import WithOwnLine
from lab.lessons.states import WithBudget, WithProbe, illustration
from lab.locale import N_, _
from lab.numerals import listed, number
from lab.state.box import Box
from lab.state.parameters import ListOf, Range, Switch
from lab.state.points import Points
from lab.state.scene import Scene, TrainingData
from lab.views import marks, plane, vectors
from lab.views.controls import Control
from lab.views.geometry import Lines
from lab.views.readouts import fact, out_of
from lab.views.shapes import scattered_lines
from lab.views.show import Focus, Layer, Show, Trace, say
from lab.views.spaces import Picture, panels
from lab.views.style import stroke
from simulator import datasets
from simulator.arrays import Floats
from simulator.fewest import best_hyperplane
from simulator.vectors import ScoredLine


@dataclass(frozen=True)
class Beans(Activity):
    dimension: Annotated[int, Range(N_("Features"), int, 1, 3)] = 1


def beans(state: Beans, _focus: Focus) -> Show:
    count = state.dimension
    names = (_("diameter (mm)"), _("mass (10 mg)"), _("smoothness"))[:count]
    X, y, line = _sorted_beans(count)
    points = Points(X, y, Box.fitted(X) if count == 2 else Box(), names, locked=True)
    scored = ScoredLine(line, X, y)
    picture = Picture(line[None], line[None], [marks.mistakes(scored.wrong[None], _("mistakes"))])
    shape = [_("a point"), _("a line"), _("a plane")][count - 1]
    return Show(
        panels(TrainingData(Scene(points)), picture),
        readouts=[
            fact(_("The hyperplane is"), shape),
            out_of(_("Fewest mistakes"), int(scored.wrong.sum()), len(y)),
        ],
        story=[
            say(_("A bean is called red when")),
            say("{line:linear} > 0", "sum", line=line),
            say(
                _("No hyperplane on these features does better.")
                if scored.wrong.any()
                else _("Now every bean is sorted.")
            ),
        ],
        controls=[
            Control(
                "dimension", _("Sort by"), count, "choice", [1, 2, 3], [_("diameter"), _("+ mass"), _("+ smoothness")]
            )
        ],
        hint=_("Add a feature, and see what the boundary becomes."),
        points=points,
        still=True,
    )


@cache
def _sorted_beans(count: int) -> tuple[Floats, Floats, Floats]:
    data = datasets.beans()
    return data.X[:, :count], data.y, best_hyperplane(data.X[:, :count], data.y).round(2)


@dataclass(frozen=True)
class ByHand(WithOwnLine, WithBudget):
    hand_over: Switch = False


def by_hand(state: ByHand, focus: Focus) -> Show:
    points, own = state.plane_points(), state.own_line
    hand_over = Control("hand_over", _("Let PLA start from my line"), state.hand_over)
    if hand_over.value:
        trained = PLA.train(state.scene(start=tuple(own.line.tolist())))
        return replace(run_show(trained, focus), controls=[hand_over], counting="updates from the own line", opens_at=0)

    scored = ScoredLine(own.line, points.X, points.y)
    behind, in_front = own.layers()
    if own.exists:
        behind.append(vectors.perpendiculars(own.line, points.X[scored.wrong], "drops", _("distances"), "violet", 3.5))
    rings = marks.mistakes(scored.wrong[None], _("mistakes")).layer(plane.places(points.X))
    layers = [*behind[:1], _candidates(points.view), *behind[1:], rings, *plane.own_points(points), *in_front]
    distances = [number(distance) for distance in scored.distances[scored.wrong]]
    if not own.exists:
        story = [say(_("With w = 0 there is no line. Type another weight."))]
    elif distances:
        story = [
            say(
                _("The mistakes are points {rows}."),
                rows=listed([str(row + 1) for row in np.flatnonzero(scored.wrong)], 10),
            ),
            say(_("Their distances to the line add up to")),
            say("{terms} ≈ {total}", "sum", terms=listed(distances, 7, " + "), total=scored.distance_sum),
        ]
    else:
        story = [say(_("No mistakes: this is one of endlessly many good lines."))]
    show = Show(
        [plane.plane(points, layers)],
        readouts=[
            fact(_("Mistakes"), int(scored.wrong.sum())),
            fact(_("Distance sum"), scored.distance_sum),
        ],
        story=[say("w·x + b = {line:linear}", "sum", line=own.line), *story],
        controls=[hand_over],
        hint=_("Drag the two diamonds to move and turn the line, or type w and b."),
    )
    return own.on(show)


def _candidates(view: Box) -> Layer:
    ends = Lines(scattered_lines(view, 14), view).line()
    strokes = np.concatenate([ends, np.full_like(ends[:, :1], np.nan)], axis=1).reshape(-1, 2)
    return Layer("candidates", _("other candidates"), [Trace(plane.places(strokes) | stroke("edge", 1.5))], "line edge")


@dataclass(frozen=True)
class Credit(WithProbe):
    weights: Annotated[tuple[float, ...], ListOf(Range("w", float, -100, 100))] = (1.0, -1.0)
    threshold: Annotated[float, Range(N_("threshold"), float, -100, 100)] = 0.5

    def respond(self, gesture: Gesture) -> Self:
        return self.probing(_applicants(), gesture.spot) if gesture.name == "pick" else self


def credit(state: Credit, _focus: Focus) -> Show:
    points = _applicants()
    w = np.array(state.weights if len(state.weights) == 2 else Credit.weights)
    line, row = np.append(w, -state.threshold), state.probed(points)
    scored = ScoredLine(line, points.X, points.y)
    rings = [
        marks.spotlight(np.arange(len(points.y))[None] == row, _("this applicant")),
        marks.mistakes(((scored.scores > 0) != (points.y > 0))[None], _("mistakes")),
    ]
    (income, debt), approved = points.X[row], scored.scores[row] > 0
    values = {"w1": w[0], "w2": w[1], "x1": income, "x2": debt, "threshold": state.threshold}
    values |= {"score": scored.scores[row] + state.threshold, "w0": line[2], "all": scored.scores[row]}
    return Show(
        panels(TrainingData(Scene(points)), Picture(line[None], line[None], rings)),
        readouts=[
            fact(_("Weighted score"), values["score"]),
            fact(_("Decision"), _("approve") if approved else _("refuse")),
            fact(_("Mistakes"), int(rings[1].where.sum())),
        ],
        story=[
            say(_("Compare the weighted score with the threshold:")),
            say(
                "{w1} × {x1} + {w2:factor} × {x2} = {score} " + (">" if approved else "≤") + " {threshold}",
                "sum",
                **values,
            ),
            say(_("Or set x₀ = 1 and w₀ = −threshold, and compare with 0:")),
            say(
                "{w0} × 1 + {w1:factor} × {x1} + {w2:factor} × {x2} = {all} " + ("> 0" if approved else "≤ 0"),
                "sum",
                **values,
            ),
        ],
        controls=[
            Control("weights", "", w.tolist(), "numbers", names=[_("w₁ (income)"), _("w₂ (debt)")]),
            Control("threshold", _("threshold"), state.threshold, "slider", [t / 2 for t in range(-8, 21)]),
            state.probe_control(points),
        ],
        hint=_("Click an applicant. Can you set the threshold so that none is misjudged?"),
        picking=True,
        points=points,
        still=True,
    )


def _applicants() -> Points:
    features, classes = (_("income"), _("debt")), (_("paid back"), _("did not pay"))
    return replace(illustration(datasets.applicants), view=Box(0, 11, -2, 9), features=features, classes=classes)
